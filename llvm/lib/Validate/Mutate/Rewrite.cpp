//===- Rewrite.cpp - Changes to a whole function --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes tests checkable, and changes the types that they compute with.
///
//===----------------------------------------------------------------------===//

#include "Validate/Mutate/Rewrite.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate {
using namespace AMDGPUAS;

constexpr unsigned MaxInstructions = 300;
constexpr unsigned MaxNewArguments = 10;
/// What the harness is asked to put behind a pointer to LDS or to the stack.
constexpr unsigned BlockBytes = 128;

/// Parts of the names of intrinsics whose effects the validator cannot see.
constexpr StringLiteral Unobservable[] = {
    ".r600.",       ".image.",           ".interp.",
    ".kill",        ".wqm.demote",       ".ps.live",
    ".live.mask",   ".sendmsg",          ".gws.",
    ".ordered.",    ".init.exec",        ".cs.chain",
    ".objectsize",  ".memtime",          ".memrealtime",
    ".getreg",      ".setreg",           ".getpc",
    ".tbuffer.",    ".format",           ".lds.param.",
    ".lds.direct.", ".implicit.buffer.", ".reloc.",
    "_register",    "cyclecounter",      "steadycounter",
    ".amdgcn.if",   ".amdgcn.else",      ".amdgcn.loop",
    ".end.cf"};

static Type *withLength(Type *Ty, unsigned Length) {
  Type *Element = Ty->getScalarType();
  return Length ? FixedVectorType::get(Element, Length) : Element;
}

Value *convert(IRBuilder<> &B, Value *V, Type *To, bool IsSigned) {
  const unsigned Have = lengthOf(V->getType()), Want = lengthOf(To);
  if (Have && !Want) {
    V = B.CreateExtractElement(V, Have - 1);
  } else if (Want && !Have) {
    V = B.CreateVectorSplat(Want, V);
  } else if (Have != Want) {
    SmallVector<int> Mask;
    for (unsigned N = 0; N < Want; ++N)
      Mask.push_back(N % Have);
    V = B.CreateShuffleVector(V, Mask);
  }
  Type *From = V->getType();
  if (From->isFPOrFPVectorTy() && To->isFPOrFPVectorTy())
    return B.CreateFPCast(V, To);
  auto Bits = [&](Type *Ty) {
    return Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits()));
  };
  return B.CreateBitCast(
      B.CreateIntCast(B.CreateBitCast(V, Bits(From)), Bits(To), IsSigned), To);
}

/// The old arguments take the first of the new types.
static Function *withType(Function &F, Type *Result,
                          ArrayRef<Type *> Parameters) {
  assert(F.use_empty() && "a caller would need the old type");
  Function *New =
      Function::Create(FunctionType::get(Result, Parameters, F.isVarArg()),
                       F.getLinkage(), "", F.getParent());
  New->copyAttributesFrom(&F);
  New->copyMetadata(&F, 0);
  New->takeName(&F);
  New->splice(New->end(), &F);
  New->removeRetAttrs(AttributeFuncs::typeIncompatible(Result));
  for (auto [Old, Now] : zip(F.args(), New->args())) {
    Now.takeName(&Old);
    New->removeParamAttrs(Now.getArgNo(),
                          AttributeFuncs::typeIncompatible(Now.getType()));
    Old.mutateType(Now.getType());
    Old.replaceAllUsesWith(&Now);
  }
  F.eraseFromParent();
  return New;
}

/// The result depends on each numeric argument.
static void define(Function &F) {
  IRBuilder<> B(BasicBlock::Create(F.getContext(), "", &F));
  F.setLinkage(GlobalValue::InternalLinkage);
  F.removeFnAttr(Attribute::AlwaysInline);
  F.addFnAttr(Attribute::NoInline);
  // A mutation may make an argument divergent, which one in an SGPR must not
  // be.
  for (Argument &A : F.args()) {
    A.removeAttr(Attribute::InReg);
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && A.getArgNo() < Call->arg_size())
        Call->removeParamAttr(A.getArgNo(), Attribute::InReg);
  }
  Type *Ty = F.getReturnType();
  if (!isNumeric(Ty)) {
    B.CreateRet(Ty->isVoidTy() ? nullptr : Constant::getNullValue(Ty));
    return;
  }
  Type *Bits = Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits()));
  Value *Sum = ConstantInt::get(Bits, 1);
  for (Argument &A : F.args())
    if (isNumeric(A.getType()))
      Sum = B.CreateSub(convert(B, &A, Bits), Sum);
  B.CreateRet(B.CreateBitCast(Sum, Ty));
}

