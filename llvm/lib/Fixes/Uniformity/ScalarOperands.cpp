//===- ScalarOperands.cpp - Vector values in scalar places ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements ScalarOperands.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Uniformity/ScalarOperands.h"
#include "Fixes/Uniformity/UniformValues.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-fixes"

static const SIInstrInfo &getTII(const MachineInstr &MI) {
  return *MI.getMF()->getSubtarget<GCNSubtarget>().getInstrInfo();
}

/// Makes \p Use read the first lane of its vector register.
static void readFirstLane(MachineOperand &Use) {
  MachineInstr &MI = *Use.getParent();
  MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  const SIInstrInfo &TII = getTII(MI);
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  assert(Use.isUse() && TRI.isVectorRegister(MRI, Use.getReg()) &&
         "expected a read of a vector register");
  LLVM_DEBUG(dbgs() << "reading the first lane for operand "
                    << Use.getOperandNo() << " of " << MI);
  Register Whole = Use.getReg();
  if (Use.getSubReg() || Whole.isPhysical()) {
    Whole = MRI.createVirtualRegister(
        TRI.getEquivalentVGPRClass(TRI.getRegClassForOperandReg(MRI, Use)));
    BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(AMDGPU::COPY), Whole)
        .add(Use);
  }
  Use.setReg(TII.readlaneVGPRToSGPR(Whole, MI, MRI));
  Use.setSubReg(0);
  // The target of a tail call, for one, may not be in every SGPR.
  if (MI.isCopy())
    return;
  if (const TargetRegisterClass *RC =
          MI.getRegClassConstraint(Use.getOperandNo(), &TII, &TRI))
    MRI.constrainRegClass(Use.getReg(), RC);
}

void wavefold::readFirstLaneInto(MachineInstr &Copy) {
  readFirstLane(Copy.getOperand(1));
}

static void reportDivergent(const MachineInstr &MI,
                            DiagnosticSeverity Severity) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (MI.isInlineAsm())
    OS << "cannot give an SGPR to INLINEASM \""
       << MI.getOperand(InlineAsm::MIOp_AsmString).getSymbolName() << '"';
  else
    OS << "cannot move " << getTII(MI).getName(MI.getOpcode())
       << " to the VALU";
  OS << ": its operand is not known to be uniform";
  const Function &F = MI.getMF()->getFunction();
  F.getContext().diagnose(
      DiagnosticInfoUnsupported(F, Text, MI.getDebugLoc(), Severity));
}

/// Whether \p Copy sets up the result of a shader. By that convention, a result
/// in an SGPR is the value of the first lane.
static bool isShaderResult(const MachineInstr &Copy) {
  const MachineInstr &Last = *Copy.getParent()->getLastNonDebugInstr();
  return Last.getOpcode() == AMDGPU::SI_RETURN_TO_EPILOG &&
         Last.readsRegister(Copy.getOperand(0).getReg(), nullptr);
}

static bool needsSGPR(const MachineOperand &Use, const SIInstrInfo &TII) {
  const MachineInstr &MI = *Use.getParent();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  const TargetRegisterClass *RC =
      MI.getRegClassConstraint(Use.getOperandNo(), &TII, &TRI);
  return RC && TRI.isSGPRClass(RC);
}

static SmallVector<MachineOperand *> findMisplaced(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const SIInstrInfo &TII = *MF.getSubtarget<GCNSubtarget>().getInstrInfo();
  const SIRegisterInfo &TRI = TII.getRegisterInfo();
  // A divergent bool has a vector class, but will be a lane mask.
  auto IsVector = [&](const MachineOperand &MO) {
    return MO.isReg() && MO.isUse() && MO.getReg().isVirtual() &&
           TRI.isVectorRegister(MRI, MO.getReg()) &&
           TRI.getRegSizeInBits(*TRI.getRegClassForOperandReg(MRI, MO)) >= 32;
  };

  SmallVector<MachineOperand *> Found;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.isCopy()) {
        Register Dst = MI.getOperand(0).getReg();
        if (Dst.isPhysical() && Dst != AMDGPU::SCC && TRI.isSGPRReg(MRI, Dst) &&
            IsVector(MI.getOperand(1)))
          Found.push_back(&MI.getOperand(1));
      } else if (MI.isInlineAsm() || SIInstrInfo::isSALU(MI)) {
        for (MachineOperand &Use : MI.explicit_operands())
          if (IsVector(Use) && needsSGPR(Use, TII))
            Found.push_back(&Use);
      }
  return Found;
}

OperandSet wavefold::findVectorsInScalarPlaces(MachineFunction &MF) {
  OperandSet Found;
  for (const MachineOperand *Use : findMisplaced(MF))
    Found.insert({Use->getParent(), Use->getOperandNo()});
  return Found;
}

/// For an "s" operand that is not known to be uniform. \p IsLikely says that it
/// is if the function's arguments and private memory are.
static void serveAssembly(MachineOperand &Use, bool IsLikely) {
  assert(Use.getParent()->isInlineAsm() && "expected an \"s\" operand");
  const MachineInstr &MI = *Use.getParent();
  StringRef Text = MI.getOperand(InlineAsm::MIOp_AsmString).getSymbolName();
  // A vector instruction can take the VGPR, which is right for any value.
  if (Text.contains("v_") && !Use.isTied()) {
    reportDivergent(MI, DS_Warning);
    return;
  }
  if (!IsLikely)
    reportDivergent(MI, Text.contains("s_") ? DS_Error : DS_Warning);
  // After an error too, so that later passes meet valid code.
  readFirstLane(Use);
}

void wavefold::legalizeScalarOperands(MachineFunction &MF,
                                      const OperandSet &Doubted) {
  UniformValues Uniform(MF), Likely(MF, /*TrustInputs=*/true);
  for (MachineOperand *Use : findMisplaced(MF)) {
    MachineInstr &MI = *Use->getParent();
    bool IsTrusted = !Doubted.contains({&MI, Use->getOperandNo()}) ||
                     Uniform.isUniform(*Use);
    if (MI.isCopy()) {
      // Any copy left here gets upstream's "illegal VGPR to SGPR copy".
      if (IsTrusted || isShaderResult(MI))
        readFirstLane(*Use);
    } else if (MI.isInlineAsm() && !IsTrusted) {
      serveAssembly(*Use, Likely.isUniform(*Use));
    } else {
      // Other instructions promise nothing: they only lack a vector form.
      bool Promises =
          MI.isInlineAsm() ||
          is_contained({AMDGPU::S_SETREG_B32, AMDGPU::S_SETREG_B32_mode},
                       MI.getOpcode());
      if (!Promises && !Uniform.isUniform(*Use))
        reportDivergent(MI, IsTrusted ? DS_Warning : DS_Error);
      readFirstLane(*Use);
    }
  }
}
