//===- Buffers.cpp - Accesses through buffer resources --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The raw and struct intrinsics, and fat pointers. Where generations differ in
/// whether an access is in range, it is a guess.
///
//===----------------------------------------------------------------------===//

#include "Sim/Target.h"
#include "Validate/IR/Integers.h"
#include "Validate/IR/Runner.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate::interp {

struct Runner::BufferAddress {
  /// The four words of the resource.
  ArrayRef<Scalar> Words;
  const Scalar &Offset;
  const Scalar *ScalarOffset = nullptr, *Index = nullptr;
};

static SmallVector<Scalar, 4> wordsOf(const Scalar &S, unsigned FirstBit) {
  SmallVector<Scalar, 4> Words;
  for (unsigned I = 0; I < 4; ++I)
    Words.push_back(extractBits(S, FirstBit + 32 * I, 32));
  return Words;
}

std::optional<Place> Runner::locateInBuffer(unsigned Lane,
                                            const BufferAddress &A,
                                            uint64_t Bytes, AccessTy Access) {
  bool Stops = false;
  auto Number = [&](const Scalar *S) -> uint64_t {
    Stops |= S && !decide(Lane, *S, "takes an address from");
    return S ? S->Bits.getZExtValue() : 0;
  };
  const uint64_t Low = Number(&A.Words[0]), High = Number(&A.Words[1]),
                 Records = Number(&A.Words[2]), Flags = Number(&A.Words[3]),
                 Offset = Number(&A.Offset),
                 ScalarOffset = Number(A.ScalarOffset), Index = Number(A.Index);
  if (Stops)
    return std::nullopt;
  const uint64_t Stride = High >> 16 & 0x3fff;
  constexpr uint32_t AddsLane = 1 << 23;
  if (High >> 30 || Flags & AddsLane || Flags >> 30) {
    unsupported("a buffer resource that is swizzled, or is not a buffer's");
    return std::nullopt;
  }

  // The code may load more than the IR, which only a buffer is sure to allow.
  if (is_contained(
          {sim::layout::Packet, sim::layout::Kernarg, sim::layout::Scratch},
          sim::layout::windowOf(Low + ((High & 0xffff) << 32)))) {
    unsupported("a buffer resource for the stack or the arguments");
    return std::nullopt;
  }

  constexpr unsigned RawCheck = 3;
  const bool IsRaw =
      L->Generation >= 10 ? (Flags >> 28 & 3) == RawCheck : !Stride || !A.Index;
  const uint64_t End = Offset + ScalarOffset + Bytes;
  uint64_t InRange = Bytes;
  bool IsSure =
      (Low + Offset + ScalarOffset) % std::min<uint64_t>(bit_floor(Bytes), 4) ==
      0;
  if (IsRaw) {
    InRange -= std::min(Bytes, End - std::min(End, Records));
    // A part is checked by itself only if it is of whole words and scalars.
    IsSure &= !(Stride && Index) && End <= UINT32_MAX &&
              (InRange == Bytes || Offset >= Records ||
               (!ScalarOffset && InRange % 8 == 0 && Bytes % 8 == 0));
  } else {
    InRange = Index < Records ? Bytes : 0;
    IsSure &= Index * Stride + End <= Records && End <= Stride;
  }
  if (!IsSure)
    guess(Lane, "uses a buffer where the generation decides its range");
  if (!InRange)
    return Place{Space::Global, 0, 0, 0};
  const uint64_t Address =
      Low + ((High & 0xffff) << 32) + Index * Stride + Offset + ScalarOffset;
  std::optional<Place> Found =
      locate(Lane, APInt(64, Address), AMDGPUAS::GLOBAL_ADDRESS, InRange,
             Align(1), Access);
  if (Found)
    Found->BytesInRange = InRange;
  return Found;
}

std::optional<Place> Runner::locateFat(unsigned Lane, const Scalar &Pointer,
                                       uint64_t Bytes, AccessTy Access) {
  Bytes = std::max<uint64_t>(Bytes, 1);
  std::optional<Place> Found = locateInBuffer(
      Lane, {wordsOf(Pointer, 32), extractBits(Pointer, 0, 32)}, Bytes, Access);
  if (!Found || Found->BytesInRange >= Bytes)
    return Found;
  // The hardware drops such a store, but LLVM gives its value to a later load.
  if (Access == Write)
    W->DroppedStore |= laneBit(Lane);
  else if (W->DroppedStore & laneBit(Lane))
    guess(Lane, "may load what it has stored outside a buffer's range");
  return Found;
}

