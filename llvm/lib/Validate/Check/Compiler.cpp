//===- Compiler.cpp - Compiles kernels in batches -------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs opt, llc and the linker.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Compiler.h"
#include "Validate/Check/Source.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace llvm::wavefold::validate {
using sim::failure;

Expected<std::unique_ptr<sim::CodeObject>>
linkObject(StringRef Path, const Folder &Scratch, const Settings &S,
           sim::CodeObject::Purpose For) {
  const std::string Output = Scratch.file("code.hsaco");
  Expected<Exit> Done =
      execute({S.tool("ld.lld"), "-shared", "--threads=1", "-o", Output,
               sys::path::is_absolute(Path) ? Path.str() : "./" + Path.str()},
              Scratch, {});
  if (!Done)
    return Done.takeError();
  if (!*Done)
    return failure(Done->reason());
  auto File = MemoryBuffer::getFile(Output);
  if (!File)
    return createFileError(Output, File.getError());
  // The file is written again for the next batch.
  return sim::CodeObject::load(
      MemoryBuffer::getMemBufferCopy((*File)->getBuffer(), "the code"), For);
}

namespace {

class Batches {
public:
  Batches(ArrayRef<const Function *> Kernels, StringRef Processor,
          const Settings &S, const Folder &Scratch)
      : Results(Kernels.size()), Kernels(Kernels), Processor(Processor), S(S),
        Scratch(Scratch) {}

  /// Fills in the results that have these numbers.
  Error run(ArrayRef<unsigned> Numbers);
  std::vector<Compiled> Results;

private:
  Expected<Compiled> attempt(ArrayRef<const Function *> Roots);
  Expected<bool> step(StringRef Program, Words Arguments, const Words &Flags,
                      size_t NumKernels, Compiled &Result);

  Error checkTools();
  const Module &module() const { return *Kernels.front()->getParent(); }

  ArrayRef<const Function *> Kernels;
  StringRef Processor;
  const Settings &S;
  const Folder &Scratch;
  bool ToolsWork = false;
};

} // namespace

Expected<bool> Batches::step(StringRef Program, Words Arguments,
                             const Words &Flags, size_t NumKernels,
                             Compiled &Result) {
  Words Command = {Program.str(), "--disable-symbolication",
                   "-mtriple=" + DeviceTriple.str(),
                   "-mcpu=" + Processor.str()};
  append_range(Command, Flags);
  append_range(Command, Arguments);
  // A hang costs a batch little more than it costs one function.
  Expected<Exit> Done = execute(
      Command, Scratch, S.TimeLimit * (1 + Log2_64_Ceil(NumKernels + 1) / 3));
  if (!Done)
    return Done.takeError();
  Result.Log += Done->Log;
  if (*Done)
    return true;
  const std::string Name = sys::path::filename(Program).str();
  if (Done->How == Exit::TimedOut)
    Result = {nullptr, Cause::TimeLimit,
              Name + " is still running at the time limit"};
  else if (Done->How == Exit::Crashed && !Done->isRefusal())
    Result = {nullptr, Cause::Crash, Name + " crashes: " + Done->reason(),
              Done->Log};
  else
    Result = {nullptr, Cause::CompileError, Name + " fails: " + Done->reason(),
              Done->Log};
  return false;
}

Expected<Compiled> Batches::attempt(ArrayRef<const Function *> Roots) {
  std::string Input = Scratch.file("input.bc");
  const std::string Object = Scratch.file("code.o");
  const std::unique_ptr<Module> Part = extract(module(), Roots, S);

  if (Error E = writeFile(Input, bitcodeOf(*Part)))
    return E;

  Compiled Result;

  if (S.Pipeline) {
    const std::string Output = Scratch.file("optimised.bc");
    Expected<bool> Done =
        step(S.Opt, {"-passes=" + *S.Pipeline, Input, "-o", Output}, S.OptFlags,
             Roots.size(), Result);
    if (!Done || !*Done)
      return Done ? Expected<Compiled>(Result) : Done.takeError();
    Input = Output;
  }
  Expected<bool> Done = step(S.Llc, {"-filetype=obj", Input, "-o", Object},
                             S.LlcFlags, Roots.size(), Result);
  if (!Done)
    return Done.takeError();
  if (!*Done || Roots.empty())
    return Result;
  if (Error E = linkObject(Object, Scratch, S).moveInto(Result.Code))
    return Compiled{nullptr, Cause::Unsupported, toString(std::move(E))};
  return Result;
}

/// A wrong flag must not be blamed on each function in turn.
Error Batches::checkTools() {
  if (std::exchange(ToolsWork, true))
    return Error::success();
  Expected<Compiled> Empty = attempt({});
  if (!Empty)
    return Empty.takeError();
  return Empty->Why == Cause::None ? Error::success() : failure(Empty->Detail);
}

/// The function that a compiler's log complains of, if it says.
static const Function *findBlamed(StringRef Log, const Module &M) {
  for (const char *Pattern :
       {"- function: +([^\n]+)", "on function '@\"?([^'\"\n]+)",
        "in function '?([^ '\n]+)"}) {
    SmallVector<StringRef> Match;
    if (Regex(Pattern).match(Log, &Match))
      return M.getFunction(Match[1]);
  }
  return nullptr;
}

Error Batches::run(ArrayRef<unsigned> Numbers) {
  if (Numbers.empty())
    return Error::success();
  SmallVector<const Function *> Roots;
  for (const unsigned N : Numbers)
    Roots.push_back(Kernels[N]);
  Expected<Compiled> Result = attempt(Roots);
  if (!Result)
    return Result.takeError();

  const Function *Blamed =
      Result->Code ? nullptr : findBlamed(Result->Log, module());
  if (!Result->Code && !Blamed)
    if (Error E = checkTools())
      return E;
  SmallVector<unsigned> Rest;
  for (const unsigned N : Numbers)
    if (Result->Code || Numbers.size() == 1 ||
        (Blamed && closureOf(Kernels[N]).contains(Blamed)))
      Results[N] = *Result;
    else
      Rest.push_back(N);

  // Halving bounds the work if many kernels fail, one at a time.
  constexpr size_t FewKernels = 8;
  const size_t Half = Rest.size() == Numbers.size() || Rest.size() > FewKernels
                          ? Rest.size() / 2
                          : 0;
  if (Error E = run(ArrayRef(Rest).take_front(Half)))
    return E;
  return run(ArrayRef(Rest).drop_front(Half));
}

Expected<std::vector<Compiled>> compile(ArrayRef<const Function *> Kernels,
                                        StringRef Processor,
                                        const Settings &S) {
  auto Scratch = Folder::create();
  if (!Scratch)
    return Scratch.takeError();
  Batches All(Kernels, Processor, S, **Scratch);
  if (Error E = All.run(to_vector(seq<unsigned>(Kernels.size()))))
    return E;
  return std::move(All.Results);
}

} // namespace llvm::wavefold::validate
