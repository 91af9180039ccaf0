//===- Program.cpp - A module, prepared for running -----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Its symbols, types and constants.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Program.h"
#include "Sim/Target.h"
#include "Validate/IR/Expressions.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include <cmath>

namespace llvm::wavefold::validate::interp {

constexpr uint64_t MaxImageBytes = 1 << 23;

void Shape::Field::unpack(Scalar Bytes, Scalars &Elements) const {
  if (Count == 1 && Width % 8 == 0)
    return Elements.push_back(std::move(Bytes));
  // No store of this type has left such bits.
  if (!Bytes.Bits.isIntN(Width))
    Bytes = Scalar::poison(Bytes.width());
  for (unsigned I = 0; I < Count; ++I)
    Elements.push_back(extractBits(Bytes, I * (Width / Count), Width / Count));
}

/// Whether a member of a loose set may be in one of the classes.
static bool mayBeIn(const Scalar &S, FPClassTest Classes) {
  if (!S.Range || Classes & ~(fcNan | fcInf))
    return true;
  return (Classes & fcNan && S.Range->HasNaNs) ||
         (Classes & fcNegInf && S.Range->Low == -INFINITY) ||
         (Classes & fcPosInf && S.Range->High == INFINITY);
}

void Promises::apply(Scalar &S) const {
  if (FastMath)
    applyFastMathFlags(*FastMath, S);
  if (S.isPoison())
    return;
  const bool IsLoose = !S.isExact() && !S.Object;
  bool Breaks = false, MayBreak = false;
  if (!Ranges.empty()) {
    auto Holds = [&](const auto &Values) {
      return any_of(Ranges,
                    [&](const ConstantRange &R) { return R.contains(Values); });
    };
    Breaks = !Holds(S.Bits);
    MayBreak =
        IsLoose && !Holds(ConstantRange::fromKnownBits(knownBits(S), false));
  }
  if (NonNull) {
    Breaks |= S.Bits.isZero();
    MayBreak |= IsLoose && S.allows(APInt::getZero(S.width()));
  }
  if (Alignment) {
    Breaks |= S.Bits.countr_zero() < Log2(*Alignment);
    MayBreak |= IsLoose && S.Loose % Alignment->value();
  }
  if (NoClass && Ty->isFPOrFPVectorTy()) {
    Breaks |=
        (APFloat(Ty->getScalarType()->getFltSemantics(), S.Bits).classify() &
         NoClass) != fcNone;
    MayBreak |= IsLoose && mayBeIn(S, NoClass);
  }
  if ((Breaks && !IsLoose) || (MayBreak && S.State == Scalar::Undef))
    S = Scalar::poison(S.width());
  else if (Breaks || MayBreak)
    S = maybePoison(S.Bits);
}

Program::Program(const Module &M) : DL(M.getDataLayout()) {
  // The dynamic LDS and the arguments' come first, each with all the room that
  // a launch can ask for.
  uint64_t NextLocal = 1 << 28, NextGlobal = sim::layout::CodeBase;
  DynamicLocal = Objects.add({Space::Local, Align(1), true, 1 << 20});
  for (const GlobalObject &Symbol : M.global_objects()) {
    Object O;
    O.Symbol = &Symbol;
    O.Alignment = Align(4);
    if (const auto *Variable = dyn_cast<GlobalVariable>(&Symbol)) {
      Type *Ty = Variable->getValueType();
      if (!Ty->isSized() || Ty->isScalableTy())
        continue;
      O.Size = DL.getTypeAllocSize(Ty);
      O.Alignment = DL.getValueOrABITypeAlignment(Variable->getAlign(), Ty);
    }
    const unsigned AS = Symbol.getAddressSpace();
    if (AS == AMDGPUAS::LOCAL_ADDRESS && !O.Size) {
      Numbers[&Symbol] = DynamicLocal;
      continue;
    }
    if (AS == AMDGPUAS::LOCAL_ADDRESS && O.Size < 1 << 20)
      O.Where = Space::Local;
    else if (DL.getPointerSizeInBits(AS) != 64 || O.Size > UINT32_MAX ||
             Symbol.hasExternalWeakLinkage() ||
             (isa<GlobalVariable>(Symbol) && Symbol.isDeclaration()))
      continue;
    uint64_t &Next = O.Where == Space::Local ? NextLocal : NextGlobal;
    O.Address = alignTo(Next, std::max(O.Alignment, Align(ObjectSpacing)));
    Next = O.Address + O.Size + 1;
    Numbers[&Symbol] = Objects.add(O);
  }
  NumSymbols = Objects.All.size();
}

const Body &Program::body(const Function &F, unsigned Generation) {
  std::unique_ptr<Body> &Entry = Bodies[{&F, Generation}];
  if (!Entry)
    Entry = std::make_unique<Body>(prepareBody(F, Generation, *this));
  return *Entry;
}

static void addFields(Type *Ty, uint64_t Offset, const DataLayout &DL,
                      Shape &S) {
  if (!countScalars(Ty))
    return;
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    const StructLayout &Layout = *DL.getStructLayout(Struct);
    for (auto [I, Member] : enumerate(Struct->elements()))
      addFields(Member, Offset + Layout.getElementOffset(I), DL, S);
  } else if (Ty->isArrayTy()) {
    Type *Element = Ty->getArrayElementType();
    for (uint64_t I = 0; I < Ty->getArrayNumElements(); ++I)
      addFields(Element, Offset + I * DL.getTypeAllocSize(Element), DL, S);
  } else {
    const unsigned Width = DL.getTypeSizeInBits(Ty->getScalarType()),
                   Count = countScalars(Ty);
    if (Width % 8)
      return S.Fields.push_back(
          {Offset, Width * Count, Count,
           Type::getIntNTy(Ty->getContext(), Width * Count)});
    for (unsigned I = 0; I < Count; ++I)
      S.Fields.push_back(
          {Offset + I * (Width / 8), Width, 1, Ty->getScalarType()});
  }
}

