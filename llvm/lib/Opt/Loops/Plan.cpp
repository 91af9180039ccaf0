//===- Plan.cpp - What a fast copy of a loop would be ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Loops/Plan.h"
#include "Opt/Loops/Room.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::wavefold;

/// In instructions of IR: the largest loop that is copied, and the largest that
/// unrolling may make.
constexpr unsigned MaxSize = 256, MaxUnrolledSize = 128;
constexpr unsigned MaxCopies = 4, MaxWordsInFlight = 16, MaxStreams = 8;
/// Fewer iterations do not make up for the check.
constexpr unsigned MinFastTrips = 4;
/// What it takes to turn an index into an address: a sum and a wide product.
constexpr unsigned SlotsOfAddress = 5;

bool wavefold::isGlobalAccess(const Instruction &I) {
  const Value *Pointer = getLoadStorePointerOperand(&I);
  return Pointer &&
         is_contained({AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::GLOBAL_ADDRESS,
                       AMDGPUAS::CONSTANT_ADDRESS},
                      Pointer->getType()->getPointerAddressSpace());
}

/// The fast loop computes the first iteration's addresses before it starts, so
/// every instruction of that iteration must be sure to run.
static bool canBeCopied(const Instruction &I) {
  // A call that was one of OpenCL's functions is still marked as convergent.
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return isa<IntrinsicInst>(Call) &&
           !Call->getCalledFunction()->isConvergent() &&
           !Call->cannotDuplicate() && Call->willReturn() &&
           !isa<MemIntrinsic>(Call);
  return !I.isVolatile() && !isa<AllocaInst, FenceInst>(I) &&
         !(isa<LoadInst, StoreInst>(I) && I.isAtomic());
}

bool Plan::mayExist(const BlockLoop &L) {
  return L.Body->sizeWithoutDebug() <= 2 * MaxSize &&
         all_of(*L.Body, canBeCopied);
}

static bool isUniform(const Linear &Sum, const UniformityInfo &UI) {
  return all_of(Sum.Terms, [&](auto &T) { return UI.isUniform(T.first); });
}

static bool isSmallStep(const Linear &Step, const UniformityInfo &UI) {
  return Step.isConstant() ? !Step.Constant.isZero() && Step.Constant.isIntN(24)
                           : isUniform(Step, UI);
}

static std::optional<Counter> findCounter(const BlockLoop &L,
                                          const UniformityInfo &UI) {
  auto *Branch = cast<BranchInst>(L.Body->getTerminator());
  auto *Compare = dyn_cast<ICmpInst>(Branch->getCondition());
  if (!Compare || !L.contains(Compare))
    return std::nullopt;
  CmpInst::Predicate Predicate = Branch->getSuccessor(0) == L.Body
                                     ? Compare->getPredicate()
                                     : Compare->getInversePredicate();
  Value *X = Compare->getOperand(0), *Bound = Compare->getOperand(1);
  if (L.contains(Bound)) {
    std::swap(X, Bound);
    Predicate = CmpInst::getSwappedPredicate(Predicate);
  }
  const unsigned Width = X->getType()->getScalarSizeInBits();
  if (L.contains(Bound) || Predicate == CmpInst::ICMP_EQ ||
      (Width != 32 && Width != 64))
    return std::nullopt;
  const std::optional<Linear> Compared = Linear::of(X, Width, L);
  std::optional<Linear> Pace = Compared ? Compared->step(L) : std::nullopt;
  if (!Pace)
    return std::nullopt;
  const bool Rises = !Pace->isConstant() || !Pace->Constant.isNegative();
  if (!Rises)
    Pace->Constant.negate();
  const bool IsBelow = ICmpInst::isLT(Predicate) || ICmpInst::isLE(Predicate);
  if (!isSmallStep(*Pace, UI) ||
      (Predicate != CmpInst::ICMP_NE && Rises != IsBelow))
    return std::nullopt;
  return Counter{Predicate, *Compared, Bound,
                 *Pace,     Rises,     UI.isUniform(Compare)};
}