static bool isShader(const Function &F) {
  return !is_contained({CallingConv::C, CallingConv::Fast, CallingConv::Cold,
                        CallingConv::AMDGPU_Gfx, CallingConv::AMDGPU_KERNEL},
                       F.getCallingConv());
}

/// Tests use such assembly to keep a value alive, or to make one up.
static bool isComment(const CallInst &Call) {
  const auto *Assembly = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Assembly)
    return false;
  const StringRef Text = StringRef(Assembly->getAsmString()).trim();
  return Text.empty() || (Text.starts_with(";") && !Text.contains('\n'));
}

static bool isRealAssembly(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->isInlineAsm() && !isComment(*Call);
}

static bool hasUnknownAddressSpace(const Value *V) {
  return V->getType()->isPtrOrPtrVectorTy() &&
         V->getType()->getPointerAddressSpace() > MAX_AMDGPU_ADDRESS;
}

void prepareModule(Module &M) {
  StripDebugInfo(M);
  M.setModuleInlineAsm("");
  for (NamedMDNode &Node : make_early_inc_range(M.named_metadata()))
    Node.eraseFromParent();
  for (GlobalVariable &G : M.globals())
    G.eraseMetadata(LLVMContext::MD_absolute_symbol);
  for (Function &F : M) {
    if (F.isIntrinsic())
      continue;
    for (const Attribute &A : F.getAttributes().getFnAttrs())
      if (A.isStringAttribute())
        if (const StringRef Name = A.getKindAsString();
            Name.starts_with("target-") || Name.starts_with("amdgpu-no-") ||
            Name == "enqueued-block" || Name.starts_with("amdgpu-num-") ||
            Name.starts_with("amdgpu-lds-") || Name.starts_with("amdgpu-ps-") ||
            Name == "amdgpu-implicitarg-num-bytes")
          F.removeFnAttr(Name);
    if (!F.use_empty() && any_of(instructions(F), isRealAssembly))
      F.deleteBody();
    // The validator links the device libraries.
    if (F.isDeclaration() && !F.getName().starts_with("_Z") &&
        !F.getName().starts_with("__oc") && !F.use_empty())
      define(F);
  }
}

bool isCandidate(const Function &F) {
  if (F.isDeclaration() || F.getInstructionCount() > MaxInstructions ||
      any_of(F, [](const BasicBlock &B) { return B.hasAddressTaken(); }))
    return false;
  const bool IsKernel = F.getCallingConv() == CallingConv::AMDGPU_KERNEL;
  if (!IsKernel && any_of(F.args(), std::mem_fn(&Argument::hasByRefAttr)))
    return false;
  const bool Loads = any_of(
      instructions(F), [](const Instruction &I) { return isa<LoadInst>(I); });
  bool HasEffect = !F.getReturnType()->isVoidTy();
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallInst>(&I);
    HasEffect |= I.mayWriteToMemory();
    if (isRealAssembly(I) || any_of(I.operands(), hasUnknownAddressSpace))
      return false;
    if (!Call)
      continue;
    const StringRef Name = Call->getCalledOperand()->getName();
    // Lanes that are off would load through whatever their pointer holds.
    if (Loads && (Name.contains(".wwm") || Name.contains(".wqm")))
      return false;
    if (Name.starts_with("llvm.") && any_of(Unobservable, [&](StringRef Part) {
          return Name.contains(Part);
        }))
      return false;
  }
  return HasEffect;
}

/// Exports and comments become accesses of undefined pointers.
static void useMemoryForEffects(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    const StringRef Name = Call->getCalledOperand()->getName();
    const bool IsExport = Name.starts_with("llvm.amdgcn.exp.");
    if (!IsExport &&
        !(isComment(*Call) && (Call->arg_size() || !Call->use_empty())))
      continue;
    IRBuilder<> B(Call);
    Value *Nowhere = PoisonValue::get(B.getPtrTy(GLOBAL_ADDRESS));
    for (Value *Operand : Call->args())
      if (isNumeric(Operand->getType()) &&
          !(IsExport && isa<Constant>(Operand)))
        B.CreateStore(Operand, Nowhere);
    if (!Call->use_empty())
      Call->replaceAllUsesWith(B.CreateLoad(Call->getType(), Nowhere));
    Call->eraseFromParent();
  }
}

