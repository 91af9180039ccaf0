//===- FrameAddress.cpp - Addresses of stack objects ----------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Stack/FrameAddress.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/RegisterScavenging.h"

using namespace llvm;
using namespace llvm::AMDGPU;

namespace {
/// Converts between a frame pointer and an address in its frame.
///
/// A frame starts at an even address. So where SCC must be kept, it travels in
/// the address's lowest bit: an add with carry puts it there.
class AddressBuilder {
public:
  AddressBuilder(MachineInstr &User, MachineBasicBlock::iterator Before,
                 int64_t Offset, bool KeepSCC)
      : User(User), ST(User.getMF()->getSubtarget<GCNSubtarget>()),
        Before(Before), Offset(Offset), Shift(wavefold::stackPointerShift(ST)),
        KeepSCC(KeepSCC) {}

  void toAddress(Register Dst, Register FrameReg) const {
    if (KeepSCC) {
      // The ones below the address pass the carry up to it.
      int64_t Scale = int64_t(1) << Shift;
      build(S_ADDC_U32, Dst)
          .addReg(FrameReg)
          .addImm(even() * Scale + Scale - 1);
      shift(S_LSHR_B32, Dst, Dst);
      takeSCC(Dst, 0, Offset & 1);
    } else if (Shift) {
      shift(S_LSHR_B32, Dst, FrameReg);
      build(S_ADD_I32, Dst).addReg(Dst, RegState::Kill).addImm(Offset);
    } else {
      build(S_ADD_I32, Dst).addReg(FrameReg).addImm(Offset);
    }
  }

  void toFramePointer(Register Reg) const {
    if (!KeepSCC) {
      build(S_ADD_I32, Reg).addReg(Reg, RegState::Kill).addImm(-Offset);
      shift(S_LSHL_B32, Reg, Reg);
      return;
    }
    build(S_ADDC_U32, Reg).addReg(Reg).addImm(-Offset);
    shift(S_LSHL_B32, Reg, Reg);
    takeSCC(Reg, Shift, false);
  }

private:
  int64_t even() const { return Offset & ~int64_t(1); }

  MachineInstrBuilder build(unsigned Opcode) const {
    return BuildMI(*User.getParent(), Before, User.getDebugLoc(),
                   ST.getInstrInfo()->get(Opcode));
  }

  MachineInstrBuilder build(unsigned Opcode, Register Dst) const {
    return build(Opcode).addDef(Dst);
  }

  void shift(unsigned Opcode, Register Dst, Register Src) const {
    if (Shift)
      build(Opcode, Dst).addReg(Src).addImm(Shift);
  }

  /// Moves \p Bit of \p Reg to SCC, and leaves \p Value in its place.
  void takeSCC(Register Reg, unsigned Bit, bool Value) const {
    build(S_BITCMP1_B32).addReg(Reg).addImm(Bit);
    build(Value ? S_BITSET1_B32 : S_BITSET0_B32, Reg).addImm(Bit).addReg(Reg);
  }

  MachineInstr &User;
  const GCNSubtarget &ST;
  MachineBasicBlock::iterator Before;
  int64_t Offset;
  unsigned Shift;
  bool KeepSCC;
};
} // namespace

unsigned wavefold::stackPointerShift(const GCNSubtarget &ST) {
  return ST.enableFlatScratch() ? 0 : ST.getWavefrontSizeLog2();
}

bool wavefold::isSCCLiveBefore(const MachineInstr &MI, const RegScavenger &RS) {
  return MI.readsRegister(SCC, /*TRI=*/nullptr) ||
         (RS.isRegUsed(SCC) && !MI.definesRegister(SCC, /*TRI=*/nullptr));
}

