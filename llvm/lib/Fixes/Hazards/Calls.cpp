//===- Calls.cpp - Hazards that span a call -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements Calls.h.
///
//===----------------------------------------------------------------------===//

#include "Calls.h"
#include "Assembly.h"
#include "Dots.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Search.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

int wavefold::waitStatesBeforeLeaving(const MachineInstr &MI) {
  const GCNSubtarget &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  const SIRegisterInfo *TRI = ST.getRegisterInfo();
  // The jump is one wait state, and so is the wait that starts each function.
  int OnTheWay = MI.isCall() ? 2 : 1;
  int Needed = 0;
  auto Require = [&](int WaitStates,
                     function_ref<bool(const MachineInstr &)> IsCause) {
    int Distance = OnTheWay + distanceWithin(MI, IsCause, WaitStates);
    Needed = std::max(Needed, WaitStates - Distance);
  };

  // An SGPR that is handed over may be the address of a vector access.
  if (ST.hasVMEMReadSGPRVALUDefHazard())
    Require(5, [&](const MachineInstr &Before) {
      return hasVALU(Before) &&
             any_of(MI.implicit_operands(), [&](const MachineOperand &MO) {
               return MO.isReg() && MO.isUse() &&
                      TRI->isSGPRReg(MI.getMF()->getRegInfo(), MO.getReg()) &&
                      Before.modifiesRegister(MO.getReg(), TRI);
             });
    });

  // The callee may start with DPP, a lane access or a matrix instruction.
  if (MI.isCall())
    Require(5, [&](const MachineInstr &Before) {
      return hasVALU(Before) && Before.modifiesRegister(AMDGPU::EXEC, TRI);
    });

  if (!ST.hasMAIInsts())
    return Needed;
  // The other side may read any result, or overwrite any register.
  if (ST.hasGFX90AInsts())
    Require(3, isDot);
  else
    Require(2, [](const MachineInstr &Before) {
      return Before.getOpcode() == AMDGPU::V_ACCVGPR_READ_B32_e64;
    });
  const auto Recent = findRecent(MI, [](const MachineInstr &Before) {
    return SIInstrInfo::isMFMA(Before);
  });
  if (Recent.empty())
    return Needed;
  TargetSchedModel Model;
  Model.init(&ST);
  for (const MachineInstr *Matrix : Recent) {
    int Passes = static_cast<int>(Model.computeInstrLatency(Matrix));
    int WaitStates = Passes + 3;
    if (AMDGPU::getMAIIsDGEMM(Matrix->getOpcode()))
      WaitStates = Passes == 4 ? 9 : 18;
    Require(WaitStates,
            [&](const MachineInstr &Before) { return &Before == Matrix; });
  }
  return Needed;
}

int wavefold::waitStatesAfterCall(const MachineInstr &MI) {
  // Each of these needs two after its cause, and the return is one.
  const bool IsVictim =
      SIInstrInfo::isMFMA(MI) ||
      (MI.getOpcode() == AMDGPU::V_ACCVGPR_WRITE_B32_e64 &&
       !MI.getMF()->getSubtarget<GCNSubtarget>().hasGFX90AInsts()) ||
      is_contained({AMDGPU::S_GETREG_B32, AMDGPU::S_SETREG_B32,
                    AMDGPU::S_SETREG_B32_mode, AMDGPU::S_SETREG_IMM32_B32,
                    AMDGPU::S_SETREG_IMM32_B32_mode},
                   MI.getOpcode());
  auto IsCall = [](const MachineInstr &Before) { return Before.isCall(); };
  return IsVictim && !distanceWithin(MI, IsCall, 1);
}

static cl::opt<bool> EndsHazards(
    "wavefold-call-hazards", cl::Hidden, cl::init(true),
    cl::desc("From gfx10 on, let no hazard cross a call or a return. Off only "
             "for tests that expect stock LLVM's code"));

static bool isAccess(const MachineInstr &MI) {
  return SIInstrInfo::isVMEM(MI) || SIInstrInfo::isFLAT(MI) ||
         SIInstrInfo::isDS(MI);
}

/// Whether a cause comes before \p MI, with no cure and fewer than \p Depth
/// VALU instructions since.
static bool isUnderWay(const MachineInstr &MI, int Depth,
                       function_ref<bool(const MachineInstr &)> IsCause,
                       function_ref<bool(const MachineInstr &)> IsCure) {
  return wavefold::shortestDistance(
             MI, IsCause,
             [&](const MachineInstr &Before, int Count) {
               return Count >= Depth || IsCure(Before);
             },
             [](const MachineInstr &Before) -> unsigned {
               return SIInstrInfo::isVALU(Before) && !isAccess(Before);
             }) < Depth;
}

void wavefold::endHazardsAtCall(MachineInstr &MI) {
  using namespace AMDGPU::DepCtr;
  if (!EndsHazards ||
      (!MI.isCall() && MI.getOpcode() != AMDGPU::S_SETPC_B64_return))
    return;
  const GCNSubtarget &ST = MI.getMF()->getSubtarget<GCNSubtarget>();
  auto Build = [&](MachineBasicBlock::instr_iterator At, unsigned Opcode) {
    return BuildMI(*MI.getParent(), At, MI.getDebugLoc(),
                   ST.getInstrInfo()->get(Opcode));
  };
  auto Drains = [](const MachineInstr &Wait, unsigned (*Field)(unsigned)) {
    return Wait.getOpcode() == AMDGPU::S_WAITCNT_DEPCTR &&
           !Field(Wait.getOperand(0).getImm());
  };

  if (ST.hasVALUMaskWriteHazard() && ST.isWave64() && MI.isCall()) {
    // Once a vector instruction has read any SGPR, no earlier mask is at risk.
    auto Isolate = [&](MachineBasicBlock::instr_iterator At) {
      Build(At, AMDGPU::V_CMP_EQ_U32_e64)
          .addDef(AMDGPU::SGPR_NULL64)
          .addReg(AMDGPU::SGPR32, RegState::Undef)
          .addImm(0);
      Build(At, AMDGPU::S_WAITCNT_DEPCTR).addImm(encodeFieldVaVdst(0));
    };
    Isolate(MI.getIterator());
    if (!MI.isReturn())
      Isolate(std::next(MI.getIterator()));
  }

  // The other function may start with a WMMA that has this result as a factor.
  if (isUnderWay(
          MI, 1,
          [](const MachineInstr &Before) {
            return SIInstrInfo::isWMMA(Before) || SIInstrInfo::isSWMMAC(Before);
          },
          [](const MachineInstr &) { return false; }))
    Build(MI.getIterator(), AMDGPU::V_NOP_e32);

  // The other function may read any VGPR, and write any SGPR.
  if (ST.hasVALUTransUseHazard() &&
      isUnderWay(MI, 6, hasTRANS, [&](const MachineInstr &Before) {
        return isAccess(Before) || Drains(Before, decodeFieldVaVdst);
      }))
    Build(MI.getIterator(), AMDGPU::S_WAITCNT_DEPCTR)
        .addImm(encodeFieldVaVdst(0));
  if (ST.hasVMEMtoScalarWriteHazard() &&
      isUnderWay(MI, 1, isAccess, [&](const MachineInstr &Before) {
        return Drains(Before, decodeFieldVmVsrc);
      }))
    Build(MI.getIterator(), AMDGPU::S_WAITCNT_DEPCTR)
        .addImm(encodeFieldVmVsrc(0));
}
