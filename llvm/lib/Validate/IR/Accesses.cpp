//===- Accesses.cpp - Steps that use memory -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Loads, stores, atomics, the stack and the mem intrinsics.
///
//===----------------------------------------------------------------------===//

#include "Sim/Target.h"
#include "Validate/IR/Integers.h"
#include "Validate/IR/Runner.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate::interp {
using namespace sim;

/// Well within what the simulator gives to a stack, and to one that grows.
constexpr uint32_t MaxStackBytes = 1 << 18, MaxDynamicStackBytes = 1 << 15;
constexpr uint64_t HiddenArgumentBytes = 256, PacketAndQueueBytes = 256;
constexpr uint64_t MaxTransferBytes = 1 << 20;

/// The object that a typical address is in, or 0.
uint32_t Runner::findObject(Space Where, uint64_t Address) const {
  auto Holds = [&](uint32_t Number) {
    const Object &O = P.Objects[Number];
    return O.Where == Where && O.offsetOf(Address) <= O.Size;
  };
  for (uint32_t Number : reverse(W->Allocas))
    if (Holds(Number))
      return Number;
  for (uint32_t Number = 1; Number < FirstAlloca; ++Number)
    if (Holds(Number))
      return Number;
  return 0;
}

std::optional<Place> Runner::locate(unsigned Lane, const Scalar &Pointer,
                                    unsigned AS, uint64_t Bytes,
                                    Align Alignment, AccessTy Access) {
  const char *Verb = Access == Read    ? "reads"
                     : Access == Write ? "writes"
                                       : "promises bytes";
  auto Fail = [&](const char *How) {
    undefined(Lane, Twine(Verb) + " " + How);
    return std::nullopt;
  };
  auto Refuse = [&](const Twine &What) {
    unsupported(What);
    return std::nullopt;
  };
  if (AS == AMDGPUAS::BUFFER_FAT_POINTER)
    return locateFat(Lane, Pointer, Bytes, Access);
  if (AS == AMDGPUAS::REGION_ADDRESS || AS > AMDGPUAS::PRIVATE_ADDRESS)
    return Refuse("memory in address space " + Twine(AS));
  if (!Pointer.Object && !decide(Lane, Pointer, "takes an address from"))
    return std::nullopt;
  const uint64_t Address = Pointer.Bits.getZExtValue();
  const Space Where = AS == AMDGPUAS::LOCAL_ADDRESS     ? Space::Local
                      : AS == AMDGPUAS::PRIVATE_ADDRESS ? Space::Private
                      : AS == AMDGPUAS::FLAT_ADDRESS    ? spaceOf(Address)
                                                        : Space::Global;
  const uint64_t Window = layout::windowOf(Address);
  const uint32_t Number =
      Pointer.Object || Pointer.isExact() ||
              (Where == Space::Global && Window != layout::Code)
          ? Pointer.Object
          : findObject(Where, Address);
  if (Access == Write && AS == AMDGPUAS::CONSTANT_ADDRESS)
    return Fail("constant memory");

  Place Found{Where, Address};
  if (Number) {
    const Object &O = P.Objects[Number];
    const uint64_t Offset = O.offsetOf(Address);
    if (O.Where != Where || Offset > O.Size || Bytes > O.Size - Offset)
      return Fail(O.Where == Space::Private ? "outside an alloca"
                  : O.Where == Space::Local ? "outside an object in LDS"
                                            : "outside a variable");
    if (O.DeadLanes & laneBit(Lane) && Access != Touch)
      return Fail("an alloca outside its lifetime");
    if (Alignment > O.Alignment && !O.IsDynamic)
      guess(Lane, "relies on more alignment than its object has");
    Found.Address = O.Address + Offset;
    if (Where == Space::Global && Bytes) {
      const auto &Variable = *cast<GlobalVariable>(O.Symbol);
      if (Access == Write && Variable.isConstant())
        return Fail("constant memory");
      if (!P.hasImage(Variable))
        return Refuse("the initializer of @" + Variable.getName());
      Found.Variable = Number;
    }
  } else if (Where != Space::Global) {
    return Fail("outside every object");
  } else if (Window == layout::Runtime) {
    if (!host::holds(Address) || !host::holds(Address + Bytes - 1))
      return Refuse("a buffer of the runtime");
  } else if (Window == layout::Packet || Window == layout::Kernarg) {
    const uint64_t Start = layout::baseOf(Window);
    const uint64_t End = Window == layout::Packet
                             ? Start + PacketAndQueueBytes
                             : HiddenArguments + HiddenArgumentBytes;
    if (Access == Write)
      return Fail("constant memory");
    if (Access == Read && (Address < Start || Address + Bytes > End))
      return Fail("outside the arguments and the dispatch packet");
  } else if (Window < layout::FirstBuffer || Window >= layout::NumWindows ||
             layout::windowOf(Address + Bytes) != Window) {
    return Fail(Address ? "outside every buffer" : "through a null pointer");
  }
  if (!isAligned(Alignment, Address))
    return Fail("at a misaligned address");
  return Found;
}

