//===- DataTypes.cpp - Data of any type -----------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits or casts the data of cross-lane, buffer and image intrinsics.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUInstrInfo.h"
#include "Fixes/Intrinsics/Legalization.h"
#include "GCNSubtarget.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace {
using Words = SmallVector<Value *, 8>;

/// Rewrites one call, whose first overloaded type is that of its data.
class DataRewriter {
  IRBuilder<> &B;
  IntrinsicInst &Call;
  const GCNSubtarget &ST;
  const DataLayout &DL;
  const bool IsStore;
  Type *const Ty;

  unsigned bits() const { return DL.getTypeSizeInBits(Ty); }
  bool fitsRegisters() const;
  Type *pieceType(unsigned Bits) const;
  Type *paddedType() const;
  Words split(Value *V);
  Value *join(ArrayRef<Value *> Data);
  Value *getPiece(ArrayRef<Value *> Data, unsigned At, unsigned Bits);
  void addPiece(Words &Data, Value *Piece, unsigned At);
  CallInst *callWith(Type *DataTy, ArrayRef<Value *> Args);

public:
  DataRewriter(IRBuilder<> &B, IntrinsicInst &Call, const GCNSubtarget &ST)
      : B(B), Call(Call), ST(ST), DL(Call.getDataLayout()),
        IsStore(Call.getType()->isVoidTy()),
        Ty((IsStore ? Call.getArgOperand(0) : &Call)->getType()) {}

  Value *laneOperation(bool OnlyWords);
  Value *bufferAccess(unsigned OffsetIndex);
  Value *scalarBufferLoad();
  Value *formattedAccess();
};
} // namespace

bool DataRewriter::fitsRegisters() const {
  const SITargetLowering &TLI = *ST.getTargetLowering();
  return TLI.isTypeLegal(TLI.getValueType(DL, Ty, /*AllowUnknown=*/true));
}

Type *DataRewriter::pieceType(unsigned Bits) const {
  if (Bits <= 32)
    return B.getIntNTy(Bits);
  return FixedVectorType::get(B.getInt32Ty(), Bits / 32);
}

/// The data's type, as integers, extended to whole words.
Type *DataRewriter::paddedType() const {
  const unsigned Bits = alignTo(bits(), 32);
  const unsigned Element = DL.getTypeSizeInBits(Ty->getScalarType());
  if (!Ty->isVectorTy() || Element < 8 || !isPowerOf2_32(Element))
    return B.getIntNTy(Bits);
  return FixedVectorType::get(B.getIntNTy(Element), Bits / Element);
}

/// Adds elements to the end of the vector \p V, or drops some, to fit \p To.
static Value *resize(IRBuilder<> &B, Value *V, Type *To) {
  const unsigned Old = cast<FixedVectorType>(V->getType())->getNumElements();
  const unsigned New = cast<FixedVectorType>(To)->getNumElements();
  if (Old == New)
    return V;
  SmallVector<int> Mask;
  for (unsigned I = 0; I != New; ++I)
    Mask.push_back(std::min(I, Old));
  return B.CreateShuffleVector(V, Constant::getNullValue(V->getType()), Mask);
}

Words DataRewriter::split(Value *V) {
  if (Ty->isPtrOrPtrVectorTy())
    V = B.CreatePtrToInt(V, DL.getIntPtrType(Ty));
  // One poison element must not spoil the others in its word. As integers,
  // the elements keep their bits on a target that holds halves in floats.
  if (Ty->isVectorTy() && !isGuaranteedNotToBePoison(V) &&
      V->getType()->getScalarSizeInBits() % 32)
    V = B.CreateFreeze(B.CreateBitCast(
        V, VectorType::getInteger(cast<VectorType>(V->getType()))));
  Type *Padded = paddedType();
  V = Padded->isVectorTy()
          ? resize(B, V, Padded)
          : B.CreateZExt(B.CreateBitCast(V, B.getIntNTy(bits())), Padded);
  Words Data;
  addPiece(Data, B.CreateBitCast(V, pieceType(alignTo(bits(), 32))), 0);
  return Data;
}

Value *DataRewriter::join(ArrayRef<Value *> Data) {
  Value *V = B.CreateBitCast(getPiece(Data, 0, 32 * Data.size()), paddedType());
  V = V->getType()->isVectorTy() ? resize(B, V, Ty)
                                 : B.CreateTrunc(V, B.getIntNTy(bits()));
  if (!Ty->isPtrOrPtrVectorTy())
    return B.CreateBitCast(V, Ty);
  return B.CreateIntToPtr(B.CreateBitCast(V, DL.getIntPtrType(Ty)), Ty);
}

