//===- Trial.cpp - One launch, on both sides ------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sets up the launch, runs it, and judges the difference.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Trial.h"
#include "Validate/Check/Explain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate {
using namespace sim::layout;
using sim::coveredBits;
using sim::Datum;

/// The cost of a launch, and of a wave's instruction, in Trial::Cost's unit.
constexpr uint64_t CostOfLaunch = 300, CostOfMachineStep = 4;
constexpr size_t MaxStoredDwords = 1 << 22, MaxRequests = 1 << 17;

/// Whether the memory at \p Address starts with what Inputs says.
static bool isMadeUp(uint64_t Address) {
  return isBuffer(Address) || host::holds(Address);
}

std::optional<Datum> TrialMemory::initial(const sim::Access &A) {
  if (!isMadeUp(A.Address))
    return GlobalMemory::read(A);
  return Datum{
      (In->dword(alignDown(A.Address, 4)) & coveredBits(A.Address, A.Bytes)) >>
          8 * (A.Address % 4),
      0};
}

std::optional<Datum> TrialMemory::read(const sim::Access &A) {
  const std::optional<Datum> Old = initial(A);
  const auto It = Stores.find(A.Address / 4);
  if (!Old || It == Stores.end())
    return Old;
  const Cell &C = It->second;
  const unsigned Shift = 8 * (A.Address % 4);
  const uint64_t Stored = C.Stored & coveredBits(A.Address, A.Bytes);
  return (*Old & ~(Stored >> Shift)) |
         (Datum{C.Value, C.Unwritten} & Stored) >> Shift;
}

bool TrialMemory::write(const sim::Access &A, Datum D) {
  if (!isMadeUp(A.Address))
    if (const auto *Section = Code->sectionAt(A.Address);
        !Section || !Section->IsWritable)
      return false;
  Cell &C = Stores[A.Address / 4];
  const uint64_t Covered = coveredBits(A.Address, A.Bytes);
  D = (Datum{C.Value, C.Unwritten} & ~Covered) |
      (D << 8 * (A.Address % 4) & Covered);
  C = {
      uint32_t(D.Value), uint32_t(D.Unwritten), uint32_t(C.Stored | Covered), 0,
      A.WorkItem,        A.Instruction};
  return true;
}

void TrialMemory::serve() {
  host::answer(
      [&](uint64_t Address, unsigned Bytes) {
        APInt Value(8 * Bytes, 0);
        for (unsigned N = 0; N < Bytes; N += 4)
          Value.insertBits(read({Address + N, 4})->Value, 8 * N, 32);
        return Value;
      },
      [&](uint64_t Address, unsigned Bytes) {
        for (unsigned N = 0; N < Bytes; N += 4)
          write({Address + N, 4}, {});
      },
      0, WaveSize, Requests);
}

bool TrialMemory::isFull() const {
  return Stores.size() > MaxStoredDwords || Requests.size() > MaxRequests;
}

/// A launch that is published for as long as this lives.
struct Tester::Setup {
  Setup(Tester &Owner, const Plan &P);
  Setup(const Setup &) = delete;
  Setup &operator=(const Setup &) = delete;
  ~Setup() { D.withdraw(Owner.Memory); }
  /// Gives the machine code the arguments that the interpreter has read.
  void passArguments();

  Tester &Owner;
  Launch L;
  sim::Dispatch D;
  Inputs In;
  /// The offset of each argument that points to LDS, and its value.
  SmallVector<std::pair<uint32_t, uint32_t>> LocalPointers;
};