void Runner::loadValue(Place From, const Shape &Layout, const Accessor &Who,
                       Scalars &Value) {
  for (const Shape::Field &Field : Layout.Fields)
    Field.unpack(
        Field.Offset + Field.bytes() <= From.BytesInRange
            ? Mem.load(From + Field.Offset, Field.bytes(), Field.Ty, Who)
            : APInt::getZero(8 * Field.bytes()),
        Value);
}

void Runner::storeValue(Place To, const Shape &Layout, const Accessor &Who,
                        ArrayRef<Scalar> Value) {
  uint64_t End = 0;
  auto PadTo = [&](uint64_t Offset) {
    for (; Layout.HasPadding && End < std::min(Offset, To.BytesInRange); ++End)
      Mem.store(To + End, Scalar::undef(8), Who);
  };
  for (const Shape::Field &Field : Layout.Fields) {
    PadTo(Field.Offset);
    if (Field.Offset + Field.bytes() > To.BytesInRange)
      return;
    Mem.store(To + Field.Offset, concatenate(Value.take_front(Field.Count)),
              Who);
    Value = Value.drop_front(Field.Count);
    End = Field.Offset + Field.bytes();
  }
  PadTo(Layout.Bytes);
}

void Runner::checkInvariant(unsigned Lane) {
  if (std::exchange(Mem.BrokeInvariant, false))
    undefined(Lane, "uses memory that is both written and read as constant");
}

void Runner::load(const Step &S, unsigned Lane) {
  const auto &Load = cast<LoadInst>(*S.I);
  if (std::optional<Place> From =
          locate(Lane, scalar(S, 0, Lane), Load.getPointerAddressSpace(),
                 S.Layout->Bytes, Load.getAlign(), Read))
    loadValue(*From, *S.Layout, {W->FirstItem + Lane, At, S.IsInvariant},
              result(S, Lane));
  checkInvariant(Lane);
}

void Runner::store(const Step &S, unsigned Lane) {
  const auto &Store = cast<StoreInst>(*S.I);
  if (std::optional<Place> To =
          locate(Lane, scalar(S, 1, Lane), Store.getPointerAddressSpace(),
                 S.Layout->Bytes, Store.getAlign(), Write))
    storeValue(*To, *S.Layout, accessor(Lane), operand(S, 0, Lane));
  checkInvariant(Lane);
}

