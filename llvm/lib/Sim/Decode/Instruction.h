//===- Instruction.h - Decoded instructions ---------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An instruction in the form that is executed. Apart from its opcode, which
/// execution does not use, nothing in it depends on the encoding or the target.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_DECODE_INSTRUCTION_H
#define LLVM_LIB_SIM_DECODE_INSTRUCTION_H

#include "ISA/AluTable.h"
#include "ISA/Atomics.h"
#include "ISA/Semantics/Modifiers.h"
#include "ISA/Texels.h"
#include "Sim/Target.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace llvm::wavefold::isa {
class MatrixInstruction;
} // namespace llvm::wavefold::isa

namespace llvm::wavefold::sim {
using isa::MaxLanes;

/// One numbering of all registers. SGPRs start at 0.
namespace reg {
enum : unsigned {
  /// The trap handler's 16 registers. GFX12 has the workgroup's ID in them.
  TTMP0 = 112,
  FlatScratch = 128,
  VCC = 130,
  Exec = 132,
  M0 = 134,
  SCC,
  NumScalar,
  VGPR0 = 256,
  AGPR0 = 512,
  End = 768
};
} // namespace reg

struct Operand {
  enum : uint8_t { Absent, Constant, Register } Kind = Absent;
  uint8_t Dwords = 0;
  uint16_t Reg = 0;
  uint64_t Value = 0;

  static Operand constant(uint64_t Value) { return {Constant, 0, 0, Value}; }
  static Operand registers(unsigned First, unsigned Dwords = 1) {
    return {Register, uint8_t(Dwords), uint16_t(First), 0};
  }

