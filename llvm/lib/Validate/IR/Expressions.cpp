//===- Expressions.cpp - Operations without effects -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Integers, addresses, vectors and aggregates.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Expressions.h"
#include "Sim/Target.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"

namespace llvm::wavefold::validate::interp {

using Operands = ArrayRef<const Scalars *>;

uint64_t countScalars(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  if (const auto *Array = dyn_cast<ArrayType>(Ty))
    return SaturatingMultiply(Array->getNumElements(),
                              countScalars(Array->getElementType()));
  if (!Ty->isStructTy())
    return Ty->isIntOrPtrTy() || Ty->isFloatingPointTy();
  uint64_t Count = 0;
  for (const Type *Member : Ty->subtypes())
    Count = SaturatingAdd(Count, countScalars(Member));
  return Count;
}

void reinterpret(ArrayRef<Scalar> From, unsigned Width, Scalars &Result) {
  const unsigned FromWidth = From[0].width();
  SmallVector<Scalar, 8> Parts;
  for (unsigned Start = 0; Start < From.size() * FromWidth; Start += Width) {
    Parts.clear();
    for (unsigned Bit = Start; Bit < Start + Width;) {
      const unsigned Size =
          std::min(FromWidth - Bit % FromWidth, Start + Width - Bit);
      Parts.push_back(
          extractBits(From[Bit / FromWidth], Bit % FromWidth, Size));
      Bit += Size;
    }
    Result.push_back(concatenate(Parts));
  }
}

/// A scalar operand of a vector operation stands for each element.
static const Scalar &element(const Scalars *Value, unsigned Index) {
  return (*Value)[Value->size() == 1 ? 0 : Index];
}

template <class Fn> static Operation mapEach(const Fn &F) {
  return [F](Operands Ops, Scalars &Result) {
    for (const Scalar &S : *Ops[0])
      Result.push_back(F(S));
  };
}

template <class Fn> static Operation mapPairs(Fn F) {
  return [F](Operands Ops, Scalars &Result) {
    for (unsigned I = 0, E = Ops[0]->size(); I < E; ++I)
      Result.push_back(F((*Ops[0])[I], (*Ops[1])[I]));
  };
}

static void copyFirst(Operands Ops, Scalars &Result) { Result = *Ops[0]; }

namespace {
/// A getelementptr.
class AddressComputation {
public:
  AddressComputation(const GEPOperator &GEP, const DataLayout &DL,
                     const ObjectTable &Objects)
      : Objects(Objects), Count(countScalars(GEP.getType())),
        Width(DL.getIndexSizeInBits(GEP.getPointerAddressSpace())),
        IsInBounds(GEP.isInBounds()), HasWindows(Width == 64) {
    Flags.NSW = GEP.hasNoUnsignedSignedWrap();
    Flags.NUW = GEP.hasNoUnsignedWrap();
    unsigned Operand = 1;
    for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP);
         ++It, ++Operand) {
      const auto *Index = dyn_cast<Constant>(It.getOperand());
      if (Index && Index->isNullValue())
        continue;
      if (StructType *Struct = It.getStructTypeOrNull())
        Terms.push_back(
            {0, APInt(Width, DL.getStructLayout(Struct)->getElementOffset(
                                 Index->getUniqueInteger().getZExtValue()))});
      else
        Terms.push_back(
            {Operand, APInt(Width, It.getSequentialElementStride(DL))});
    }
  }

  void operator()(Operands Ops, Scalars &Result) const {
    for (unsigned I = 0; I < Count; ++I) {
      const Scalar &Base = element(Ops[0], I);
      // Only the low bits of a fat pointer are an offset.
      const bool IsFat = Base.width() > Width;
      Scalar Address = IsFat ? extractBits(Base, 0, Width) : Base;
      for (const Term &T : Terms)
        Address = advance(Address,
                          T.Operand ? scale(element(Ops[T.Operand], I), T.Bytes)
                                    : T.Bytes);
      Result.push_back(
          IsFat ? concatenate(
                      {Address, extractBits(Base, Width, Base.width() - Width)})
                : std::move(Address));
    }
  }

private:
  Scalar scale(const Scalar &Index, const Scalar &Stride) const {
    if (Index.width() == Width)
      return Stride.Bits.isOne()
                 ? Index
                 : binary(Instruction::Mul, Index, Stride, Flags);
    return binary(Instruction::Mul,
                  resize(Index, Width, true,
                         Index.width() > Width ? Flags : PoisonFlags()),
                  Stride, Flags);
  }

