//===- ExecuteMemory.cpp - Loads, stores and atomics ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Executor.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::sim {
using sem::lowMask;

static constexpr StringLiteral AnAddress = "an address";

Executor::Location Executor::locateInBuffer(const MemoryOp &Op, unsigned Lane,
                                            int32_t Immediate) {
  const uint64_t Low = require(Op.Base.part(0, 2), Lane, AnAddress),
                 High = require(Op.Base.part(2, 2), Lane, AnAddress);
  const uint64_t Base = Low & lowMask(48), Stride = Low >> 48 & 0x3fff,
                 Records = uint32_t(High);
  const uint32_t Scalar = require(Op.ScalarOffset, Lane, AnAddress);
  const uint32_t Offset = require(Op.VectorOffset, Lane, AnAddress) + Immediate;
  // In swizzled scratch, the scalar offset counts bytes of the whole wave.
  if (layout::windowOf(Base) == layout::Scratch) {
    const uint64_t InWave =
        Base + Scalar - (uint64_t(layout::Scratch) << layout::WindowBits);
    return {Location::InScratch, uint32_t(InWave / WaveSize + Offset), Lane};
  }

  const uint64_t Index =
      require(Op.Index, Lane, AnAddress) + (High >> 55 & 1 ? Lane : 0);
  // Swizzling interleaves the records of a group, an element at a time.
  const unsigned Swizzle = Low >> (GPU.Generation >= 11 ? 62 : 63);
  uint64_t Relative = Index * Stride + Offset;
  if (Swizzle) {
    const unsigned Together = 8 << (High >> 53 & 3),
                   Element = GPU.Generation == 8 ? 2 << (High >> 51 & 3)
                                                 : 2 << Swizzle;
    Relative =
        (Index / Together * Stride + Offset / Element * uint64_t(Element)) *
            Together +
        Index % Together * Element + Offset % Element;
    if (Offset % Element + Op.Bytes > Element && !Options.IsComparison)
      stop(Stop::Unsupported,
           "an access to several elements of a swizzled buffer is not "
           "implemented",
           Lane);
  }

  enum Check : unsigned { IndexAndOffset, IndexOnly, Disabled, Raw };
  unsigned Mode = High >> 60 & 3;
  if (GPU.Generation < 10)
    Mode = Stride && (GPU.Generation == 8 ? Swizzle : bool(Op.Index))
               ? IndexOnly
               : Raw;
  else if (Mode == Raw && Swizzle && Stride)
    Mode = IndexAndOffset;
  auto Beyond = [](uint64_t End, uint64_t At) {
    return End - std::min(End, At);
  };
  // GFX8 counts the records of an unswizzled buffer in bytes, whatever its
  // stride.
  const uint64_t InRange =
      Mode == Raw
          ? Beyond(Records, (GPU.Generation == 8 ? Relative : Offset) + Scalar)
      : (Mode == Disabled ? 0 : Index) >= Records ? 0
      : Mode == IndexAndOffset                    ? Beyond(Stride, Offset)
                                                  : UINT64_MAX;
  return {Location::InGlobal, Base + Scalar + Relative, Lane, InRange};
}

Executor::Location Executor::locate(const MemoryOp &Op, unsigned Lane,
                                    int32_t Offset) {
  if (Op.Segment == MemoryOp::Buffer)
    return locateInBuffer(Op, Lane, Offset);
  // An address in LDS has no base but the low half of M0.
  const uint64_t Base = require(Op.Base, Lane, AnAddress);
  const uint64_t Start =
      (Op.Segment == MemoryOp::Local ? uint16_t(Base) : Base) +
      require(Op.VectorOffset, Lane, AnAddress) + (Op.AddsLane ? 4 * Lane : 0);
  const uint64_t Address = Start + Offset;
  // The aperture is chosen before the offset is added.
  const uint32_t Aperture = Op.Segment == MemoryOp::Flat ? Start >> 32 : 0;
  if (Op.Segment == MemoryOp::Local || Aperture == layout::SharedAperture)
    return {Location::InLocal, uint32_t(Address), Lane};
  if (Op.Segment == MemoryOp::Scratch || Aperture == layout::PrivateAperture)
    return {Location::InScratch, uint32_t(Address), Lane};
  return {Location::InGlobal, Address, Lane};
}