Value *DataRewriter::getPiece(ArrayRef<Value *> Data, unsigned At,
                              unsigned Bits) {
  if (Bits <= 32) {
    Value *Word = Data[At / 32];
    return B.CreateTrunc(At % 32 ? B.CreateLShr(Word, At % 32) : Word,
                         pieceType(Bits));
  }
  Value *Piece = PoisonValue::get(pieceType(Bits));
  for (unsigned I = 0; I != Bits / 32; ++I)
    Piece = B.CreateInsertElement(Piece, Data[At / 32 + I], I);
  return Piece;
}

/// Appends \p Piece to \p Data, which has \p At bits.
void DataRewriter::addPiece(Words &Data, Value *Piece, unsigned At) {
  if (auto *VectorTy = dyn_cast<FixedVectorType>(Piece->getType())) {
    for (unsigned I = 0; I != VectorTy->getNumElements(); ++I)
      Data.push_back(B.CreateExtractElement(Piece, I));
    return;
  }
  Piece = B.CreateZExt(Piece, B.getInt32Ty());
  if (At % 32)
    Data.back() = B.CreateOr(Data.back(), B.CreateShl(Piece, At % 32));
  else
    Data.push_back(Piece);
}

CallInst *DataRewriter::callWith(Type *DataTy, ArrayRef<Value *> Args) {
  SmallVector<Type *, 4> Types;
  Intrinsic::getIntrinsicSignature(Call.getCalledFunction(), Types);
  Types[0] = DataTy;
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *New = B.CreateCall(
      Intrinsic::getDeclaration(Call.getModule(), Call.getIntrinsicID(), Types),
      Args, Bundles);
  New->copyMetadata(
      Call, {LLVMContext::MD_nontemporal, LLVMContext::MD_invariant_load,
             LLVMContext::MD_alias_scope, LLVMContext::MD_noalias});
  return New;
}

Value *DataRewriter::laneOperation(bool OnlyWords) {
  if (!Ty->isSingleValueType() ||
      (fitsRegisters() && (!OnlyWords || bits() == 32 || bits() == 64)))
    return nullptr;
  SmallVector<Value *, 6> Args(Call.args());
  SmallVector<std::pair<unsigned, Words>, 2> Operands;
  for (unsigned I = 0; I != Args.size(); ++I)
    if (Args[I]->getType() == Ty && !Call.paramHasAttr(I, Attribute::ImmArg))
      Operands.emplace_back(I, split(Args[I]));
  Words Result;
  for (unsigned Word = 0; 32 * Word < bits(); ++Word) {
    for (const auto &[Index, Data] : Operands)
      Args[Index] = Data[Word];
    Result.push_back(callWith(B.getInt32Ty(), Args));
  }
  return join(Result);
}

Value *DataRewriter::bufferAccess(unsigned OffsetIndex) {
  if (!Ty->isSingleValueType() ||
      (!Ty->isVectorTy() && (bits() == 8 || bits() == 16)) ||
      (fitsRegisters() && bits() >= 32 && bits() <= 128))
    return nullptr;
  const unsigned Bits = DL.getTypeStoreSizeInBits(Ty);
  OffsetIndex += IsStore;
  SmallVector<Value *, 6> Args(Call.args());
  Words Data = IsStore ? split(Args[0]) : Words();
  CallInst *Access = nullptr;
  for (unsigned At = 0, Size = 0; At != Bits; At += Size) {
    Size = std::min(128U, bit_floor(Bits - At));
    Args[OffsetIndex] = Call.getArgOperand(OffsetIndex);
    if (At)
      Args[OffsetIndex] = B.CreateAdd(Args[OffsetIndex], B.getInt32(At / 8));
    if (IsStore)
      Args[0] = getPiece(Data, At, Size);
    Access = callWith(pieceType(Size), Args);
    if (!IsStore)
      addPiece(Data, Access, At);
  }
  return IsStore ? Access : join(Data);
}

Value *DataRewriter::scalarBufferLoad() {
  if (!Ty->isSingleValueType())
    return nullptr;
  const unsigned Count = bits() / 32;
  const Type *Element = Ty->getScalarType();
  if (((Element->isIntegerTy(32) || Element->isFloatTy()) &&
       (Ty == Element || is_contained({2U, 3U, 4U, 8U, 16U}, Count))) ||
      (ST.hasScalarSubwordLoads() &&
       (Ty->isIntegerTy(8) || Ty->isIntegerTy(16))))
    return nullptr;
  SmallVector<Value *, 3> Args(Call.args());
  Value *Offset = Args[1];
  if (bits() <= 16) {
    Args[1] = B.CreateAnd(Offset, B.getInt32(~3U));
    Value *Shift = B.CreateShl(B.CreateAnd(Offset, 3), 3);
    return join(B.CreateLShr(callWith(B.getInt32Ty(), Args), Shift));
  }
  const unsigned Bits = alignTo(bits(), 32);
  Words Data;
  for (unsigned At = 0, Size = 0; At != Bits; At += Size) {
    Size = std::min(512U, bit_floor(Bits - At));
    Args[1] = At ? B.CreateAdd(Offset, B.getInt32(At / 8)) : Offset;
    addPiece(Data, callWith(pieceType(Size), Args), At);
  }
  return join(Data);
}

