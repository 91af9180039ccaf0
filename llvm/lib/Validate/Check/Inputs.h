//===- Inputs.h - The inputs of one launch ----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Nothing is known about a kernel's buffers, so their contents are made up as
/// the interpreter first reads them, to suit the type that it reads. The
/// machine code then finds the same bytes, and junk in all others.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_CHECK_INPUTS_H
#define LLVM_LIB_VALIDATE_CHECK_INPUTS_H

#include "Validate/Check/Harness.h"
#include "Validate/Check/Numbers.h"
#include "Validate/IR/Interpreter.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

namespace llvm::wavefold::sim {
class GlobalMemory;
} // namespace llvm::wavefold::sim

namespace llvm::wavefold::validate {

using ByteMap = std::map<uint64_t, uint8_t>;

/// Everything that the inputs depend on.
struct Plan {
  uint64_t Seed = 0;
  Dim3 Grid = {1, 1, 1}, Block = {1, 1, 1}, FirstGroup = {}, GlobalOffset = {};
  Mood Arguments = Mood::wild(), Memory = Mood::wild();
  /// Exceptions to Memory, by window.
  SmallDenseMap<unsigned, Mood> Buffers;
  /// Pointers that may alias lead to nearly the same place.
  bool Aliases = false;
  /// See Launch::SettlesRaces.
  bool SettlesRaces = false;
  /// Bytes that are not made up.
  ByteMap Fixed;
  /// How often each work-item has been given other inputs.
  DenseMap<uint32_t, unsigned> Redraws;

  // For a harness: about how many records are enabled, and those that are not.
  unsigned EnabledPercent = 100;
  DenseSet<uint32_t> Disabled;

  /// The number of a harness's record for a work-item of the launch.
  uint32_t recordOf(uint32_t WorkItem) const {
    return WorkItem / Block[0] * Harness::MaxBlock + WorkItem % Block[0];
  }
};

/// Whether the memory at \p Address is made up: a buffer, or an image.
bool isBuffer(uint64_t Address);

/// Where OpenCL's printf puts its arguments. It is a buffer like any other.
uint64_t printfBuffer();

/// Where a harness's buffer is.
uint64_t addressOf(Harness::Buffer Which);

/// The bytes that a kernel's arguments take, and where each starts.
struct ArgumentLayout {
  explicit ArgumentLayout(const Function &Kernel);
  /// The argument that holds the byte at \p Address, if any.
  const Argument *argumentAt(uint64_t Address) const;

  const Function &Kernel;
  SmallVector<uint32_t> Offsets;
  uint32_t Bytes = 0;
};

class Inputs final : public Environment {
public:
  /// \p Published has the dispatch packet and the hidden arguments.
  Inputs(const Plan &P, const ArgumentLayout &Layout, const Harness *H,
         const Numbers &Source, sim::GlobalMemory &Published);

  APInt input(const Request &R) override;

  /// What an aligned dword of a buffer or of the arguments holds at the start.
  uint32_t dword(uint64_t Address) const;
  APInt bytes(uint64_t Address, unsigned Count) const;

  /// The requests that made something up, in their order.
  std::vector<Request> Reads;
  const Plan &P;
  const ArgumentLayout &Layout;
  /// Null for a user's kernel.
  const Harness *const H;

private:
  struct Cell {
    uint32_t Value = 0;
    /// The bits of Value that are settled.
    uint32_t Known = 0;
  };
  bool isKnown(uint64_t Address, unsigned Count) const;
  void settle(uint64_t Address, uint8_t Byte);
  APInt makeUp(const Request &R, unsigned Bits);
  APInt makeUpField(const Request &R, unsigned Bits, Dice &D);
  APInt makeUpNumber(Type *Ty, Mood How, uint32_t WorkItem, Dice &D);
  APInt makeUpPointer(Type *Ty, uint64_t Buffer, bool IsWild, Dice &D) const;
  uint64_t bufferFor(unsigned Number, bool MayAlias, Dice &D) const;

  const Numbers &Source;
  sim::GlobalMemory &Published;
  /// Keyed by a quarter of the address.
  DenseMap<uint64_t, Cell> Cells;
  /// Each work-item's last two numbers.
  std::vector<SmallVector<APInt, 2>> Recent;
};

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_CHECK_INPUTS_H
