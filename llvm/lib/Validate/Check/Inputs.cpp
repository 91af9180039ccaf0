//===- Inputs.cpp - The inputs of one launch ------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Chooses a value for each first read, and keeps it.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Inputs.h"
#include "Sim/Machine/GlobalMemory.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

namespace llvm::wavefold::validate {
using namespace sim::layout;
using sim::mix;

/// After a harness's own buffers come those of arguments, and then those of
/// pointers that are found in memory.
constexpr unsigned FirstOfArguments = FirstBuffer + Harness::NumBuffers,
                   NumOfArguments = 400,
                   FirstOfMemory = FirstOfArguments + NumOfArguments;
/// Each call of a plain function has its own part of a buffer.
constexpr uint64_t BytesPerRecord = 1 << 24;

bool isBuffer(uint64_t Address) {
  const uint64_t Window = windowOf(Address);
  return Window == Texels || (Window >= FirstBuffer && Window < NumWindows);
}

uint64_t printfBuffer() { return baseOf(FirstOfMemory) + (1 << 30); }

uint64_t addressOf(Harness::Buffer Which) {
  return baseOf(FirstBuffer + Which);
}

ArgumentLayout::ArgumentLayout(const Function &Kernel) : Kernel(Kernel) {
  const DataLayout &DL = Kernel.getDataLayout();
  for (const Argument &A : Kernel.args()) {
    Type *Ty = A.hasByRefAttr() ? A.getParamByRefType() : A.getType();
    Offsets.push_back(alignTo(
        Bytes, DL.getValueOrABITypeAlignment(
                   A.hasByRefAttr() ? A.getParamAlign() : std::nullopt, Ty)));
    Bytes = Offsets.back() + DL.getTypeAllocSize(Ty);
  }
}

const Argument *ArgumentLayout::argumentAt(uint64_t Address) const {
  const uint64_t Offset = Address - baseOf(Kernarg);
  return Offset < Bytes
             ? Kernel.getArg(upper_bound(Offsets, Offset) - Offsets.begin() - 1)
             : nullptr;
}

Inputs::Inputs(const Plan &P, const ArgumentLayout &Layout, const Harness *H,
               const Numbers &Source, sim::GlobalMemory &Published)
    : P(P), Layout(Layout), H(H), Source(Source), Published(Published) {
  for (auto [Address, Byte] : P.Fixed)
    settle(Address, Byte);
  // None of its 1 MiB is used.
  for (const auto &[N, Byte] : enumerate(std::array{0, 0, 0, 0, 0, 0, 16, 0}))
    settle(printfBuffer() + N, Byte);
}

uint32_t Inputs::dword(uint64_t Address) const {
  if (host::holds(Address))
    return host::initialDword(Address);
  const Cell C = Cells.lookup(Address / 4);
  return C.Known == UINT32_MAX ? C.Value
                               : C.Value | (mix(P.Seed, Address) & ~C.Known);
}

APInt Inputs::bytes(uint64_t Address, unsigned Count) const {
  APInt Value(8 * Count, 0);
  for (unsigned Done = 0; Done < Count;) {
    const unsigned Skip = (Address + Done) % 4,
                   Size = std::min(4 - Skip, Count - Done);
    Value.insertBits(dword(Address + Done - Skip) >> 8 * Skip, 8 * Done,
                     8 * Size);
    Done += Size;
  }
  return Value;
}

bool Inputs::isKnown(uint64_t Address, unsigned Count) const {
  for (uint64_t At = Address; At < Address + Count;) {
    const uint32_t Known = Cells.lookup(At / 4).Known;
    if (!(Known >> 8 * (At % 4) & 1))
      return false;
    At = Known == UINT32_MAX ? alignTo(At + 1, 4) : At + 1;
  }
  return true;
}

void Inputs::settle(uint64_t Address, uint8_t Byte) {
  Cell &C = Cells[Address / 4];
  const unsigned Shift = 8 * (Address % 4);
  if (C.Known >> Shift & 1)
    return;
  C.Value |= uint32_t(Byte) << Shift;
  C.Known |= 0xffu << Shift;
}

APInt Inputs::input(const Request &R) {
  const unsigned Count = Layout.Kernel.getDataLayout().getTypeStoreSize(R.Ty);
  if (host::holds(R.Address))
    return bytes(R.Address, Count);
  if (!isBuffer(R.Address) && !Layout.argumentAt(R.Address)) {
    APInt Value(8 * Count, 0);
    for (unsigned N = 0; N < Count; ++N)
      if (const auto Byte = Published.read({R.Address + N, 1}))
        Value.insertBits(Byte->Value, 8 * N, 8);
    return Value;
  }
  if (!isKnown(R.Address, Count)) {
    const APInt Value = makeUp(R, 8 * Count);
    for (unsigned N = 0; N < Count; ++N)
      settle(R.Address + N, Value.extractBitsAsZExtValue(8, 8 * N));
    Reads.push_back(R);
  } else if (P.Fixed.count(R.Address)) {
    Reads.push_back(R);
  }
  return bytes(R.Address, Count);
}

uint64_t Inputs::bufferFor(unsigned Number, bool MayAlias, Dice &D) const {
  if (P.Aliases && MayAlias)
    return baseOf(FirstOfMemory) + D.pick({0, 0, 0, 4, 8, 16, 16, 32});
  return baseOf(FirstOfArguments + Number % NumOfArguments);
}

APInt Inputs::makeUpPointer(Type *Ty, uint64_t Buffer, bool IsWild,
                            Dice &D) const {
  const unsigned Bits = Layout.Kernel.getDataLayout().getTypeSizeInBits(Ty);
  const bool IsNull = IsWild && D.chance(5);
  if (Bits == 32)
    return {32, IsNull ? D.pick({0u, UINT32_MAX}) : 16 * D.below(64)};
  if (Bits == 64)
    return {64, IsNull ? 0 : Buffer};
  // A descriptor of a raw buffer of dwords, with a fat pointer's offset below.
  constexpr uint64_t RawDwords = 0x31027000;
  const uint64_t Size = IsWild ? D.pick({0, 16, 64, 1000, 1 << 20}) : 1 << 20;
  return APInt(Bits, {Buffer, RawDwords << 32 | Size}) << (Bits - 128);
}

APInt Inputs::makeUpNumber(Type *Ty, Mood How, uint32_t WorkItem, Dice &D) {
  // A work-item that keeps meeting undefined behaviour needs plainer numbers.
  if (P.Redraws.lookup(WorkItem) > 1)
    How = {Mood::Same, 1 + D.below(4), Mood::Moderate};
  if (WorkItem >= Recent.size())
    Recent.resize(WorkItem + 1);
  SmallVector<APInt, 2> &Before = Recent[WorkItem];
  APInt Value = Source.draw(Ty, How, Before, D);
  Before.truncate(std::min<size_t>(Before.size(), 1));
  Before.insert(Before.begin(), Value);
  return Value;
}

/// Where all numbers are allowed, some work-items still get plain ones, since
/// few results of many edge values are of interest.
static Mood vary(const Mood &How, uint64_t Key) {
  if (How.Integers != Mood::AnyInteger)
    return How;
  switch (Key % 8) {
  case 0:
    return {Mood::RandomBits, 0, Mood::Moderate};
  case 1:
    return {Mood::Small, Key >> 8 & 1 ? 7u : 300u, Mood::Moderate};
  default:
    return How;
  }
}

APInt Inputs::makeUpField(const Request &R, unsigned Bits, Dice &D) {
  const uint64_t Offset = R.Address - addressOf(Harness::ArgumentRecords),
                 Number = Offset / H->Arguments.Stride;
  const Field *F = H->Arguments.fieldAt(Offset % H->Arguments.Stride);
  Type *Ty = F && F->Ty ? F->Ty : R.Ty;
  const Mood How = vary(P.Arguments, mix(P.Seed, Number));
  const APInt Value =
      Ty->isPointerTy()
          ? makeUpPointer(Ty,
                          bufferFor(F ? F - H->Arguments.Fields.data() : 0,
                                    F && F->MayAlias, D) +
                              Number * BytesPerRecord,
                          How.Integers == Mood::AnyInteger, D)
          : makeUpNumber(Ty, How, R.WorkItem, D);
  APInt Whole = D.bits(Bits);
  Whole.insertBits(Value.trunc(std::min(Value.getBitWidth(), Bits)), 0);
  return Whole;
}

/// Front ends pass some pointers as integers.
static bool becomesPointer(const Value *V) {
  return V && V->getType()->isIntegerTy(64) &&
         any_of(V->users(), IsaPred<IntToPtrInst>);
}

APInt Inputs::makeUp(const Request &R, unsigned Bits) {
  Dice D(mix(mix(P.Seed, R.Address), P.Redraws.lookup(R.WorkItem)));
  const uint64_t Window = windowOf(R.Address);
  const Argument *A = Layout.argumentAt(R.Address);
  if (H && A)
    return {Bits, addressOf(Harness::Buffer(A->getArgNo()))};
  if (H && Window == windowOf(addressOf(Harness::Flags))) {
    const uint32_t Number = (R.Address - addressOf(Harness::Flags)) / 4;
    return {Bits, !P.Disabled.contains(Number) &&
                      mix(P.Seed, R.Address) % 100 < P.EnabledPercent};
  }
  if (H && Window == windowOf(addressOf(Harness::ArgumentRecords)))
    return makeUpField(R, Bits, D);

  const auto Own = P.Buffers.find(Window);
  const Mood How = A ? P.Arguments
                     : vary(Own == P.Buffers.end() ? P.Memory : Own->second,
                            mix(P.Seed, R.WorkItem));
  const Value *Reader = R.Reader;
  if (R.Ty->isPointerTy() || becomesPointer(Reader ? Reader : A)) {
    const uint64_t Buffer =
        A ? bufferFor((R.Address - baseOf(Kernarg)) / 8, mayAlias(*A), D)
          : baseOf(FirstOfMemory + 1 +
                   D.below(NumWindows - FirstOfMemory - 1)) +
                D.below(256) * BytesPerRecord;
    return makeUpPointer(R.Ty, Buffer, !A && How.Integers == Mood::AnyInteger,
                         D)
        .zextOrTrunc(Bits);
  }
  if (A && How.Integers == Mood::Small && R.Ty->isIntegerTy())
    return APInt(64, Source.size(D))
        .zextOrTrunc(R.Ty->getIntegerBitWidth())
        .zext(Bits);
  return makeUpNumber(R.Ty, How, R.WorkItem, D).zext(Bits);
}

} // namespace llvm::wavefold::validate
