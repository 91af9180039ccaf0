//===- Prepare.cpp - Turns a function into steps --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The blocks of a loop are kept together, and its back edges lead to one more
/// block at its end. So lanes meet again after a branch, before the next
/// iteration, and behind the loop, as the backend has them.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Expressions.h"
#include "Validate/IR/Floats/Freedom.h"
#include "Validate/IR/Program.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate::interp {

static void addAttributes(Promises &P, AttributeSet Attributes) {
  P.NoUndef |= Attributes.hasAttribute(Attribute::NoUndef);
  P.NonNull |= Attributes.hasAttribute(Attribute::NonNull);
  P.NoClass |= Attributes.getNoFPClass();
  // On byval, align is about the copy.
  if (!Attributes.hasAttribute(Attribute::ByVal))
    P.Alignment = Attributes.getAlignment();
  if (Attributes.hasAttribute(Attribute::Range))
    P.Ranges.push_back(Attributes.getAttribute(Attribute::Range).getRange());
  P.Dereferenceable = Attributes.getDereferenceableBytes();
  if (!P.Dereferenceable) {
    P.Dereferenceable = Attributes.getDereferenceableOrNullBytes();
    P.MayBeNull = true;
  }
}

static void addMetadata(Promises &P, const Instruction &I) {
  auto Number = [](const MDNode *Node, unsigned Index) -> const APInt & {
    return mdconst::extract<ConstantInt>(Node->getOperand(Index))->getValue();
  };
  P.NoUndef |= I.hasMetadata(LLVMContext::MD_noundef);
  P.NonNull |= I.hasMetadata(LLVMContext::MD_nonnull);
  if (const MDNode *Node = I.getMetadata(LLVMContext::MD_align))
    P.Alignment = Align(Number(Node, 0).getZExtValue());
  if (const MDNode *Node = I.getMetadata(LLVMContext::MD_dereferenceable)) {
    P.Dereferenceable = Number(Node, 0).getZExtValue();
    P.MayBeNull = false;
  }
  if (const MDNode *Node = I.getMetadata(LLVMContext::MD_range)) {
    const ConstantRange Attribute =
        P.Ranges.empty() ? ConstantRange::getFull(Number(Node, 0).getBitWidth())
                         : P.Ranges.pop_back_val();
    for (unsigned N = 0; N < Node->getNumOperands(); N += 2)
      P.Ranges.push_back(
          Attribute.intersectWith({Number(Node, N), Number(Node, N + 1)}));
  }
}

/// Null if nothing is promised. \p I may be null.
static std::unique_ptr<Promises> promisesOf(Type *Ty, AttributeSet Attributes,
                                            const Instruction *I = nullptr,
                                            bool AppliesFlags = false) {
  Promises P;
  P.Ty = Ty;
  addAttributes(P, Attributes);
  if (I)
    addMetadata(P, *I);
  if (AppliesFlags && isa<FPMathOperator>(I) && Ty->isFPOrFPVectorTy() &&
      (I->hasNoNaNs() || I->hasNoInfs() || I->hasNoSignedZeros() ||
       (isa<SelectInst>(I) && flagsOf(*I).any())))
    P.FastMath = I;
  if (!P.NoUndef && !P.NonNull && !P.NoClass && !P.Alignment &&
      !P.Dereferenceable && !P.FastMath && P.Ranges.empty())
    return nullptr;
  return std::make_unique<Promises>(std::move(P));
}

namespace {
class Preparer {
public:
  Preparer(const Function &F, unsigned Generation, Program &P)
      : F(F), Generation(Generation), P(P) {
    Loops.compute(const_cast<Function &>(F));
  }

  Body run();

private:
  void order(const Cycle *L);
  void assignSlots();
  Operand operand(const Value *V, Step &S);
  Edge edge(const BasicBlock *From, const BasicBlock *To, Step &S);
  void classifyCall(const CallInst &Call, Step &S);
  void classify(const Instruction &I, Step &S);
  Step prepare(const Instruction &I);

