//===- Float8.cpp - The intrinsics of 8-bit floats ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each shares its instruction's semantics with the simulator. The choice of
/// the byte or half is made here.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Alu.h"
#include "Validate/IR/Floats/Families.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::wavefold::validate {

Operation prepareFloat8(const Meaning &M) {
  if (M.ID == Intrinsic::not_intrinsic)
    return nullptr;
  StringRef Base = Intrinsic::getBaseName(M.ID);
  if (!Base.consume_front("llvm.amdgcn.") ||
      !(Base.contains("fp8") || Base.contains("bf8")))
    return nullptr;
  sem::Modifiers Mods;
  Mods.HasUnsignedZero8 = M.Generation == 9;
  const auto &Call = cast<CallBase>(M.I);
  const Alu Unit(instructionFor(Base), Call, Mods);
  if (!Unit)
    return nullptr;
  if (Base.starts_with("dot4")) {
    if (Call.getFunction()->getDenormalMode(APFloat::IEEEsingle()) !=
        DenormalMode::getIEEE())
      return nullptr;
    return overWords(
        Call.getType(), {0, 1, 2}, 0,
        [Unit](const SourceWords &X) { return Unit.run(X).first; });
  }

  const unsigned Width = Base.starts_with("cvt.pk") ? 16 : 8;
  const uint64_t Offset =
      Width * cast<ConstantInt>(*std::prev(Call.arg_end()))->getZExtValue();
  const uint64_t Mask = maskTrailingOnes<uint64_t>(Width);
  if (Offset >= 32)
    return nullptr;
  if (Call.arg_size() == 2)
    return overWords(Call.getType(), {0}, 0, [=](const SourceWords &X) {
      return Unit.run({X[0] >> Offset & Mask}).first;
    });
  return overWords(Call.getType(), {2, 0, 1}, 1, [=](const SourceWords &X) {
    return (X[0] & ~(Mask << Offset)) | (Unit.run({X[1], X[2]}).first & Mask)
                                            << Offset;
  });
}

} // namespace llvm::wavefold::validate