  Scalar advance(const Scalar &Base, const Scalar &Offset) const {
    if (!Offset.isExact() || (!Base.isExact() && !Base.Object))
      return binary(Instruction::Add, Base, Offset);
    if (Offset.Bits.isZero())
      return Base;
    APInt Bits = Base.Bits + Offset.Bits;
    if (Base.Object) {
      Scalar Moved = Objects.pointer(Base.Object, std::move(Bits));
      if (IsInBounds &&
          !(Objects.isInBounds(Base) && Objects.isInBounds(Moved)))
        return Scalar::poison(Width);
      return Flags.NUW && Offset.Bits.isNegative() ? Scalar::poison(Width)
                                                   : Moved;
    }
    const bool Carries = Bits.ult(Base.Bits);
    const bool Leaves = IsInBounds && HasWindows &&
                        (Base.Bits.isZero() ||
                         sim::layout::windowOf(Bits.getZExtValue()) !=
                             sim::layout::windowOf(Base.Bits.getZExtValue()));
    if (Leaves || (Flags.NUW && Carries) ||
        (Flags.NSW && Carries != Offset.Bits.isNegative()))
      return Scalar::poison(Width);
    return Bits;
  }

  struct Term {
    /// The index that Bytes is multiplied by, or 0.
    unsigned Operand;
    Scalar Bytes;
  };
  const ObjectTable &Objects;
  SmallVector<Term, 2> Terms;
  unsigned Count, Width;
  bool IsInBounds, HasWindows;
  PoisonFlags Flags;
};
} // namespace

/// Where a member starts among the scalars of an aggregate.
static unsigned positionOf(Type *Ty, ArrayRef<unsigned> Indices) {
  unsigned Position = 0;
  for (unsigned Index : Indices) {
    if (Ty->isArrayTy()) {
      Ty = Ty->getArrayElementType();
      Position += Index * countScalars(Ty);
      continue;
    }
    for (const Type *Earlier : Ty->subtypes().take_front(Index))
      Position += countScalars(Earlier);
    Ty = Ty->getStructElementType(Index);
  }
  return Position;
}

/// The result of indexing with \p Index, where that may be out of range.
static Scalar outOfRange(const Scalar &Index, const Scalar &Typical) {
  return Index.isExact() || Index.State != Scalar::Defined
             ? Scalar::poison(Typical.width())
             : maybePoison(Typical.Bits);
}

static bool isWithin(const Scalar &Index, unsigned Count) {
  return !Index.isPoison() && !Index.MayBePoison &&
         knownBits(Index).getMaxValue().ult(Count);
}

static void extractElement(Operands Ops, Scalars &Result) {
  const Scalars &Vector = *Ops[0];
  const Scalar &Index = Ops[1]->front();
  Scalar S = Vector[Index.Bits.getLimitedValue(Vector.size() - 1)];
  if (!isWithin(Index, Vector.size()))
    S = outOfRange(Index, S);
  else if (!Index.isExact())
    for (const Scalar &Other : Vector)
      S = unite(S, Other, nullptr);
  Result.push_back(std::move(S));
}

static void insertElement(Operands Ops, Scalars &Result) {
  Result = *Ops[0];
  const Scalar &New = Ops[1]->front(), &Index = Ops[2]->front();
  const bool IsWithin = isWithin(Index, Result.size());
  for (auto [I, S] : enumerate(Result)) {
    const Scalar &Chosen = Index.Bits == I ? New : S;
    if (!IsWithin)
      S = outOfRange(Index, Chosen);
    else if (!Index.isExact())
      S = unite(Chosen, Index.Bits == I ? S : New, nullptr);
    else if (Index.Bits == I)
      S = New;
  }
}

