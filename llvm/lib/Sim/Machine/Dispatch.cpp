//===- Dispatch.cpp - The HSA launch convention ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Dispatch.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::sim {
using namespace amdhsa;
using namespace support::endian;

constexpr uint64_t PacketAddress = layout::baseOf(layout::Packet),
                   KernargAddress = layout::baseOf(layout::Kernarg);
constexpr unsigned QueueOffset = 64;
/// Scalar loads of arguments are widened beyond the last one.
constexpr unsigned KernargSlack = 64;

static std::string format(const Dim3 &D) {
  return formatv("{0},{1},{2}", D[0], D[1], D[2]);
}

Dispatch::Dispatch(const Kernel &K, Dim3 Grid, Dim3 Block, unsigned Dimensions)
    : K(K), Grid(Grid), Block(Block), Dimensions(Dimensions),
      LocalBytes(K.Descriptor.group_segment_fixed_size),
      Kernarg(K.KernargBytes + KernargSlack) {}

Error Dispatch::validate() const {
  if (!volume(Grid) || !volume(Block))
    return failure("the grid and the block must not have a size of 0");
  Dim3 Executed;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Executed[Axis] = Grid[Axis] - FirstGroup[Axis] * Block[Axis];
  if (volume(Executed) > MaxWorkItems)
    return failure(
        formatv("the grid {0} is too large: the limit is {1} work-items",
                format(Grid), MaxWorkItems));
  if (volume(Block) > K.MaxWorkItems)
    return failure(formatv(
        "the block {0} is too large: kernel '{1}' allows {2} work-items",
        format(Block), K.Name, K.MaxWorkItems));
  if (K.RequiredBlock && *K.RequiredBlock != Block)
    return failure(formatv("kernel '{0}' requires the block {1}", K.Name,
                           format(*K.RequiredBlock)));
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (K.HasUniformGroups && Grid[Axis] % Block[Axis])
      return failure(
          formatv("the grid {0} is not a multiple of the block {1}, and kernel "
                  "'{2}' was compiled for whole groups only",
                  format(Grid), format(Block), K.Name));
  if (LocalBytes > MaxLocalBytes)
    return failure(
        formatv("the launch needs {0} bytes of LDS: the limit is {1}",
                LocalBytes, MaxLocalBytes));
  if (K.Descriptor.private_segment_fixed_size > MaxScratchBytes)
    return failure(formatv("kernel '{0}' needs {1} bytes of scratch for each "
                           "work-item: the limit is {2}",
                           K.Name, K.Descriptor.private_segment_fixed_size,
                           MaxScratchBytes));
  return Error::success();
}

void Dispatch::setArgument(uint32_t Offset, unsigned Size, uint64_t Value) {
  assert(Offset + std::min(Size, 8u) <= Kernarg.size() &&
         "the value is outside the arguments");
  for (unsigned I = 0; I < std::min(Size, 8u); ++I)
    Kernarg[Offset + I] = Value >> 8 * I;
}

uint64_t Dispatch::allocateLocal(uint64_t Bytes, uint32_t Align) {
  uint64_t Address = alignTo(LocalBytes, Align);
  LocalBytes = SaturatingAdd(Address, Bytes);
  return Address;
}

uint64_t Dispatch::scratchBytes() const {
  bool IsDynamic =
      K.UsesDynamicStack || K.Descriptor.kernel_code_properties &
                                KERNEL_CODE_PROPERTY_USES_DYNAMIC_STACK;
  return alignTo(K.Descriptor.private_segment_fixed_size, 4) +
         (IsDynamic ? StackBytes : 0);
}

