//===- Build.cpp - Puts a fast copy ahead of a loop -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The result has this shape, which is already structured:
///
///     check: if no index can wrap, and every lane has enough iterations left
///     fast:    do several iterations while every lane has enough left
///     join:  if any are left
///     loop:    do them as before
///     done:
///
/// Only the check is needed for the result to be right. A wrong guess at what
/// is uniform costs time alone.
///
//===----------------------------------------------------------------------===//

#include "Opt/Loops/Plan.h"
#include "Opt/Loops/ScalarBases.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::wavefold;

/// An index is the sum of its first value, its growth while the counter nears
/// the bound, one more step, and a small constant. If each of the first three
/// has this many bits, the sum is below 2^31, where both extensions agree.
constexpr unsigned SafeBits = 29;

namespace {
class Builder {
public:
  Builder(const Plan &P, unsigned WaveSize)
      : P(P), L(P.Loop), WaveSize(WaveSize), B(L.Body->getContext()) {}

  void build();

private:
  /// The pointer of one or more streams, in the copy that is being made.
  struct Base {
    const Stream *Of;
    PHINode *Phi;
    Value *Now, *Stride;
  };

  Value *inAllLanes(Value *Condition, bool IsUniform);
  Value *widen(Value *V) { return B.CreateZExt(V, B.getInt64Ty()); }
  void requireBits(Value *V, unsigned Bits, bool IsUniform);
  Value *emitStep(const Linear &Step);
  void checkCounter();
  Value *checkStep(const Linear &Step);
  void checkStream(const Stream &S);
  Value *emitCheck();
  PHINode *createPhi(Value *First);
  Value *latest(Value *V) { return L.contains(V) ? &*Copies[V] : V; }
  void copyIteration();
  void copyLoop();
  void joinLoops(BasicBlock *Left);

  const Plan &P;
  const BlockLoop &L;
  const unsigned WaveSize;
  IRBuilder<> B;
  BasicBlock *Check = nullptr, *Fast = nullptr, *Done = nullptr;

  /// For divergent and for uniform values, and for a number of bits: the union
  /// of those that must fit it.
  MapVector<unsigned, Value *> Limited[2];
  /// How far the counter is from its bound at first, whether it is on the right
  /// side of that, and how fast it moves.
  Value *Distance = nullptr, *Nears = nullptr, *Pace = nullptr;
  /// Negative unless enough iterations are left for all the copies.
  Value *Slack = nullptr;
  SmallVector<std::pair<const Linear *, Value *>> Steps;
  SmallVector<Base> Bases;
  /// For each stream: its entry in Bases, and its lanes' offsets or null.
  SmallVector<std::pair<unsigned, Value *>> Addresses;
  /// From the loop's values to those of the latest copy.
  ValueToValueMapTy Copies;
};
} // namespace

Value *Builder::inAllLanes(Value *Condition, bool IsUniform) {
  if (IsUniform || isa<Constant>(Condition))
    return Condition;
  return B.CreateIsNull(B.CreateIntrinsic(
      Intrinsic::amdgcn_ballot, B.getIntNTy(WaveSize), B.CreateNot(Condition)));
}

/// Lets the fast loop run only if \p V is below 2 to the power of \p Bits.
void Builder::requireBits(Value *V, unsigned Bits, bool IsUniform) {
  if (V->getType()->isIntegerTy(64))
    requireBits(B.CreateTrunc(B.CreateLShr(V, 32), B.getInt32Ty()), 0,
                IsUniform);
  V = B.CreateTrunc(V, B.getInt32Ty());
  Value *&Union = Limited[IsUniform][Bits];
  Union = Union ? B.CreateOr(Union, V) : V;
}

Value *Builder::emitStep(const Linear &Step) {
  Value *Emitted = Step.emitFirst(B, L);
  if (!Step.isConstant()) {
    // A loop that ends after one iteration may have poison for a step.
    Emitted = B.CreateFreeze(Emitted);
    requireBits(B.CreateSub(Emitted, ConstantInt::get(Emitted->getType(), 1)),
                SafeBits, /*IsUniform=*/true);
  }
  Emitted = B.CreateTrunc(Emitted, B.getInt32Ty());
  return Steps.emplace_back(&Step, Emitted).second;
}

void Builder::checkCounter() {
  const Counter &C = P.Count;
  Value *First = C.Compared.emitFirst(B, L);
  Distance =
      C.Rises ? B.CreateSub(C.Bound, First) : B.CreateSub(First, C.Bound);
  if (!C.Pace.isConstant() || !Distance->getType()->isIntegerTy(32) ||
      P.Copies == 1)
    requireBits(Distance, SafeBits, C.IsUniform);
  Distance = B.CreateTrunc(Distance, B.getInt32Ty());
  Pace = emitStep(C.Pace);
  if (C.Predicate != CmpInst::ICMP_NE)
    Nears = B.CreateICmp(C.Predicate, First, C.Bound);
  // The last copy runs if the counter is short of its bound in the one before.
  Slack = B.CreateAdd(Distance,
                      B.CreateNot(B.CreateMul(Pace, B.getInt32(P.Copies - 2))));
  if (P.Copies > 1)
    requireBits(Slack, SafeBits, C.IsUniform);
}