std::string Executor::describeAccess(const Location &L, uint64_t Address,
                                     unsigned Bytes, StringRef Verb) const {
  const uint32_t Fixed = Launch.K.Descriptor.group_segment_fixed_size;
  std::string Why;
  if (L.Space == Location::InGlobal)
    Why = Global.explain(Address, Bytes);
  else if (L.Space == Location::InScratch)
    Why = formatv("is outside the {0} bytes of scratch", ScratchBytes);
  else
    Why = formatv(
        "is outside the {0} bytes of LDS{1}", Launch.localBytes(),
        Launch.localBytes() == Fixed ? " that the descriptor allocates" : "");
  return formatv("{0} at address {1} {2}", L.IsAtomic ? "an atomic" : Verb,
                 hex(Address), Why);
}

void Executor::reportAccess(const Location &L, uint64_t Address, unsigned Bytes,
                            StringRef Verb) {
  if (!Result.Stopped)
    stop(Stop::Fault, describeAccess(L, Address, Bytes, Verb),
         L.Lane < WaveSize ? std::optional(L.Lane) : std::nullopt);
}

/// Makes the checks that do not need global memory.
bool Executor::isAccessible(const Location &L, unsigned Offset, unsigned Bytes,
                            StringRef Verb) {
  if (L.Space == Location::InGlobal)
    return Offset + Bytes <= L.BytesInRange;
  const bool IsLocal = L.Space == Location::InLocal;
  const uint64_t Address = L.Address + Offset;
  if (Address + Bytes <= (IsLocal ? Launch.localBytes() : ScratchBytes))
    return true;
  // An atomic on 8 or 16 bits loads and swaps the whole dword.
  if (IsLocal && Order && Bytes == 4 && Address < Launch.localBytes() &&
      (L.IsAtomic || Verb == "a load"))
    return true;
  // The hardware gives zeros.
  if (IsLocal && Verb == "a load" &&
      Address + Bytes <= Launch.localBytes() + Options.LocalPadding)
    return false;
  if (!IsLocal || !Options.IsComparison) {
    reportAccess(L, Address, Bytes, Verb);
    return false;
  }
  if (!Result.Overrun)
    Result.Overrun =
        makeStop(Stop::Fault, describeAccess(L, Address, Bytes, Verb), L.Lane);
  return Address + Bytes <= MaxLocalBytes;
}

Datum Executor::load(const Location &L, unsigned Offset, unsigned Bytes) {
  const uint64_t Address = L.Address + Offset;
  if (unsigned Head = 4 - Address % 4; Head < Bytes) {
    const Datum Low = load(L, Offset, Head);
    return Low | load(L, Offset + Head, Bytes - Head) << 8 * Head;
  }
  if (!isAccessible(L, Offset, Bytes, "a load"))
    return {};
  if (ChecksRaces && L.Space == Location::InLocal && !L.IsAtomic)
    checkRace(LocalRaces::Read, L.Lane, Address, Bytes, false);
  if (L.Space != Location::InGlobal)
    return L.Space == Location::InLocal
               ? Local.read(Address, Bytes, 0)
               : W->Scratch.read(Address, Bytes, L.Lane);
  std::optional<Datum> D =
      Global.read({Address, Bytes, W->Index * WaveSize + L.Lane,
                   Current->Address, L.IsAtomic});
  if (!D)
    reportAccess(L, Address, Bytes, "a load");
  return D.value_or(Datum());
}

void Executor::store(const Location &L, unsigned Offset, unsigned Bytes,
                     Datum D) {
  const uint64_t Address = L.Address + Offset;
  if (unsigned Head = 4 - Address % 4; Head < Bytes) {
    store(L, Offset, Head, D);
    return store(L, Offset + Head, Bytes - Head, D >> 8 * Head);
  }
  if (!isAccessible(L, Offset, Bytes, "a store"))
    return;
  if (ChecksRaces && L.Space == Location::InLocal)
    checkRace(L.IsAtomic ? LocalRaces::Atomic : LocalRaces::Write, L.Lane,
              Address, Bytes,
              (Local.read(Address, Bytes, 0).Value ^ D.Value) &
                  lowMask(8 * Bytes));
  if (L.Space == Location::InLocal)
    Local.write(Address, Bytes, 0, D);
  else if (L.Space == Location::InScratch)
    W->Scratch.write(Address, Bytes, L.Lane, D);
  else if (!Global.write({Address, Bytes, W->Index * WaveSize + L.Lane,
                          Current->Address, L.IsAtomic, L.IsPadded},
                         D))
    reportAccess(L, Address, Bytes, "a store");
}

