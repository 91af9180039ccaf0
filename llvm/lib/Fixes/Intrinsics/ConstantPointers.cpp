//===- ConstantPointers.cpp - Accesses of constant memory -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives an access the kind of pointer that an instruction takes.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Intrinsics/Legalization.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;

/// A selector may load each member or element on its own.
static bool hasNarrowPart(Type *Ty) {
  if (Ty->isAggregateType())
    return any_of(Ty->subtypes(), hasNarrowPart);
  return Ty->getScalarSizeInBits() % 32 != 0;
}

/// Only scalar loads take a 32-bit pointer, and they need whole, aligned words.
static bool canBeScalar(const LoadInst &Load) {
  return Load.getAlign() >= 4 && Load.isSimple() &&
         !hasNarrowPart(Load.getType()) &&
         Load.getDataLayout().getTypeStoreSize(Load.getType()) % 4 == 0;
}

static bool widen(IRBuilder<> &B, Use &Pointer) {
  if (Pointer->getType() != B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS_32BIT))
    return false;
  Pointer =
      B.CreateAddrSpaceCast(Pointer, B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS));
  return true;
}

/// The write is undefined, but a program need never run it.
static bool makeWritable(IRBuilder<> &B, Use &Pointer) {
  widen(B, Pointer);
  if (Pointer->getType() != B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS))
    return false;
  Pointer =
      B.CreateAddrSpaceCast(Pointer, B.getPtrTy(AMDGPUAS::GLOBAL_ADDRESS));
  return true;
}

bool wavefold::castConstantPointers(IRBuilder<> &B, Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return Load->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT &&
           !canBeScalar(*Load) && widen(B, I.getOperandUse(0));
  if (isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
    return makeWritable(B, I.getOperandUse(isa<StoreInst>(I)));
  auto *Call = dyn_cast<MemIntrinsic>(&I);
  if (!Call)
    return false;
  // The selectors make the loads of a short copy, and those may be of any kind.
  const bool Copies = isa<MemTransferInst>(Call),
             IsWidened = Copies && widen(B, Call->getArgOperandUse(1));
  if (!makeWritable(B, Call->getRawDestUse()) && !IsWidened)
    return false;
  SmallVector<Type *, 3> Types = {Call->getRawDest()->getType()};
  if (Copies)
    Types.push_back(Call->getArgOperand(1)->getType());
  Types.push_back(Call->getLength()->getType());
  Call->setCalledFunction(
      Intrinsic::getDeclaration(I.getModule(), Call->getIntrinsicID(), Types));
  return true;
}