Value *Builder::checkStep(const Linear &Step) {
  for (auto [Known, Emitted] : Steps)
    if (*Known == Step)
      return Emitted;
  const Counter &C = P.Count;
  Value *Emitted = emitStep(Step);
  const unsigned Shift = C.Pace.isConstant() ? C.Pace.Constant.logBase2() : 0;
  // With the step scaled up, the high word has the bits that are too many.
  Value *Scaled = B.CreateShl(Emitted, 32 - SafeBits);
  if (!Step.isConstant())
    requireBits(Emitted, SafeBits, /*IsUniform=*/true);
  Value *Growth =
      B.CreateMul(widen(B.CreateLShr(Distance, Shift)), widen(Scaled));
  requireBits(B.CreateTrunc(B.CreateLShr(Growth, 32), B.getInt32Ty()), 0,
              C.IsUniform);
  return Emitted;
}

void Builder::checkStream(const Stream &S) {
  Value *Step = checkStep(S.Step), *Index = S.Index.emitFirst(B, L);
  requireBits(Index,
              S.hasOffsets() ? std::min(SafeBits, 32 - Log2_64_Ceil(S.Scale))
                             : SafeBits,
              S.HasUniformIndex);
  Value *Offsets =
      S.hasOffsets() ? B.CreateMul(Index, B.getInt32(S.Scale)) : nullptr;
  const Base *Shared = find_if(Bases, [&](const Base &Known) {
    return Offsets && Known.Of->hasOffsets() && Known.Of->hasRootOf(S) &&
           Known.Of->Step == S.Step;
  });
  Addresses.emplace_back(Shared - Bases.begin(), Offsets);
  if (Shared != Bases.end())
    return;
  Value *First = S.Root;
  for (const auto &[Part, Scale] : S.Displacement)
    First = B.CreatePtrAdd(
        First, B.CreateMul(B.CreateSExtOrTrunc(Part, B.getInt64Ty()),
                           B.getInt(Scale)));
  if (!Offsets)
    First =
        B.CreatePtrAdd(First, B.CreateMul(widen(Index), B.getInt64(S.Scale)));
  PHINode *Phi = createPhi(First);
  Bases.push_back(
      {&S, Phi, Phi, B.CreateMul(widen(Step), B.getInt64(S.Scale))});
}

Value *Builder::emitCheck() {
  checkCounter();
  for (const Stream &S : P.Streams)
    checkStream(S);
  Value *Excess = B.getInt32(0);
  for (const bool IsUniform : {true, false})
    for (auto [Bits, Union] : Limited[IsUniform])
      Excess = B.CreateOr(B.CreateLShr(Union, Bits), Excess);
  Value *Holds = B.CreateIsNull(Excess);
  return inAllLanes(Nears ? B.CreateAnd(Holds, Nears) : Holds,
                    Limited[false].empty());
}

PHINode *Builder::createPhi(Value *First) {
  PHINode *Phi = PHINode::Create(First->getType(), 2, "", Fast);
  Phi->addIncoming(First, Check);
  return Phi;
}

void Builder::copyIteration() {
  Instruction *Before = &Fast->back();
  for (Instruction &I : make_range(L.Body->getFirstNonPHIIt(),
                                   L.Body->getTerminator()->getIterator())) {
    Instruction *Copy = I.clone();
    Copy->insertInto(Fast, Fast->end());
    Copies[&I] = Copy;
    const RemapFlags Flags = RF_NoModuleLevelChanges | RF_IgnoreMissingLocals;
    RemapInstruction(Copy, Copies, Flags);
    RemapDbgRecordRange(I.getModule(), Copy->cloneDebugInfoFrom(&I), Copies,
                        Flags);
  }
  // What noalias says within an iteration, it does not say of two.
  SmallVector<MDNode *> Scopes;
  identifyNoAliasScopesToClone(L.Body, Scopes);
  cloneAndAdaptNoAliasScopes(Scopes, Before->getNextNode(), &Fast->back(),
                             B.getContext(), "fast");
  for (auto [S, Address] : zip(P.Streams, Addresses))
    for (const Stream::Access &A : S.Accesses)
      setAddress(B, *cast<Instruction>(Copies[A.I]), Bases[Address.first].Now,
                 Address.second, A.Bytes);
  B.SetInsertPoint(Fast);
  for (Base &Each : Bases)
    Each.Now = B.CreatePtrAdd(Each.Now, Each.Stride);
}

