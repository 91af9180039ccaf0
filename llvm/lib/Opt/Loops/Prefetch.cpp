//===- Prefetch.cpp - Loads for the next iteration ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A loop over tiles waits for its loads, stores them to LDS, and only then has
/// work to do. A gather waits for its index before it can start. This pass
/// lets each iteration start those loads for the next one:
///
///     v = load(0)
///     loop: use v; barrier; if another iteration follows: v = load(i + 1);
///     work
///
/// It loads only what the loop would have loaded anyway.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Opt/LazyAnalyses.h"
#include "Opt/Loops/Plan.h"
#include "Opt/Loops/Room.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/InitializePasses.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-prefetch"

static Switch NextLoads("next-loads", "Loops that load for the next iteration");

/// In instructions: the most that compute an address, and the least work that
/// is worth overlapping.
constexpr unsigned MaxSlice = 24, MinWork = 16;
constexpr unsigned MaxWords = 16, MaxLoops = 64;

namespace {
/// The loads of a loop's header that are done with by some instruction of it.
struct Prefetch {
  BasicBlock *Header, *Latch;
  SmallVector<LoadInst *> Loads;
  Instruction *After;
  /// The instructions of the loop that addresses and the exit depend on.
  SmallPtrSet<const Value *, 16> Slice;
};

/// Computes a slice again, for other values of the header's phis.
class Copier {
public:
  Copier(const Prefetch &P, Instruction &Before,
         function_ref<Value *(PHINode &)> ValueOf)
      : P(P), Before(Before), ValueOf(ValueOf) {}

  Value *copy(Value *V);

private:
  const Prefetch &P;
  Instruction &Before;
  function_ref<Value *(PHINode &)> ValueOf;
  DenseMap<Value *, Value *> Copies;
};

class WavefoldPrefetch : public FunctionPass {
public:
  static char ID;

  WavefoldPrefetch() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

static bool isBarrier(const Instruction &I) {
  return match(&I, m_Intrinsic<Intrinsic::amdgcn_s_barrier>());
}

static bool isGlobalLoad(const Instruction &I) {
  return isa<LoadInst>(I) && isGlobalAccess(I) && cast<LoadInst>(I).isSimple();
}

/// The first barrier behind a load, or else the last load whose address comes
/// from another.
static Instruction *findTurningPoint(BasicBlock &Header) {
  if (!isa<PHINode>(Header.front()) ||
      Header.getTerminator()->hasMetadata(RestMarker))
    return nullptr;
  SmallPtrSet<const Value *, 16> Loaded;
  auto IsLoaded = [&](const Value *V) { return Loaded.contains(V); };
  Instruction *Gather = nullptr;
  bool HasStored = false;
  for (Instruction &I : Header) {
    if (HasStored && isBarrier(I))
      return &I;
    const bool Depends = !Loaded.empty() && any_of(I.operands(), IsLoaded);
    HasStored |= Depends && isa<StoreInst>(I);
    if (Depends && isGlobalLoad(I))
      Gather = &I;
    if (Depends || isGlobalLoad(I))
      Loaded.insert(&I);
  }
  return Gather;
}

/// Whether \p I may change global memory, or let another's change be seen.
static bool disturbsMemory(const Instruction &I) {
  if (isa<FenceInst>(I) || isBarrier(I) || isAssumeLikeIntrinsic(&I))
    return false;
  if (const auto *Store = dyn_cast<StoreInst>(&I); Store && Store->isSimple())
    return !is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                         Store->getPointerAddressSpace());
  return I.mayWriteToMemory() || I.isAtomic();
}

/// Whether global memory stays the same for a wave until it leaves \p L. A
/// barrier shows it what other waves wrote ahead of any barrier.
static bool isMemorySteady(const Loop &L) {
  const Function &F = *L.getHeader()->getParent();
  if (F.getCallingConv() != CallingConv::AMDGPU_KERNEL)
    return false;
  df_iterator_default_set<const BasicBlock *> Seen;
  for (const BasicBlock &Block : F) {
    auto MaySynchronize = [](const Instruction &I) {
      return isa<CallBase>(I) && I.mayWriteToMemory() &&
             !isAssumeLikeIntrinsic(&I);
    };
    if (&Block != L.getHeader() && none_of(Block, MaySynchronize))
      continue;
    for (const BasicBlock *Earlier : inverse_depth_first_ext(&Block, Seen))
      if (any_of(*Earlier, disturbsMemory))
        return false;
  }
  return true;
}

static bool readsConstant(const LoadInst &Load) {
  const auto *Object =
      dyn_cast<Argument>(getUnderlyingObject(Load.getPointerOperand()));
  return Load.getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS ||
         (Object && Object->hasNoAliasAttr() && Object->onlyReadsMemory());
}

/// Adds to \p Slice what \p V is computed from in \p L. Fails unless that needs
/// only the header's phis, and can be done anywhere. With \p Advances, it must
/// also be possible for the next values of those phis.
static bool addSlice(Value *V, const Loop &L, bool Advances,
                     SmallPtrSetImpl<const Value *> &Slice, unsigned &Size) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !L.contains(I))
    return !isa<UndefValue>(V);
  if (++Size > MaxSlice)
    return false;
  Slice.insert(I);
  if (auto *Phi = dyn_cast<PHINode>(I))
    return Phi->getParent() == L.getHeader() &&
           (!Advances ||
            addSlice(Phi->getIncomingValueForBlock(L.getLoopLatch()), L,
                     /*Advances=*/false, Slice, Size));
  return isa<BinaryOperator, CastInst, GetElementPtrInst, ICmpInst>(I) &&
         !I->isIntDivRem() && !isa<FPMathOperator>(I) &&
         all_of(I->operands(), [&](Value *Operand) {
           return addSlice(Operand, L, Advances, Slice, Size);
         });
}

