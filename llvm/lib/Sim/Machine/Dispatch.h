//===- Dispatch.h - The HSA launch convention -------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the runtime and the hardware set up before a kernel's first
/// instruction: the packet, the hidden arguments and the initial registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_MACHINE_DISPATCH_H
#define LLVM_LIB_SIM_MACHINE_DISPATCH_H

#include "Sim/Machine/GlobalMemory.h"
#include "Sim/Machine/RegisterFile.h"

namespace llvm::wavefold::sim {

constexpr uint64_t MaxGridSize = 1 << 28;
/// Bytes of scratch for each work-item: in all, and for a dynamic stack.
constexpr uint32_t MaxScratchBytes = 1 << 18, DynamicStackBytes = 1 << 16;

/// One launch of a kernel.
class Dispatch {
public:
  /// \p Grid counts work-items; \p Dimensions is what get_work_dim gives.
  Dispatch(const Kernel &K, Dim3 Grid, Dim3 Block, unsigned Dimensions);

  /// Checks the sizes against the kernel's and the simulator's limits.
  Error validate() const;

  /// Stores the low \p Size bytes of \p Value among the arguments.
  void setArgument(uint32_t Offset, unsigned Size, uint64_t Value);
  void setArgument(uint32_t Offset, ArrayRef<uint8_t> Bytes) {
    assert(Offset + Bytes.size() <= Kernarg.size() &&
           "the value is outside the arguments");
    copy(Bytes, Kernarg.begin() + Offset);
  }
  /// Reserves more LDS, and returns its address.
  uint64_t allocateLocal(uint64_t Bytes, uint32_t Align);

  /// Completes the arguments and the packet, and maps them. They live as long
  /// as this object.
  void publish(GlobalMemory &Memory);
  /// Undoes publish, so that \p Memory can serve another launch.
  void withdraw(GlobalMemory &Memory) const;

  /// Groups at the edge of the grid can be smaller than the block.
  Dim3 sizeOfGroup(const Dim3 &Group) const;
  Dim3 groupCounts() const;
  /// Groups are numbered from FirstGroup on, along the first axis first.
  uint64_t numGroups() const { return volume(groupCounts()); }
  Dim3 groupAt(uint64_t Number) const;
  uint64_t localBytes() const { return LocalBytes; }
  uint64_t scratchBytes() const;

  /// Sets up wave number \p Index of a group, whose registers have been reset,
  /// and returns its first address.
  uint64_t startWave(const Target &GPU, const Dim3 &Group, unsigned Index,
                     RegisterFile &Regs) const;
  sem::Mode initialMode(const Target &GPU) const;

  const Kernel &K;
  const Dim3 Grid, Block;
  /// What OpenCL adds to each global ID.
  Dim3 GlobalOffset = {};
  /// Groups before this one on any axis are left out.
  Dim3 FirstGroup = {};
  uint64_t MaxWorkItems = MaxGridSize;
  /// Where a runtime has what printf and malloc need.
  uint64_t HostcallBuffer = layout::baseOf(layout::Runtime),
           Heap = HostcallBuffer, PrintfBuffer = HostcallBuffer;
  uint32_t StackBytes = DynamicStackBytes;
  /// What grid.sync() uses in a cooperative launch: an address, or InHardware.
  uint64_t GridState = 0;
  static constexpr uint64_t InHardware = 1;

private:
  uint64_t hiddenValue(StringRef Kind) const;
  void setScalarRegisters(const Target &GPU, const Dim3 &Group, unsigned Index,
                          RegisterFile &Regs) const;

  const unsigned Dimensions;
  uint64_t LocalBytes;
  std::vector<uint8_t> Kernarg;
  /// The dispatch packet, followed by the queue.
  std::array<uint8_t, 256> Packet = {};
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_MACHINE_DISPATCH_H