static Scalar combine(AtomicRMWInst::BinOp Op, const Scalar &Old,
                      const Scalar &X) {
  const Scalar Zero(APInt::getZero(X.width())), One(APInt(X.width(), 1));
  switch (Op) {
  case AtomicRMWInst::Xchg:
    return X;
  case AtomicRMWInst::Add:
    return binary(Instruction::Add, Old, X);
  case AtomicRMWInst::Sub:
    return binary(Instruction::Sub, Old, X);
  case AtomicRMWInst::And:
    return binary(Instruction::And, Old, X);
  case AtomicRMWInst::Nand:
    return binary(Instruction::Xor, binary(Instruction::And, Old, X),
                  APInt::getAllOnes(X.width()));
  case AtomicRMWInst::Or:
    return binary(Instruction::Or, Old, X);
  case AtomicRMWInst::Xor:
    return binary(Instruction::Xor, Old, X);
  case AtomicRMWInst::Max:
    return elementwise(Intrinsic::smax, {&Old, &X}, X.width());
  case AtomicRMWInst::Min:
    return elementwise(Intrinsic::smin, {&Old, &X}, X.width());
  case AtomicRMWInst::UMax:
    return elementwise(Intrinsic::umax, {&Old, &X}, X.width());
  case AtomicRMWInst::UMin:
    return elementwise(Intrinsic::umin, {&Old, &X}, X.width());
  case AtomicRMWInst::UIncWrap:
    return select(compare(CmpInst::ICMP_UGE, Old, X), Zero,
                  binary(Instruction::Add, Old, One), nullptr);
  case AtomicRMWInst::UDecWrap:
    return select(binary(Instruction::Or, compare(CmpInst::ICMP_EQ, Old, Zero),
                         compare(CmpInst::ICMP_UGT, Old, X)),
                  X, binary(Instruction::Sub, Old, One), nullptr);
  default:
    llvm_unreachable("not an operation on integers");
  }
}

/// The intrinsics csub and cond.sub, which atomicrmw lacks.
static Scalar subtractIfEnough(Intrinsic::ID ID, const Scalar &Old,
                               const Scalar &X) {
  return select(
      compare(CmpInst::ICMP_UGE, Old, X), binary(Instruction::Sub, Old, X),
      ID == Intrinsic::amdgcn_global_atomic_csub ? APInt::getZero(X.width())
                                                 : Old,
      nullptr);
}

static unsigned kindOf(AtomicRMWInst::BinOp Op, unsigned Bytes) {
  if (Op == AtomicRMWInst::Xchg)
    return Plain;
  if (Op == AtomicRMWInst::Nand || Op > AtomicRMWInst::UMin)
    return Unordered;
  return FirstCommuting + 16 * Log2_32(Bytes) +
         (Op == AtomicRMWInst::Sub ? AtomicRMWInst::Add : Op);
}

void Runner::modify(Place Where, const Step &S, AtomicRMWInst::BinOp Op,
                    unsigned Lane, const Scalars &Operand) {
  const Accessor Who = accessor(Lane);
  Scalars &Returned = result(S, Lane);
  if (Where.BytesInRange < S.Layout->Bytes)
    return loadValue(Where, *S.Layout, Who, Returned);
  for (auto [Field, X] : zip(S.Layout->Fields, Operand)) {
    const Place Part = Where + Field.Offset;
    const Scalar Old = Mem.peek(Part, Field.bytes(), Field.Ty, Who);
    Returned.push_back(Mem.load(Part, Field.bytes(), Field.Ty, Who));
    Mem.store(Part,
              Op == AtomicRMWInst::BAD_BINOP ? subtractIfEnough(S.ID, Old, X)
              : AtomicRMWInst::isFPOperation(Op)
                  ? combineFloatsAtomically(*S.I, Op, Old, X)
                  : combine(Op, Old, X),
              Who, kindOf(Op, Field.bytes()));
  }
}

void Runner::exchangeIfEqual(Place Where, const Step &S, unsigned Lane,
                             const Scalar &Expected, const Scalar &New,
                             bool IsWeak) {
  const Accessor Who = accessor(Lane);
  const Shape::Field &Field = S.Layout->Fields[0];
  const bool IsInRange = Field.bytes() <= Where.BytesInRange;
  const Scalar Old = IsInRange ? Mem.load(Where, Field.bytes(), Field.Ty, Who)
                               : APInt::getZero(Field.Width);
  Scalar Succeeds = P.Objects.compare(CmpInst::ICMP_EQ, Old, Expected);
  if (IsWeak)
    Succeeds = binary(Instruction::And, Succeeds, boolean(true, false));
  if (IsInRange)
    Mem.store(Where, select(Succeeds, New, Old, nullptr), Who, Unordered);
  result(S, Lane) = {Old, Succeeds};
}