/// Whether an iteration that has begun is sure to reach the latch.
static bool runsToItsEnd(const Loop &L, LazyAnalyses &Analyses) {
  for (const BasicBlock *Block : L.blocks())
    if (!isGuaranteedToTransferExecutionToSuccessor(Block))
      return false;
  Function &F = *L.getHeader()->getParent();
  const auto *Own =
      Analyses.getResult<CycleAnalysis>(F).getCycle(L.getHeader());
  // An inner cycle that is no loop has no known count.
  return all_of(Own->children(), [&](const Cycle *Inner) {
    return Inner->isReducible() && Inner->children().empty() &&
           Analyses.getResult<ScalarEvolutionAnalysis>(F)
               .hasLoopInvariantBackedgeTakenCount(
                   Analyses.getResult<LoopAnalysis>(F).getLoopFor(
                       Inner->getHeader()));
  });
}

/// Whether a value of \p Ty stays in its registers as it was loaded.
static bool needsNoUnpacking(const Type &Ty) {
  return Ty.getScalarSizeInBits() == 32 || Ty.getScalarSizeInBits() == 64 ||
         (Ty.getScalarSizeInBits() == 16 &&
          (!Ty.isVectorTy() || Ty.getPrimitiveSizeInBits() % 32 == 0));
}

static std::optional<Prefetch> plan(const Loop &L, Instruction &Point,
                                    LazyAnalyses &Analyses) {
  Prefetch P = {L.getHeader(), L.getLoopLatch(), {}, &Point, {}};
  if (!P.Latch || !P.Header->hasNPredecessors(2) ||
      L.getExitingBlock() != P.Latch ||
      !isa<BranchInst>(L.getLoopPredecessor()->getTerminator()) ||
      !isa<BranchInst>(P.Latch->getTerminator()))
    return std::nullopt;
  // The wait of a barrier's own fence must not take in the new loads.
  while (isa<FenceInst>(P.After->getNextNonDebugInstruction()))
    P.After = P.After->getNextNonDebugInstruction();

  unsigned Work = L.isInnermost() ? 0 : MinWork, Size = 0;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : Block->instructionsWithoutDebug())
      Work += Block != P.Header || P.After->comesBefore(&I);
  if (Work < MinWork || !addSlice(P.Latch->getTerminator()->getOperand(0), L,
                                  /*Advances=*/false, P.Slice, Size))
    return std::nullopt;

  const UniformityInfo &UI =
      Analyses.getResult<UniformityInfoAnalysis>(*P.Header->getParent());
  const bool IsSteady = isMemorySteady(L);
  auto IsDoneBefore = [&](const User *U) {
    const auto *I = cast<Instruction>(U);
    return I->getParent() == P.Header && !isa<PHINode>(I) &&
           I->comesBefore(&Point);
  };
  for (Instruction &I : make_range(P.Header->begin(), Point.getIterator())) {
    if (!isGlobalLoad(I))
      continue;
    auto &Load = cast<LoadInst>(I);
    const bool StaysTheSame =
        readsConstant(Load) ||
        (IsSteady && Load.getPointerAddressSpace() == AMDGPUAS::GLOBAL_ADDRESS);
    if (Size = 0;
        StaysTheSame && UI.isDivergent(&I) && needsNoUnpacking(*I.getType()) &&
        all_of(I.users(), IsDoneBefore) &&
        addSlice(Load.getPointerOperand(), L, /*Advances=*/true, P.Slice, Size))
      P.Loads.push_back(&Load);
    // The barrier would still wait for this one.
    else if (isBarrier(Point) && UI.isDivergent(&I))
      return std::nullopt;
  }
  if (P.Loads.empty() || !runsToItsEnd(L, Analyses))
    return std::nullopt;
  return P;
}

Value *Copier::copy(Value *V) {
  if (!P.Slice.contains(V))
    return V;
  if (Value *Known = Copies.lookup(V))
    return Known;
  if (auto *Phi = dyn_cast<PHINode>(V)) {
    Value *Given = ValueOf(*Phi);
    return Copies[V] = Given;
  }
  Instruction *Copy = cast<Instruction>(V)->clone();
  for (Use &Operand : Copy->operands())
    Operand = copy(Operand);
  Copy->insertBefore(&Before);
  return Copies[V] = Copy;
}