static Scalar freeze(Scalar S) {
  S.State = Scalar::Defined;
  S.MayBePoison = false;
  return S;
}

static Operation reduceWith(unsigned Opcode, Intrinsic::ID ID = 0) {
  return [=](Operands Ops, Scalars &Result) {
    Scalar S = Ops[0]->front();
    for (const Scalar &Next : drop_begin(*Ops[0]))
      S = ID ? elementwise(ID, {&S, &Next}, S.width())
             : binary(Opcode, S, Next);
    Result.push_back(std::move(S));
  };
}

/// An empty statement gives its tied inputs.
static Operation prepareAssembly(const CallInst &Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  SmallVector<StringRef> Lines;
  StringRef(Asm.getAsmString()).split(Lines, '\n');
  if (any_of(Lines, [](StringRef Line) {
        return !Line.trim().empty() && !Line.trim().starts_with(";");
      }))
    return nullptr;
  const InlineAsm::ConstraintInfoVector Constraints = Asm.ParseConstraints();
  Type *Ty = Call.getType();
  const unsigned NumOutputs =
      Ty->isStructTy() ? Ty->getStructNumElements() : !Ty->isVoidTy();
  SmallVector<unsigned> Sources;
  for (auto [I, C] : enumerate(Constraints)) {
    if (C.isIndirect)
      return nullptr;
    if (C.Type != InlineAsm::isOutput)
      continue;
    // A scalar register holds one lane's value for all.
    if (!C.hasMatchingInput() || C.Codes.size() != 1 ||
        (C.Codes[0] != "v" && C.Codes[0] != "a"))
      return nullptr;
    Sources.push_back(C.MatchingInput - NumOutputs);
    if (Call.getArgOperand(Sources.back())->getType() !=
        (Ty->isStructTy() ? Ty->getStructElementType(I) : Ty))
      return nullptr;
  }
  return [Sources](Operands Ops, Scalars &Result) {
    for (unsigned Source : Sources)
      Result.append(*Ops[Source]);
  };
}