uint64_t Dispatch::hiddenValue(StringRef Kind) const {
  Kind.consume_front("hidden_");
  unsigned Axis = 0;
  if (Kind.ends_with("_x") || Kind.ends_with("_y") || Kind.ends_with("_z")) {
    Axis = Kind.back() - 'x';
    Kind = Kind.drop_back(2);
  }
  return StringSwitch<uint64_t>(Kind)
      .Case("block_count", Grid[Axis] / Block[Axis])
      .Case("group_size", Block[Axis])
      .Case("remainder", Grid[Axis] % Block[Axis])
      .Case("global_offset", GlobalOffset[Axis])
      .Case("grid_dims", Dimensions)
      .Case("dynamic_lds_size",
            LocalBytes - K.Descriptor.group_segment_fixed_size)
      .Case("private_base", layout::PrivateAperture)
      .Case("shared_base", layout::SharedAperture)
      .Case("queue_ptr", PacketAddress + QueueOffset)
      .Case("hostcall_buffer", HostcallBuffer)
      .Case("heap_v1", Heap)
      .Case("multigrid_sync_arg", GridState)
      .Case("printf_buffer", PrintfBuffer)
      .Case("default_queue", layout::baseOf(layout::Runtime))
      .Default(0);
}

void Dispatch::publish(GlobalMemory &Memory) {
  for (const Argument &Arg : K.HiddenArgs)
    setArgument(Arg.Offset, Arg.Size, hiddenValue(Arg.ValueKind));

  // The layouts are those of hsa_kernel_dispatch_packet_t and amd_queue_t.
  constexpr unsigned KernelDispatch = 2;
  write16le(&Packet[0], KernelDispatch);
  write16le(&Packet[2], Dimensions);
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    write16le(&Packet[4 + 2 * Axis], Block[Axis]);
    write32le(&Packet[12 + 4 * Axis], Grid[Axis]);
  }
  write32le(&Packet[24], scratchBytes());
  write32le(&Packet[28], LocalBytes);
  write64le(&Packet[40], KernargAddress);
  write32le(&Packet[QueueOffset + 64], layout::SharedAperture);
  write32le(&Packet[QueueOffset + 68], layout::PrivateAperture);

  Memory.mapReadOnly(PacketAddress, Packet, "dispatch packet");
  Memory.mapReadOnly(KernargAddress, Kernarg, "kernel argument segment");
}

void Dispatch::withdraw(GlobalMemory &Memory) const {
  for (uint64_t Address : {KernargAddress, PacketAddress})
    cantFail(Memory.unmap(Address), "the launch was not published");
}

Dim3 Dispatch::groupCounts() const {
  Dim3 Counts;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Counts[Axis] = divideCeil(Grid[Axis], Block[Axis]) - FirstGroup[Axis];
  return Counts;
}

Dim3 Dispatch::groupAt(uint64_t Number) const {
  Dim3 Group = groupCounts();
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    const uint32_t Count = Group[Axis];
    Group[Axis] = FirstGroup[Axis] + Number % Count;
    Number /= Count;
  }
  return Group;
}

Dim3 Dispatch::sizeOfGroup(const Dim3 &Group) const {
  Dim3 Size;
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    Size[Axis] = std::min(Block[Axis], Grid[Axis] - Group[Axis] * Block[Axis]);
  return Size;
}

sem::Mode Dispatch::initialMode(const Target &GPU) const {
  uint32_t Bits = K.Descriptor.compute_pgm_rsrc1;
  // GFX12 has neither bit, and acts as earlier targets do with these values.
  if (GPU.Generation >= 12)
    Bits = (Bits | COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP) &
           ~COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE;
  return {(Bits >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT & 0xff) |
          fieldOf(Bits, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP) << 8 |
          fieldOf(Bits, COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE) << 9};
}

