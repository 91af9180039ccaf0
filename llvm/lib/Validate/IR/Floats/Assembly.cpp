//===- Assembly.cpp - Inline assembly of one instruction ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The instruction shares its semantics with the simulator. Longer statements
/// are left out, since their result can depend on which operands share a
/// register.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Alu.h"
#include "Validate/IR/Floats/Families.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::wavefold::validate {

namespace {
/// An argument of the call, or a number in the text.
struct AsmSource {
  unsigned Argument = 0;
  Scalars Number;
};
} // namespace

static bool fits(const Type *Ty, sem::Type Wanted) {
  const unsigned Bits = sem::bitsOf(Wanted);
  // The dot product takes its floats as they come.
  if (Wanted == sem::F32 || Wanted == sem::V2F16)
    return Ty->getPrimitiveSizeInBits() == 32 &&
           Ty->getScalarSizeInBits() >= sem::bitsOf(sem::elementOf(Wanted));
  return Ty->getPrimitiveSizeInBits() == Bits && Bits >= 32;
}

/// \p Text is a number or, as "$1", an operand. The one output is operand 0.
static std::optional<AsmSource>
parseSource(StringRef Text, sem::Type Ty, const CallBase &Call,
            ArrayRef<InlineAsm::ConstraintInfo> Constraints) {
  const bool IsOperand = Text.consume_front("$");
  int64_t N = 0;
  if (Text.getAsInteger(0, N))
    return std::nullopt;
  if (!IsOperand) {
    if (Ty != sem::I32)
      return std::nullopt;
    return AsmSource{0, {APInt(32, uint32_t(N))}};
  }
  if (!N)
    N = Constraints[0].MatchingInput;
  if (N < 1 || N > Call.arg_size())
    return std::nullopt;
  // A scalar register holds one lane's value for all.
  const Value *Argument = Call.getArgOperand(N - 1);
  const auto &Codes = Constraints[N].Codes;
  if (!fits(Argument->getType(), Ty) || Codes.size() != 1 ||
      !(Codes[0] == "v" || Codes[0] == "0" || llvm::isa<Constant>(Argument)))
    return std::nullopt;
  return AsmSource{unsigned(N - 1), {}};
}

Operation prepareInstruction(const CallBase &Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  const InlineAsm::ConstraintInfoVector Constraints = Asm.ParseConstraints();
  // A semicolon starts a comment.
  const StringRef Text = StringRef(Asm.getAsmString()).trim();
  auto [Mnemonic, Rest] = Text.split(';').first.split(' ');
  if (!Mnemonic.consume_back("_e32"))
    Mnemonic.consume_back("_e64");
  const std::string Name = Mnemonic.upper();
  const isa::AluSemantics *Semantics = isa::findAluSemantics(Name);
  SmallVector<StringRef, 4> Fields;
  Rest.split(Fields, ',');
  // v_mbcnt reads the number of its lane.
  if (!Semantics || Text.contains('\n') || !StringRef(Name).starts_with("V_") ||
      StringRef(Name).starts_with("V_MBCNT"))
    return nullptr;
  const sem::Signature &Sig = Semantics->Sig;
  const bool IsDot = Name == "V_DOT2_F32_F16";
  if (!fits(Call.getType(), Sig.Dst) || Fields.size() != 1 + Sig.numSources() ||
      Fields[0].trim() != "$0" || Constraints[0].Codes.size() != 1 ||
      Constraints[0].Codes[0] != "v" ||
      any_of(Constraints, [](const auto &C) { return C.isIndirect; }) ||
      (IsDot ? !Call.getType()->isFloatTy()
             : Sig.Traits || sem::isFloat(sem::elementOf(Sig.Dst)) ||
                   sem::isFloat(sem::elementOf(Sig.Src[0]))))
    return nullptr;

  SmallVector<AsmSource, 3> Sources;
  for (const auto &[N, Field] : enumerate(drop_begin(Fields))) {
    std::optional<AsmSource> Source =
        parseSource(Field.trim(), Sig.Src[N], Call, Constraints);
    if (!Source)
      return nullptr;
    Sources.push_back(std::move(*Source));
  }
  const Operation Compute =
      IsDot ? prepareFloatDot(Format::Half, Freedom(Call, Format::Float), false)
            : overWords(Call.getType(), to_vector<3>(seq(Sig.numSources())), 0,
                        [Unit = Alu(Name, Call)](const SourceWords &X) {
                          return Unit.run(X).first;
                        });
  return [=](ArrayRef<const Scalars *> Operands, Scalars &Result) {
    SmallVector<const Scalars *, 3> In;
    for (const AsmSource &S : Sources)
      In.push_back(S.Number.empty() ? Operands[S.Argument] : &S.Number);
    Compute(In, Result);
  };
}

} // namespace llvm::wavefold::validate