/// Erases nothing, as the slices of other loops may hold what is left over.
static void build(const Prefetch &P) {
  auto *Exit = cast<BranchInst>(P.Latch->getTerminator());
  BasicBlock *Entry = *find_if(predecessors(P.Header), [&](BasicBlock *Block) {
    return Block != P.Latch;
  });
  if (!Entry->getSingleSuccessor())
    Entry = SplitEdge(Entry, P.Header);
  Instruction &Rest = *P.After->getNextNode();

  auto AtFirst = [&](PHINode &Phi) {
    return Phi.getIncomingValueForBlock(Entry);
  };
  auto AsItIs = [](PHINode &Phi) -> Value * { return &Phi; };
  Value *GoesOn = Copier(P, Rest, AsItIs).copy(Exit->getCondition());
  Instruction *Then = Exit->getSuccessor(0) == P.Header
                          ? SplitBlockAndInsertIfThen(GoesOn, &Rest, false)
                          : SplitBlockAndInsertIfElse(GoesOn, &Rest, false);
  Copier First(P, *Entry->getTerminator(), AtFirst), Now(P, *Then, AsItIs);
  auto AtNext = [&](PHINode &Phi) {
    return Now.copy(Phi.getIncomingValueForBlock(Exit->getParent()));
  };
  Copier Next(P, *Then, AtNext);

  for (LoadInst *Load : P.Loads) {
    auto LoadAt = [&](Copier &Iteration, Instruction &Before) {
      Instruction *Copy = Load->clone();
      Copy->setOperand(0, Iteration.copy(Load->getPointerOperand()));
      // Scopes may tell of one iteration only.
      Copy->setMetadata(LLVMContext::MD_alias_scope, nullptr);
      Copy->setMetadata(LLVMContext::MD_noalias, nullptr);
      Copy->insertBefore(&Before);
      return Copy;
    };
    Type *Ty = Load->getType();
    PHINode *Ahead = PHINode::Create(Ty, 2, "ahead", Rest.getParent()->begin());
    Ahead->addIncoming(LoadAt(Next, *Then), Then->getParent());
    Ahead->addIncoming(PoisonValue::get(Ty), P.Header);
    PHINode *Arrived = PHINode::Create(Ty, 2, "arrived", P.Header->begin());
    Arrived->addIncoming(LoadAt(First, *Entry->getTerminator()), Entry);
    Arrived->addIncoming(Ahead, Exit->getParent());
    Load->replaceAllUsesWith(Arrived);
  }
}

bool WavefoldPrefetch::runOnFunction(Function &F) {
  const auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  const auto &ST = TM.getSubtarget<GCNSubtarget>(F);
  if (skipFunction(F) || F.hasOptSize() || !ST.hasFlatGlobalInsts() ||
      AMDGPU::isGraphics(F.getCallingConv()))
    return false;
  SmallVector<Instruction *> Points;
  for (BasicBlock &Block : F)
    if (Instruction *Point = findTurningPoint(Block))
      Points.push_back(Point);
  if (Points.empty() || Points.size() > MaxLoops)
    return false;

  LazyAnalyses Analyses(TM);
  const LoopInfo &LI = Analyses.getResult<LoopAnalysis>(F);
  SmallVector<Prefetch, 1> Plans;
  for (Instruction *Point : Points)
    if (LI.isLoopHeader(Point->getParent()))
      if (auto P = plan(*LI.getLoopFor(Point->getParent()), *Point, Analyses))
        Plans.push_back(std::move(*P));
  if (Plans.empty())
    return false;
  const Room Free(F, ST, Analyses.getResult<UniformityInfoAnalysis>(F));
  Analyses.clear();

  SmallVector<WeakTrackingVH> Old;
  for (const Prefetch &P : Plans) {
    unsigned Words = 0;
    for (const LoadInst *Load : P.Loads)
      Words += wordsOf(*Load, F.getDataLayout());
    // The work on a tile may need as many registers again as its sums do.
    if (Words <= MaxWords &&
        Free.has(Words + Free.liveAt(*P.Header), *P.Header) &&
        NextLoads.fire(*P.Loads.front(), DEBUG_TYPE)) {
      build(P);
      Old.append(P.Loads.begin(), P.Loads.end());
    }
  }
  const bool Changed = !Old.empty();
  RecursivelyDeleteTriviallyDeadInstructions(Old);
  return Changed;
}

char WavefoldPrefetch::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldPrefetch, DEBUG_TYPE, "Wavefold Prefetch", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(TargetPassConfig)
INITIALIZE_PASS_END(WavefoldPrefetch, DEBUG_TYPE, "Wavefold Prefetch", false,
                    false)

FunctionPass *llvm::createWavefoldPrefetchPass() {
  return new WavefoldPrefetch();
}