/// A vector of three is stored as one of four, and its last element is left
/// undefined. Such a store has its last quarter unwritten in every lane; for
/// 64-bit elements, its last half.
bool Executor::storesPadding(const MemoryOp &Op) const {
  if (Op.Action != MemoryOp::Store || Op.Bytes < 4 || !isPowerOf2_32(Op.Bytes))
    return false;
  const unsigned Dwords = Op.Bytes / 4;
  const uint64_t Exec = exec();
  if ((W->Regs.suspectLanes(Op.Data.part(Dwords - 1)) & Exec) != Exec ||
      W->Regs.suspectLanes(Op.Data.part(0, Dwords / 2)) & Exec)
    return false;
  bool OnlyPadding = true;
  forEachLane(Dwords < 4 ? Exec : 0, [&](unsigned Lane) {
    OnlyPadding &=
        !(W->Regs.read(Op.Data, Lane).Unwritten & lowMask(6 * Op.Bytes));
  });
  return OnlyPadding;
}

static Datum extendLoaded(const MemoryOp &Op, Datum D) {
  if (!Op.Signed)
    return D;
  return {sem::sext(D.Value, 8 * Op.Bytes),
          sem::sext(D.Unwritten, 8 * Op.Bytes)};
}

void Executor::transfer(const MemoryOp &Op, const Location &L,
                        const Operand &Dst, const Operand &Data) {
  const unsigned Bytes = std::min<unsigned>(Op.Bytes, 4),
                 Shift = Op.Part == MemoryOp::High ? 16 : 0;
  for (unsigned I = 0; 4 * I < Op.Bytes; ++I) {
    if (Op.Action == MemoryOp::Store) {
      const Datum D =
          W->Regs.read(Data.part(I), L.Lane) >> Shift & lowMask(8 * Bytes);
      // Never-written bits may pass through LDS and scratch.
      if (D.Unwritten && L.Space == Location::InGlobal && !L.IsPadded &&
          !Options.IsComparison)
        reportUnwritten(Data.part(I), L.Lane,
                        "a store at address " + hex(L.Address + 4 * I));
      store(L, 4 * I, Bytes, D);
      continue;
    }
    Datum D = extendLoaded(Op, load(L, 4 * I, Bytes));
    if (Op.Action == MemoryOp::LoadToLocal) {
      const uint16_t Start =
          require(Operand::registers(reg::M0), L.Lane, AnAddress);
      return store({Location::InLocal, Start + Op.Offset + 4 * L.Lane, L.Lane},
                   0, 4, D);
    }
    if (Op.Part != MemoryOp::Whole)
      D = (D & 0xffff) << Shift |
          (W->Regs.read(Dst, L.Lane) & 0xffff0000 >> Shift);
    W->Regs.write(Dst.part(I), L.Lane, D);
    if (!Options.Observers.empty() && L.Space == Location::InGlobal &&
        Bytes == 4 && L.Lane == unsigned(countr_zero(exec())))
      notifyLoad(Dst.Reg + I, L.Address + 4 * I, D.Value);
  }
}

/// The host, or another launch, may be using atomics on the same memory.
template <class T, class Fn> static T updateOnHost(uint8_t *Bytes, Fn Combine) {
  T *const Place = reinterpret_cast<T *>(Bytes);
  T Old = __atomic_load_n(Place, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(Place, &Old, T(Combine(Old)), true,
                                      __ATOMIC_SEQ_CST, __ATOMIC_RELAXED))
    ;
  return Old;
}