Tester::Setup::Setup(Tester &Owner, const Plan &P)
    : Owner(Owner), D(Owner.Both.Compiled, P.Grid, P.Block,
                      P.Grid[2] > 1   ? 3
                      : P.Grid[1] > 1 ? 2
                                      : 1),
      In(P, Owner.Layout, Owner.Both.H, Owner.Source, Owner.Memory) {
  const Pair &Both = Owner.Both;
  D.FirstGroup = P.FirstGroup;
  D.GlobalOffset = P.GlobalOffset;
  D.HostcallBuffer = host::Buffer;
  D.PrintfBuffer = printfBuffer();
  L.Kernel = &Both.Kernel;
  L.Grid = P.Grid;
  L.Block = P.Block;
  L.FirstGroup = P.FirstGroup;
  L.WaveSize = Both.Compiled.WaveSize;
  L.Generation = Both.Code.Code.GPU->Generation;
  L.Processor = Both.Code.Code.GPU->Name;
  L.SettlesRaces = P.SettlesRaces;
  L.Until = Owner.Until;

  for (const Argument &A : Both.Kernel.args())
    if (A.getType()->isPointerTy() &&
        A.getType()->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
      LocalPointers.emplace_back(Owner.Layout.Offsets[A.getArgNo()], 0);
  const bool HasDynamic = any_of(Owner.Closure, [](const GlobalValue *G) {
    return G->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS &&
           G->isDeclaration();
  });
  // They share what is left. Dynamic LDS starts where the variables end.
  constexpr unsigned Granule = 256;
  if (const size_t Shares = LocalPointers.size() + HasDynamic)
    L.LocalBytes =
        alignDown((sim::MaxLocalBytes -
                   std::min<uint64_t>(alignTo(D.localBytes(), Granule),
                                      sim::MaxLocalBytes)) /
                      Shares,
                  Granule);
  if (HasDynamic)
    D.allocateLocal(L.LocalBytes, 1);
  for (auto &[Offset, Address] : LocalPointers)
    Address = D.allocateLocal(L.LocalBytes, Granule);
  D.publish(Owner.Memory);
  Owner.Memory.In = &In;
}

void Tester::Setup::passArguments() {
  const uint32_t Bytes = std::min(Owner.Layout.Bytes, D.K.KernargBytes);
  for (uint32_t Offset = 0; Offset < Bytes; Offset += 4)
    D.setArgument(Offset, std::min(4u, Bytes - Offset),
                  In.dword(baseOf(Kernarg) + Offset));
  for (auto [Offset, Address] : LocalPointers)
    if (Offset + 4 <= Bytes)
      D.setArgument(Offset, 4, Address);
}

Tester::Tester(const Pair &Both, sim::Machine &GPU, Deadline Until)
    : Both(Both), Closure(closureOf(&Both.Kernel)), Source(Closure),
      Until(Until), GPU(GPU), Layout(Both.Kernel),
      AlwaysStops(none_of(Both.Kernel, [](const BasicBlock &Block) {
        return llvm::isa<ReturnInst>(Block.back());
      })) {
  Memory.Code = &Both.Code.Code;
  Memory.WaveSize = Both.Compiled.WaveSize;
  if (Error E = Memory.mapCode(Both.Code.Code))
    report_fatal_error(std::move(E), /*gen_crash_diag=*/false);
}

/// Nothing if the machine code need not have the variable as the IR has it.
std::optional<uint64_t> Tester::locate(const Written &W) const {
  if (!W.Variable)
    return W.Address;
  const auto *Symbol = Both.Code.Code.findSymbol(W.Variable->getName());
  if (!Symbol || (Both.IsOptimised && W.Variable->hasLocalLinkage()))
    return std::nullopt;
  return Symbol->Address + W.Address;
}

void Tester::compare(const Inputs &In, const Execution &Expected, Trial &T) {
  DenseSet<uint32_t> Compared;
  for (const Written &W : Expected.Memory) {
    const std::optional<uint64_t> Address = locate(W);
    if (!Address)
      continue;
    const unsigned Width = W.Value.width();
    APInt Actual(Width, 0), Junk(Width, 0);
    uint64_t Storer = 0;
    for (unsigned Done = 0; 8 * Done < Width;) {
      const uint64_t At = *Address + Done;
      const unsigned Size = std::min<unsigned>(4 - At % 4, Width / 8 - Done);
      const Datum D = Memory.read({At, Size}).value_or(Datum());
      Actual.insertBits(D.Value, 8 * Done, 8 * Size);
      Junk.insertBits(D.Unwritten, 8 * Done, 8 * Size);
      if (auto It = Memory.Stores.find(At / 4); It != Memory.Stores.end()) {
        It->second.Expected |= coveredBits(At, Size);
        Storer = It->second.Instruction;
      }
      Done += Size;
    }
    const bool IsAllowed = W.Value.allows(Actual);
    // Where the IR leaves a value open, its other bits may be computed from
    // junk and still be right, as the high bits of a count of zeros are.
    if (IsAllowed &&
        (Junk.isZero() || !W.Value.isExact() || Expected.ReadsInactiveLane)) {
      if (!W.Value.isAnything())
        Compared.insert(W.WorkItem);
      continue;
    }
    T.Why = Cause::Value;
    T.Detail = (W.Variable ? "[@" + W.Variable->getName().str() + " + " +
                                 std::to_string(W.Address) + "]"
                           : describeAddress(In, W.Address)) +
               (IsAllowed ? " depends on a register that nothing has set\n"
                          : " differs\n") +
               describeInputs(In, W.WorkItem) +
               describeDifference(In, W, Actual) +
               (!Storer ? ", as nothing is stored there"
                : In.H  ? ""
                        : ", from " + Both.Code.describe(Storer));
    return;
  }
  for (const host::Request &R : Expected.Requests)
    Compared.insert(R.WorkItem);
  T.NumCompared = Compared.size();
  findStrayStore(In, T);
}

void Tester::compareRequests(const Inputs &In, const Execution &Expected,
                             Trial &T) {
  if (const host::Request *Missing =
          host::findMissing(Expected.Requests, Memory.Requests)) {
    T.Why = Cause::Value;
    T.Detail =
        "a request to the host, as printf makes, is missing or differs\n" +
        describeInputs(In, Missing->WorkItem) + "expected:";
    for (const Scalar &Word : Missing->Words)
      T.Detail +=
          " " + (Word.isExact() ? sim::hex(Word.Bits.getZExtValue()) : "any");
  } else if (Memory.Requests.size() > Expected.Requests.size()) {
    T.Why = Cause::Value;
    T.Detail = "the code makes more requests to the host than the IR\n" +
               describeInputs(In, 0) +
               "expected: " + utostr(Expected.Requests.size()) +
               "\ngot: " + utostr(Memory.Requests.size());
  }
}

void Tester::findStrayStore(const Inputs &In, Trial &T) {
  std::optional<uint64_t> First;
  for (const auto &[Key, C] : Memory.Stores)
    // A wider access may put back what it has read.
    if (const uint32_t Stray = C.Stored & ~C.Expected;
        Stray && isBuffer(4 * Key) &&
        ((C.Value ^ In.dword(4 * Key)) | C.Unwritten) & Stray)
      First = std::min(Key, First.value_or(Key));
  if (!First)
    return;
  const TrialMemory::Cell &C = Memory.Stores[*First];
  T.Why = Cause::Value;
  T.Detail = "the code changes " + describeAddress(In, 4 * *First) +
             ", which the IR does not\n" + describeInputs(In, C.WorkItem) +
             "expected: " + sim::hex(In.dword(4 * *First)) +
             "\ngot: " + sim::hex(Memory.read({4 * *First, 4})->Value) +
             ", from " + Both.Code.describe(C.Instruction);
}

/// Hardware ignores a load beyond the end of LDS, and compilers widen loads.
static bool isStore(sim::Program &Code, uint64_t Address) {
  const auto *Op = std::get_if<sim::MemoryOp>(&Code.fetch(Address)->Op);
  return Op && Op->Action != sim::MemoryOp::Load;
}

static bool isTrap(sim::Program &Code, const sim::Stop &Stop) {
  const auto *Op = std::get_if<sim::ControlOp>(&Code.fetch(Stop.Address)->Op);
  return Stop.Cause == sim::Stop::Fault && Op &&
         Op->Action == sim::ControlOp::Trap;
}

void Tester::runCode(Setup &S, const Execution &Expected, Trial &T) {
  // Code that takes this much longer than its IR is taken to hang.
  constexpr uint64_t Slack = 2'000'000, Factor = 200, MostSteps = 10'000'000;
  sim::RunOptions Options;
  Options.MaxSteps = std::min(Slack + Factor * Expected.Steps, MostSteps);
  Options.AllowUnwritten = Options.IsComparison = true;
  Options.LocalFill = sim::mix(S.In.P.Seed, 0);
  Options.NumCoordinates = &Expected.NumCoordinates;
  std::vector<sim::Instruction *> Reached;
  for (const int End : {0, -1, 1}) {
    Memory.Stores.clear();
    Memory.Requests.clear();
    Options.ApproximationError = End;
    sim::Outcome Run = GPU.run(Both.Code, S.D, Memory, Options);
    T.Cost += CostOfMachineStep * Run.Steps;
    append_range(Reached, Run.NewlyReached);
    if (!Run.Stopped && Run.Overrun && isStore(Both.Code, Run.Overrun->Address))
      Run.Stopped = Run.Overrun;
    const bool MustTrap = Expected.End == Execution::Trapped;
    if (MustTrap && Run.Stopped && isTrap(Both.Code, *Run.Stopped)) {
      // Stores before a trap may be dead.
      T.NumCompared = AlwaysStops;
      compareRequests(S.In, Expected, T);
    } else if (MustTrap && !Run.Stopped) {
      T.Why = Cause::Value;
      T.Detail = "the IR traps, and the code does not\n" +
                 describeInputs(S.In, Expected.Cause.WorkItem) + "at " +
                 describeInstruction(*Expected.Cause.At);
    } else if (!Run.Stopped) {
      compare(S.In, Expected, T);
      if (T.Why == Cause::None)
        compareRequests(S.In, Expected, T);
    } else if (const sim::Stop &Stop = *Run.Stopped;
               Stop.Cause == sim::Stop::Unsupported) {
      T.Why = Cause::Unsupported;
      T.Detail = "in the simulator, " + Stop.What + "\nat " +
                 Both.Code.describe(Stop.Address);
    } else if (Stop.Cause == sim::Stop::Limit &&
               Options.MaxSteps == MostSteps) {
      T.Why = Cause::TimeLimit;
      T.Detail = "the code runs too long";
    } else {
      T.Why = Stop.Cause == sim::Stop::Descriptor ? Cause::Descriptor
                                                  : Cause::Fault;
      const uint32_t Group = Stop.Group[0] - S.L.FirstGroup[0];
      T.Detail = (Stop.Cause == sim::Stop::Limit
                      ? "the code does not finish, and the IR does"
                      : Stop.What) +
                 "\nat " + Both.Code.describe(Stop.Address) + "\n" +
                 describeInputs(S.In, Group * sim::volume(S.L.Block) +
                                          Stop.Wave * S.L.WaveSize +
                                          Stop.Lane.value_or(0));
    }
    if (T.isWrong() && End)
      T.Detail +=
          std::string("\nwhen the hardware's approximations are at the ") +
          (End < 0 ? "low" : "high") + " end of their documented error";
    if (T.Why != Cause::None || !Run.HasApproximated)
      break;
  }
  if (T.Why == Cause::None && !T.NumCompared) {
    T.Why = Cause::NoEffect;
    T.Detail = Expected.End == Execution::Trapped
                   ? describeEvent(Expected.Cause)
                   : "no input made it return or store a defined value";
  }
  T.ReachesNewCode = !Reached.empty();
  // A run that stores nothing still shows that its path stores nothing.
  if (T.Why != Cause::None && T.Why != Cause::NoEffect)
    for (sim::Instruction *I : Reached)
      I->Reached = false;
}

static void blame(Trial &T, Cause Why, const Twine &Lead,
                  ArrayRef<Event> Events) {
  T.Why = Why;
  T.Detail = (Lead + describeEvent(Events.front())).str();
  for (const Event &E : Events)
    T.Offenders.push_back(E.WorkItem);
}

static void recordReads(const Inputs &In, Trial &T) {
  for (const Request &R : In.Reads) {
    if (!In.Layout.argumentAt(R.Address)) {
      if (!is_contained(T.Windows, windowOf(R.Address)))
        T.Windows.push_back(windowOf(R.Address));
    } else if (!R.Ty->isPointerTy()) {
      ByteMap &Bytes = T.Arguments.emplace_back();
      for (unsigned N = 0; 8 * N < R.Ty->getScalarSizeInBits(); ++N)
        Bytes[R.Address + N] = In.bytes(R.Address + N, 1).getZExtValue();
    }
  }
}

/// A kernel may only store once a hash equals a number that it has read.
static void findHints(const Inputs &In, const Execution &Run, Trial &T) {
  constexpr unsigned RecentReads = 64;
  DenseSet<uint64_t> Taken;
  for (const auto &[A, B] : Run.Mismatches)
    for (const Request &R : ArrayRef(In.Reads).take_back(RecentReads)) {
      const unsigned Count = A.getBitWidth() / 8;
      if (!R.Ty->isIntegerTy(A.getBitWidth()) ||
          !R.Ty->isIntegerTy(8 * Count) || !isBuffer(R.Address) ||
          In.P.Fixed.count(R.Address))
        continue;
      const APInt Read = In.bytes(R.Address, Count);
      if ((Read != A && Read != B) || !Taken.insert(R.Address).second)
        continue;
      for (unsigned N = 0; N < Count; ++N)
        T.Hints[R.Address + N] =
            (Read == A ? B : A).extractBitsAsZExtValue(8, 8 * N);
      break;
    }
}

Trial Tester::run(const Plan &P, uint64_t MaxSteps) {
  Trial T;
  Setup S(*this, P);
  if (Error E = S.D.validate()) {
    T.Why = Cause::Unsupported;
    T.Detail = toString(std::move(E));
    return T;
  }
  S.L.MaxSteps = MaxSteps;
  const Execution Expected = Both.Reference.run(S.L, S.In);
  T.Cost = CostOfLaunch + Expected.Steps;
  T.Communicates = Expected.Communicates;
  T.HasRaces = Expected.HasRaces;
  if (!Both.H)
    recordReads(S.In, T);

  if (!Expected.Undefined.empty()) {
    blame(T, Cause::UndefinedBehaviour,
          "undefined behaviour: ", Expected.Undefined);
    return T;
  }
  switch (Expected.End) {
  case Execution::Unsupported:
    blame(T, Cause::Unsupported, "", Expected.Cause);
    T.Detail =
        "the interpreter does not support " + Expected.Cause.What +
        (Expected.Cause.At ? "\nat " + describeInstruction(*Expected.Cause.At)
                           : "");
    return T;
  case Execution::Trapped:
    if (Both.HandlesTraps)
      break;
    blame(T, Cause::NoEffect, "", Expected.Cause);
    return T;
  case Execution::OutOfSteps:
    T.Why = Cause::TimeLimit;
    T.Detail = "it runs too long on every input that was tried";
    return T;
  case Execution::Finished:
    break;
  }

  S.passArguments();
  runCode(S, Expected, T);
  if (T.Why == Cause::NoEffect && Expected.End == Execution::Trapped)
    T.Offenders.push_back(Expected.Cause.WorkItem);
  else if (T.Why == Cause::NoEffect && !Both.H)
    findHints(S.In, Expected, T);
  if (T.isWrong() && T.Why != Cause::Descriptor && !Expected.Guesses.empty())
    blame(T, Cause::Undecided,
          "the IR allows several paths: ", Expected.Guesses);
  return T;
}

ProofResult Tester::prove(const Plan &P, uint64_t Budget) {
  Setup S(*this, P);
  if (Error E = S.D.validate())
    return {false, toString(std::move(E)), {}};
  // The arguments are made up when they are first read.
  for (const Argument &A : Both.Kernel.args())
    if (A.getType()->isPointerTy() && !A.hasByRefAttr())
      (void)S.In.input({baseOf(Kernarg) + Layout.Offsets[A.getArgNo()],
                        A.getType(), 0, nullptr});
  S.passArguments();
  S.L.MaxSteps = 1'000'000;
  return proveRefinement(
      {S.L, Both.Code, S.D, S.In, Both.H != nullptr, Budget});
}

} // namespace llvm::wavefold::validate
