//===- Harness.cpp - A kernel around a plain function ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds the kernel's IR, and lays out its records.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Harness.h"
#include "Sim/Support.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Cloning.h"

namespace llvm::wavefold::validate {
using namespace AMDGPUAS;
using sim::failure;

constexpr unsigned RecordAlign = 16;
/// What a pointer to LDS or to the stack leads to, unless its attributes say.
constexpr unsigned BlockBytes = 64;
constexpr unsigned MaxRecordBytes = 1 << 14;
/// The copy of a larger body would only double the time to compile.
constexpr unsigned MaxInlinedInstructions = 3000;

bool mayAlias(const Argument &A) {
  return !A.hasNoAliasAttr() &&
         A.getType() != PointerType::get(A.getContext(), CONSTANT_ADDRESS);
}

const Field *Record::fieldAt(uint64_t Offset) const {
  auto It = partition_point(
      Fields, [&](const Field &F) { return F.Offset + F.Bytes <= Offset; });
  return It != Fields.end() && It->Offset <= Offset ? &*It : nullptr;
}

namespace {

class Builder {
public:
  Builder(Function &F, Passing How)
      : F(F), M(*F.getParent()), Layout(M.getDataLayout()), B(F.getContext()) {
    H.How = How;
  }
  Harness build();

private:
  /// Memory of the harness that an argument points to.
  struct Block {
    Value *Pointer;
    uint32_t Bytes;
    std::string Name;
  };

  void createKernel();
  Value *recordIn(Harness::Buffer Which, Value *Index);
  Type *storedType(Type *Ty) const;
  uint32_t addFields(Record &R, Type *Ty, Type *Stored, const Field &Model);
  uint32_t addBlock(Record &R, const Block &Memory);
  Value *at(Value *Base, uint32_t Offset) {
    return B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Base, Offset);
  }
  Value *load(Type *Ty, const Field &Model);
  Value *allocate(const Argument &A, const std::string &Name);
  Value *argument(const Argument &A);
  void store(Value *V, const std::string &Name);

  Function &F;
  Module &M;
  const DataLayout &Layout;
  IRBuilder<> B;
  Harness H;
  Value *Lane = nullptr, *Own = nullptr, *Shared = nullptr, *Out = nullptr;
  std::vector<Block> Blocks;
  /// The products of an index and a stride, which is only known at the end.
  SmallVector<std::pair<Instruction *, const Record *>> Products;
};

} // namespace

static unsigned numMembers(Type *Aggregate) {
  return Aggregate->isArrayTy() ? Aggregate->getArrayNumElements()
                                : Aggregate->getStructNumElements();
}

void Builder::createKernel() {
  Type *Constant = B.getPtrTy(CONSTANT_ADDRESS);
  H.Kernel = Function::Create(
      FunctionType::get(B.getVoidTy(),
                        {Constant, B.getPtrTy(GLOBAL_ADDRESS), Constant},
                        /*isVarArg=*/false),
      GlobalValue::ExternalLinkage,
      "harness." + nameOf(H.How) + "." + F.getName(), M);
  H.Kernel->setCallingConv(CallingConv::AMDGPU_KERNEL);
  // The modes and the target must be the function's. What the function does not
  // need, the harness may.
  for (const Attribute &A : F.getAttributes().getFnAttrs())
    if (A.isStringAttribute()
            ? !A.getKindAsString().starts_with("amdgpu-no-")
            : is_contained({Attribute::StrictFP, Attribute::NullPointerIsValid,
                            Attribute::OptimizeForSize, Attribute::MinSize},
                           A.getKindAsEnum()))
      H.Kernel->addFnAttr(A);
  B.setIsFPConstrained(F.hasFnAttribute(Attribute::StrictFP));
}

Value *Builder::recordIn(Harness::Buffer Which, Value *Index) {
  Instruction *Offset =
      B.Insert(BinaryOperator::CreateNUWMul(Index, B.getInt32(4)));
  if (Which != Harness::Flags)
    Products.emplace_back(
        Offset, Which == Harness::ArgumentRecords ? &H.Arguments : &H.Results);
  return B.CreateInBoundsGEP(B.getInt8Ty(), H.Kernel->getArg(Which),
                             B.CreateZExt(Offset, B.getInt64Ty()));
}

/// Integers of odd widths are stored in the next usual one.
Type *Builder::storedType(Type *Ty) const {
  if (!Ty->isIntOrIntVectorTy())
    return Ty;
  return Ty->getWithNewBitWidth(
      std::max<unsigned>(PowerOf2Ceil(Ty->getScalarSizeInBits()), 8));
}

