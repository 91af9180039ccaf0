//===- PrivateArrays.cpp - What keeps an array private --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Stack/PrivateArrays.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

bool wavefold::isPaddedInMemory(Type *Ty, const DataLayout &DL) {
  return DL.getTypeSizeInBits(Ty) != DL.getTypeAllocSizeInBits(Ty);
}

/// \p Pointer, and the instructions that use it or a pointer made from it.
static SmallSetVector<const Instruction *, 16>
withUsers(const Instruction &Pointer) {
  SmallSetVector<const Instruction *, 16> Found;
  Found.insert(&Pointer);
  for (unsigned I = 0; I != Found.size(); ++I)
    if (Found[I]->getType()->isPointerTy() && !isa<LoadInst>(Found[I]))
      for (const User *U : Found[I]->users())
        Found.insert(cast<Instruction>(U));
  return Found;
}

static Align claimedAlignment(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->getAlign();
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Store->getAlign();
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return Update->getAlign();
  if (const auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I))
    return Swap->getAlign();
  Align Most;
  if (const auto *Call = dyn_cast<CallBase>(&I))
    for (unsigned Arg = 0; Arg != Call->arg_size(); ++Arg)
      Most = std::max(Most, Call->getParamAlign(Arg).valueOrOne());
  return Most;
}

Type *wavefold::alignedCopyType(const AllocaInst &Alloca) {
  Type *Ty = Alloca.getAllocatedType();
  uint64_t Size = Alloca.getDataLayout().getTypeAllocSize(Ty);
  Align Needed;
  for (const Instruction *I : withUsers(Alloca))
    Needed =
        std::max(Needed, std::min(claimedAlignment(*I), Alloca.getAlign()));
  return isAligned(Needed, Size)
             ? Ty
             : ArrayType::get(Type::getInt8Ty(Ty->getContext()),
                              alignTo(Size, Needed));
}

/// Whether \p Flat, or a pointer made from it, may be cast back or asked for
/// its segment. Neither counts as a capture, and any callee may do both.
static bool maySeeSegment(const Instruction &Flat) {
  auto Users = withUsers(Flat);
  return any_of(drop_begin(Users), [](const Instruction *I) {
    return isa<AddrSpaceCastInst>(I) ||
           (isa<CallBase>(I) && !isa<MemIntrinsic, LifetimeIntrinsic>(I));
  });
}

bool wavefold::pinsAddressSpace(const Instruction &User, const Value &Pointer) {
  switch (User.getOpcode()) {
  case Instruction::Store:
    return User.getOperand(0) == &Pointer;
  case Instruction::AtomicRMW:
  case Instruction::AtomicCmpXchg:
    return is_contained(drop_begin(User.operand_values()), &Pointer);
  case Instruction::AddrSpaceCast:
    return maySeeSegment(User);
  case Instruction::Call:
  case Instruction::ICmp:
  case Instruction::Load:
    return false;
  case Instruction::BitCast:
  case Instruction::Freeze:
  case Instruction::GetElementPtr:
  case Instruction::PHI:
  case Instruction::Select:
    return !User.getType()->isPointerTy();
  default:
    return true;
  }
}

Value *wavefold::wrappedIndex(GetElementPtrInst &GEP, Value *Index) {
  MapVector<Value *, APInt> Scales;
  APInt Offset(32, 0);
  if (GEP.hasNoUnsignedSignedWrap() || GEP.hasNoUnsignedWrap() ||
      isa<Constant>(Index) ||
      !Triple(GEP.getModule()->getTargetTriple()).isAMDGCN() ||
      !GEP.collectOffset(GEP.getDataLayout(), 32, Scales, Offset))
    return Index;
  const unsigned Bits = 32 - Scales.front().second.countr_zero();
  if (computeKnownBits(Index, GEP.getDataLayout()).countMaxActiveBits() <= Bits)
    return Index;
  return IRBuilder<>(&GEP).CreateAnd(Index, maskTrailingOnes<uint32_t>(Bits));
}
