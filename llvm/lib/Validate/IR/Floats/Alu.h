//===- Alu.h - Instructions as operations -----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs one instruction of the simulator's table on sets of bits.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_FLOATS_ALU_H
#define LLVM_LIB_VALIDATE_IR_FLOATS_ALU_H

#include "ISA/AluTable.h"
#include "ISA/Semantics/Modifiers.h"
#include "Validate/IR/Floats/Freedom.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instruction.h"

namespace llvm::wavefold::validate {

using SourceWords = std::array<uint64_t, 3>;
using WordFunction = std::function<uint64_t(const SourceWords &)>;

/// The instruction for an intrinsic such as "cvt.f32.fp8".
inline std::string instructionFor(StringRef Intrinsic) {
  return "V_" + StringRef(join(split(Intrinsic, '.'), "_")).upper();
}

/// An instruction without its modifiers, which keeps denormals.
class Alu {
public:
  Alu(const Twine &Name, const Instruction &I, const sem::Modifiers &Mods = {})
      : Semantics(isa::findAluSemantics(Name.str())) {
    if (!Semantics)
      return;
    Context = sem::makeContext(Semantics->Sig, Mods, {});
    Context.IEEE = isIEEEMode(*I.getFunction());
  }
  explicit operator bool() const { return Semantics; }

  /// The result, and the flag afterwards.
  std::pair<uint64_t, bool> run(const SourceWords &Sources,
                                bool Flag = false) const {
    isa::Batch B;
    B.Context = Context;
    B.Begin = 0;
    B.End = 1;
    for (size_t I = 0; I < Sources.size(); ++I)
      B.Src[I][0] = Sources[I];
    B.Flag[0] = Flag;
    Semantics->Run(B);
    return {B.Result[0] &
                maskTrailingOnes<uint64_t>(sem::bitsOf(Semantics->Sig.Dst)),
            B.Flag[0]};
  }
  double operator()(const Format &F, const double *X, bool Flag = false) const {
    return F.decode(
        run({F.encode(X[0]), F.encode(X[1]), F.encode(X[2])}, Flag).first);
  }

private:
  const isa::AluSemantics *Semantics;
  sem::Context Context = {};
};

/// The elements of a value, joined.
struct Packed {
  uint64_t Bits = 0, Loose = 0;
  bool IsPoison = false;

  Packed() = default;
  explicit Packed(const Scalars &Value) {
    for (const auto &[Index, S] : enumerate(Value)) {
      Bits |= S.Bits.getZExtValue() << Index * S.width();
      Loose |= S.Loose << Index * S.width();
      IsPoison |= S.isPoison();
    }
  }
};

/// A function of the bits of the operands \p Sources, with a result of \p Ty.
/// The first \p Moved of them only have their bits moved.
Operation overWords(const Type *Ty, const SmallVector<unsigned, 3> &Sources,
                    unsigned Moved, const WordFunction &Compute);

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_IR_FLOATS_ALU_H