  explicit operator bool() const { return Kind != Absent; }
  bool isRegister() const { return Kind == Register; }
  bool isVector() const { return Reg >= reg::VGPR0; }
  /// Some of the registers of a tuple. A constant is its own every part.
  Operand part(unsigned First, unsigned Count = 1) const {
    return isRegister() ? registers(Reg + First, Count) : *this;
  }
};

class RegisterSet {
public:
  void add(unsigned Reg) { Words[Reg / 64] |= uint64_t(1) << Reg % 64; }
  bool meets(const RegisterSet &Other) const {
    uint64_t Common = 0;
    for (unsigned N = 0; N < NumWords; ++N)
      Common |= Words[N] & Other.Words[N];
    return Common;
  }
  template <class Fn> void removeIf(Fn Test) {
    for (unsigned N = 0; N < NumWords; ++N)
      for (uint64_t Left = Words[N]; Left; Left &= Left - 1)
        if (Test(64 * N + countr_zero(Left)))
          Words[N] ^= Left & -Left;
  }

private:
  static constexpr unsigned NumWords = reg::End / 64;
  uint64_t Words[NumWords] = {};
};

/// Where each lane of a DPP instruction takes its first source from.
struct LaneShuffle {
  uint8_t Source[MaxLanes];
  /// The lanes whose source is in range, and those that may write.
  uint64_t InRange, Writes;
  /// An invalid source reads as zero, instead of disabling the lane.
  bool ZeroFills;
  bool FetchesInactive;
};

/// An instruction of the table of semantics.
struct AluOp {
  const isa::AluSemantics *Semantics = nullptr;
  bool IsVector = false;
  /// isa::AluSemantics::RunFloats applies, given sources with their signs.
  bool HasFloatRows = false;
  /// The operands that M0 is added to: bits 0-2 for sources, 3 for Dst.
  uint8_t Relative = 0;
  sem::Modifiers Mods;
  /// The denormal modes, as a set, in which sources need no sem::readSource and
  /// the result no sem::finishResult. Most instructions need neither.
  uint16_t PlainSourceModes[3] = {}, PlainResultModes = 0;
  Operand Dst, Src[3], FlagIn, FlagOut;
  std::shared_ptr<const LaneShuffle> Shuffle;
};

/// VOPD, or an instruction with a result of 128 bits. Both halves read before
/// either writes.
struct DualOp {
  AluOp X, Y;
};

struct LaneOp {
  enum Kind : uint8_t {
    ReadLane,
    ReadFirstLane,
    WriteLane,
    Swap,
    SwapHalves,
    PermLane16,
    PermLaneX16,
    PermLane64,
    Swizzle,
    Permute,
    BackPermute
  } Action;
  Operand Dst, Src[3];
  /// For SwapHalves, bits 0 and 1 pick the high half of Dst and of Src[0].
  uint16_t Offset = 0;
  bool ZeroFills = false, FetchesInactive = false;
  /// For PermLane16 and PermLaneX16, each lane has its own selector in Src[1].
  bool IsVariable = false;
};

struct MemoryOp {
  enum Space : uint8_t {
    Scalar,
    ScalarBuffer,
    Global,
    Flat,
    Scratch,
    Buffer,
    Local
  } Segment;
  /// LoadToLocal puts a dword for each lane in LDS, from M0 plus Offset on.
  /// Count is an atomic for the whole wave, whose operand is the number of
  /// active lanes.
  enum Kind : uint8_t { Load, Store, Atomic, LoadToLocal, Count } Action;
  /// Which half of the register a 16-bit load or store uses.
  enum Half : uint8_t { Whole, Low, High } Part = Whole;
  uint8_t Bytes = 0;
  bool Signed = false;
  /// ds_read2 and ds_write2 make a second access, at SecondOffset.
  bool Paired = false;
  /// For a buffer, Base is the descriptor.
  Operand Base, ScalarOffset, VectorOffset, Index;
  int32_t Offset = 0, SecondOffset = 0;
  /// Second is ds_write2's other value, or what an atomic compares with.
  Operand Dst, Data, Second;
  isa::AtomicFunction Combine = nullptr;
  /// Each lane's address is a dword after that of the lane before.
  bool AddsLane = false;
  /// It asks to see, or to be seen by, other workgroups at once.
  bool IsCoherent = false;
};

struct MatrixOp {
  std::shared_ptr<const isa::MatrixInstruction> Semantics;
  /// A constant C has the value of each pair of its registers.
  Operand Dst, A, B, C, Indices;
  /// The bits of each register of Dst that are not written.
  uint32_t KeptBits = 0;
};

/// An access to an image or to a buffer with a format, which stands for a hash
/// of its inputs.
struct HashedOp {
  /// Tells opcodes and their modifiers apart.
  uint64_t Salt = 0;
  /// It counts as a sample, and not as a load, on GFX12.
  bool IsSample = false;
  SmallVector<Operand, 4> Inputs;
  /// Before GFX10 the encoding does not say how many coordinates there are.
  /// Inputs.back() then grows by this many registers for each dimension.
  unsigned DwordsPerDimension = 0;
  Operand Dst, Stored;
  /// If set, Inputs has the resource, the sampler and the address, and the hash
  /// is that of ISA/Texels.h.
  std::optional<isa::ImageForm> Form;
};

struct ControlOp {
  enum Kind : uint8_t {
    Nothing,
    End,
    Barrier,
    Sleep,
    Trap,
    /// To Target, if Src is or is not zero.
    BranchIfZero,
    BranchIfNotZero,
    /// Saves the next address in Dst, if any, and jumps to Src, if any.
    Call,
    GetRegister,
    SetRegister,
    Clock,
    IndexingOn,
    IndexingOff,
    /// The two halves of Barrier. A signal sets Dst if it is the first.
    SignalBarrier,
    AwaitBarrier,
    /// Waits for as many other waves of the launch as Src says.
    GridBarrier,
    /// Dst gets Src, or else the wave's number, as late as from a scalar load.
    Query,
  } Action = Nothing;
  Operand Dst, Src;
  uint64_t Target = 0;
  uint16_t Immediate = 0;
};

/// Waits until no more than this many accesses are outstanding.
struct WaitOp {
  unsigned VectorMemory = ~0u, LocalOrScalar = ~0u;
  /// GFX12 counts these apart.
  unsigned Local = ~0u, Scalar = ~0u, Samples = ~0u;

  static WaitOp all() { return {0, 0, 0, 0, 0}; }
};

struct Unimplemented {
  bool IsDecodable = true;
};

/// The classes that executed instructions are counted by.
enum class InstClass : uint8_t {
  VALU,
  SALU,
  VMEM,
  SMEM,
  LDS,
  Branch,
  Wait,
  Nop,
  Other
};
constexpr unsigned NumInstClasses = unsigned(InstClass::Other) + 1;

struct Instruction {
  uint64_t Address = 0;
  unsigned Size = 0;
  /// LLVM's real opcode, for isa::instrInfo. None if LLVM 19 has none for the
  /// bytes. For a 16-bit instruction on a high half, that of its twin on whole
  /// registers: see HalfRegisters.h.
  std::optional<unsigned> Opcode;
  InstClass Class = InstClass::Other;
  /// It has been executed, with an active lane if it is a vector instruction.
  bool Reached = false;
  /// The instruction at Address + Size, once it has been fetched.
  Instruction *Next = nullptr;
  std::variant<Unimplemented, AluOp, DualOp, LaneOp, MemoryOp, HashedOp,
               ControlOp, WaitOp, MatrixOp>
      Op;
  /// The registers that must not be awaiting a load, and those to trace.
  SmallVector<Operand, 3> Reads, Writes;
  /// The registers of Reads.
  RegisterSet ReadFilter;
  /// What a descriptor must allocate for those to exist.
  RegisterCounts Needs;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_DECODE_INSTRUCTION_H