void Executor::update(const MemoryOp &Op, const Location &L, const Operand &Dst,
                      const Operand &Data) {
  const Datum First = W->Regs.read(Data, L.Lane),
              Second = W->Regs.read(Op.Second, L.Lane);
  if (L.Space == Location::InGlobal && !Options.IsComparison &&
      First.Unwritten | Second.Unwritten)
    reportUnwritten(First.Unwritten ? Data : Op.Second, L.Lane,
                    "an atomic at address " + hex(L.Address));
  if (Order && L.Space == Location::InGlobal && L.Address % Op.Bytes == 0 &&
      Op.Bytes <= L.BytesInRange)
    if (const Region R = Global.regionAt(L.Address);
        R.IsWritable && R.holds(L.Address, Op.Bytes)) {
      auto Combine = [&](uint64_t Old) {
        return Op.Combine(Old, First.Value, Second.Value, 8 * Op.Bytes);
      };
      uint8_t *Bytes = R.Bytes + (L.Address - R.Address);
      return W->Regs.write(Dst, L.Lane,
                           {Op.Bytes == 8
                                ? updateOnHost<uint64_t>(Bytes, Combine)
                                : updateOnHost<uint32_t>(Bytes, Combine),
                            0});
    }

  // Waves can build a lock from an atomic whose result they use.
  const bool MayOrder = ChecksRaces && L.Space == Location::InLocal && Dst;
  if (MayOrder)
    Races.forget();
  const Datum Old = load(L, 0, Op.Bytes);
  auto Combine = [&](uint64_t Flip) {
    auto Vary = [Flip](Datum D) { return D.Value ^ (D.Unwritten & Flip); };
    return Op.Combine(Vary(Old), Vary(First), Vary(Second), 8 * Op.Bytes);
  };
  Datum New = {Combine(0), 0};
  if (Old.Unwritten | First.Unwritten | Second.Unwritten)
    New.Unwritten =
        (New.Value ^ Combine(UINT64_MAX)) | (New.Value ^ Combine(mix(0, 0)));
  store(L, 0, Op.Bytes, New);
  if (MayOrder)
    Races.forget();
  W->Regs.write(Dst, L.Lane, Old);
}

void Executor::countLanes(const MemoryOp &Op) {
  if (const uint64_t Exec = exec()) {
    Location L = locate(Op, countr_zero(Exec), Op.Offset);
    L.IsAtomic = true;
    update(Op, L, Op.Dst, Operand::constant(llvm::popcount(Exec)));
    const Datum Old = W->Regs.read(Op.Dst, L.Lane);
    forEachLane(Exec, [&](unsigned Lane) { W->Regs.write(Op.Dst, Lane, Old); });
  }
  W->Waits.issue(WaitCounters::Local, Op.Dst, Current->Address);
}

/// On GFX8, M0 is the size of LDS for a DS instruction with an address.
void Executor::checkLocalLimit(const Location &L, unsigned Bytes) {
  const uint64_t Limit =
      require(Operand::registers(reg::M0), L.Lane, "the limit of LDS");
  if (L.Address + Bytes > Limit && L.Address < MaxLocalBytes)
    stop(Stop::Fault,
         "an access to LDS at address " + hex(L.Address) +
             " is beyond the limit of " + hex(Limit) + " in m0",
         L.Lane);
}

void Executor::loadScalar(const MemoryOp &Op) {
  uint64_t Base = require(Op.Base.part(0, 2), std::nullopt, AnAddress),
           Size = UINT64_MAX;
  const uint64_t Offset =
      uint64_t(uint32_t(require(Op.ScalarOffset, std::nullopt, AnAddress))) +
      Op.Offset;
  if (Op.Segment == MemoryOp::ScalarBuffer) {
    Size = require(Op.Base.part(2), std::nullopt, AnAddress) *
           std::max<uint64_t>(Base >> 48 & 0x3fff, 1);
    Base &= lowMask(48);
  }
  const unsigned Bytes = std::min<unsigned>(Op.Bytes, 4);
  for (unsigned I = 0; I < Op.Dst.Dwords; ++I) {
    const uint64_t Address = alignDown(Base + Offset, Bytes) + 4 * I;
    const bool InRange =
        Op.Segment == MemoryOp::Scalar || Offset + 4 * I < Size;
    std::optional<Datum> D = InRange ? Global.read({Address, Bytes}) : Datum();
    if (!D) {
      // Compilers round scalar loads up to a dword, and then to a power of two.
      // What they add may be outside the buffer, as long as it is not used.
      D = Datum();
      for (unsigned Byte = 0; Byte < Bytes; ++Byte)
        *D = *D | Global.read({Address + Byte, 1}).value_or(Datum{0, 0xff})
                      << 8 * Byte;
      if (D->Unwritten == lowMask(8 * Bytes) && I <= Op.Dst.Dwords / 2u)
        reportAccess({Location::InGlobal, Address, MaxLanes}, Address, Bytes,
                     "a scalar load");
    }
    W->Regs.write(Op.Dst.part(I), 0, extendLoaded(Op, *D));
    if (Bytes == 4)
      notifyLoad(Op.Dst.Reg + I, Address, D->Value);
  }
  W->Waits.issue(WaitCounters::ScalarMemory, Op.Dst, Current->Address);
}