void Dispatch::setScalarRegisters(const Target &GPU, const Dim3 &Group,
                                  unsigned Index, RegisterFile &Regs) const {
  unsigned Next = 0;
  auto Give = [&](bool Enabled, unsigned Dwords, uint64_t Value) {
    if (!Enabled || Next + Dwords > reg::TTMP0)
      return;
    Regs.write(Operand::registers(Next, Dwords), 0, {Value, 0});
    Next += Dwords;
  };

  // Each wave has scratch of its own, so all can have the same offset. Adding
  // it to the base takes a carry.
  constexpr uint64_t WaveOffset = 1 << 20;
  const uint64_t Scratch =
      (uint64_t(layout::Scratch) << layout::WindowBits) - WaveOffset;
  const uint64_t Swizzled = uint64_t(1) << 63,
                 AddsLaneUnbounded = uint64_t(1) << 55 | UINT32_MAX;
  const unsigned User = K.Descriptor.kernel_code_properties;
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER, 2,
       Scratch | Swizzled);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER, 2,
       AddsLaneUnbounded);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, 2, PacketAddress);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, 2,
       PacketAddress + QueueOffset);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 2,
       KernargAddress);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, 2, 0);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, 2, Scratch);
  Give(User & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE, 1,
       scratchBytes());

  const unsigned Preload = K.Descriptor.kernarg_preload;
  for (unsigned I = 0; I < fieldOf(Preload, KERNARG_PRELOAD_SPEC_LENGTH); ++I) {
    size_t Offset = 4 * (fieldOf(Preload, KERNARG_PRELOAD_SPEC_OFFSET) + I);
    Give(true, 1,
         Offset + 4 <= Kernarg.size() ? read32le(&Kernarg[Offset]) : 0);
  }

  const uint32_t System = K.Descriptor.compute_pgm_rsrc2;
  Next = fieldOf(System, COMPUTE_PGM_RSRC2_USER_SGPR_COUNT);
  if (GPU.Generation >= 12) {
    const uint32_t Z =
        System & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z ? Group[2] : 0;
    Regs.write(Operand::registers(reg::TTMP0 + 7), 0, {Group[1] | Z << 16, 0});
    Regs.write(Operand::registers(reg::TTMP0 + 8), 0, {Index << 25, 0});
    Regs.write(Operand::registers(reg::TTMP0 + 9), 0, {Group[0], 0});
  } else {
    for (unsigned Axis = 0; Axis < 3; ++Axis)
      Give(System & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << Axis, 1,
           Group[Axis]);
  }
  Give(System & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO, 1,
       uint64_t(Index == 0) << 31 |
           divideCeil(volume(sizeOfGroup(Group)), K.WaveSize));
  Give(System & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT &&
           !GPU.HasArchitectedScratch,
       1, WaveOffset);
}

uint64_t Dispatch::startWave(const Target &GPU, const Dim3 &Group,
                             unsigned Index, RegisterFile &Regs) const {
  setScalarRegisters(GPU, Group, Index, Regs);

  const Dim3 Size = sizeOfGroup(Group);
  const unsigned First = Index * K.WaveSize;
  const unsigned NumLanes =
      std::min<unsigned>(K.WaveSize, volume(Size) - First);
  const unsigned LastAxis =
      std::min(2u, fieldOf(K.Descriptor.compute_pgm_rsrc2,
                           COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID));
  Regs.write(Operand::registers(reg::Exec, 2), 0, {sem::lowMask(NumLanes), 0});

  uint64_t IDs[3][MaxLanes] = {};
  Dim3 ID = {First % Size[0], First / Size[0] % Size[1],
             First / Size[0] / Size[1]};
  for (unsigned Lane = 0; Lane < NumLanes; ++Lane) {
    for (unsigned Axis = 0; Axis <= LastAxis; ++Axis)
      IDs[GPU.PacksWorkItemIDs ? 0 : Axis][Lane] |=
          ID[Axis] << (GPU.PacksWorkItemIDs ? 10 * Axis : 0);
    for (unsigned Axis = 0; Axis < 3 && ++ID[Axis] == Size[Axis]; ++Axis)
      ID[Axis] = 0;
  }
  for (unsigned Axis = 0; Axis <= (GPU.PacksWorkItemIDs ? 0 : LastAxis); ++Axis)
    Regs.scatter(Operand::registers(reg::VGPR0 + Axis), sem::lowMask(NumLanes),
                 IDs[Axis]);

  // Firmware that preloads arguments skips the code that stands in for it.
  return K.Entry +
         (fieldOf(K.Descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH)
              ? 256
              : 0);
}

} // namespace llvm::wavefold::sim
