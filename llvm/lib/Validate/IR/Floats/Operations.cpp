//===- Operations.cpp - What float operations give ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the family of an instruction.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Families.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::wavefold::validate {

static Meaning meaningOf(const Instruction &I, unsigned Generation) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  const Intrinsic::ID ID =
      Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  switch (ID) {
#define INSTRUCTION(NAME, ARITY, ROUNDS, CONSTRAINED)                          \
  case Intrinsic::CONSTRAINED:                                                 \
    return {I, Instruction::NAME, Intrinsic::not_intrinsic, Generation};
#define FUNCTION(NAME, ARITY, ROUNDS, CONSTRAINED)                             \
  case Intrinsic::CONSTRAINED:                                                 \
    return {I, Instruction::Call, Intrinsic::NAME, Generation};
#include "llvm/IR/ConstrainedOps.def"
  default:
    return {I, I.getOpcode(), ID, Generation};
  }
}

/// Whether \p I is constrained, and states that the rounding mode was changed.
static bool assumesOtherRounding(const Instruction &I) {
  const auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(&I);
  const std::optional<RoundingMode> Round =
      Constrained ? Constrained->getRoundingMode() : std::nullopt;
  return Round && Round != RoundingMode::Dynamic &&
         Round != RoundingMode::NearestTiesToEven;
}

Operation prepareOperation(const Instruction &I, unsigned Generation) {
  if (!isa<UnaryOperator, BinaryOperator, CastInst, FCmpInst, CallInst>(I) ||
      assumesOtherRounding(I))
    return nullptr;
  if (const auto *Call = dyn_cast<CallInst>(&I); Call && !isa<IntrinsicInst>(I))
    return Call->isInlineAsm() ? prepareInstruction(*Call)
                               : prepareOpenCLFunction(*Call, Generation);
  const Meaning M = meaningOf(I, Generation);
  for (auto *Prepare :
       {prepareArithmetic, prepareConversion, prepareMathIntrinsic,
        prepareTargetIntrinsic, prepareFloat8})
    if (Operation Found = Prepare(M))
      return Found;
  return nullptr;
}

void applyFastMathFlags(const Instruction &I, Scalar &Element) {
  const Type *Ty = I.getType();
  while (Ty->isArrayTy())
    Ty = Ty->getArrayElementType();
  const Format *F = Format::of(Ty);
  if (!F)
    return;
  // Looking up the flags takes longer than seeing that none matters.
  const FloatSet Set = boundsOf(Element, *F);
  if (Set.HasNaNs || Set.hasInfinity() || Set.has(0.0) || Set.has(-0.0))
    Freedom(I, *F).relax(Element);
  // With these flags, a compare and select is a minimum or maximum.
  else if (F->isDenormal(Set.Typical) && !Element.isPoison() &&
           isa<SelectInst>(I) && isa<FCmpInst>(I.getOperand(0)))
    Element = Freedom(I, *F).write(Set, /*MaySignal=*/false);
}

Scalar combineFloatsAtomically(const Instruction &I, AtomicRMWInst::BinOp Op,
                               const Scalar &Old, const Scalar &Operand) {
  const Format *F = Format::of(I.getType());
  if (Old.isPoison() || Operand.isPoison())
    return Scalar::poison(Old.width());
  if (!F)
    return Scalar::any(Old.Bits);
  Meaning M{I, Instruction::Call, Intrinsic::not_intrinsic, 0};
  switch (Op) {
  case AtomicRMWInst::FAdd:
    M.Opcode = Instruction::FAdd;
    break;
  case AtomicRMWInst::FSub:
    M.Opcode = Instruction::FSub;
    break;
  case AtomicRMWInst::FMin:
    M.ID = Intrinsic::minnum;
    break;
  case AtomicRMWInst::FMax:
    M.ID = Intrinsic::maxnum;
    break;
  default:
    llvm_unreachable("the operation is not on floats");
  }
  // LangRef lets an atomic have another float environment than its thread.
  Freedom Free(I, *F);
  Free.MayFlush = true;
  return prepareBinary(M, Free)({&Old, &Operand});
}

} // namespace llvm::wavefold::validate