void Executor::notifyLoad(unsigned Reg, uint64_t Address, uint32_t Value) {
  if (!Result.Stopped)
    for (Observer *O : Options.Observers)
      O->loaded(Reg, Address, Value);
}

void Executor::countVectorMemoryAccess(const Operand &Dst) {
  // From GFX10 on, accesses that return nothing have a counter of their own.
  if (Dst || GPU.Generation < 10)
    W->Waits.issue(WaitCounters::VectorMemory, Dst, Current->Address);
  if (!Dst && Global.isFull())
    stop(Stop::Limit,
         "the kernel stores to more addresses than a comparison keeps");
}

/// Returns whether any lane went to LDS, and whether any went elsewhere.
std::pair<bool, bool> Executor::accessEachLane(const MemoryOp &Op) {
  const bool IsPadded = storesPadding(Op),
             IsAtomic = Op.Action == MemoryOp::Atomic;
  const unsigned Dwords = divideCeil(Op.Bytes, 4);
  bool UsesLocal = false, UsesOthers = false;
  forEachLane(exec(), [&](unsigned Lane) {
    // The destination may be the address's register.
    Location Both[2] = {locate(Op, Lane, Op.Offset)};
    if (Op.Paired)
      Both[1] = locate(Op, Lane, Op.SecondOffset);
    (Both[0].Space == Location::InLocal ? UsesLocal : UsesOthers) = true;
    for (unsigned N = 0; N <= Op.Paired; ++N) {
      Location &L = Both[N];
      L.IsAtomic = IsAtomic;
      L.IsPadded = IsPadded;
      if (GPU.Generation == 8 && Op.Segment == MemoryOp::Local)
        checkLocalLimit(L, Op.Bytes);
      const Operand Dst = Op.Dst.part(N * Dwords, Dwords),
                    &Data = N ? Op.Second : Op.Data;
      if (IsAtomic)
        update(Op, L, Dst, Data);
      else
        transfer(Op, L, Dst, Data);
    }
  });
  return {UsesLocal, UsesOthers};
}

void Executor::execute(const MemoryOp &Op) {
  const bool IsOrdered = Order && Op.Segment != MemoryOp::Local &&
                         (Op.IsCoherent || Op.Action == MemoryOp::Atomic);
  if (IsOrdered)
    awaitTurn();
  if (Result.Stopped)
    return;
  if (Op.Segment == MemoryOp::Scalar || Op.Segment == MemoryOp::ScalarBuffer)
    return loadScalar(Op);
  if (Op.Action == MemoryOp::Count)
    return countLanes(Op);

  // The last lane to get what it waits for is the only one left.
  const unsigned First = countr_zero(exec());
  const bool MayPoll = IsOrdered && Op.Dst && First < WaveSize;
  const uint64_t Polled = MayPoll ? locate(Op, First, Op.Offset).Address : 0;
  const std::optional<Location::Kind> Space = transferInBulk(Op);
  auto [UsesLocal, UsesOthers] =
      Space ? std::pair(Space == Location::InLocal, Space != Location::InLocal)
            : accessEachLane(Op);
  UsesLocal |= Op.Segment == MemoryOp::Local;
  if (MayPoll)
    notePoll(Polled, W->Regs.read(Op.Dst.part(0), First).Value);

  // A flat access is in both counts, but its data only comes by the way it
  // went.
  if (Op.Segment == MemoryOp::Local || Op.Segment == MemoryOp::Flat)
    W->Waits.issue(WaitCounters::Local, UsesLocal ? Op.Dst : Operand(),
                   Current->Address);
  if (Op.Segment != MemoryOp::Local)
    countVectorMemoryAccess((Op.Dst && !UsesOthers) ||
                                    Op.Action == MemoryOp::LoadToLocal
                                ? Operand::constant(0)
                                : Op.Dst);
}

} // namespace llvm::wavefold::sim