/// Finds the 32-bit index that \p Offset extends, and multiplies \p Scale by
/// what \p Offset does.
static Value *findIndex(Value *Offset, uint64_t &Scale) {
  Value *X;
  uint64_t K;
  if (Offset->getType()->isIntegerTy(32))
    return Offset;
  if (!Offset->getType()->isIntegerTy(64))
    return nullptr;
  if (match(Offset, m_ZExtOrSExt(m_Value(X))))
    return X->getType()->isIntegerTy(32) ? X : nullptr;
  if (match(Offset, m_And(m_Value(X), m_SpecificInt(UINT32_MAX))))
    return X;
  if (match(Offset,
            m_Shr(m_Shl(m_Value(X), m_SpecificInt(32)), m_ConstantInt(K))) &&
      K > 16 && K <= 32) {
    Scale <<= 32 - K;
    return X;
  }
  if (match(Offset, m_Shl(m_Value(X), m_ConstantInt(K))) && K < 16)
    K = uint64_t(1) << K;
  else if (!match(Offset, m_Mul(m_Value(X), m_ConstantInt(K))))
    return nullptr;
  return isUInt<16>(K) && isUInt<16>(Scale) ? findIndex(X, Scale *= K)
                                            : nullptr;
}

/// Returns the invariant or phi that \p Access starts from, or null.
static Value *splitAddress(Instruction &Access, const BlockLoop &L,
                           MapVector<Value *, APInt> &Offsets, APInt &Bytes) {
  Value *Root = getLoadStorePointerOperand(&Access);
  while (L.contains(Root) && !isa<PHINode>(Root)) {
    auto *GEP = dyn_cast<GetElementPtrInst>(Root);
    if (!GEP || !GEP->collectOffset(Access.getDataLayout(), 64, Offsets, Bytes))
      return nullptr;
    Root = GEP->getPointerOperand();
  }
  return Root;
}

/// A stream of that access alone.
static std::optional<Stream> findStream(Instruction &Access, const BlockLoop &L,
                                        const UniformityInfo &UI) {
  MapVector<Value *, APInt> Offsets;
  APInt Bytes(64, 0);
  Value *Root = splitAddress(Access, L, Offsets, Bytes);
  auto Varies = [&](const auto &Part) { return L.contains(Part.first); };
  if (!Root || L.contains(Root) || count_if(Offsets, Varies) != 1 ||
      !Bytes.isSignedIntN(32))
    return std::nullopt;
  const auto [Offset, Size] = *find_if(Offsets, Varies);
  Offsets.erase(Offset);
  uint64_t Scale = Size.getZExtValue();
  Value *Narrow = isUInt<16>(Scale) ? findIndex(Offset, Scale) : nullptr;
  if (!Narrow || !Scale || !isUInt<16>(Scale))
    return std::nullopt;
  const std::optional<Linear> Index = Linear::of(Narrow, 32, L);
  const std::optional<Linear> Step = Index ? Index->step(L) : std::nullopt;
  if (!Step || !isSmallStep(*Step, UI))
    return std::nullopt;
  return Stream{Root,
                {Offsets.begin(), Offsets.end()},
                Scale,
                *Index,
                *Step,
                UI.isUniform(Root) && all_of(Offsets,
                                             [&](const auto &Part) {
                                               return UI.isUniform(Part.first);
                                             }),
                isUniform(*Index, UI),
                {{&Access, Bytes.getSExtValue()}}};
}

/// Adds the one access of \p New to \p Known, if their indices are near. The
/// lower one leads, so that no index is negative if that one is not.
static bool absorb(Stream &Known, const Stream &New) {
  const int64_t Ahead =
      (New.Index.Constant - Known.Index.Constant).getSExtValue();
  if (!Known.hasRootOf(New) || !isInt<12>(Ahead) ||
      !Known.Index.hasTermsOf(New.Index))
    return false;
  const int64_t Bytes = Ahead * int64_t(New.Scale);
  if (Ahead < 0) {
    Known.Index = New.Index;
    for (Stream::Access &A : Known.Accesses)
      A.Bytes -= Bytes;
  }
  Known.Accesses.push_back(New.Accesses.front());
  Known.Accesses.back().Bytes += std::max<int64_t>(Bytes, 0);
  return true;
}

/// Whether \p Access follows a pointer that the loop advances by a fixed step.
static bool followsPointer(Instruction &Access, const BlockLoop &L) {
  MapVector<Value *, APInt> Offsets;
  APInt Bytes(64, 0);
  Value *Root = splitAddress(Access, L, Offsets, Bytes);
  auto IsSteady = [&](Value *V) {
    if (auto *Wide = dyn_cast<ZExtInst>(V);
        Wide && !L.contains(Wide->getOperand(0)))
      return true;
    const std::optional<Linear> Sum =
        Linear::of(V, V->getType()->getScalarSizeInBits(), L);
    return Sum && Sum->step(L);
  };
  if (!Root || !all_of(make_first_range(Offsets), IsSteady))
    return false;
  if (!L.contains(Root))
    return any_of(Offsets, [&](auto &Part) { return L.contains(Part.first); });
  auto *Next = dyn_cast<GetElementPtrInst>(L.next(*cast<PHINode>(Root)));
  return Next && Next->getPointerOperand() == Root &&
         none_of(Next->indices(), [&](Value *V) { return L.contains(V); });
}