  const Function &F;
  const unsigned Generation;
  Program &P;
  CycleInfo Loops;
  /// The blocks of each loop that are in no inner loop, and the first of each
  /// child, in reverse post-order.
  DenseMap<const Cycle *, std::vector<const BasicBlock *>> Members;
  /// Each is a block, or else the end of a loop.
  std::vector<std::pair<const BasicBlock *, const Cycle *>> Order;
  DenseMap<const void *, unsigned> Position;
  DenseMap<const Value *, unsigned> Slots;
  Body Result;
};
} // namespace

void Preparer::order(const Cycle *L) {
  for (const BasicBlock *Block : Members.find(L)->second) {
    if (const Cycle *Inner = Loops.getCycle(Block); Inner != L) {
      while (Inner->getParentCycle() != L)
        Inner = Inner->getParentCycle();
      order(Inner);
      continue;
    }
    Position[Block] = Order.size();
    Order.emplace_back(Block, nullptr);
  }
  if (L) {
    Position[L] = Order.size();
    Order.emplace_back(nullptr, L);
  }
}

/// A value that only its own block uses gives its slot back after the last use.
void Preparer::assignSlots() {
  std::vector<uint64_t> Sizes;
  for (const Argument &Arg : F.args()) {
    Slots[&Arg] = Sizes.size();
    Sizes.push_back(countScalars(Arg.getType()));
  }
  SmallVector<unsigned> Free;
  DenseMap<const Value *, unsigned> UsesLeft;
  for (const BasicBlock &Block : F) {
    for (const Instruction &I : Block) {
      const bool IsLocal =
          !isa<PHINode>(I) && all_of(I.users(), [&](const User *U) {
            return !isa<PHINode>(U) &&
                   cast<Instruction>(U)->getParent() == &Block;
          });
      if (!IsLocal || Free.empty()) {
        Free.push_back(Sizes.size());
        Sizes.push_back(1);
      }
      const unsigned Slot = Slots[&I] = Free.pop_back_val();
      Sizes[Slot] = std::max(Sizes[Slot], countScalars(I.getType()));
      for (const Value *Op : I.operand_values())
        if (auto It = UsesLeft.find(Op); It != UsesLeft.end() && !--It->second)
          Free.push_back(Slots.lookup(Op));
      if (IsLocal && I.use_empty())
        Free.push_back(Slot);
      else if (IsLocal)
        UsesLeft[&I] = I.getNumUses();
    }
  }
  Result.NumSlots = Sizes.size();
  for (uint64_t Size : Sizes)
    Result.NumScalars = SaturatingAdd(Result.NumScalars, Size);
}

Operand Preparer::operand(const Value *V, Step &S) {
  static const Scalars None;
  if (isa<Instruction, Argument>(V))
    return {nullptr, Slots.lookup(V)};
  const auto *C = dyn_cast<Constant>(V);
  const Scalars *Value = C ? P.constant(*C) : &None;
  if (!Value) {
    const auto *Symbol = dyn_cast<GlobalValue>(C->stripInBoundsOffsets());
    S.Problem = Symbol ? ("the address of @" + Symbol->getName()).str()
                       : "a constant expression";
  }
  return {Value ? Value : &None};
}

Edge Preparer::edge(const BasicBlock *From, const BasicBlock *To, Step &S) {
  const Cycle *L = Loops.getCycle(To);
  Edge E;
  E.Block = L && L->getHeader() == To && L->contains(From)
                ? Position.lookup(L)
                : Position.lookup(To);
  for (const PHINode &Phi : To->phis()) {
    const Value *Incoming = Phi.getIncomingValueForBlock(From);
    const auto *Other = dyn_cast<PHINode>(Incoming);
    E.MovesOverlap |= Other && Other->getParent() == To;
    E.Moves.emplace_back(Slots.lookup(&Phi), operand(Incoming, S));
  }
  return E;
}