static Operation prepareCall(const CallInst &Call, const ObjectTable &Objects) {
  if (Call.isInlineAsm())
    return prepareAssembly(Call);
  const Intrinsic::ID ID = Call.getIntrinsicID();
  const unsigned Width = Call.getType()->getScalarSizeInBits();
  if (isElementwise(ID))
    return [=](Operands Ops, Scalars &Result) {
      const Scalar *Elements[3];
      for (unsigned I = 0; I < Ops[0]->size(); ++I) {
        for (auto [N, Op] : enumerate(Ops))
          Elements[N] = &element(Op, I);
        Result.push_back(elementwise(ID, {Elements, Ops.size()}, Width));
      }
    };
  if (const auto *Checked = dyn_cast<WithOverflowInst>(&Call))
    return [Opcode = Checked->getBinaryOp(),
            IsSigned = Checked->isSigned()](Operands Ops, Scalars &Result) {
      for (auto [A, B] : zip(*Ops[0], *Ops[1]))
        Result.push_back(binary(Opcode, A, B));
      for (auto [A, B] : zip(*Ops[0], *Ops[1]))
        Result.push_back(overflows(Opcode, IsSigned, A, B));
    };
  switch (ID) {
  case Intrinsic::vector_reduce_add:
    return reduceWith(Instruction::Add);
  case Intrinsic::vector_reduce_mul:
    return reduceWith(Instruction::Mul);
  case Intrinsic::vector_reduce_and:
    return reduceWith(Instruction::And);
  case Intrinsic::vector_reduce_or:
    return reduceWith(Instruction::Or);
  case Intrinsic::vector_reduce_xor:
    return reduceWith(Instruction::Xor);
  case Intrinsic::vector_reduce_smin:
    return reduceWith(0, Intrinsic::smin);
  case Intrinsic::vector_reduce_smax:
    return reduceWith(0, Intrinsic::smax);
  case Intrinsic::vector_reduce_umin:
    return reduceWith(0, Intrinsic::umin);
  case Intrinsic::vector_reduce_umax:
    return reduceWith(0, Intrinsic::umax);
  case Intrinsic::vector_reverse:
    return [](Operands Ops, Scalars &Result) {
      Result.append(Ops[0]->rbegin(), Ops[0]->rend());
    };
  case Intrinsic::vector_extract:
    return
        [Count = countScalars(Call.getType())](Operands Ops, Scalars &Result) {
          append_range(Result, ArrayRef(*Ops[0]).slice(
                                   Ops[1]->front().Bits.getZExtValue(), Count));
        };
  case Intrinsic::vector_insert:
    return [](Operands Ops, Scalars &Result) {
      Result = *Ops[0];
      copy(*Ops[1], Result.begin() + Ops[2]->front().Bits.getZExtValue());
    };
  case Intrinsic::ptrmask:
    return mapPairs([](const Scalar &Pointer, const Scalar &Mask) {
      if (Mask.width() == Pointer.width())
        return binary(Instruction::And, Pointer, Mask);
      const Scalar Ones(APInt::getAllOnes(Pointer.width() - Mask.width()));
      return binary(Instruction::And, Pointer, concatenate({Mask, Ones}));
    });
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::ssa_copy:
  case Intrinsic::annotation:
  case Intrinsic::ptr_annotation:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
  case Intrinsic::amdgcn_softwqm:
    return copyFirst;
  case Intrinsic::is_constant:
    // The optimiser may come to know any value.
    return [IsKnown = isa<ConstantInt, ConstantFP>(Call.getArgOperand(0))](
               Operands, Scalars &Result) {
      Result.push_back(boolean(IsKnown, IsKnown));
    };
  case Intrinsic::objectsize:
    return [=](Operands Ops, Scalars &Result) {
      Result.push_back(Scalar::any(Ops[1]->front().Bits.isOne()
                                       ? APInt::getZero(Width)
                                       : APInt::getAllOnes(Width)));
    };
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::amdgcn_is_private:
    return mapEach([Aperture = APInt(32, ID == Intrinsic::amdgcn_is_shared
                                             ? sim::layout::SharedAperture
                                             : sim::layout::PrivateAperture),
                    &Objects](const Scalar &S) {
      // Compilers answer by the space that a pointer was cast from, and a null
      // pointer may be from any.
      if (S.isExact() && S.Bits.isZero())
        return boolean(false, false);
      if (S.Object && Objects.isInBounds(S))
        return boolean(S.Bits.extractBits(32, 32) == Aperture, true);
      return compare(CmpInst::ICMP_EQ, extractBits(S, 32, 32), Aperture);
    });
  case Intrinsic::amdgcn_make_buffer_rsrc:
    return [](Operands Ops, Scalars &Result) {
      Result.push_back(
          concatenate({resize(Ops[0]->front(), 48), Ops[1]->front(),
                       Ops[2]->front(), Ops[3]->front()}));
    };
  default:
    return nullptr;
  }
}

static Operation prepareCast(const User &U, unsigned Opcode, unsigned Width,
                             const ObjectTable &Objects) {
  if (Opcode == Instruction::BitCast)
    return [=](Operands Ops, Scalars &Result) {
      reinterpret(*Ops[0], Width, Result);
    };
  if (Opcode == Instruction::AddrSpaceCast) {
    const unsigned From = U.getOperand(0)->getType()->getPointerAddressSpace(),
                   To = U.getType()->getPointerAddressSpace();
    if (!ObjectTable::canCastAddressSpace(From, To))
      return nullptr;
    return mapEach([=, &Objects](const Scalar &S) {
      return Objects.castAddressSpace(S, From, To);
    });
  }
  return mapEach([=, &Objects, Flags = PoisonFlags::of(U)](const Scalar &S) {
    const bool IsSigned = Opcode == Instruction::SExt;
    return S.Object ? Objects.resize(S, Width, IsSigned)
                    : resize(S, Width, IsSigned, Flags);
  });
}

