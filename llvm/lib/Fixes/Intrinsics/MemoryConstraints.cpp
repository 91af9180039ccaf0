//===- MemoryConstraints.cpp - Inline assembly on memory ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Only GlobalISel has memory operands, and only through pointers. But the
/// selectors prefer one wherever a constraint such as "g" allows it.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Intrinsics/Legalization.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;

Value *wavefold::emitWithoutMemoryOperands(IRBuilder<> &B, CallInst &Call,
                                           bool GlobalISel) {
  const auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  SmallVector<std::string> Constraints;
  bool Changed = false;
  for (const StringRef Each : split(Asm->getConstraintString(), ',')) {
    std::string &Codes = Constraints.emplace_back(Each);
    if (Each.contains('{') || !Each.contains('m') ||
        (GlobalISel && Each.contains('*')))
      continue;
    if (Each.contains('*') || Each.find_first_of("rsv") == StringRef::npos) {
      Call.getContext().diagnose(DiagnosticInfoInlineAsm(
          Call,
          "inline assembly cannot have an operand in memory: '" + Each + "'"));
      return PoisonValue::get(Call.getType());
    }
    // "r" is a scalar register, which would not hold each lane's value.
    const char Kind = Each.find_first_of("rv") == StringRef::npos ? 's' : 'v';
    std::replace_if(
        Codes.begin(), Codes.end(), [](char C) { return C == 'm' || C == 'r'; },
        Kind);
    Changed = true;
  }
  if (!Changed)
    return nullptr;
  auto *New = cast<CallInst>(Call.clone());
  New->setCalledOperand(
      InlineAsm::get(Asm->getFunctionType(), Asm->getAsmString(),
                     join(Constraints, ","), Asm->hasSideEffects(),
                     Asm->isAlignStack(), Asm->getDialect(), Asm->canThrow()));
  return B.Insert(New);
}