static bool hasNoMeaning(const CallInst &Call) {
  if (isa<DbgInfoIntrinsic>(Call))
    return true;
  switch (Call.getIntrinsicID()) {
  case Intrinsic::donothing:
  case Intrinsic::sideeffect:
  case Intrinsic::pseudoprobe:
  case Intrinsic::prefetch:
  case Intrinsic::var_annotation:
  case Intrinsic::invariant_end:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::experimental_convergence_anchor:
  case Intrinsic::experimental_convergence_entry:
  case Intrinsic::experimental_convergence_loop:
  case Intrinsic::amdgcn_sched_barrier:
  case Intrinsic::amdgcn_sched_group_barrier:
  case Intrinsic::amdgcn_iglp_opt:
  case Intrinsic::amdgcn_wave_barrier:
  case Intrinsic::amdgcn_s_nop:
  case Intrinsic::amdgcn_s_setprio:
  case Intrinsic::amdgcn_s_waitcnt:
  case Intrinsic::amdgcn_s_wait_bvhcnt:
  case Intrinsic::amdgcn_s_wait_dscnt:
  case Intrinsic::amdgcn_s_wait_expcnt:
  case Intrinsic::amdgcn_s_wait_kmcnt:
  case Intrinsic::amdgcn_s_wait_loadcnt:
  case Intrinsic::amdgcn_s_wait_samplecnt:
  case Intrinsic::amdgcn_s_wait_storecnt:
  case Intrinsic::amdgcn_s_incperflevel:
  case Intrinsic::amdgcn_s_decperflevel:
  case Intrinsic::amdgcn_s_dcache_inv:
  case Intrinsic::amdgcn_s_dcache_wb:
  case Intrinsic::amdgcn_buffer_wbinvl1:
  case Intrinsic::amdgcn_buffer_wbinvl1_vol:
    return true;
  default:
    return false;
  }
}

void Preparer::classifyCall(const CallInst &Call, Step &S) {
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  S.ID = Call.getIntrinsicID();
  if (Call.isInlineAsm()) {
    S.Problem = "inline assembly";
  } else if (S.ID) {
    S.Kind = Step::Builtin;
    S.Layout = P.shape(Call.getType()->isVoidTy() && Call.arg_size()
                           ? Call.getArgOperand(0)->getType()
                           : Call.getType());
  } else if (Callee && Callee->isDeclaration()) {
    S.Problem =
        ("a call of @" + Callee->getName() + ", which is only declared").str();
  } else {
    S.Kind = Step::Call;
    S.Operands.push_back(operand(Call.getCalledOperand(), S));
    for (const Use &Arg : Call.args())
      S.Arguments.push_back(
          promisesOf(Arg->getType(),
                     Call.getAttributes().getParamAttrs(Arg.getOperandNo())));
  }
}

void Preparer::classify(const Instruction &I, Step &S) {
  auto Access = [&](Step::KindTy Kind, Type *Ty) {
    S.Kind = Kind;
    S.Layout = P.shape(Ty);
    if (!S.Layout)
      S.Problem = "an access of this type";
  };
  switch (I.getOpcode()) {
  case Instruction::Load:
    S.IsInvariant = I.hasMetadata(LLVMContext::MD_invariant_load) ||
                    cast<LoadInst>(I).getPointerAddressSpace() ==
                        AMDGPUAS::CONSTANT_ADDRESS;
    return Access(Step::Load, I.getType());
  case Instruction::Store:
    return Access(Step::Store, I.getOperand(0)->getType());
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    return Access(Step::Atomic, I.getOperand(1)->getType());
  case Instruction::Alloca:
    S.Kind = Step::Alloca;
    S.StartsDead = any_of(I.users(), [](const User *U) {
      const auto *Call = dyn_cast<CallInst>(U);
      return Call && Call->getIntrinsicID() == Intrinsic::lifetime_start;
    });
    if (I.getType()->getPointerAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS)
      S.Problem = "an alloca outside address space 5";
    return;
  case Instruction::Br:
  case Instruction::Switch:
    S.Kind = Step::Branch;
    for (const BasicBlock *To : successors(&I))
      S.Edges.push_back(edge(I.getParent(), To, S));
    return;
  case Instruction::Ret:
    S.Kind = Step::Return;
    S.Arguments.push_back(
        promisesOf(F.getReturnType(), F.getAttributes().getRetAttrs()));
    return;
  case Instruction::Unreachable:
    S.Kind = Step::Unreachable;
    return;
  case Instruction::Call:
    return classifyCall(cast<CallInst>(I), S);
  default:
    S.Problem = I.getOpcodeName();
  }
}