/// Whether \p Load must stay behind the writes of the iteration before.
static bool mayFollowWrite(const LoadInst &Load) {
  if (Load.getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS ||
      Load.hasMetadata(LLVMContext::MD_invariant_load))
    return false;
  return any_of(*Load.getParent(), [&](const Instruction &I) {
    if (!I.mayWriteToMemory() || isAssumeLikeIntrinsic(&I))
      return false;
    const auto *Atomic = dyn_cast<AtomicRMWInst>(&I);
    const Value *Written =
        Atomic && Atomic->getOrdering() == AtomicOrdering::Monotonic
            ? Atomic->getPointerOperand()
            : getLoadStorePointerOperand(&I);
    if (!Written)
      return true;
    if (Load.getPointerAddressSpace() == AMDGPUAS::GLOBAL_ADDRESS &&
        is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                     Written->getType()->getPointerAddressSpace()))
      return false;
    SmallVector<const Value *, 2> Objects;
    getUnderlyingObjects(Load.getPointerOperand(), Objects);
    getUnderlyingObjects(Written, Objects);
    return Objects.size() != 2 || Objects[0] == Objects[1] ||
           none_of(Objects, isIdentifiedObject);
  });
}

static bool mayUnroll(const BlockLoop &L) {
  MDNode *ID = L.Body->getTerminator()->getMetadata(LLVMContext::MD_loop);
  return !findOptionMDForLoopID(ID, "llvm.loop.unroll.disable") &&
         !findOptionMDForLoopID(ID, "llvm.loop.unroll.runtime.disable") &&
         !findOptionMDForLoopID(ID, "llvm.loop.unroll.count");
}

std::optional<Plan> Plan::of(const BlockLoop &L, const UniformityInfo &UI,
                             unsigned Trips) {
  const std::optional<Counter> Count = findCounter(L, UI);
  if (!Count)
    return std::nullopt;
  Plan P = {L, *Count, {}, 1, 0};
  unsigned Size = 0, Saved = 0, Words = 0;
  bool HasEarlyLoad = false;
  for (Instruction &I : L.Body->instructionsWithoutDebug()) {
    if (!isa<PHINode, GetElementPtrInst, ZExtInst, SExtInst, TruncInst,
             BitCastInst, ExtractElementInst, InsertElementInst>(I))
      Size += I.isIntDivRem() || I.getOpcode() == Instruction::FDiv
                  ? 10 * wordsOf(I, I.getDataLayout())
                  : wordsOf(I, I.getDataLayout());
    if (!isGlobalAccess(I))
      continue;
    std::optional<Stream> S = findStream(I, L, UI);
    if (S &&
        none_of(P.Streams, [&](Stream &Known) { return absorb(Known, *S); })) {
      if (P.Streams.size() == MaxStreams)
        return std::nullopt;
      P.Streams.push_back(*S);
    }
    // Accesses at fixed distances from one address cost no more than one.
    if (S && (!S->HasUniformRoot || !S->HasUniformIndex) &&
        (S->Accesses.front().Bytes == 0))
      Saved += SlotsOfAddress;
    if (auto *Load = dyn_cast<LoadInst>(&I)) {
      Words += wordsOf(I, I.getDataLayout());
      HasEarlyLoad = HasEarlyLoad ||
                     ((S || followsPointer(I, L)) && !mayFollowWrite(*Load));
    }
  }

  // A short loop waits for its loads, unless those of several iterations are
  // under way at once.
  if (HasEarlyLoad && mayUnroll(L))
    while (P.Copies < MaxCopies && 2 * P.Copies * Size <= MaxUnrolledSize &&
           2 * P.Copies * Words <= MaxWordsInFlight &&
           2 * P.Copies * MinFastTrips <= Trips)
      P.Copies *= 2;
  if (Size > MaxSize || Trips < MinFastTrips ||
      (P.Copies == 1 && 2 * Saved < Size))
    return std::nullopt;
  P.MoreVGPRs = std::min(P.Copies * Words, MaxWordsInFlight);
  for (const Stream &S : P.Streams)
    P.MoreVGPRs += S.hasOffsets() + 2 * !S.HasUniformRoot;
  return P;
}
