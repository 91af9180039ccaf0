//===- Decode.cpp - From encodings to Instructions ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Decode/Decode.h"
#include "Sim/Support.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/xxhash.h"

#define DEBUG_TYPE "sim-decode"

namespace llvm::wavefold::sim {

static bool startsWithAny(StringRef Name,
                          std::initializer_list<StringRef> Prefixes) {
  return any_of(Prefixes,
                [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

static InstClass classify(StringRef Name) {
  if (Name.starts_with("V_"))
    return InstClass::VALU;
  if (Name.starts_with("DS_"))
    return InstClass::LDS;
  if (!Name.starts_with("S_"))
    return InstClass::VMEM;
  if (Name == "S_NOP")
    return InstClass::Nop;
  if (startsWithAny(Name, {"S_WAIT", "S_DELAY_ALU"}))
    return InstClass::Wait;
  if (startsWithAny(Name,
                    {"S_LOAD", "S_BUFFER", "S_DCACHE", "S_MEM", "S_PREFETCH"}))
    return InstClass::SMEM;
  if (startsWithAny(Name,
                    {"S_BRANCH", "S_CBRANCH", "S_SETPC", "S_SWAPPC", "S_CALL"}))
    return InstClass::Branch;
  if (startsWithAny(Name,
                    {"S_BARRIER", "S_CLAUSE", "S_ENDPGM", "S_SENDMSG",
                     "S_SLEEP", "S_SETPRIO", "S_INST_PREFETCH", "S_TRAP"}))
    return InstClass::Other;
  return InstClass::SALU;
}

/// These only affect timing, caches or hazards, none of which is modelled.
static bool hasNoModelledEffect(StringRef Name) {
  return is_contained({"S_NOP",
                       "V_NOP",
                       "DS_NOP",
                       "S_CLAUSE",
                       "S_DELAY_ALU",
                       "S_SETPRIO",
                       "S_WAKEUP",
                       "S_INST_PREFETCH",
                       "S_WAITCNT_DEPCTR",
                       "S_WAITCNT_EXPCNT",
                       "S_WAITCNT_VSCNT",
                       "S_INCPERFLEVEL",
                       "S_DECPERFLEVEL",
                       "S_ICACHE_INV",
                       "S_GL1_INV",
                       "V_PIPEFLUSH",
                       "S_WAIT_EXPCNT",
                       "S_WAIT_STORECNT",
                       "S_WAIT_BVHCNT",
                       "S_WAIT_EVENT",
                       "S_SINGLEUSE_VDST",
                       "S_VERSION",
                       "V_CLREXCP"},
                      Name) ||
         startsWithAny(Name, {"S_DCACHE_INV", "S_DCACHE_WB", "BUFFER_WB",
                              "BUFFER_INV", "BUFFER_GL", "GLOBAL_WB",
                              "GLOBAL_INV", "S_PREFETCH", "S_BUFFER_PREFETCH",
                              "S_ATC_PROBE", "S_TTRACEDATA"});
}

static std::optional<ControlOp>
decodeControl(const Disassembler &Dis, const Disassembled &D, uint64_t Next) {
  using C = ControlOp;
  const uint16_t Imm = D.bits(0, 0, 16);
  const uint64_t Target = Next + 4 * int64_t(int16_t(Imm));
  const unsigned MaskDwords = Dis.WaveSize / 32;
  const Operand SCC = Operand::registers(reg::SCC),
                VCC = Operand::registers(reg::VCC, MaskDwords),
                Exec = Operand::registers(reg::Exec, MaskDwords);
  auto SetMode = [&](unsigned Offset) {
    return C{C::SetRegister,
             {},
             Operand::constant(Imm),
             0,
             uint16_t(1 | Offset << 6 | 3 << 11)};
  };
  constexpr unsigned DebugTrap = 3;
  enum : unsigned { Interrupt = 1, DeallocateVGPRs = 3, GetRealTime = 0x83 };

  // GFX12 counts an invalidation as a load.
  if (hasNoModelledEffect(D.Name))
    return C{C::Nothing,
             D.Name == "GLOBAL_INV" ? Operand::constant(0) : Operand()};
  if ((D.Name == "S_TRAP" && Imm == DebugTrap) ||
      (D.Name == "S_SENDMSG" &&
       (Imm == Interrupt ||
        (Dis.GPU.Generation >= 11 && Imm == DeallocateVGPRs))))
    return C{};
  if (D.Name.starts_with("S_SENDMSG_RTN"))
    return D.bits(0, 0, 8) == GetRealTime
               ? C{C::Clock, D.SDst}
               : C{C::Query, D.SDst, Operand::constant(0)};

  // Of the numbered barriers, only the workgroup's exists: number -1.
  constexpr unsigned InlineMinusOne = 193;
  if (D.Name == "S_BARRIER_WAIT" && Imm == UINT16_MAX)
    return C{C::AwaitBarrier};
  if (D.Name.starts_with("S_BARRIER_SIGNAL") &&
      D.bits(0, 0, 8) == InlineMinusOne)
    return C{C::SignalBarrier, D.Name.contains("ISFIRST") ? SCC : Operand()};
  return StringSwitch<std::optional<C>>(D.Name)
      .Case("S_ENDPGM", C{C::End})
      .Case("S_BARRIER", C{C::Barrier})
      .Case("DS_GWS_BARRIER", C{C::GridBarrier, {}, D.Data})
      .Cases("S_SLEEP", "S_SLEEP_VAR", C{C::Sleep})
      .Case("S_GET_WAVEID_IN_WORKGROUP", C{C::Query, D.SDst})
      .Case("S_TRAP", C{C::Trap})
      .Case("S_BRANCH", C{C::BranchIfZero, {}, Operand::constant(0), Target})
      .Case("S_CBRANCH_SCC0", C{C::BranchIfZero, {}, SCC, Target})
      .Case("S_CBRANCH_SCC1", C{C::BranchIfNotZero, {}, SCC, Target})
      .Case("S_CBRANCH_VCCZ", C{C::BranchIfZero, {}, VCC, Target})
      .Case("S_CBRANCH_VCCNZ", C{C::BranchIfNotZero, {}, VCC, Target})
      .Case("S_CBRANCH_EXECZ", C{C::BranchIfZero, {}, Exec, Target})
      .Case("S_CBRANCH_EXECNZ", C{C::BranchIfNotZero, {}, Exec, Target})
      .Cases("S_GETPC_B64", "S_SETPC_B64", "S_SWAPPC_B64",
             C{C::Call, D.SDst, D.Src[0]})
      .Case("S_CALL_B64", C{C::Call, D.SDst, Operand::constant(Target)})
      .Case("S_GETREG_B32", C{C::GetRegister, D.SDst, {}, 0, Imm})
      .Case("S_SETREG_B32", C{C::SetRegister, {}, D.SDst, 0, Imm})
      .Case("S_SETREG_IMM32_B32",
            C{C::SetRegister, {}, Operand::constant(D.literal()), 0, Imm})
      .Case("S_ROUND_MODE", SetMode(0))
      .Case("S_DENORM_MODE", SetMode(4))
      .Cases("S_MEMTIME", "S_MEMREALTIME", C{C::Clock, D.SDst})
      .Case("S_SET_GPR_IDX_ON",
            C{C::IndexingOn, {}, D.Src[0], 0, uint16_t(D.bits(0, 8, 4))})
      .Case("S_SET_GPR_IDX_OFF", C{C::IndexingOff})
      .Default(std::nullopt);
}

static std::optional<WaitOp> decodeWait(const Disassembler &Dis,
                                        const Disassembled &D) {
  const unsigned Imm = D.bits(0, 0, 16);
  if (D.Name == "S_WAITCNT")
    return Dis.GPU.Generation >= 12 ? WaitOp::all() : Dis.decodeWait(Imm);
  constexpr unsigned Any = ~0u;
  if (D.SDst.isRegister())
    return std::nullopt;
  return StringSwitch<std::optional<WaitOp>>(D.Name)
      .Cases("S_WAITCNT_VMCNT", "S_WAIT_LOADCNT", WaitOp{Imm})
      .Case("S_WAITCNT_LGKMCNT", WaitOp{Any, Imm})
      .Case("S_WAIT_DSCNT", WaitOp{Any, Any, Imm})
      .Case("S_WAIT_KMCNT", WaitOp{Any, Any, Any, Imm})
      .Case("S_WAIT_SAMPLECNT", WaitOp{Any, Any, Any, Any, Imm})
      .Case("S_WAIT_LOADCNT_DSCNT", WaitOp{Imm >> 8 & 63, Any, Imm & 63})
      .Case("S_WAIT_STORECNT_DSCNT", WaitOp{Any, Any, Imm & 63})
      .Case("S_WAIT_IDLE", WaitOp::all())
      .Default(std::nullopt);
}

static std::optional<LaneOp> decodeLanes(const Disassembled &D) {
  auto Action =
      StringSwitch<std::optional<LaneOp::Kind>>(D.Name)
          .Case("V_READLANE_B32", LaneOp::ReadLane)
          .Case("V_READFIRSTLANE_B32", LaneOp::ReadFirstLane)
          .Case("V_WRITELANE_B32", LaneOp::WriteLane)
          .Case("V_SWAP_B32", LaneOp::Swap)
          .Case("V_SWAP_B16", LaneOp::SwapHalves)
          .Cases("V_PERMLANE16_B32", "V_PERMLANE16_VAR_B32", LaneOp::PermLane16)
          .Cases("V_PERMLANEX16_B32", "V_PERMLANEX16_VAR_B32",
                 LaneOp::PermLaneX16)
          .Case("V_PERMLANE64_B32", LaneOp::PermLane64)
          .Case("DS_SWIZZLE_B32", LaneOp::Swizzle)
          .Case("DS_PERMUTE_B32", LaneOp::Permute)
          .Case("DS_BPERMUTE_B32", LaneOp::BackPermute)
          .Default(std::nullopt);
  if (!Action)
    return std::nullopt;
  if (D.Name.starts_with("DS_"))
    return LaneOp{*Action, D.VDst, {D.VAddr, D.Data}, uint16_t(D.Offset.Value)};
  if (*Action == LaneOp::SwapHalves) {
    auto Whole = [](const Operand &Half) {
      return Operand::registers(Half.Reg & ~HighHalf);
    };
    return LaneOp{*Action,
                  Whole(D.VDst),
                  {Whole(D.Src[0])},
                  uint16_t(D.bits(0, 24) | D.bits(0, 7) << 1)};
  }
  // v_permlane16 keeps its two flags in op_sel.
  return LaneOp{*Action,
                D.VDst,
                {D.Src[0], D.Src[1], D.Src[2]},
                0,
                bool(D.bits(0, 12)),
                bool(D.bits(0, 11)),
                D.Name.contains("_VAR_")};
}

static std::optional<HashedOp> decodeHashed(const Target &GPU,
                                            const Disassembled &D) {
  HashedOp Op;
  if (D.Name.starts_with("IMAGE_")) {
    const bool IsGFX12 = GPU.Generation >= 12;
    Op.Salt = mix(D.ImageOpcode, D.bits(0, IsGFX12 ? 22 : 8, 4));
    Op.IsSample = IsGFX12 && D.IsSample;
    Op.Inputs = {D.Resource, D.Sampler};
    Op.Inputs.append(D.Coordinates);
    Op.DwordsPerDimension = D.DwordsPerDimension;
    Op.Form = D.Form;
  } else if (D.Name.contains("BUFFER_") && D.Name.contains("_FORMAT_")) {
    Op.Salt = mix(xxh3_64bits(D.Name), D.Offset.Value);
    Op.Inputs = {D.Resource, D.SOffset, D.VAddr};
  } else {
    return std::nullopt;
  }
  if (D.Name.contains("_ATOMIC_") || D.Name.contains("_LDS") ||
      !D.Data.isRegister())
    return std::nullopt;
  (D.Name.contains("_STORE") ? Op.Stored : Op.Dst) = D.Data;
  return Op;
}

namespace {

/// Fills in an instruction's lists of registers.
struct RegisterLister {
  Instruction &I;

  static void add(SmallVectorImpl<Operand> &List, ArrayRef<Operand> Operands) {
    copy_if(Operands, std::back_inserter(List),
            [](const Operand &Op) { return Op.isRegister(); });
  }
  void operator()(const AluOp &Op) const {
    add(I.Reads, {Op.Src[0], Op.Src[1], Op.Src[2], Op.FlagIn});
    add(I.Writes, {Op.Dst, Op.FlagOut});
  }
  void operator()(const DualOp &Op) const {
    (*this)(Op.X);
    (*this)(Op.Y);
  }
  void operator()(const LaneOp &Op) const {
    add(I.Reads, Op.Src);
    add(I.Writes, Op.Dst);
    if (Op.Action == LaneOp::Swap || Op.Action == LaneOp::SwapHalves) {
      add(I.Reads, Op.Dst);
      add(I.Writes, Op.Src[0]);
    }
  }
  void operator()(const MemoryOp &Op) const {
    add(I.Reads, {Op.Base, Op.ScalarOffset, Op.VectorOffset, Op.Index, Op.Data,
                  Op.Second});
    add(I.Writes, Op.Dst);
  }
  void operator()(const HashedOp &Op) const {
    add(I.Reads, Op.Inputs);
    add(I.Reads, Op.Stored);
    add(I.Writes, Op.Dst);
  }
  void operator()(const MatrixOp &Op) const {
    add(I.Reads, {Op.A, Op.B, Op.C, Op.Indices});
    add(I.Writes, Op.Dst);
  }
  void operator()(const ControlOp &Op) const {
    add(I.Reads, Op.Src);
    add(I.Writes, Op.Dst);
  }
  void operator()(const WaitOp &) const {}
  void operator()(const Unimplemented &) const {}
};

} // namespace

Instruction decode(const Disassembler &Dis, ArrayRef<uint8_t> Bytes,
                   uint64_t Address) {
  Instruction I;
  I.Address = Address;
  std::optional<Disassembled> D = Dis.disassemble(Bytes);
  if (!D) {
    I.Size = 4;
    I.Op = Unimplemented{false};
    return I;
  }
  LLVM_DEBUG(dbgs() << hex(Address) << ": " << D->OpcodeName << " runs as '"
                    << D->Name << "'\n");
  I.Size = D->Size;
  I.Opcode = D->Opcode;
  I.Class = classify(D->Name);
  auto Take = [&](auto Op) {
    if (Op)
      I.Op = std::move(*Op);
    return Op.has_value();
  };
  if (!(Take(decodeDual(Dis, *D)) ||
        (D->SecondName.empty() && Take(decodeAlu(Dis, *D))) ||
        Take(decodeWait(Dis, *D)) ||
        Take(decodeControl(Dis, *D, Address + I.Size)) ||
        Take(decodeLanes(*D)) || Take(decodeMatrix(Dis, *D)) ||
        Take(decodeHashed(Dis.GPU, *D))))
    Take(decodeMemory(Dis.GPU, *D));
  std::visit(RegisterLister{I}, I.Op);

  // Tuples near the end of a register file can be encoded, but do not exist.
  auto Overruns = [](const Operand &Op) {
    return Op.Reg + Op.Dwords > (Op.isVector() ? reg::End : reg::NumScalar);
  };
  if (any_of(I.Reads, Overruns) || any_of(I.Writes, Overruns)) {
    I.Op = Unimplemented{false};
    I.Reads.clear();
    I.Writes.clear();
  }
  for (const Operand &Op : concat<const Operand>(I.Reads, I.Writes)) {
    if (!Op.isVector() && Op.Reg >= reg::TTMP0)
      continue;
    unsigned &Count = Op.Reg >= reg::AGPR0 ? I.Needs.AGPRs
                      : Op.isVector()      ? I.Needs.VGPRs
                                           : I.Needs.SGPRs;
    Count = std::max(Count, Op.Reg % 256u + Op.Dwords);
  }
  return I;
}

} // namespace llvm::wavefold::sim