bool wavefold::spillWithoutVGPR(MachineInstr &Spill, Register FrameReg,
                                int64_t Offset, bool KeepSCC,
                                function_ref<void(Register)> Access) {
  const MachineFunction &MF = *Spill.getMF();
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  const Register Base =
      FrameReg ? FrameReg
               : MF.getInfo<SIMachineFunctionInfo>()->getStackPtrOffsetReg();
  if (Base == SP_REG ||
      (!TII.isSGPRSpill(Spill) && !TII.isWWMRegSpillOpcode(Spill.getOpcode())))
    return false;

  auto Build = [&](unsigned Opcode) {
    return BuildMI(*Spill.getParent(), Spill, Spill.getDebugLoc(),
                   TII.get(Opcode));
  };
  const int64_t Scale = int64_t(1) << stackPointerShift(ST);
  if (!FrameReg) {
    // A frame at address zero has a fixed size, and its end is the stack
    // pointer.
    Build(S_MOV_B32).addDef(Base).addImm(Offset * Scale);
    Access(Base);
    Build(S_MOV_B32).addDef(Base).addImm(MF.getFrameInfo().getStackSize() *
                                         Scale);
    return true;
  }
  auto Move = [&](int64_t Bytes) {
    Build(KeepSCC ? S_ADDC_U32 : S_ADD_I32)
        .addDef(Base)
        .addReg(Base)
        .addImm(Bytes * Scale);
    if (!KeepSCC)
      return;
    // The sum is even but for the carry that came in.
    Build(S_BITCMP1_B32).addReg(Base).addImm(0);
    Build(S_BITSET0_B32).addDef(Base).addImm(0).addReg(Base);
  };
  Move(Offset);
  Access(Base);
  Move(-Offset);
  return true;
}

/// The SGPR that \p MI writes without reading it, if there is one.
static Register overwrittenSGPR(const MachineInstr &MI,
                                const SIRegisterInfo &TRI) {
  if (!SIInstrInfo::isSALU(MI) || MI.getNumExplicitDefs() != 1)
    return {};
  Register Dst = MI.getOperand(0).getReg();
  return SGPR_32RegClass.contains(Dst) && !MI.readsRegister(Dst, &TRI) &&
                 !MI.getMF()->getRegInfo().isReserved(Dst)
             ? Dst
             : Register();
}

/// Puts \p Address into the stack pointer for as long as \p MI takes. The frame
/// starts at address zero, so the pointer's own value is a constant.
static Register borrowStackPointer(MachineInstr &MI, int64_t Address) {
  const MachineFunction &MF = *MI.getMF();
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  const Register SP =
      MF.getInfo<SIMachineFunctionInfo>()->getStackPtrOffsetReg();
  if (SP == SP_REG || MI.readsRegister(SP, ST.getRegisterInfo()))
    report_fatal_error("no SGPR is free for the address of a stack object");

  auto Set = [&](MachineBasicBlock::iterator Before, int64_t Value) {
    BuildMI(*MI.getParent(), Before, MI.getDebugLoc(),
            ST.getInstrInfo()->get(S_MOV_B32), SP)
        .addImm(Value);
  };
  const MachineBasicBlock::iterator User(MI);
  Set(User, Address);
  Set(std::next(User), MF.getFrameInfo().getStackSize()
                           << wavefold::stackPointerShift(ST));
  return SP;
}

Register wavefold::buildFrameAddress(MachineInstr &MI, Register FrameReg,
                                     int64_t Offset, RegScavenger &RS,
                                     Register VGPR) {
  const auto &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  Register SGPR = RS.scavengeRegisterBackwards(
      SReg_32_XM0RegClass, MI, /*RestoreAfter=*/false, 0, /*AllowSpill=*/false);
  if (!SGPR)
    SGPR = overwrittenSGPR(MI, *ST.getRegisterInfo());
  if (!SGPR)
    SGPR = FrameReg;
  if (!SGPR)
    return borrowStackPointer(MI, Offset);

  AddressBuilder Ahead(MI, MI, Offset, isSCCLiveBefore(MI, RS));
  Ahead.toAddress(SGPR, FrameReg);
  if (VGPR) {
    BuildMI(
        *MI.getParent(), MI, MI.getDebugLoc(),
        ST.getInstrInfo()->get(stackPointerShift(ST) ? COPY : V_MOV_B32_e32),
        VGPR)
        .addReg(SGPR, RegState::Kill);
    if (SGPR == FrameReg)
      Ahead.toFramePointer(FrameReg);
    return VGPR;
  }
  if (SGPR == FrameReg)
    AddressBuilder(MI, std::next(MI.getIterator()), Offset, RS.isRegUsed(SCC))
        .toFramePointer(FrameReg);
  return SGPR;
}
