//===- RoundingMode.h - What needs the usual rounding -----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A directed conversion changes the rounding of halves and doubles, and it
/// stays changed until an instruction is known to need it back.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_FLOATS_ROUNDINGMODE_H
#define LLVM_LIB_FIXES_FLOATS_ROUNDINGMODE_H

#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"

namespace llvm::wavefold {

/// Whether the compiler itself changes the rounding in \p MF. Where only the
/// program does, it may mean the change to outlast a return.
inline bool directsRounding(const MachineFunction &MF) {
  return any_of(MF, [](const MachineBasicBlock &MBB) {
    return any_of(MBB, [](const MachineInstr &MI) {
      return is_contained({AMDGPU::FPTRUNC_UPWARD_PSEUDO,
                           AMDGPU::FPTRUNC_DOWNWARD_PSEUDO,
                           AMDGPU::V_INTERP_P1LL_F16, AMDGPU::V_INTERP_P1LV_F16,
                           AMDGPU::V_INTERP_P2_F16},
                          MI.getOpcode());
    });
  });
}

/// Whether \p MI depends on that rounding, though upstream's flag may not say
/// so.
inline bool needsUsualRounding(const MachineInstr &MI, const SIInstrInfo &TII) {
  if (MI.isCall() || MI.isInlineAsm() || MI.getOpcode() == AMDGPU::SI_RETURN ||
      MI.getOpcode() == AMDGPU::S_SETPC_B64_return)
    return true;
  const StringRef Name = TII.getName(MI.getOpcode());
  return !MI.isCompare() && MI.readsRegister(AMDGPU::MODE, /*TRI=*/nullptr) &&
         (Name.contains("_F16") || Name.contains("_F64")) &&
         !Name.contains("CVT_F32_F16");
}

/// The rounding of a strictfp function is not known, so each directed
/// conversion puts back what it finds. That takes a virtual register.
inline void expandStrictDirectedConversions(MachineFunction &MF) {
  if (!MF.getFunction().hasFnAttribute(Attribute::StrictFP))
    return;
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  const int64_t Field =
      AMDGPU::Hwreg::HwregEncoding::encode(AMDGPU::Hwreg::ID_MODE, 2, 2);
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      const bool Up = MI.getOpcode() == AMDGPU::FPTRUNC_UPWARD_PSEUDO;
      const bool Interpolates =
          is_contained({AMDGPU::V_INTERP_P1LL_F16, AMDGPU::V_INTERP_P1LV_F16,
                        AMDGPU::V_INTERP_P2_F16},
                       MI.getOpcode());
      if (!Up && !Interpolates &&
          MI.getOpcode() != AMDGPU::FPTRUNC_DOWNWARD_PSEUDO)
        continue;
      // GlobalISel comes here twice.
      const MachineInstr *Before = MI.getPrevNode();
      if (Interpolates && Before &&
          Before->getOpcode() == AMDGPU::S_SETREG_IMM32_B32 &&
          Before->getOperand(0).getImm() == FP_ROUND_ROUND_TO_ZERO &&
          Before->getOperand(1).getImm() == Field)
        continue;
      auto Build = [&](unsigned Opcode) {
        return BuildMI(MBB, MI, MI.getDebugLoc(),
                       ST.getInstrInfo()->get(Opcode));
      };
      const Register Found =
          MF.getRegInfo().createVirtualRegister(&AMDGPU::SReg_32RegClass);
      Build(AMDGPU::S_GETREG_B32).addDef(Found).addImm(Field);
      if (Interpolates) {
        Build(AMDGPU::S_SETREG_IMM32_B32)
            .addImm(FP_ROUND_ROUND_TO_ZERO)
            .addImm(Field);
        BuildMI(MBB, std::next(MI.getIterator()), MI.getDebugLoc(),
                ST.getInstrInfo()->get(AMDGPU::S_SETREG_B32))
            .addReg(Found)
            .addImm(Field);
        continue;
      }
      Build(AMDGPU::S_SETREG_IMM32_B32)
          .addImm(Up ? FP_ROUND_ROUND_TO_INF : FP_ROUND_ROUND_TO_NEGINF)
          .addImm(Field);
      Build(ST.hasTrue16BitInsts() ? AMDGPU::V_CVT_F16_F32_t16_e64
                                   : AMDGPU::V_CVT_F16_F32_e64)
          .add(MI.getOperand(0))
          .addImm(0)
          .add(MI.getOperand(1))
          .addImm(0)
          .addImm(0);
      Build(AMDGPU::S_SETREG_B32).addReg(Found).addImm(Field);
      MI.eraseFromParent();
    }
  }
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_FIXES_FLOATS_ROUNDINGMODE_H