static bool needsArgument(const Use &U) {
  const auto *I = cast<Instruction>(U.getUser());
  if (isa<UndefValue>(U))
    return U->getType()->isPointerTy() ? !isa<PHINode>(I)
                                       : isa<BranchInst, SwitchInst>(I);
  if (!isa<ConstantPointerNull>(U))
    return false;
  return isa<LoadInst, GetElementPtrInst, AtomicRMWInst, AtomicCmpXchgInst>(I)
             ? U.getOperandNo() == 0
             : isa<StoreInst>(I) && U.getOperandNo() == 1;
}

static bool pointsToBlock(const Argument &A) {
  return A.getType()->isPointerTy() &&
         is_contained({LOCAL_ADDRESS, PRIVATE_ADDRESS},
                      A.getType()->getPointerAddressSpace());
}

static bool needsKernel(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    return Call && Call->getCalledOperand()->getName().contains("kernarg");
  });
}

Function *makeCheckable(Function &Old, bool AsFunction) {
  useMemoryForEffects(Old);
  SmallVector<Type *> Parameters(Old.getFunctionType()->params());
  SmallVector<std::pair<Use *, unsigned>> Uses;
  for (Instruction &I : instructions(Old))
    for (Use &U : make_filter_range(I.operands(), needsArgument)) {
      const auto Added = drop_begin(Parameters, Old.arg_size());
      const auto *Same = find(Added, U->getType());
      if (Uses.size() < MaxNewArguments || Same == Added.end())
        Same = &Parameters.emplace_back(U->getType());
      Uses.emplace_back(&U, Same - Parameters.begin());
    }
  Function &F = *withType(Old, Old.getReturnType(), Parameters);
  for (auto [U, Number] : Uses)
    U->set(F.getArg(Number));

  F.setLinkage(GlobalValue::ExternalLinkage);
  F.setComdat(nullptr);
  for (const auto Kind : {Attribute::Memory, Attribute::Speculatable,
                          Attribute::AlwaysInline, Attribute::NoReturn})
    F.removeFnAttr(Kind);
  if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL
          ? (AsFunction || any_of(F.args(), pointsToBlock)) && !needsKernel(F)
          : isShader(F)) {
    F.setCallingConv(CallingConv::C);
    F.clearMetadata();
    F.removeFnAttr("amdgpu-flat-work-group-size");
    for (Argument &A : F.args())
      A.removeAttr(Attribute::ByRef);
  }
  for (Argument &A : make_filter_range(F.args(), pointsToBlock))
    if (!A.getPointeeInMemoryValueType() && !A.getDereferenceableBytes())
      F.addDereferenceableParamAttr(A.getArgNo(), BlockBytes);
  return &F;
}

namespace {

/// Changes types in place. An instruction that cannot take the new types keeps
/// the old ones, between conversions.
class Retyper {
public:
  Retyper(function_ref<Type *(Type *)> MapNumeric, bool MovesElements)
      : MapNumeric(MapNumeric), MovesElements(MovesElements) {}
  Function *run(Function &F);

private:
  Type *map(Type *Ty) const { return isNumeric(Ty) ? MapNumeric(Ty) : Ty; }
  Function *retypedCallee(const CallInst &Call) const;
  bool adapts(const Instruction &I) const;
  void isolate(Instruction &I);
  void adapt(Instruction &I);

  function_ref<Type *(Type *)> MapNumeric;
  /// Whether instructions on elements, such as a shuffle, can take new types.
  bool MovesElements;
  SmallVector<CastInst *> Casts;
  SmallVector<std::pair<Instruction *, Type *>> NewTypes;
};

} // namespace