const Shape *Program::shape(Type *Ty) {
  std::unique_ptr<Shape> &Entry = Shapes[Ty];
  if (Entry || !Ty->isSized() || Ty->isScalableTy() ||
      countScalars(Ty) > MaxScalars)
    return Entry.get();
  Entry = std::make_unique<Shape>();
  Entry->Bytes = DL.getTypeStoreSize(Ty);
  addFields(Ty, 0, DL, *Entry);
  uint64_t Covered = 0;
  for (const Shape::Field &F : Entry->Fields)
    Covered += F.bytes();
  Entry->HasPadding = Covered != Entry->Bytes;
  return Entry.get();
}

static uint64_t countMembers(const Type *Ty) {
  return Ty->isStructTy()  ? Ty->getStructNumElements()
         : Ty->isArrayTy() ? Ty->getArrayNumElements()
                           : countScalars(Ty);
}

/// Whether \p C is a sum in which each address is also subtracted, as the
/// length of a format of printf is.
static bool addressesCancel(const Constant &C, Program &P) {
  SmallDenseMap<uint32_t, int> Counts;
  SmallVector<std::pair<const Constant *, int>> Terms = {{&C, 1}};
  while (!Terms.empty()) {
    const auto [Term, Sign] = Terms.pop_back_val();
    if (isa<AddOperator, SubOperator>(Term)) {
      Terms.emplace_back(cast<Constant>(Term->getOperand(0)), Sign);
      Terms.emplace_back(cast<Constant>(Term->getOperand(1)),
                         isa<AddOperator>(Term) ? Sign : -Sign);
    } else if (const Scalar &S = P.constant(*Term)->front(); S.Object) {
      Counts[S.Object] += Sign;
    } else if (!S.isExact()) {
      return false;
    }
  }
  return all_of(Counts, [](const auto &Each) { return !Each.second; });
}

