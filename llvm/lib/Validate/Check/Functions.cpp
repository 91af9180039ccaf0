//===- Functions.cpp - Checks some functions of a module ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Joins the evidence from each kernel into the verdict on its function.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Functions.h"
#include "Sim/Object/CodeFile.h"
#include "Validate/Check/Compiler.h"
#include "Validate/Check/Search.h"
#include "Validate/Check/SourceFacts.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/xxhash.h"

namespace llvm::wavefold::validate {

namespace {

/// A user's kernel, or one harness of a plain function.
struct Variant {
  const Function *Kernel;
  std::optional<Harness> H;
  Compiled Output;

  /// It has the function's own code, and not a copy of its body.
  bool isOriginal() const { return !H || H->How == Passing::Divergent; }
};

/// What the kernels of one code object share.
struct Loaded {
  CodeReport Report;
  /// By wave size.
  std::map<unsigned, std::unique_ptr<sim::Program>> Programs;
};

class Checker {
public:
  Checker(Module &M, StringRef Processor, const Settings &S)
      : M(M), Processor(Processor), S(S) {}
  Expected<std::vector<Result>> run(const Words &Names, std::string *Log);

private:
  uint64_t seedOf(const Function &F) const {
    return sim::mix(S.Seed, xxh3_64bits(F.getName()));
  }
  std::vector<Variant> prepare(Function &F, Result &R);
  Loaded &load(const sim::CodeObject &Code);
  void check(const Function &F, const Variant &V, Deadline Until, Result &R);
  void judge(const Function &F, ArrayRef<Variant> Variants, Result &R);

