//===- Memory.h - The interpreter's memory ----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each byte holds a set of values, and knows who used it since the last
/// barrier. A value that is loaded as it was stored keeps its range and its
/// object.
///
/// A load can race with a store that runs later. The launch is then run again,
/// and that load is loose.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_MEMORY_H
#define LLVM_LIB_VALIDATE_IR_MEMORY_H

#include "Validate/IR/Interpreter.h"
#include "Validate/IR/Objects.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::wavefold::validate::interp {

/// The same as a Scalar says, for one byte.
struct Byte {
  uint32_t Object = 0;
  uint8_t Bits = 0, Loose = 0;
  /// It is byte Index of a value of Size bytes. Size is 0 before the first use.
  uint8_t Index = 0, Size = 0;
  Scalar::StateTy State = Scalar::Defined;
  bool MayBePoison = false, HasRange = false;

  static Byte of(const Scalar &S, unsigned Index);
};

/// The first byte of an access that is known to be within bounds.
struct Place {
  Space Where = Space::Global;
  uint64_t Address = 0;
  /// If it is in a variable in global memory, that variable's number.
  uint32_t Variable = 0;
  /// A buffer's range check: bytes from here on read as 0, and ignore writes.
  uint64_t BytesInRange = UINT64_MAX;

  Place operator+(uint64_t Offset) const {
    return {Where, Address + Offset, Variable};
  }
};

/// Who makes an access.
struct Accessor {
  uint32_t WorkItem = 0;
  const Instruction *At = nullptr;
  /// The program promises that the bytes never change.
  bool IsInvariant = false;
};

/// Writes of one kind, other than Plain, give the same result in any order.
enum WriteKind : uint8_t { NoWrite, Plain, Unordered, FirstCommuting };

class Memory {
public:
  /// Gives a byte of a variable's initializer.
  using Initializer = std::function<Byte(const Object &, uint64_t Offset)>;

  Memory(const ObjectTable &Objects, Initializer Initial);
  ~Memory();

  /// Forgets the races as well, unless the same launch is run again.
  void startLaunch(Environment &NewInputs, bool IsRepeat, bool InOrder);
  void startGroup(uint32_t FirstWorkItem, unsigned Size);
  void passBarrier() { ++Epoch; }
  void releaseStack(uint32_t WorkItem);

  /// \p Ty is what an input is asked for as.
  Scalar load(Place P, unsigned Bytes, Type *Ty, const Accessor &Who);
  /// What the bytes hold, if the accesses so far ran in the typical order.
  Scalar peek(Place P, unsigned Bytes, Type *Ty, const Accessor &Who);
  void store(Place P, const Scalar &Value, const Accessor &Who,
             unsigned Kind = Plain);
  /// Makes bytes of a stack undef.
  void forget(uint32_t WorkItem, uint64_t Address, uint64_t Bytes);
  /// How many bytes at \p P are best copied as one value, up to \p Limit.
  unsigned pieceAt(Place P, uint64_t Limit, const Accessor &Who);

  std::vector<Written> written();
  bool isFull() const;

  /// Set when a load that has already run turns out to race.
  bool FoundRace = false;
  bool LoadHasRaced = false, Communicates = false;
  /// Set when bytes are both written and loaded as invariant.
  bool BrokeInvariant = false;

private:
  struct Page;
  struct History;
  Page *&entry(Place P, uint32_t WorkItem);
  Page &page(Place P, uint32_t WorkItem);
  template <class Fn>
  void forEachByte(Place P, unsigned Bytes, uint32_t WorkItem, Fn F);
  void fill(Place P, unsigned Bytes, Type *Ty, const Accessor &Who);
  Scalar assemble(Place P, unsigned Width, uint32_t WorkItem, bool &IsFilled);
  bool noteRead(History &H, Place P, const Accessor &Who);
  unsigned noteWrite(History &H, Place P, const Accessor &Who, unsigned Kind);

  const ObjectTable &Objects;
  Initializer Initial;
  Environment *Inputs = nullptr;
  /// A load that races is not made loose.
  bool SettlesRaces = false;
  std::vector<std::unique_ptr<Page>> Pool;
  std::vector<Page *> Free;
  DenseMap<uint64_t, Page *> GlobalPages, LocalPages;
  std::vector<std::vector<Page *>> Stacks;
  uint32_t FirstItem = 0;
  /// Barriers and the starts of groups divide the launch into epochs.
  uint32_t Epoch = 0, FirstEpochOfGroup = 0;
  /// The bytes whose loads race in an epoch. Epoch 0 stands for all.
  DenseSet<std::pair<uint64_t, uint32_t>> Races;
};

} // namespace llvm::wavefold::validate::interp

#endif // LLVM_LIB_VALIDATE_IR_MEMORY_H