void Builder::copyLoop() {
  SmallVector<std::pair<PHINode *, PHINode *>> Phis;
  for (PHINode &Phi : L.Body->phis())
    Copies[&Phi] = Phis.emplace_back(&Phi, createPhi(L.first(Phi))).second;
  for (unsigned N = 0; N != P.Copies; ++N) {
    SmallVector<Value *> Next;
    for (auto [Phi, Copy] : Phis)
      Next.push_back(N ? latest(L.next(*Phi)) : Copy);
    for (auto [Pair, V] : zip(Phis, Next))
      Copies[Pair.first] = V;
    copyIteration();
  }
  for (auto [Phi, Copy] : Phis)
    Copy->addIncoming(latest(L.next(*Phi)), Fast);
  for (const Base &Each : Bases)
    Each.Phi->addIncoming(Each.Now, Fast);

  // One sum takes a counter past all the copies.
  for (auto [Phi, Copy] : Phis) {
    if (!Phi->getType()->isIntegerTy() || !L.contains(L.next(*Phi)) ||
        isa<PHINode>(L.next(*Phi)))
      continue;
    const unsigned Width = Phi->getType()->getIntegerBitWidth();
    if (const auto Step = Linear::of(Phi, Width, L)->step(L)) {
      B.SetInsertPoint(Check->getTerminator());
      Value *All =
          B.CreateMul(Step->emitFirst(B, L), B.getIntN(Width, P.Copies));
      auto *Last = cast<Instruction>(Copies[L.next(*Phi)]);
      B.SetInsertPoint(Last);
      Last->replaceAllUsesWith(B.CreateAdd(Copy, All));
    }
  }
}

/// \p Left is the block that the fast loop leaves to.
void Builder::joinLoops(BasicBlock *Left) {
  BasicBlock *Join = Left->getSingleSuccessor();
  auto Merge = [&](Value *IfSkipped, Value *IfRun) {
    PHINode *Phi = PHINode::Create(IfRun->getType(), 2, "", Join);
    Phi->addIncoming(IfSkipped, Check);
    Phi->addIncoming(IfRun, Left);
    return Phi;
  };
  DenseMap<Value *, Value *> Merged;
  for (PHINode &Phi : L.Body->phis()) {
    Value *Start = Merged[L.next(Phi)] =
        Merge(L.first(Phi), latest(L.next(Phi)));
    const int Incoming = Phi.getBasicBlockIndex(Check);
    Phi.setIncomingValue(Incoming, Start);
    Phi.setIncomingBlock(Incoming, Join);
  }
  for (Instruction &I : *L.Body) {
    auto IsOutside = [&](const Use &U) { return !L.contains(U.getUser()); };
    if (none_of(I.uses(), IsOutside))
      continue;
    Value *Early = Merged.lookup(&I);
    if (!Early)
      Early = Merge(PoisonValue::get(I.getType()), latest(&I));
    PHINode *Result = PHINode::Create(I.getType(), 2, "", Done->begin());
    I.replaceUsesWithIf(Result, IsOutside);
    Result->addIncoming(&I, L.Body);
    Result->addIncoming(Early, Join);
  }

  auto *Branch = cast<BranchInst>(L.Body->getTerminator());
  Value *Stays = B.getInt1(Branch->getSuccessor(0) == L.Body);
  Value *Condition = Merge(Stays, latest(Branch->getCondition()));
  B.SetInsertPoint(Join);
  B.CreateCondBr(Condition, Branch->getSuccessor(0), Branch->getSuccessor(1));
}

void Builder::build() {
  auto NewBlock = [&](const Twine &Name, BasicBlock *Before) {
    return BasicBlock::Create(B.getContext(), Name, Before->getParent(),
                              Before);
  };
  auto OnEdge = [&](BasicBlock *From, BasicBlock *To, BasicBlock *New) {
    From->getTerminator()->replaceSuccessorWith(To, New);
    To->replacePhiUsesWith(From, New);
    return New;
  };
  const DebugLoc Place = L.Body->getTerminator()->getDebugLoc();
  Check = OnEdge(L.Entry, L.Body, NewBlock("fast.check", L.Body));
  Fast = NewBlock("fast", L.Body);
  BasicBlock *Left = NewBlock("fast.left", L.Body),
             *Join = NewBlock("fast.join", L.Body);
  Done = OnEdge(L.Body, L.Exit, NewBlock("fast.done", L.Exit));
  BranchInst::Create(L.Exit, Done)->setDebugLoc(Place);
  BranchInst::Create(Join, Left)->setDebugLoc(Place);

  B.SetInsertPoint(Check);
  B.SetCurrentDebugLocation(Place);
  Value *Enters = emitCheck();
  Value *Covered = B.CreateMul(Pace, B.getInt32(P.Copies));
  B.CreateCondBr(Enters, Fast, Join);

  PHINode *ToGo = createPhi(Slack);
  copyLoop();
  B.SetInsertPoint(Fast);
  B.SetCurrentDebugLocation(Place);
  Value *Rest = B.CreateSub(ToGo, Covered);
  ToGo->addIncoming(Rest, Fast);
  B.CreateCondBr(inAllLanes(B.CreateIsNotNeg(Rest), P.Count.IsUniform), Fast,
                 Left);
  joinLoops(Left);
  L.Body->getTerminator()->setMetadata(RestMarker,
                                       MDNode::get(B.getContext(), {}));

  for (BasicBlock *Block : {Check, Join, Fast})
    SimplifyInstructionsInBlock(Block);
}

void wavefold::buildFastLoop(const Plan &P, unsigned WaveSize) {
  Builder(P, WaveSize).build();
}
