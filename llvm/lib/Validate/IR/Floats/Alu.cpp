//===- Alu.cpp - Instructions as operations -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the loose bits of a result by trying those of the sources.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Floats/Alu.h"
#include "llvm/IR/Type.h"

namespace llvm::wavefold::validate {

/// The bits of \p Compute's result that the loose bits of \p In may change.
static uint64_t looseBits(ArrayRef<Packed> In, unsigned Moved,
                          const SourceWords &Typical,
                          function_ref<uint64_t(const SourceWords &)> Compute) {
  constexpr size_t MostTried = 4;
  SmallVector<std::pair<unsigned, uint64_t>, 8> Choices;
  for (const auto &[Index, Source] : enumerate(In))
    for (uint64_t Rest = Index < Moved ? 0 : Source.Loose; Rest;
         Rest &= Rest - 1) {
      if (Choices.size() == MostTried)
        return ~uint64_t(0);
      Choices.emplace_back(Index, Rest & -Rest);
    }
  const uint64_t Result = Compute(Typical);
  uint64_t Loose = 0;
  for (unsigned Subset = 0; Subset < 1u << Choices.size(); ++Subset) {
    SourceWords Other = Typical;
    for (const auto &[Number, Choice] : enumerate(Choices))
      if (Subset >> Number & 1)
        Other[Choice.first] ^= Choice.second;
    Loose |= Compute(Other) ^ Result;
    for (unsigned Index = 0; Index < Moved; ++Index)
      Other[Index] ^= In[Index].Loose;
    Loose |= Compute(Other) ^ Result;
  }
  return Loose;
}

Operation overWords(const Type *Ty, const SmallVector<unsigned, 3> &Sources,
                    unsigned Moved, const WordFunction &Compute) {
  const unsigned Width = Ty->getScalarSizeInBits(),
                 Total = Ty->getPrimitiveSizeInBits();
  if (Total > 64)
    return nullptr;
  return [=](ArrayRef<const Scalars *> Operands, Scalars &Result) {
    Packed In[3];
    SourceWords Typical = {};
    for (const auto &[Index, Source] : enumerate(Sources)) {
      In[Index] = Packed(*Operands[Source]);
      Typical[Index] = In[Index].Bits;
    }
    // A move of bits may leave out all of a poison source.
    const bool IsPoison = any_of(drop_begin(In, Moved),
                                 [](const Packed &P) { return P.IsPoison; });
    const uint64_t Bits = Compute(Typical),
                   Mask = maskTrailingOnes<uint64_t>(Width);
    const uint64_t Loose = In[0].Loose | In[1].Loose | In[2].Loose
                               ? looseBits(In, Moved, Typical, Compute)
                               : 0;
    for (unsigned Offset = 0; Offset < Total; Offset += Width) {
      Scalar S(APInt(Width, Bits >> Offset & Mask));
      S.Loose = Loose >> Offset & Mask;
      if (In[0].IsPoison || In[1].IsPoison)
        S = Scalar::any(S.Bits);
      Result.push_back(IsPoison ? Scalar::poison(Width) : S);
    }
  };
}

} // namespace llvm::wavefold::validate