std::optional<AtomicRMWInst::BinOp> atomicNamed(StringRef Name,
                                                const Type *Ty) {
  using Found = std::optional<AtomicRMWInst::BinOp>;
  Name.consume_back(".num");
  if (Ty->isFPOrFPVectorTy())
    return StringSwitch<Found>(Name)
        .Case("atomic.swap", AtomicRMWInst::Xchg)
        .Case("atomic.fadd", AtomicRMWInst::FAdd)
        .Case("atomic.fmin", AtomicRMWInst::FMin)
        .Case("atomic.fmax", AtomicRMWInst::FMax)
        .Default(std::nullopt);
  return StringSwitch<Found>(Name)
      .Cases("atomic.csub", "atomic.cond.sub.u32", AtomicRMWInst::BAD_BINOP)
      .Case("atomic.swap", AtomicRMWInst::Xchg)
      .Case("atomic.add", AtomicRMWInst::Add)
      .Case("atomic.sub", AtomicRMWInst::Sub)
      .Case("atomic.smin", AtomicRMWInst::Min)
      .Case("atomic.umin", AtomicRMWInst::UMin)
      .Case("atomic.smax", AtomicRMWInst::Max)
      .Case("atomic.umax", AtomicRMWInst::UMax)
      .Case("atomic.and", AtomicRMWInst::And)
      .Case("atomic.or", AtomicRMWInst::Or)
      .Case("atomic.xor", AtomicRMWInst::Xor)
      .Case("atomic.inc", AtomicRMWInst::UIncWrap)
      .Case("atomic.dec", AtomicRMWInst::UDecWrap)
      .Default(std::nullopt);
}

/// The memory must not change, and the resource is the same in all lanes.
void Runner::loadScalarBuffer(const Step &S) {
  const Scalars Words = readUniform(S, 0);
  forEachActive([&](unsigned Lane) {
    const Scalar &Offset = scalar(S, 1, Lane);
    const std::optional<Place> From =
        locateInBuffer(Lane, {Words, Offset}, S.Layout->Bytes, Read);
    if (!From)
      return;
    // The scalar unit ignores the low bits, and checks the range in its own
    // way.
    if (From->BytesInRange < S.Layout->Bytes || Offset.Bits.urem(4) ||
        Words[0].Bits.urem(4))
      guess(Lane, "uses a buffer where the unit decides its range");
    loadValue(*From, *S.Layout, {W->FirstItem + Lane, At, true},
              result(S, Lane));
    checkInvariant(Lane);
  });
}

/// False if \p S is not such an intrinsic.
bool Runner::accessBuffer(const Step &S) {
  StringRef Name = Intrinsic::getBaseName(S.ID);
  const bool HasIndex = Name.consume_front("llvm.amdgcn.struct.");
  if (!HasIndex && !Name.consume_front("llvm.amdgcn.raw."))
    return false;
  Name.consume_front("ptr.");
  if (!Name.consume_front("buffer.") && !Name.consume_front("atomic.buffer."))
    return false;
  const bool Loads = Name == "load", Stores = Name == "store",
             Exchanges = Name == "atomic.cmpswap";
  const std::optional<AtomicRMWInst::BinOp> Op =
      atomicNamed(Name, S.I->getType());
  // A struct has a status word, which depends on the page tables.
  if ((!Loads && !Stores && !Exchanges && !Op) || S.I->getType()->isStructTy())
    return false;

  const unsigned Resource = Loads ? 0 : Exchanges ? 2 : 1;
  forEachActive([&](unsigned Lane) {
    const Scalars &Given = operand(S, Resource, Lane);
    const SmallVector<Scalar, 4> Words =
        Given.size() == 1 ? wordsOf(Given[0], 0)
                          : SmallVector<Scalar, 4>(Given.begin(), Given.end());
    const std::optional<Place> Where =
        locateInBuffer(Lane,
                       {Words, scalar(S, Resource + HasIndex + 1, Lane),
                        &scalar(S, Resource + HasIndex + 2, Lane),
                        HasIndex ? &scalar(S, Resource + 1, Lane) : nullptr},
                       S.Layout->Bytes, Loads ? Read : Write);
    if (!Where)
      return;
    if (Loads) {
      loadValue(*Where, *S.Layout, accessor(Lane), result(S, Lane));
    } else if (Stores) {
      storeValue(*Where, *S.Layout, accessor(Lane), operand(S, 0, Lane));
    } else if (Exchanges) {
      exchangeIfEqual(*Where, S, Lane, scalar(S, 1, Lane), scalar(S, 0, Lane),
                      false);
      slot(*F, S.Slot, Lane).pop_back();
    } else {
      modify(*Where, S, *Op, Lane, operand(S, 0, Lane));
    }
    // The lanes' atomics may be merged, and no memory holds their sum.
    if (!Loads && !Stores && !Where->BytesInRange)
      for (Scalar &Old : slot(*F, S.Slot, Lane))
        Old = Scalar::any(Old.Bits);
    checkInvariant(Lane);
  });
  return true;
}

} // namespace llvm::wavefold::validate::interp