uint32_t Builder::addFields(Record &R, Type *Ty, Type *Stored,
                            const Field &Model) {
  const uint32_t Size = Layout.getTypeStoreSize(Stored),
                 Start =
                     alignTo(R.Stride, std::min<uint64_t>(PowerOf2Ceil(Size),
                                                          RecordAlign)),
                 Each = Layout.getTypeStoreSize(Stored->getScalarType());
  for (uint32_t Offset = 0; Offset < Size; Offset += Each) {
    Field &New = R.Fields.emplace_back(Model);
    New.Offset = Start + Offset;
    New.Bytes = Each;
    New.Ty = Ty->getScalarType();
    if (Ty->isVectorTy())
      New.Name += "[" + std::to_string(Offset / Each) + "]";
  }
  R.Stride = Start + Size;
  return Start;
}

uint32_t Builder::addBlock(Record &R, const Block &Memory) {
  const uint32_t Start = alignTo(R.Stride, RecordAlign);
  R.Fields.push_back({Start, Memory.Bytes, nullptr, Memory.Name});
  R.Stride = Start + Memory.Bytes;
  return Start;
}

Value *Builder::load(Type *Ty, const Field &Model) {
  if (Ty->isAggregateType()) {
    Value *Whole = PoisonValue::get(Ty);
    for (unsigned N = 0; N < numMembers(Ty); ++N) {
      Field Member = Model;
      Member.Name += "." + std::to_string(N);
      Whole = B.CreateInsertValue(
          Whole, load(ExtractValueInst::getIndexedType(Ty, N), Member), N);
    }
    return Whole;
  }
  if (Ty == B.getPtrTy(BUFFER_FAT_POINTER))
    return B.CreateAddrSpaceCast(load(B.getPtrTy(BUFFER_RESOURCE), Model), Ty);

  // The rest of a narrow argument's register holds junk. The load is volatile
  // so that the compiler does not narrow it.
  const bool IsNarrow = !Ty->isVectorTy() && Layout.getTypeSizeInBits(Ty) < 32;
  Type *Stored = IsNarrow ? B.getInt32Ty() : storedType(Ty);
  const uint32_t Offset = addFields(H.Arguments, Ty, Stored, Model);
  Value *V =
      B.CreateAlignedLoad(Stored, at(Model.IsUniform ? Shared : Own, Offset),
                          commonAlignment(Align(RecordAlign), Offset),
                          IsNarrow && !Model.IsUniform);
  if (Stored == Ty)
    return V;
  return B.CreateBitCast(
      B.CreateTrunc(V, Stored->getWithNewBitWidth(Ty->getScalarSizeInBits())),
      Ty);
}

/// Each work-item gets LDS or stack memory of its own, filled from its record.
Value *Builder::allocate(const Argument &A, const std::string &Name) {
  Type *Pointee = A.getPointeeInMemoryValueType();
  const Align Alignment =
      std::max({A.getParamAlign().valueOrOne(), Align(RecordAlign),
                Pointee ? Layout.getABITypeAlign(Pointee) : Align()});
  const uint32_t Bytes = alignTo(
      Pointee ? std::max<uint64_t>(Layout.getTypeAllocSize(Pointee), 1)
              : std::max<uint64_t>(A.getDereferenceableBytes(), BlockBytes),
      4);
  Type *Ty = ArrayType::get(B.getInt32Ty(), alignTo(Bytes, Alignment) / 4);
  Value *Pointer = nullptr;
  if (A.getType()->getPointerAddressSpace() == PRIVATE_ADDRESS) {
    Pointer = new AllocaInst(Ty, PRIVATE_ADDRESS, nullptr, Alignment, "",
                             H.Kernel->getEntryBlock().begin());
  } else {
    Type *All = ArrayType::get(Ty, Harness::MaxBlock);
    auto *LDS = new GlobalVariable(
        M, All, /*isConstant=*/false, GlobalValue::InternalLinkage,
        PoisonValue::get(All), "harness.lds", nullptr,
        GlobalValue::NotThreadLocal, LOCAL_ADDRESS);
    LDS->setAlignment(Alignment);
    Pointer = B.CreateInBoundsGEP(Ty, LDS, Lane);
  }
  const Block Memory = {Pointer, Bytes, Name};
  B.CreateMemCpy(Pointer, Alignment, at(Own, addBlock(H.Arguments, Memory)),
                 Align(RecordAlign), Bytes);
  if (!A.hasByValAttr() && !A.onlyReadsMemory())
    Blocks.push_back(Memory);
  return Pointer;
}

Value *Builder::argument(const Argument &A) {
  Field Model = {};
  Model.Name = A.hasName() ? "%" + A.getName().str()
                           : "arg" + std::to_string(A.getArgNo());
  Type *Ty = A.getType();
  if (Ty == B.getPtrTy(LOCAL_ADDRESS) || Ty == B.getPtrTy(PRIVATE_ADDRESS))
    return allocate(A, Model.Name);
  Model.IsUniform =
      H.How == Passing::Uniform || A.hasInRegAttr() ||
      (H.How == Passing::Mixed && (A.getArgNo() + F.getInstructionCount()) % 2);
  Model.MayAlias = mayAlias(A);
  return load(Ty, Model);
}

