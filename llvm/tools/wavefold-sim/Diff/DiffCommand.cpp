//===- DiffCommand.cpp - wavefold-sim diff --------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Diff/DiffCommand.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>
#include <set>

namespace llvm::wavefold::sim {

namespace {

struct Share {
  uint64_t Reached = 0, Total = 0;

  std::string str() const {
    return formatv("{0} of {1} instructions reached ({2}%)", Reached, Total,
                   Total ? 100 * Reached / Total : 0);
  }
};

/// A code object, and how much of it has been compared.
class Side {
public:
  Error load(StringRef Path) { return CodeObject::load(Path).moveInto(Code); }
  const CodeObject &code() const { return *Code; }

  Program &program(unsigned WaveSize) {
    return Programs.try_emplace(WaveSize, *Code, WaveSize).first->second;
  }

  /// Notes what the last comparison reached, and clears the marks, so that the
  /// next one's search does not depend on it. The share is of the kernel and of
  /// the functions that it was seen to call.
  Share collect(const Kernel &K) {
    Program &P = program(K.WaveSize);
    const std::vector<uint64_t> Addresses = P.takeReached();
    std::set<const CodeObject::Symbol *> Entered = {Code->symbolAt(K.Entry)};
    for (uint64_t Address : Addresses)
      Entered.insert(Code->symbolAt(Address));
    Entered.erase(nullptr);
    Reached.insert(Addresses.begin(), Addresses.end());

    Share Result;
    for (const CodeObject::Symbol *Function : Entered)
      Result.Total += Sizes[Function] = P.instructionsOf(*Function).size();
    Result.Reached = count_if(
        Addresses, [&](uint64_t Address) { return Code->symbolAt(Address); });
    return Result;
  }

  /// With \p WholeFile, functions that were never entered count too.
  Share total(bool WholeFile) {
    Share Result;
    Result.Reached = count_if(
        Reached, [&](uint64_t Address) { return Code->symbolAt(Address); });
    for (const CodeObject::Symbol &S : Code->Symbols) {
      if (auto It = Sizes.find(&S); It != Sizes.end())
        Result.Total += It->second;
      else if (WholeFile && S.IsFunction)
        Result.Total += anyProgram().instructionsOf(S).size();
    }
    return Result;
  }

  void listReached() {
    for (uint64_t Address : Reached)
      outs() << "reached " << hex(Address - layout::CodeBase) << ": "
             << anyProgram().print(Address) << '\n';
  }

private:
  Program &anyProgram() {
    return Programs.empty() ? program(64) : Programs.begin()->second;
  }

  std::unique_ptr<CodeObject> Code;
  std::map<unsigned, Program> Programs;
  std::set<uint64_t> Reached;
  std::map<const CodeObject::Symbol *, size_t> Sizes;
};

} // namespace

Expected<bool> diffCommand(const DiffRequest &Request) {
  Side A, B;
  if (Error E = A.load(Request.A))
    return E;
  if (Error E = B.load(Request.B))
    return E;
  SetVector<StringRef> Names;
  for (const Side *S : {&A, &B})
    for (const Kernel &K : S->code().Kernels)
      if (Request.Kernel.empty() || K.Name == Request.Kernel)
        Names.insert(K.Name);
  if (Names.empty())
    return Request.Kernel.empty()
               ? failure("neither code object has a kernel")
               : A.code().getKernel(Request.Kernel).takeError();

  Machine M;
  unsigned Counts[3] = {};
  for (StringRef Name : Names) {
    const Kernel *InA = A.code().findKernel(Name),
                 *InB = B.code().findKernel(Name);
    Verdict V = {Verdict::NotRun, InA ? "it is only in A" : "it is only in B"};
    Share Reached;
    if (InA && InB) {
      V = compareKernels(M, {A.program(InA->WaveSize), *InA},
                         {B.program(InB->WaveSize), *InB}, Request.Options);
      B.program(InB->WaveSize).takeReached();
      // What a kernel that was not run has reached is not evidence.
      if (V.Kind == Verdict::NotRun)
        A.program(InA->WaveSize).takeReached();
      Reached = A.collect(*InA);
    }
    ++Counts[V.Kind];
    if (V.Kind == Verdict::Same) {
      outs() << formatv("{0}: same in {1} trials, {2}", Name, V.NumTrials,
                        Reached.str());
      if (Request.Count)
        outs() << formatv(", {0} executed in A and {1} in B", V.Steps[0],
                          V.Steps[1]);
    } else {
      outs() << Name
             << (V.Kind == Verdict::Different ? ": different: " : ": not run: ")
             << V.Detail;
    }
    (outs() << '\n').flush();
  }

  if (Request.ListReached)
    A.listReached();
  outs() << A.total(Request.Kernel.empty()).str() << '\n'
         << formatv("{0} same, {1} different, {2} not run\n",
                    Counts[Verdict::Same], Counts[Verdict::Different],
                    Counts[Verdict::NotRun]);
  return Counts[Verdict::Different] == 0;
}

} // namespace llvm::wavefold::sim