bool Program::evaluate(const Constant &C, Scalars &Result) {
  Type *Ty = C.getType();
  if (!countScalars(Ty))
    return true;
  if (const auto *Expression = dyn_cast<ConstantExpr>(&C)) {
    SmallVector<const Scalars *> Operands;
    for (const Value *Op : Expression->operand_values())
      Operands.push_back(constant(*cast<Constant>(Op)));
    if (is_contained(Operands, nullptr))
      return false;
    const Operation Compute = prepareExpression(C, DL, Objects);
    if (!Compute)
      return false;
    Scalars Value;
    Compute(Operands, Value);
    if (Ty->isIntegerTy(64) && isa<AddOperator, SubOperator>(C) &&
        !Value[0].isPoison() && addressesCancel(C, *this))
      Value[0] = Scalar(Value[0].Bits);
    Result.append(Value);
    return true;
  }
  if (Ty->isAggregateType() || Ty->isVectorTy())
    return all_of(seq<unsigned>(countMembers(Ty)), [&](unsigned I) {
      return evaluate(*C.getAggregateElement(I), Result);
    });
  if (const auto *Alias = dyn_cast<GlobalAlias>(&C))
    return evaluate(*Alias->getAliasee(), Result);

  const unsigned Width = DL.getTypeSizeInBits(Ty);
  if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    Result.push_back(Integer->getValue());
  else if (const auto *Float = dyn_cast<ConstantFP>(&C))
    Result.push_back(Float->getValue().bitcastToAPInt());
  else if (isa<ConstantPointerNull>(C))
    Result.push_back(APInt::getZero(Width));
  else if (isa<PoisonValue>(C))
    Result.push_back(Scalar::poison(Width));
  else if (isa<UndefValue>(C))
    Result.push_back(Scalar::undef(Width));
  else if (uint32_t Number = Numbers.lookup(dyn_cast<GlobalObject>(&C)))
    Result.push_back(Objects.start(Number, Width));
  else
    return false;
  return true;
}

const Scalars *Program::constant(const Constant &C) {
  if (auto It = Constants.find(&C); It != Constants.end())
    return It->second.get();
  auto Value = std::make_unique<Scalars>();
  if (countScalars(C.getType()) > MaxScalars || !evaluate(C, *Value))
    Value.reset();
  return (Constants[&C] = std::move(Value)).get();
}

bool Program::paint(const Constant &C, MutableArrayRef<Byte> Image) {
  Type *Ty = C.getType();
  if (Ty->isAggregateType())
    return all_of(seq<unsigned>(countMembers(Ty)), [&](unsigned I) {
      const Constant &Member = *C.getAggregateElement(I);
      const uint64_t Offset =
          Ty->isArrayTy()
              ? I * DL.getTypeAllocSize(Member.getType())
              : DL.getStructLayout(cast<StructType>(Ty))->getElementOffset(I);
      return paint(Member, Image.drop_front(Offset));
    });
  Scalars Value;
  const Shape *Layout = shape(Ty);
  if (!Layout || !evaluate(C, Value))
    return false;
  ArrayRef<Scalar> Rest = Value;
  for (const Shape::Field &F : Layout->Fields) {
    const Scalar Bytes = concatenate(Rest.take_front(F.Count));
    Rest = Rest.drop_front(F.Count);
    for (unsigned I = 0; I < F.bytes(); ++I)
      Image[F.Offset + I] = Byte::of(Bytes, I);
  }
  return true;
}

bool Program::hasImage(const GlobalVariable &Variable) {
  auto [It, IsNew] = Images.try_emplace(&Variable);
  if (!IsNew)
    return It->second.has_value();
  const Constant &Value = *Variable.getInitializer();
  std::vector<Byte> Image;
  if (!Value.isNullValue() && !isa<UndefValue>(Value)) {
    const uint64_t Size = DL.getTypeAllocSize(Value.getType());
    if (Size > MaxImageBytes)
      return false;
    Image.assign(Size, Byte::of(Scalar::undef(8), 0));
    if (!paint(Value, Image))
      return false;
  }
  It->second = std::move(Image);
  return true;
}

Byte Program::initialByte(const Object &Variable, uint64_t Offset) {
  const auto *Symbol = cast<GlobalVariable>(Variable.Symbol);
  const std::vector<Byte> &Image = *Images.find(Symbol)->second;
  if (!Image.empty())
    return Image[Offset];
  return Byte::of(Symbol->getInitializer()->isNullValue() ? Scalar(APInt(8, 0))
                                                          : Scalar::undef(8),
                  0);
}

} // namespace llvm::wavefold::validate::interp