/// What the number is to one width, the result is to the other.
static APInt rescale(const APInt &Number, unsigned To) {
  auto Landmarks = [](unsigned Width) {
    const APInt Whole = APInt(64, Width).zextOrTrunc(Width),
                Low = APInt::getLowBitsSet(Width, Width / 2);
    return SmallVector<APInt>{Whole - 1,
                              Whole,
                              Whole.lshr(1),
                              Low,
                              ~Low,
                              Low + 1,
                              APInt::getSignedMinValue(Width),
                              APInt::getSignedMaxValue(Width)};
  };
  if (Number.getBitWidth() >= 8)
    for (auto [Old, New] : zip(Landmarks(Number.getBitWidth()), Landmarks(To)))
      if (Number == Old)
        return New;
  return Number.sextOrTrunc(To);
}

static Constant *rescale(Constant *C, Type *To) {
  if (const unsigned Want = lengthOf(To)) {
    const unsigned Have = lengthOf(C->getType());
    SmallVector<Constant *> Elements;
    for (unsigned N = 0; N < Want; ++N)
      Elements.push_back(rescale(Have ? C->getAggregateElement(N % Have) : C,
                                 To->getScalarType()));
    return ConstantVector::get(Elements);
  }
  if (C && C->getType()->isVectorTy())
    C = C->getAggregateElement(0U);
  if (const auto *Integer = dyn_cast_or_null<ConstantInt>(C))
    return ConstantInt::get(
        To, rescale(Integer->getValue(), To->getIntegerBitWidth()));
  const auto *Float = dyn_cast_or_null<ConstantFP>(C);
  if (!Float)
    return isa_and_nonnull<UndefValue>(C) ? PoisonValue::get(To)
                                          : Constant::getNullValue(To);
  APFloat Number = Float->getValue();
  bool Inexact = false;
  Number.convert(To->getFltSemantics(), APFloat::rmNearestTiesToEven, &Inexact);
  return ConstantFP::get(To, Number);
}

/// Null if there is none that the target is sure to have.
Function *Retyper::retypedCallee(const CallInst &Call) const {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isIntrinsic() || Callee->isTargetIntrinsic() ||
      !Callee->doesNotAccessMemory())
    return nullptr;
  const Intrinsic::ID ID = Callee->getIntrinsicID();
  Type *Result = map(Call.getType());
  if (Result->getScalarType()->isDoubleTy() &&
      is_contained({Intrinsic::sin, Intrinsic::cos, Intrinsic::pow,
                    Intrinsic::exp, Intrinsic::exp2, Intrinsic::exp10,
                    Intrinsic::log, Intrinsic::log2, Intrinsic::log10},
                   ID))
    return nullptr;
  if (auto *Pair = dyn_cast<StructType>(Result)) {
    if (!isa<WithOverflowInst>(Call) ||
        !all_of(Call.users(), IsaPred<ExtractValueInst>))
      return nullptr;
    Result = StructType::get(map(Pair->getElementType(0)),
                             map(Pair->getElementType(1)));
  }
  SmallVector<Type *> Parameters, Overloads;
  for (const Argument &A : Callee->args())
    Parameters.push_back(A.hasAttribute(Attribute::ImmArg) ? A.getType()
                                                           : map(A.getType()));
  if (!Intrinsic::getIntrinsicSignature(
          ID, FunctionType::get(Result, Parameters, false), Overloads))
    return nullptr;
  return Intrinsic::getDeclaration(Callee->getParent(), ID, Overloads);
}

bool Retyper::adapts(const Instruction &I) const {
  if (const Value *Pointer = getLoadStorePointerOperand(&I))
    return !I.isAtomic() && isa<Argument>(getUnderlyingObject(Pointer));
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return retypedCallee(*Call);
  if (const auto *Member = dyn_cast<ExtractValueInst>(&I)) {
    const auto *Call = dyn_cast<CallInst>(Member->getAggregateOperand());
    return Call && retypedCallee(*Call);
  }
  if (isa<PHINode, ReturnInst>(I))
    return true;
  if (!all_of(I.operand_values(),
              [](const Value *V) { return isNumeric(V->getType()); }) ||
      !isNumeric(I.getType()))
    return false;
  if (isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst>(I))
    return MovesElements;
  // A vector's scalar condition must stay a scalar.
  if (isa<SelectInst>(I) && I.getType()->isVectorTy())
    return !map(I.getOperand(0)->getType())->isVectorTy() ||
           I.getOperand(0)->getType()->isVectorTy();
  return isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, CastInst,
             FreezeInst>(I);
}