/// The selectors know a 16-bit format only by the type `half`. Bytes are
/// converted as words.
Value *DataRewriter::formattedAccess() {
  // A load may return its status too.
  Type *DataTy = Ty->isStructTy() ? Ty->getStructElementType(0) : Ty;
  const bool IsBytes = DataTy->isIntOrIntVectorTy(8);
  if (!IsBytes && (DataTy->getScalarSizeInBits() != 16 ||
                   DataTy->getScalarType()->isHalfTy()))
    return nullptr;
  Type *Known =
      DataTy->getWithNewType(IsBytes ? B.getInt32Ty() : B.getHalfTy());
  SmallVector<Value *, 12> Args(Call.args());
  if (IsStore) {
    Args[0] = B.CreateZExtOrBitCast(Args[0], Known);
    return callWith(Known, Args);
  }
  if (!Ty->isStructTy())
    return B.CreateTruncOrBitCast(callWith(Known, Args), Ty);
  Value *Pair =
      callWith(StructType::get(Known, Ty->getStructElementType(1)), Args);
  Value *Data = B.CreateTruncOrBitCast(B.CreateExtractValue(Pair, 0), DataTy);
  return B.CreateInsertValue(B.CreateInsertValue(PoisonValue::get(Ty), Data, 0),
                             B.CreateExtractValue(Pair, 1), 1);
}

bool wavefold::hasDataOfNoInstruction(const IntrinsicInst &Call) {
  Type *Ty = Call.getType();
  if (Ty->isVoidTy() || !Call.mayReadFromMemory())
    return false;
  const StringRef Name = Call.getCalledFunction()->getName();
  const DataLayout &DL = Call.getDataLayout();
  if (Name.contains(".buffer.atomic.") || Name.contains(".image.atomic.")) {
    const uint64_t Bits = DL.getTypeSizeInBits(Ty);
    return (Bits != 32 && Bits != 64) ||
           (Ty->isVectorTy() && !Ty->isFPOrFPVectorTy());
  }
  if (!Ty->isStructTy() || !Name.contains("buffer.load"))
    return false;
  Ty = Ty->getStructElementType(0);
  const uint64_t Bits = DL.getTypeSizeInBits(Ty);
  return Bits > 128 || (Bits > 32 && Bits % 32) ||
         (Name.contains(".format") && Ty->getScalarSizeInBits() == 16);
}

Value *wavefold::emitWithLegalTypes(IRBuilder<> &B, IntrinsicInst &Call,
                                    const GCNSubtarget &ST) {
  auto Rewriter = [&] { return DataRewriter(B, Call, ST); };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_writelane:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlane64:
    return Rewriter().laneOperation(/*OnlyWords=*/false);
  case Intrinsic::amdgcn_update_dpp:
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_set_inactive:
    return Rewriter().laneOperation(/*OnlyWords=*/true);
  case Intrinsic::amdgcn_mov_dpp8:
    return Call.getType()->isIntegerTy(32)
               ? nullptr
               : Rewriter().laneOperation(/*OnlyWords=*/true);
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
    return Rewriter().bufferAccess(1);
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_store:
  case Intrinsic::amdgcn_struct_ptr_buffer_store:
    return Rewriter().bufferAccess(2);
  case Intrinsic::amdgcn_s_buffer_load:
    return Rewriter().scalarBufferLoad();
  case Intrinsic::amdgcn_raw_tbuffer_load:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_load:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_load:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_load:
  case Intrinsic::amdgcn_struct_tbuffer_store:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_format:
  case Intrinsic::amdgcn_raw_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_store_format:
  case Intrinsic::amdgcn_struct_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_format:
  case Intrinsic::amdgcn_struct_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_store_format:
    return Rewriter().formattedAccess();
  default:
    const auto *Image = AMDGPU::getImageDimIntrinsicInfo(Call.getIntrinsicID());
    if (Image && AMDGPU::getMIMGBaseOpcodeInfo(Image->BaseOpcode)->HasD16)
      return Rewriter().formattedAccess();
    return nullptr;
  }
}
