//===- Memory.cpp - The interpreter's memory ------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Small pages, made on first use and kept for the next launch.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Memory.h"
#include "Validate/IR/Integers.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/GlobalVariable.h"

namespace llvm::wavefold::validate::interp {

constexpr unsigned PageSize = 32, MaxPages = 1 << 17, MaxRaces = 1 << 22;
/// Stands for more than one work-item.
constexpr uint32_t Several = UINT32_MAX;

struct Memory::History {
  const Instruction *Store = nullptr;
  uint32_t LastWriter = 0;
  /// Who used the byte in the last epoch in which any did.
  uint32_t Writer = 0, WriteEpoch = 0, Reader = 0, ReadEpoch = 0;
  uint8_t KindInEpoch = NoWrite, KindInLaunch = NoWrite;
  bool OtherGroupWrote : 1, OtherGroupRead : 1, IsInvariant : 1;

  History()
      : OtherGroupWrote(false), OtherGroupRead(false), IsInvariant(false) {}
};

struct Memory::Page {
  std::array<Byte, PageSize> Bytes;
  /// By the first byte of the float, which has at least two.
  std::array<FloatRange, PageSize / 2> Ranges;
  std::array<History, PageSize> Histories;
  uint32_t Variable;
};

Byte Byte::of(const Scalar &S, unsigned Index) {
  const unsigned Size = divideCeil(S.width(), 8);
  const bool IsWhole = Size <= UINT8_MAX;
  Byte B;
  B.Object = S.Object;
  B.Bits = S.Bits.getRawData()[Index / 8] >> Index % 8 * 8;
  B.Loose = S.Loose >> Index % 8 * 8;
  // A store may leave anything in the rest of its last byte.
  if (Index == S.width() / 8)
    B.Loose |= 0xff << S.width() % 8;
  B.Index = IsWhole ? Index : 0;
  B.Size = IsWhole ? Size : 1;
  B.State = B.Loose ? S.State : Scalar::Defined;
  B.MayBePoison = S.MayBePoison;
  B.HasRange = S.Range && Size > 1;
  return B;
}

Memory::Memory(const ObjectTable &Objects, Initializer Initial)
    : Objects(Objects), Initial(std::move(Initial)) {}

Memory::~Memory() = default;

/// The host's protocol orders the accesses to its memory.
static bool mayRace(Place P) {
  return P.Where != Space::Private && !host::holds(P.Address);
}

void Memory::startLaunch(Environment &NewInputs, bool IsRepeat, bool InOrder) {
  Inputs = &NewInputs;
  SettlesRaces = InOrder;
  for (auto [Number, P] : GlobalPages)
    Free.push_back(P);
  GlobalPages.clear();
  if (!IsRepeat)
    Races.clear();
  Epoch = FirstEpochOfGroup = 0;
  FoundRace = LoadHasRaced = Communicates = BrokeInvariant = false;
}

void Memory::startGroup(uint32_t FirstWorkItem, unsigned Size) {
  for (auto [Number, P] : LocalPages)
    Free.push_back(P);
  LocalPages.clear();
  for (unsigned I = 0; I < Stacks.size(); ++I)
    releaseStack(FirstItem + I);
  if (Stacks.size() < Size)
    Stacks.resize(Size);
  FirstItem = FirstWorkItem;
  FirstEpochOfGroup = ++Epoch;
}

void Memory::releaseStack(uint32_t WorkItem) {
  std::vector<Page *> &Stack = Stacks[WorkItem - FirstItem];
  for (Page *P : Stack)
    if (P)
      Free.push_back(P);
  Stack.clear();
}

bool Memory::isFull() const {
  return Pool.size() - Free.size() > MaxPages || Races.size() > MaxRaces;
}

Memory::Page *&Memory::entry(Place P, uint32_t WorkItem) {
  const uint64_t Number = P.Address / PageSize;
  if (P.Where != Space::Private)
    return (P.Where == Space::Global ? GlobalPages : LocalPages)[Number];
  std::vector<Page *> &Stack = Stacks[WorkItem - FirstItem];
  if (Number >= Stack.size())
    Stack.resize(Number + 1);
  return Stack[Number];
}

Memory::Page &Memory::page(Place P, uint32_t WorkItem) {
  Page *&Entry = entry(P, WorkItem);
  if (Entry)
    return *Entry;
  if (Free.empty())
    Free.push_back(Pool.emplace_back(std::make_unique<Page>()).get());
  Entry = Free.back();
  Free.pop_back();
  Entry->Bytes.fill(Byte());
  if (P.Where != Space::Private)
    Entry->Histories.fill(History());
  Entry->Variable = P.Variable;
  return *Entry;
}

template <class Fn>
void Memory::forEachByte(Place P, unsigned Bytes, uint32_t WorkItem, Fn F) {
  for (unsigned I = 0; I < Bytes;) {
    Page &Here = page(P + I, WorkItem);
    for (unsigned At = (P.Address + I) % PageSize; At < PageSize && I < Bytes;
         ++At, ++I)
      F(Here, At, I);
  }
}

void Memory::forget(uint32_t WorkItem, uint64_t Address, uint64_t Bytes) {
  const std::vector<Page *> &Stack = Stacks[WorkItem - FirstItem];
  const uint64_t End = std::min(Address + Bytes, Stack.size() * PageSize);
  while (Address < End) {
    const uint64_t Next = std::min(End, alignTo(Address + 1, PageSize));
    if (Page *P = Stack[Address / PageSize])
      std::fill_n(&P->Bytes[Address % PageSize], Next - Address, Byte());
    Address = Next;
  }
}

void Memory::fill(Place P, unsigned Bytes, Type *Ty, const Accessor &Who) {
  Scalar Value;
  if (P.Where != Space::Global)
    Value = Scalar::undef(8 * Bytes);
  else if (!P.Variable)
    Value = Inputs->input({P.Address, Ty, Who.WorkItem, Who.At});
  assert((P.Variable || Value.width() == 8 * Bytes) &&
         "the input does not have the size of its type");
  const Object &Variable = Objects[P.Variable];
  forEachByte(P, Bytes, Who.WorkItem, [&](Page &Here, unsigned At, unsigned I) {
    if (!Here.Bytes[At].Size)
      Here.Bytes[At] = P.Variable
                           ? Initial(Variable, Variable.offsetOf(P.Address + I))
                           : Byte::of(Value, I);
  });
}

/// Has whole bytes, of which no bit from \p Width on is loose.
Scalar Memory::assemble(Place P, unsigned Width, uint32_t WorkItem,
                        bool &IsFilled) {
  const unsigned Bytes = divideCeil(Width, 8);
  SmallVector<uint64_t, 4> Words(divideCeil(Bytes, 8));
  Scalar S;
  const FloatRange *Range = nullptr;
  bool IsWhole = true;
  IsFilled = true;
  forEachByte(P, Bytes, WorkItem, [&](Page &Here, unsigned At, unsigned I) {
    const Byte &B = Here.Bytes[At];
    if (I == 0) {
      S.Object = B.Object;
      Range = &Here.Ranges[At / 2];
    }
    if (!B.HasRange)
      Range = nullptr;
    IsFilled &= B.Size != 0;
    IsWhole &= B.Index == I && B.Size == Bytes && B.Object == S.Object;
    Words[I / 8] |= uint64_t(B.Bits) << I % 8 * 8;
    S.Loose |= (I == Width / 8 ? B.Loose & maskTrailingOnes<uint64_t>(Width % 8)
                               : B.Loose)
               << I % 8 * 8;
    S.State = std::max(S.State, B.State);
    S.MayBePoison |= B.MayBePoison;
  });
  if (S.isPoison())
    return Scalar::poison(8 * Bytes);
  S.Bits = Bytes <= 8 ? APInt(8 * Bytes, Words[0]) : APInt(8 * Bytes, Words);
  if (S.MayBePoison)
    return maybePoison(S.Bits);
  if (!S.Loose)
    S.State = Scalar::Defined;
  if (!IsWhole)
    S.Object = 0;
  else if (Range)
    S.Range = *Range;
  return S;
}

Scalar Memory::peek(Place P, unsigned Bytes, Type *Ty, const Accessor &Who) {
  const unsigned Width =
      Ty->isIntegerTy() ? Ty->getIntegerBitWidth() : 8 * Bytes;
  bool IsFilled = false;
  Scalar S = assemble(P, Width, Who.WorkItem, IsFilled);
  if (IsFilled)
    return S;
  fill(P, Bytes, Ty, Who);
  return assemble(P, Width, Who.WorkItem, IsFilled);
}

/// Addresses in LDS are below all in global memory, so they need no other key.
bool Memory::noteRead(History &H, Place P, const Accessor &Who) {
  H.OtherGroupRead |= H.ReadEpoch && H.ReadEpoch < FirstEpochOfGroup;
  H.Reader =
      H.ReadEpoch == Epoch && H.Reader != Who.WorkItem ? Several : Who.WorkItem;
  H.ReadEpoch = Epoch;
  H.IsInvariant |= Who.IsInvariant;
  if (H.WriteEpoch) {
    BrokeInvariant |= Who.IsInvariant;
    Communicates |= H.Writer != Who.WorkItem;
    if (H.OtherGroupWrote || H.WriteEpoch < FirstEpochOfGroup ||
        (H.WriteEpoch == Epoch && H.Writer != Who.WorkItem))
      return true;
  }
  return !Races.empty() &&
         (Races.contains({P.Address, Epoch}) || Races.contains({P.Address, 0}));
}

Scalar Memory::load(Place P, unsigned Bytes, Type *Ty, const Accessor &Who) {
  Scalar S = peek(P, Bytes, Ty, Who);
  if (!mayRace(P))
    return S;
  uint64_t Racing = 0;
  forEachByte(P, Bytes, Who.WorkItem, [&](Page &Here, unsigned At, unsigned I) {
    if (noteRead(Here.Histories[At], P + I, Who))
      Racing |= uint64_t(0xff) << I % 8 * 8;
  });
  if (!Racing)
    return S;
  LoadHasRaced = Communicates = true;
  if (SettlesRaces)
    return S;
  if (S.isPoison() || S.MayBePoison)
    return maybePoison(S.Bits);
  Scalar Loose(S.Bits);
  Loose.Loose = S.Loose | Racing;
  return Loose;
}

/// Gives the kind of the writes that this one races with, itself included.
unsigned Memory::noteWrite(History &H, Place P, const Accessor &Who,
                           unsigned Kind) {
  if (H.OtherGroupRead || (H.ReadEpoch && H.ReadEpoch < FirstEpochOfGroup))
    FoundRace |= Races.insert({P.Address, 0}).second;
  else if (H.ReadEpoch == Epoch && H.Reader != Who.WorkItem)
    FoundRace |= Races.insert({P.Address, Epoch}).second;
  BrokeInvariant |= H.IsInvariant;

  auto Merge = [&](uint8_t Earlier) -> uint8_t {
    return Earlier == NoWrite || Earlier == Kind ? Kind : Unordered;
  };
  const bool IsSameEpoch = H.WriteEpoch == Epoch;
  H.OtherGroupWrote |= H.WriteEpoch && H.WriteEpoch < FirstEpochOfGroup;
  H.KindInLaunch = Merge(H.KindInLaunch);
  H.KindInEpoch = IsSameEpoch ? Merge(H.KindInEpoch) : Kind;
  H.Writer = IsSameEpoch && H.Writer != Who.WorkItem ? Several : Who.WorkItem;
  H.WriteEpoch = Epoch;
  H.LastWriter = Who.WorkItem;
  H.Store = Who.At;
  return H.OtherGroupWrote     ? H.KindInLaunch
         : H.Writer == Several ? H.KindInEpoch
                               : uint8_t(NoWrite);
}

void Memory::store(Place P, const Scalar &Value, const Accessor &Who,
                   unsigned Kind) {
  const bool MayRace = mayRace(P);
  forEachByte(P, divideCeil(Value.width(), 8), Who.WorkItem,
              [&](Page &Here, unsigned At, unsigned I) {
                Byte New = Byte::of(Value, I);
                const Byte &Old = Here.Bytes[At];
                const unsigned Race =
                    !MayRace ? unsigned(NoWrite)
                             : noteWrite(Here.Histories[At], P + I, Who, Kind);
                Communicates |= Race != NoWrite;
                if (Race == Plain || Race == Unordered) {
                  if (Race == Unordered || Old.Bits != New.Bits ||
                      Old.Object != New.Object)
                    New.Object = 0;
                  New.Loose |=
                      Race == Plain ? Old.Loose | (Old.Bits ^ New.Bits) : 0xff;
                  New.MayBePoison |=
                      Old.MayBePoison || Old.State == Scalar::Poison;
                  New.HasRange = false;
                }
                if (I == 0 && New.HasRange)
                  Here.Ranges[At / 2] = *Value.Range;
                Here.Bytes[At] = New;
              });
}

unsigned Memory::pieceAt(Place P, uint64_t Limit, const Accessor &Who) {
  const Object &Variable = Objects[P.Variable];
  auto SizeAt = [&](const Byte &Stored, unsigned I) -> unsigned {
    const Byte B = Stored.Size || !P.Variable
                       ? Stored
                       : Initial(Variable, Variable.offsetOf(P.Address + I));
    return !B.Size || B.Index == I ? B.Size : 1;
  };
  const unsigned First =
      SizeAt(page(P, Who.WorkItem).Bytes[P.Address % PageSize], 0);
  const unsigned Size = First ? First : P.Address % 4 ? 1 : 4;
  if (Size > Limit)
    return 1;
  bool IsWhole = true;
  forEachByte(P, Size, Who.WorkItem, [&](Page &Here, unsigned At, unsigned I) {
    IsWhole &= SizeAt(Here.Bytes[At], I) == First;
  });
  return IsWhole ? Size : 1;
}

std::vector<Written> Memory::written() {
  std::vector<std::pair<uint64_t, Page *>> Pages(GlobalPages.begin(),
                                                 GlobalPages.end());
  sort(Pages, less_first());
  std::vector<Written> All;
  uint64_t Next = 0;
  for (auto [Number, Here] : Pages) {
    for (unsigned At = 0; At < PageSize; ++At) {
      const Place P{Space::Global, Number * PageSize + At, Here->Variable};
      const History &H = Here->Histories[At];
      if (!H.WriteEpoch || P.Address < Next)
        continue;
      const unsigned Bytes = pieceAt(P, UINT8_MAX, {});
      const Object &Variable = Objects[P.Variable];
      bool IsFilled = false;
      All.push_back({cast_if_present<GlobalVariable>(Variable.Symbol),
                     Variable.offsetOf(P.Address),
                     assemble(P, 8 * Bytes, 0, IsFilled), H.LastWriter,
                     H.Store});
      Next = P.Address + Bytes;
    }
  }
  return All;
}

} // namespace llvm::wavefold::validate::interp