  Module &M;
  StringRef Processor;
  const Settings &S;
  std::optional<Interpreter> Reference;
  sim::Machine GPU;
  std::map<const sim::CodeObject *, Loaded> Objects;
};

} // namespace

/// Why no compilation of \p F could be run, if that is known.
static std::optional<std::string> findObstacle(const Function &F,
                                               StringRef Processor) {
  for (const GlobalValue *G : closureOf(&F)) {
    const auto *Callee = dyn_cast<Function>(G);
    if (!Callee || Callee->isIntrinsic())
      continue;
    // The attribute would silently win over -mcpu.
    if (const StringRef Own = processorOf(*Callee);
        !Own.empty() && Own != Processor)
      return ("@" + G->getName() + " is built for " + Own + "; give --mcpu " +
              Own)
          .str();
    if (Callee->isDeclarationForLinker())
      return ("it needs @" + G->getName() + ", which is not defined").str();
  }
  return std::nullopt;
}

std::vector<Variant> Checker::prepare(Function &F, Result &R) {
  if (std::optional<std::string> Why = findObstacle(F, Processor)) {
    R.conclude(Cause::Unsupported, *Why);
    return {};
  }
  if (R.IsKernel)
    return {{&F, std::nullopt, {}}};

  SmallVector<Passing, 3> Wanted = S.Passings;
  if (Wanted.empty())
    Wanted = {Dice(seedOf(F)).pick({Passing::Divergent, Passing::Divergent,
                                    Passing::Uniform, Passing::Mixed})};
  erase_if(Wanted, [&](Passing How) { return !isWorthwhile(F, How); });
  if (Wanted.empty())
    Wanted = {Passing::Divergent};
  std::vector<Variant> Variants;
  for (const Passing How : Wanted) {
    Expected<Harness> H = buildHarness(F, How);
    if (!H) {
      R.conclude(Cause::Unsupported, toString(H.takeError()));
      return {};
    }
    Variants.push_back({H->Kernel, std::move(*H), {}});
  }
  return Variants;
}

Loaded &Checker::load(const sim::CodeObject &Code) {
  auto [It, IsNew] = Objects.try_emplace(&Code);
  if (IsNew)
    It->second.Report = checkCode(Code, findSourceFacts(M));
  return It->second;
}

/// Concludes \p R if one of the functions that \p Concerns breaks a rule.
static void applyReport(const CodeReport &Report,
                        function_ref<bool(StringRef)> Concerns, Result &R) {
  for (const Violation &V : Report.Violations)
    // An access outside every object is also outside what the descriptor gives.
    if (Concerns(V.Function) && (R.Why != Cause::UndefinedBehaviour ||
                                 V.Kind != Violation::Descriptor)) {
      R.Rule = V.Rule;
      return R.conclude(V.Kind == Violation::Hazard ? Cause::Hazard
                        : V.Kind == Violation::Wait ? Cause::Wait
                                                    : Cause::Descriptor,
                        V.Rule + ": " + V.Text);
    }
  for (const auto &[Name, Why] : Report.Unchecked)
    if (Concerns(Name))
      return R.Notes.push_back("hazards and waits are not checked in full: " +
                               Why);
}

/// Adds the instructions of the functions that \p T can reach, but for a
/// harness that only calls.
static void countInstructions(Tester &T, Result &R) {
  sim::Program &Code = T.Both.Code;
  for (const GlobalValue *G : T.Closure) {
    const auto *Symbol =
        llvm::isa<Function>(G) ? Code.Code.findSymbol(G->getName()) : nullptr;
    if (!Symbol || (G == &T.Both.Kernel && T.Both.H &&
                    T.Both.H->How == Passing::Divergent && !T.Both.IsOptimised))
      continue;
    for (const sim::Instruction *I : Code.instructionsOf(*Symbol)) {
      ++R.Instructions;
      R.Reached += std::exchange(Code.fetch(I->Address)->Reached, false);
    }
  }
}

/// Fills in \p R from one variant alone.
void Checker::check(const Function &F, const Variant &V, Deadline Until,
                    Result &R) {
  if (!V.Output.Code)
    return R.conclude(V.Output.Why, V.Output.Detail);
  const sim::CodeObject &Code = *V.Output.Code;
  const auto K = find_if(Code.Kernels, [&](const sim::Kernel &Each) {
    return Each.Name == V.Kernel->getName();
  });
  if (K == Code.Kernels.end())
    return R.conclude(Cause::Unsupported, "the compiler has left it out");
  Loaded &Object = load(Code);
  std::unique_ptr<sim::Program> &Program = Object.Programs[K->WaveSize];
  if (!Program)
    Program = std::make_unique<sim::Program>(Code, K->WaveSize);

  Tester T({*V.Kernel, V.H ? &*V.H : nullptr, *Reference, *Program, *K,
            S.Pipeline.has_value(), handlesTraps(*V.Kernel, S)},
           GPU, Until);
  Evidence Found = search(T, seedOf(F), S);
  R.Notes = std::move(Found.Notes);
  R.Inputs = Found.Inputs;
  R.NeedsSolver = Found.NeedsSolver;
  countInstructions(T, R);
  if (Found.Why == Cause::None)
    R.Is = Found.IsProved ? Verdict::Proved : Verdict::Tested;
  else
    R.conclude(Found.Why, std::move(Found.Detail));
  if (R.Is != Verdict::Wrong)
    applyReport(
        Object.Report,
        [&](StringRef Name) { return T.Closure.contains(M.getFunction(Name)); },
        R);
}

void Checker::judge(const Function &F, ArrayRef<Variant> Variants, Result &R) {
  const Deadline Until = std::chrono::steady_clock::now() + S.TimeLimit;
  const Result Blank = R;
  for (const Variant &V : Variants) {
    Result One = Blank;
    check(F, V, Until, One);
    if (V.H && (One.Is == Verdict::Wrong || One.Why == Cause::Crash))
      One.Arguments = V.H->How;
    if (One.Why == Cause::Crash && !V.isOriginal())
      One.Detail +=
          ("\nwhen its body is given " + nameOf(V.H->How) + " arguments").str();

    // The first variant gives the verdict, unless a later one is worse or is
    // the first to be checked.
    if (&V == &Variants.front() || One.Is == Verdict::Wrong ||
        One.Why == Cause::Crash ||
        (R.Is == Verdict::NotChecked && One.Is != Verdict::NotChecked &&
         R.Why > Cause::CompileError)) {
      if (&V != &Variants.front() && One.Is < Verdict::Wrong) {
        One.Is = Verdict::Tested;
        One.Notes.push_back(
            ("only checked with " + nameOf(V.H->How) + " arguments").str());
      }
      R = std::move(One);
    } else if (R.Is != Verdict::NotChecked && One.Is == Verdict::NotChecked) {
      R.Notes.push_back(
          ("not checked with " + nameOf(V.H->How) +
           " arguments: " + StringRef(One.Detail).split('\n').first)
              .str());
    } else if (R.Is != Verdict::NotChecked) {
      R.Inputs += One.Inputs;
      R.Reached += One.Reached;
      R.Instructions += One.Instructions;
    }
    if (R.Is == Verdict::Wrong)
      return R.Notes.clear();
  }
}

Expected<std::vector<Result>> Checker::run(const Words &Names,
                                           std::string *Log) {
  std::vector<Result> Results(Names.size());
  std::vector<std::vector<Variant>> Variants;
  std::vector<const Function *> Kernels;
  for (auto [Name, R] : zip_equal(Names, Results)) {
    Function &F = *M.getFunction(Name);
    R.Name = Name;
    R.Processor = Processor;
    R.IsKernel = isKernel(F);
    for (const Variant &V : Variants.emplace_back(prepare(F, R)))
      Kernels.push_back(V.Kernel);
  }

  Expected<std::vector<Compiled>> Outputs = compile(Kernels, Processor, S);
  if (!Outputs)
    return Outputs.takeError();
  if (Log && !Outputs->empty())
    *Log = Outputs->front().Log;
  auto Next = Outputs->begin();
  if (S.Pipeline)
    allowSpecifiedMath(M);
  Reference.emplace(M);
  for (auto [Name, Each, R] : zip_equal(Names, Variants, Results)) {
    for (Variant &V : Each)
      V.Output = std::move(*Next++);
    judge(*M.getFunction(Name), Each, R);
  }
  Objects.clear();
  return Results;
}

Expected<std::vector<Result>> checkFunctions(Module &M, const Words &Names,
                                             StringRef Processor,
                                             const Settings &S,
                                             std::string *Log) {
  return Checker(M, Processor, S).run(Names, Log);
}

static Expected<std::vector<sim::TargetCode>> loadCode(StringRef Path,
                                                       const Settings &S) {
  Expected<std::vector<sim::TargetCode>> Targets =
      sim::loadCodeFile(Path, "", sim::CodeObject::ToRead);
  file_magic Kind;
  if (Targets || identify_magic(Path, Kind) ||
      Kind != file_magic::elf_relocatable)
    return Targets;
  // It is not a host's object with bundles, so it may be a device's.
  consumeError(Targets.takeError());
  auto Scratch = Folder::create();
  if (!Scratch)
    return Scratch.takeError();
  auto Code = linkObject(Path, **Scratch, S, sim::CodeObject::ToRead);
  if (!Code)
    return createFileError(Path, Code.takeError());
  std::vector<sim::TargetCode> One(1);
  One.front().Objects.push_back(std::move(*Code));
  return One;
}

Expected<std::vector<Result>> checkCodeFile(StringRef Path, const Settings &S) {
  Expected<std::vector<sim::TargetCode>> Targets = loadCode(Path, S);
  if (!Targets)
    return Targets.takeError();
  CodeOptions Options;
  Options.WaveSize = asksForWave64(S) ? 64 : 0;
  // With no source to blame, a stray access is wrong whoever made it.
  Options.HasSoundAddresses = true;
  std::vector<Result> Results;
  for (const sim::TargetCode &Target : *Targets)
    for (const auto &Code : Target.Objects) {
      const CodeReport Report = checkCode(*Code, Options);
      for (const sim::CodeObject::Symbol &F : Code->Symbols) {
        if (!F.IsFunction ||
            (!S.Functions.empty() && !is_contained(S.Functions, F.Name)))
          continue;
        Result &R = Results.emplace_back();
        R.Name = F.Name;
        R.Processor = Target.processor();
        R.IsKernel = any_of(Code->Kernels,
                            [&](const auto &K) { return K.Name == F.Name; });
        R.Is = Verdict::Tested;
        R.Detail = "hazards, waits and the descriptor only, as there is no IR";
        applyReport(Report, [&](StringRef Name) { return Name == F.Name; }, R);
        if (!R.Notes.empty())
          R.conclude(Cause::Unsupported, std::exchange(R.Notes, {}).front());
      }
    }
  return Results;
}

} // namespace llvm::wavefold::validate
