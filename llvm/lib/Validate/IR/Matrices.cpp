//===- Matrices.cpp - Matrix intrinsics -----------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each shares its instruction's semantics with the simulator. An element of
/// the result that a loose bit may reach is anything.
///
//===----------------------------------------------------------------------===//

#include "ISA/Matrix.h"
#include "Validate/IR/Floats/Alu.h"
#include "Validate/IR/Integers.h"
#include "Validate/IR/Runner.h"
#include "llvm/IR/Constants.h"

namespace llvm::wavefold::validate::interp {
using isa::MatrixInstruction;

/// Null if \p Call is not a matrix intrinsic.
static std::optional<MatrixInstruction>
findInstruction(const CallInst &Call, const Launch &L, bool &KeepsOtherHalves) {
  StringRef Base = Intrinsic::getBaseName(Call.getIntrinsicID());
  if (!Base.consume_front("llvm.amdgcn."))
    return std::nullopt;

  // The flags are i1, and MFMA's other fields come last.
  SmallVector<unsigned, 3> Flags, Fields;
  for (const Use &Arg : Call.args())
    if (Call.paramHasAttr(Arg.getOperandNo(), Attribute::ImmArg))
      (Arg->getType()->isIntegerTy(1) ? Flags : Fields)
          .push_back(cast<ConstantInt>(Arg)->getZExtValue());
  Fields.resize(3);
  isa::MatrixModifiers Mods = {Fields[0], Fields[1], Fields[2]};
  if (Flags.size() == 3) {
    Mods.Neg = Flags[0] | Flags[1] << 1;
    Mods.Clamp = Flags[2];
  } else if (Flags.size() == 1) {
    Mods.UsesHighHalves = Flags[0];
  }
  KeepsOtherHalves =
      Flags.size() != 1 || L.Generation != 11 || Base.ends_with(".tied");
  return MatrixInstruction::find(instructionFor(Base), L.Processor, L.WaveSize,
                                 Mods);
}

/// False if \p S is not such an intrinsic.
bool Runner::multiplyMatrices(const Step &S) {
  const auto &Call = cast<CallInst>(*S.I);
  bool KeepsOtherHalves = true;
  const std::optional<MatrixInstruction> Unit =
      findInstruction(Call, *L, KeepsOtherHalves);
  if (!Unit)
    return false;
  isa::MatrixOperands Values = {}, Marks;
  const std::tuple<uint32_t(*)[isa::MaxLanes], uint32_t(*)[isa::MaxLanes],
                   unsigned>
      Registers[] = {{Values.A, Marks.A, Unit->dwordsOfA()},
                     {Values.B, Marks.B, Unit->dwordsOfB()},
                     {Values.Sum, Marks.Sum, Unit->dwordsOfSum()},
                     {Values.Indices, Marks.Indices, 1}};
  const auto *Next = std::begin(Registers);
  bool HasPoison = false;
  for (const Use &Arg : Call.args()) {
    if (Call.paramHasAttr(Arg.getOperandNo(), Attribute::ImmArg))
      continue;
    const auto [Bits, Loose, Dwords] = *Next++;
    // The types of one name differ between targets and sizes of the wave.
    if (divideCeil(Arg->getType()->getPrimitiveSizeInBits(), 32) != Dwords)
      return false;
    for (unsigned Lane = 0; Lane < L->WaveSize; ++Lane) {
      const Scalars Elements = readLane(S, Arg.getOperandNo(), Lane);
      const unsigned Width = Elements[0].width();
      for (unsigned N = 0; N < Dwords; ++N)
        Loose[N][Lane] = 0;
      for (const auto &[N, Element] : enumerate(Elements)) {
        HasPoison |= Element.isPoison() || Element.MayBePoison;
        for (unsigned Done = 0; Done < Width; Done += 32) {
          const unsigned At = N * Width + Done;
          Bits[At / 32][Lane] |= Element.Bits.getZExtValue() >> Done << At % 32;
          Loose[At / 32][Lane] |= Element.Loose >> Done << At % 32;
        }
      }
    }
  }
  // The instruction also writes the lanes that are off.
  if (unsigned(popcount(F->Active)) != L->WaveSize)
    guess(countr_zero(F->Active), "multiplies matrices with some lanes off");

  Unit->run(Values);
  Unit->spread(Marks);
  const unsigned Width = Call.getType()->getScalarSizeInBits();
  forEachActive([&](unsigned Lane) {
    Scalars &Elements = result(S, Lane);
    auto Element = [&](const auto &Rows, unsigned At) {
      const uint64_t High = Width == 64 ? Rows[At / 32 + 1][Lane] : 0;
      return APInt(64, High << 32 | Rows[At / 32][Lane])
          .extractBits(Width, At % 32);
    };
    for (unsigned At = 0; At < 32 * Unit->dwordsOfSum(); At += Width) {
      const APInt Typical = Element(Values.Sum, At);
      const bool IsOpen =
          !Element(Marks.Sum, At).isZero() ||
          (!KeepsOtherHalves && At % 32 / 16 != immediate(S, 3));
      Elements.push_back(!IsOpen     ? Scalar(Typical)
                         : HasPoison ? maybePoison(Typical)
                                     : Scalar::any(Typical));
    }
  });
  Result.Communicates = true;
  return true;
}

} // namespace llvm::wavefold::validate::interp