void Builder::store(Value *V, const std::string &Name) {
  Type *Ty = V->getType();
  if (Ty->isAggregateType()) {
    for (unsigned N = 0; N < numMembers(Ty); ++N)
      store(B.CreateExtractValue(V, N), Name + "." + std::to_string(N));
    return;
  }
  Type *Stored = storedType(Ty);
  const uint32_t Offset = addFields(H.Results, Ty, Stored, {0, 0, Ty, Name});
  B.CreateAlignedStore(B.CreateZExt(V, Stored), at(Out, Offset),
                       commonAlignment(Align(RecordAlign), Offset));
}

Harness Builder::build() {
  createKernel();
  auto NewBlock = [&] {
    return BasicBlock::Create(B.getContext(), "", H.Kernel);
  };
  BasicBlock *Entry = NewBlock(), *Body = NewBlock(), *End = NewBlock();
  B.SetInsertPoint(Entry);
  Lane = B.CreateIntrinsic(Intrinsic::amdgcn_workitem_id_x, {}, {});
  Value *First = B.CreateNUWMul(
      B.CreateIntrinsic(Intrinsic::amdgcn_workgroup_id_x, {}, {}),
      B.getInt32(Harness::MaxBlock));
  Value *Index = B.CreateNUWAdd(First, Lane);
  B.CreateCondBr(
      B.CreateIsNotNull(B.CreateLoad(
          B.getInt32Ty(),
          recordIn(Harness::Flags, H.How == Passing::Uniform ? First : Index))),
      Body, End);

  B.SetInsertPoint(Body);
  Own = recordIn(Harness::ArgumentRecords, Index);
  Shared = recordIn(Harness::ArgumentRecords, First);
  SmallVector<Value *> Arguments;
  for (const Argument &A : F.args())
    Arguments.push_back(argument(A));
  CallInst *Call = B.CreateCall(&F, Arguments);
  Call->setCallingConv(F.getCallingConv());
  Call->setAttributes(F.getAttributes().removeFnAttributes(B.getContext()));
  if (B.getIsFPConstrained())
    Call->addFnAttr(Attribute::StrictFP);

  Out = recordIn(Harness::ResultRecords, Index);
  if (!Call->getType()->isVoidTy())
    store(Call, "the result");
  for (const Block &Memory : Blocks)
    B.CreateMemCpy(at(Out, addBlock(H.Results, Memory)), Align(RecordAlign),
                   Memory.Pointer, Align(RecordAlign), Memory.Bytes);
  B.CreateBr(End);
  B.SetInsertPoint(End);
  B.CreateRetVoid();

  for (Record *R : {&H.Arguments, &H.Results})
    R->Stride = PowerOf2Ceil(std::max(R->Stride, RecordAlign));
  for (auto [Product, R] : Products)
    Product->setOperand(1, B.getInt32(R->Stride));

  InlineFunctionInfo Info;
  if (H.How == Passing::Divergent || !InlineFunction(*Call, Info).isSuccess())
    Call->setIsNoInline();
  return std::move(H);
}

static bool fitsRecord(Type *Ty, const DataLayout &Layout) {
  return Ty->isSized() && !Ty->isScalableTy() && !Ty->isTargetExtTy() &&
         Layout.getTypeAllocSize(Ty) <= MaxRecordBytes;
}

Expected<Harness> buildHarness(Function &F, Passing How) {
  if (!is_contained({CallingConv::C, CallingConv::Fast, CallingConv::Cold,
                     CallingConv::AMDGPU_Gfx},
                    F.getCallingConv()))
    return failure("it is a graphics shader, or has another calling convention "
                   "that a kernel cannot call");
  const DataLayout &Layout = F.getDataLayout();
  if (!F.getReturnType()->isVoidTy() && !fitsRecord(F.getReturnType(), Layout))
    return failure("its result has no size, or more than 16 KiB");
  for (const Argument &A : F.args())
    if (Type *Pointee = A.getPointeeInMemoryValueType();
        !fitsRecord(Pointee ? Pointee : A.getType(), Layout) ||
        A.getDereferenceableBytes() > MaxRecordBytes ||
        A.hasAttribute(Attribute::SwiftError))
      return failure("argument " + Twine(A.getArgNo()) +
                     " has no size, or more than 16 KiB");
  if (any_of(F.args(), [&](const Argument &A) {
        return A.hasInRegAttr() &&
               A.getType() == PointerType::get(F.getContext(), LOCAL_ADDRESS);
      }))
    return failure("all lanes would share the LDS of its inreg pointer");
  return Builder(F, How).build();
}

bool isWorthwhile(Function &F, Passing How) {
  return How == Passing::Divergent ||
         (F.arg_size() >= (How == Passing::Mixed ? 2 : 1) &&
          F.getInstructionCount() <= MaxInlinedInstructions &&
          isInlineViable(F).isSuccess());
}

} // namespace llvm::wavefold::validate