/// Whether a select may become a minimum or maximum that takes its operands not
/// to be signalling NaNs, as nnan promises of both.
static bool mayBecomeBound(const User &Select) {
  const auto *I = dyn_cast<SelectInst>(&Select);
  return I && I->getType()->isFPOrFPVectorTy() && I->hasNoNaNs() &&
         isa<FCmpInst>(I->getCondition());
}

static bool isSignalling(const Scalar &S, const Type *Ty) {
  return S.isExact() && APFloat(Ty->getFltSemantics(), S.Bits).isSignaling();
}

Operation prepareExpression(const User &U, const DataLayout &DL,
                            const ObjectTable &Objects) {
  const unsigned Opcode = Operator::getOpcode(&U);
  Type *Element = U.getType()->getScalarType();
  const unsigned Width =
      Element->isSingleValueType() ? DL.getTypeSizeInBits(Element) : 0;
  if (Instruction::isBinaryOp(Opcode) && Element->isIntegerTy())
    return mapPairs(
        [=, Flags = PoisonFlags::of(U)](const Scalar &A, const Scalar &B) {
          return binary(Opcode, A, B, Flags);
        });
  switch (Opcode) {
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::SExt:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
  case Instruction::BitCast:
  case Instruction::AddrSpaceCast:
    return prepareCast(U, Opcode, Width, Objects);
  case Instruction::ICmp:
    return mapPairs([Predicate = cast<ICmpInst>(U).getPredicate(),
                     &Objects](const Scalar &A, const Scalar &B) {
      return Objects.compare(Predicate, A, B);
    });
  case Instruction::GetElementPtr:
    return AddressComputation(cast<GEPOperator>(U), DL, Objects);
  case Instruction::Select:
    return [=, MayBeBound = mayBecomeBound(U)](Operands Ops, Scalars &Result) {
      for (unsigned I = 0, E = Ops[1]->size(); I < E; ++I) {
        const Scalar &True = (*Ops[1])[I], &False = (*Ops[2])[I];
        Result.push_back(
            MayBeBound && (isSignalling(True, Element) ||
                           isSignalling(False, Element))
                ? Scalar::poison(True.width())
                : select(element(Ops[0], I), True, False, Element));
      }
    };
  case Instruction::Freeze:
    return mapEach(freeze);
  case Instruction::ExtractElement:
    return extractElement;
  case Instruction::InsertElement:
    return insertElement;
  case Instruction::ShuffleVector:
    return [=, Mask = isa<ConstantExpr>(U)
                          ? cast<ConstantExpr>(U).getShuffleMask()
                          : cast<ShuffleVectorInst>(U).getShuffleMask()](
               Operands Ops, Scalars &Result) {
      const int Count = Ops[0]->size();
      for (int Index : Mask)
        Result.push_back(Index < 0 ? Scalar::poison(Width)
                                   : (*Ops[Index / Count])[Index % Count]);
    };
  case Instruction::ExtractValue:
    return [Start = positionOf(U.getOperand(0)->getType(),
                               cast<ExtractValueInst>(U).getIndices()),
            Count = countScalars(U.getType())](Operands Ops, Scalars &Result) {
      append_range(Result, ArrayRef(*Ops[0]).slice(Start, Count));
    };
  case Instruction::InsertValue:
    return [Start =
                positionOf(U.getType(), cast<InsertValueInst>(U).getIndices())](
               Operands Ops, Scalars &Result) {
      Result = *Ops[0];
      copy(*Ops[1], Result.begin() + Start);
    };
  case Instruction::Call:
    return prepareCall(cast<CallInst>(U), Objects);
  default:
    return nullptr;
  }
}

} // namespace llvm::wavefold::validate::interp