/// Surrounds an instruction by casts, which become conversions at the end.
void Retyper::isolate(Instruction &I) {
  for (Use &U : I.operands())
    if (!isa<Constant>(U) && map(U->getType()) != U->getType())
      U = Casts.emplace_back(
          new BitCastInst(U, U->getType(), "", I.getIterator()));
  if (map(I.getType()) == I.getType())
    return;
  CastInst *After = Casts.emplace_back(
      new BitCastInst(&I, I.getType(), "", std::next(I.getIterator())));
  I.replaceUsesWithIf(After, [&](Use &U) { return U.getUser() != After; });
  NewTypes.emplace_back(After, map(I.getType()));
}

void Retyper::adapt(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  Function *Callee = Call ? retypedCallee(*Call) : nullptr;
  for (Use &U : I.operands()) {
    Type *To = Callee && Call->isArgOperand(&U)
                   ? Callee->getArg(U.getOperandNo())->getType()
                   : map(U->getType());
    if (auto *C = dyn_cast<Constant>(U); C && To != C->getType())
      U = rescale(C, To);
  }
  NewTypes.emplace_back(&I,
                        Callee ? Callee->getReturnType() : map(I.getType()));
  if (Callee) {
    Call->setCalledOperand(Callee);
    Call->setAttributes({});
  } else if (auto *Cast = dyn_cast<CastInst>(&I)) {
    Casts.push_back(Cast);
  } else if (isa<LoadInst>(I)) {
    I.dropUnknownNonDebugMetadata({LLVMContext::MD_invariant_load});
  }
}

/// An element of another size cannot promise the same alignment.
static void limitAlignment(Instruction &I) {
  auto Limit = [&](auto *Access) {
    const uint64_t Size =
        I.getDataLayout().getTypeAllocSize(getLoadStoreType(&I));
    Access->setAlignment(commonAlignment(Access->getAlign(), Size));
  };
  if (auto *Load = dyn_cast<LoadInst>(&I))
    Limit(Load);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    Limit(Store);
}

Function *Retyper::run(Function &Old) {
  SmallVector<Instruction *> Adapting, Isolated;
  for (Instruction &I : instructions(Old))
    (adapts(I) ? Adapting : Isolated).push_back(&I);
  for (Instruction *I : Isolated) {
    isolate(*I);
    if (auto *Step = dyn_cast<GetElementPtrInst>(I);
        Step && Step->getNumIndices() == 1 &&
        isa<Argument>(getUnderlyingObject(Step))) {
      Step->setSourceElementType(map(Step->getSourceElementType()));
      Step->setResultElementType(Step->getSourceElementType());
    }
  }
  for (Instruction *I : Adapting)
    adapt(*I);

  for (auto [I, Ty] : NewTypes)
    if (auto *Call = dyn_cast<CallInst>(I))
      Call->mutateFunctionType(
          cast<Function>(Call->getCalledOperand())->getFunctionType());
    else
      I->mutateType(Ty);
  SmallVector<Type *> Parameters;
  for (const Argument &A : Old.args())
    Parameters.push_back(map(A.getType()));
  Function *F = withType(Old, map(Old.getReturnType()), Parameters);
  for_each(make_pointee_range(Adapting), limitAlignment);

  for (CastInst *Cast : Casts) {
    Value *Source = Cast->getOperand(0);
    if (Source->getType() != Cast->getType() &&
        CastInst::castIsValid(Cast->getOpcode(), Source, Cast->getType()))
      continue;
    IRBuilder<> B(Cast);
    Cast->replaceAllUsesWith(
        convert(B, Source, Cast->getType(), isa<SExtInst>(Cast)));
    Cast->eraseFromParent();
  }
  return F;
}

Function *changeElements(Function &F, Type *From, Type *To) {
  auto Map = [&](Type *Ty) {
    return Ty->getScalarType() == From ? Ty->getWithNewType(To) : Ty;
  };
  return Retyper(Map, /*MovesElements=*/true).run(F);
}

Function *changeLengths(Function &F, unsigned From, unsigned To) {
  auto Map = [&](Type *Ty) {
    return lengthOf(Ty) == From ? withLength(Ty, To) : Ty;
  };
  return Retyper(Map, /*MovesElements=*/false).run(F);
}

} // namespace llvm::wavefold::validate
