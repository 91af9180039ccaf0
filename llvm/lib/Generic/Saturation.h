//===- Saturation.h - Conversions that saturate -----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GlobalISel has no such conversion, and SelectionDAG none to a wide integer.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_GENERIC_SATURATION_H
#define LLVM_LIB_GENERIC_SATURATION_H

#include "llvm/ADT/APSInt.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::wavefold {

/// A plain conversion of \p X to \p Ty, and selects for what is out of range.
inline Value *emitSaturating(IRBuilder<> &B, Value *X, Type *Ty, bool Signed) {
  Value *Result = Signed ? B.CreateFPToSI(X, Ty) : B.CreateFPToUI(X, Ty);
  auto Limit = [&](CmpInst::Predicate Beyond, const APSInt &Bound) {
    APFloat Last(X->getType()->getScalarType()->getFltSemantics());
    Last.convertFromAPInt(Bound, Signed, APFloat::rmTowardZero);
    Result = B.CreateSelect(
        B.CreateFCmp(Beyond, X, ConstantFP::get(X->getType(), Last)),
        ConstantInt::get(Ty, Bound), Result);
  };
  const unsigned Width = Ty->getScalarSizeInBits();
  Limit(CmpInst::FCMP_OLT, APSInt::getMinValue(Width, !Signed));
  Limit(CmpInst::FCMP_OGT, APSInt::getMaxValue(Width, !Signed));
  return B.CreateSelect(B.CreateFCmpUNO(X, X), Constant::getNullValue(Ty),
                        Result);
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_GENERIC_SATURATION_H