void Runner::atomic(const Step &S, unsigned Lane) {
  const auto *Modify = dyn_cast<AtomicRMWInst>(S.I);
  const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(S.I);
  const std::optional<Place> Where = locate(
      Lane, scalar(S, 0, Lane),
      S.I->getOperand(0)->getType()->getPointerAddressSpace(), S.Layout->Bytes,
      Modify ? Modify->getAlign() : Exchange->getAlign(), Write);
  if (!Where)
    return;
  if (Modify)
    modify(*Where, S, Modify->getOperation(), Lane, operand(S, 1, Lane));
  else
    exchangeIfEqual(*Where, S, Lane, scalar(S, 1, Lane), scalar(S, 2, Lane),
                    Exchange->isWeak());
  checkInvariant(Lane);
}

/// False if \p S is not an atomic intrinsic on a pointer.
bool Runner::atomicIntrinsic(const Step &S) {
  StringRef Name = Intrinsic::getBaseName(S.ID);
  if (!Name.consume_front("llvm.amdgcn.flat.") &&
      !Name.consume_front("llvm.amdgcn.global."))
    Name.consume_front("llvm.amdgcn.");
  const std::optional<AtomicRMWInst::BinOp> Op =
      atomicNamed(Name, S.I->getType());
  if (!Op)
    return false;
  forEachActive([&](unsigned Lane) {
    const std::optional<Place> Where =
        locate(Lane, scalar(S, 0, Lane),
               S.I->getOperand(0)->getType()->getPointerAddressSpace(),
               S.Layout->Bytes, Align(S.Layout->Bytes), Write);
    // The instruction does not work on the stack.
    if (Where && Where->Where == Space::Private)
      undefined(Lane, "is an atomic intrinsic on private memory");
    else if (Where)
      modify(*Where, S, *Op, Lane, operand(S, 1, Lane));
    checkInvariant(Lane);
  });
  return true;
}

/// The object has one address in all \p Lanes. Gives 0 if there is no room.
uint32_t Runner::allocate(uint64_t Bytes, Align Alignment, uint64_t Lanes) {
  // With a gap, no address is both in one object and just behind another.
  const uint64_t Address =
      alignTo(W->StackTop + 1, std::max(Alignment, Align(8)));
  if (SaturatingAdd(Address, Bytes) > MaxStackBytes) {
    finish(Execution::OutOfSteps, "uses too much stack");
    return 0;
  }
  W->StackTop = Address + Bytes;
  forEachLane(Lanes, [&](unsigned Lane) {
    Mem.forget(W->FirstItem + Lane, Address, Bytes);
  });
  return W->Allocas.emplace_back(
      P.Objects.add({Space::Private, Alignment, false, Address, Bytes}));
}

void Runner::allocate(const Step &S) {
  const auto &Alloca = cast<AllocaInst>(*S.I);
  const uint64_t ElementBytes =
      P.DL.getTypeAllocSize(Alloca.getAllocatedType());
  uint64_t Largest = 0;
  forEachActive([&](unsigned Lane) {
    if (decide(Lane, scalar(S, 0, Lane), "takes a size from"))
      Largest = std::max(
          Largest,
          SaturatingMultiply(ElementBytes,
                             scalar(S, 0, Lane).Bits.getLimitedValue()));
  });
  if (!Alloca.isStaticAlloca() &&
      SaturatingAdd<uint64_t>(W->StackTop, Largest) > MaxDynamicStackBytes)
    return finish(Execution::OutOfSteps, "uses too much stack");
  const uint32_t Shared = allocate(Largest, Alloca.getAlign(), F->Active);
  if (Shared && S.StartsDead)
    P.Objects[Shared].DeadLanes = UINT64_MAX;
  forEachActive([&](unsigned Lane) {
    Object Own = P.Objects[Shared];
    Own.Size = ElementBytes * scalar(S, 0, Lane).Bits.getLimitedValue();
    const uint32_t Number = Own.Size == Largest
                                ? Shared
                                : W->Allocas.emplace_back(P.Objects.add(Own));
    result(S, Lane).push_back(P.Objects.start(Number, 32));
  });
}