Step Preparer::prepare(const Instruction &I) {
  Step S;
  S.I = &I;
  S.Slot = Slots.lookup(&I);
  const auto *Call = dyn_cast<CallInst>(&I);
  if (isa<FenceInst>(I) || (Call && hasNoMeaning(*Call)))
    return S;

  auto IsTooLarge = [](const Value *V) {
    return V->getType()->isScalableTy() ||
           countScalars(V->getType()) > MaxScalars;
  };
  if (IsTooLarge(&I) || any_of(I.operand_values(), IsTooLarge)) {
    S.Problem = "a value of this size";
  } else if (!isa<PHINode>(I)) {
    for (const Value *V : isa<AssumeInst>(I) ? Call->data_ops()
                          : Call             ? Call->args()
                                             : I.operands())
      S.Operands.push_back(operand(V, S));
    S.Function = prepareExpression(I, P.DL, P.Objects);
    if (!S.Function) {
      S.Function = prepareOperation(I, Generation);
      S.DropsDoubt = bool(S.Function);
    }
    if (S.Function)
      S.Kind = I.isIntDivRem() ? Step::Divide : Step::Compute;
    else
      classify(I, S);
  }
  if (!S.Problem.empty())
    S.Kind = Step::Unsupported;
  S.Result = promisesOf(
      I.getType(), Call ? Call->getAttributes().getRetAttrs() : AttributeSet(),
      &I,
      isa<PHINode, SelectInst>(I) || S.Kind == Step::Call ||
          S.Kind == Step::Builtin);
  // HIP's headers promise noundef for shuffles, which real programs break in
  // lanes whose results they do not use.
  if (S.Kind == Step::Builtin && S.Result)
    S.Result->NoUndef = false;
  return S;
}

Body Preparer::run() {
  for (const BasicBlock *Block : ReversePostOrderTraversal(&F)) {
    for (const Cycle *L = Loops.getCycle(Block);; L = L->getParentCycle()) {
      Members[L].push_back(Block);
      if (!L || Members[L].size() > 1)
        break;
    }
  }
  order(nullptr);
  assignSlots();
  for (const Argument &Arg : F.args())
    Result.Parameters.push_back(promisesOf(
        Arg.getType(), F.getAttributes().getParamAttrs(Arg.getArgNo())));
  for (auto [Block, L] : Order) {
    Result.Blocks.push_back(Result.Steps.size());
    if (L) {
      Step &Repeat = Result.Steps.emplace_back();
      Repeat.Kind = Step::Branch;
      Repeat.I = &L->getHeader()->front();
      Repeat.Edges.emplace_back().Block = Position.lookup(L->getHeader());
      continue;
    }
    for (const Instruction &I : *Block)
      if (Step S = prepare(I); S.Kind != Step::Nothing || S.Result)
        Result.Steps.push_back(std::move(S));
  }
  return std::move(Result);
}

Body prepareBody(const Function &F, unsigned Generation, Program &P) {
  return Preparer(F, Generation, P).run();
}

} // namespace llvm::wavefold::validate::interp