void Runner::unwindStack(uint32_t Top, uint32_t NumAllocas) {
  for (uint32_t Number : drop_begin(W->Allocas, NumAllocas))
    P.Objects[Number].DeadLanes = UINT64_MAX;
  W->Allocas.resize(NumAllocas);
  W->StackTop = Top;
}

void Runner::copyBytes(Place To, Place From, uint64_t Bytes, unsigned Lane) {
  const Accessor Who = accessor(Lane);
  SmallVector<Scalar, 16> Pieces;
  for (uint64_t Done = 0; Done < Bytes;) {
    const unsigned Size = Mem.pieceAt(From + Done, Bytes - Done, Who);
    Pieces.push_back(Mem.load(
        From + Done, Size, Type::getIntNTy(At->getContext(), 8 * Size), Who));
    Done += Size;
  }
  for (const Scalar &Piece : Pieces) {
    Mem.store(To, Piece, Who);
    To = To + Piece.width() / 8;
  }
}

void Runner::transfer(const Step &S, unsigned Lane) {
  const auto &Call = cast<MemIntrinsic>(*S.I);
  const Scalar &Length = scalar(S, 2, Lane);
  if (!decide(Lane, Length, "takes a size from") || Length.Bits.isZero())
    return;
  const uint64_t Bytes = Length.Bits.getLimitedValue(UINT64_MAX / 2);
  const std::optional<Place> To =
      locate(Lane, scalar(S, 0, Lane), Call.getDestAddressSpace(), Bytes,
             Call.getDestAlign().valueOrOne(), Write);
  if (!To)
    return;
  if (To->BytesInRange < Bytes)
    return unsupported("a copy beyond the range of a buffer");
  if (Bytes > MaxTransferBytes)
    return finish(Execution::OutOfSteps, "uses too much memory");
  Result.Steps += Bytes / 4;
  if (Result.Steps > NextCheck && !hasResources())
    return;
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Call)) {
    const std::optional<Place> From =
        locate(Lane, scalar(S, 1, Lane), Copy->getSourceAddressSpace(), Bytes,
               Copy->getSourceAlign().valueOrOne(), Read);
    if (!From)
      return;
    if (From->BytesInRange < Bytes)
      return unsupported("a copy beyond the range of a buffer");
    const uint64_t Distance = std::max(To->Address, From->Address) -
                              std::min(To->Address, From->Address);
    if (!isa<MemMoveInst>(Copy) && To->Where == From->Where && Distance &&
        Distance < Bytes)
      return undefined(Lane, "copies between overlapping ranges");
    copyBytes(*To, *From, Bytes, Lane);
  } else {
    for (uint64_t I = 0; I < Bytes; ++I)
      Mem.store(*To + I, scalar(S, 1, Lane), accessor(Lane));
  }
  checkInvariant(Lane);
}

void Runner::markLifetime(const Step &S, unsigned Lane) {
  const Scalar &Pointer = scalar(S, 1, Lane);
  Object &O = P.Objects[Pointer.Object];
  if (O.Where != Space::Private)
    return;
  Mem.forget(W->FirstItem + Lane, O.Address, O.Size);
  if (S.ID == Intrinsic::lifetime_start)
    O.DeadLanes &= ~laneBit(Lane);
  else
    O.DeadLanes |= laneBit(Lane);
}

} // namespace llvm::wavefold::validate::interp
