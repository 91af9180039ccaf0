//===- Waits.cpp - Waits that no register asks for ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fixes/Waits/Waits.h"
#include "Fixes/Waits/Iterations.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace llvm::wavefold;

static bool isMutableScalarLoad(const MachineInstr &MI) {
  // A prefetch has no result that could be wrong.
  return SIInstrInfo::isSMRD(MI) && MI.getNumExplicitDefs() &&
         any_of(MI.memoperands(), [](const MachineMemOperand *Access) {
           return Access->isLoad() && !Access->isInvariant() &&
                  Access->getAddrSpace() == AMDGPUAS::GLOBAL_ADDRESS;
         });
}

static bool mayWriteGlobalMemory(const MachineInstr &MI) {
  if (!MI.mayStore() || !(SIInstrInfo::isVMEM(MI) || SIInstrInfo::isFLAT(MI)))
    return false;
  return MI.memoperands_empty() ||
         any_of(MI.memoperands(), [](const MachineMemOperand *Access) {
           return Access->isStore() &&
                  Access->getAddrSpace() != AMDGPUAS::LOCAL_ADDRESS &&
                  Access->getAddrSpace() != AMDGPUAS::PRIVATE_ADDRESS;
         });
}

/// \p Read may be in flight since an earlier iteration.
static bool mayWriteEarlierAddress(const MachineInstr &MI,
                                   const MachineMemOperand &Read,
                                   AAResults *AA) {
  if (!Read.getValue())
    return false;
  for (const MemoryLocation &Object :
       ofEveryIteration(Read.getValue(), Read.getAAInfo()))
    for (const MachineMemOperand *Write : MI.memoperands())
      if (!AA || !Write->getValue() ||
          !AA->isNoAlias(Object, MemoryLocation::getBeforeOrAfter(
                                     Write->getValue(), Write->getAAInfo())))
        return true;
  return false;
}

void ScalarLoads::issue(const MachineInstr &MI) {
  if (isMutableScalarLoad(MI) && !is_contained(Loads, &MI))
    Loads.push_back(&MI);
}

bool ScalarLoads::merge(const ScalarLoads &Other) {
  size_t Before = Loads.size();
  for (const MachineInstr *Load : Other.Loads)
    issue(*Load);
  return Loads.size() != Before;
}

bool ScalarLoads::mayBeOverwrittenBy(const MachineInstr &MI,
                                     AAResults *AA) const {
  return !empty() && mayWriteGlobalMemory(MI) &&
         any_of(Loads, [&](const MachineInstr *Load) {
           return MI.mayAlias(AA, *Load, /*UseTBAA=*/true) ||
                  any_of(Load->memoperands(),
                         [&](const MachineMemOperand *Read) {
                           return mayWriteEarlierAddress(MI, *Read, AA);
                         });
         });
}

bool wavefold::hasLoadsOutsideRelease(const MachineFunction &MF) {
  return any_of(MF, [](const MachineBasicBlock &MBB) {
    return any_of(MBB.instrs(), [](const MachineInstr &MI) {
      return SIInstrInfo::mayWriteLDSThroughDMA(MI) || isMutableScalarLoad(MI);
    });
  });
}

// The mark is a soft wait for nothing, with an operand that no other wait has.
void wavefold::markRelease(MachineInstr &Release) {
  const auto &ST = Release.getMF()->getSubtarget<GCNSubtarget>();
  BuildMI(*Release.getParent(), Release, Release.getDebugLoc(),
          ST.getInstrInfo()->get(AMDGPU::S_WAITCNT_soft))
      .addImm(AMDGPU::getWaitcntBitMask(AMDGPU::getIsaVersion(ST.getCPU())))
      .addReg(AMDGPU::LDS_DIRECT, RegState::Implicit | RegState::Undef);
}

static bool isReleaseMark(const MachineInstr &MI) {
  return MI.getOpcode() == AMDGPU::S_WAITCNT_soft &&
         MI.hasRegisterImplicitUseOperand(AMDGPU::LDS_DIRECT);
}

static AMDGPU::Waitcnt getSoftCounts(const MachineInstr &MI,
                                     const AMDGPU::IsaVersion &Version) {
  AMDGPU::Waitcnt Counts;
  unsigned Count = MI.getOperand(MI.getNumExplicitOperands() - 1).getImm();
  switch (MI.getOpcode()) {
  case AMDGPU::S_WAITCNT_soft:
    return AMDGPU::decodeWaitcnt(Version, Count);
  case AMDGPU::S_WAITCNT_VSCNT_soft:
  case AMDGPU::S_WAIT_STORECNT_soft:
    Counts.StoreCnt = Count;
    break;
  case AMDGPU::S_WAIT_LOADCNT_soft:
    Counts.LoadCnt = Count;
    break;
  case AMDGPU::S_WAIT_SAMPLECNT_soft:
    Counts.SampleCnt = Count;
    break;
  case AMDGPU::S_WAIT_BVHCNT_soft:
    Counts.BvhCnt = Count;
    break;
  case AMDGPU::S_WAIT_DSCNT_soft:
    Counts.DsCnt = Count;
    break;
  case AMDGPU::S_WAIT_KMCNT_soft:
    Counts.KmCnt = Count;
    break;
  default:
    break;
  }
  return Counts;
}

/// A field of all ones waits for nothing.
static void dropFullFields(AMDGPU::Waitcnt &Counts,
                           const AMDGPU::IsaVersion &Version) {
  if (Counts.LoadCnt >= AMDGPU::getVmcntBitMask(Version))
    Counts.LoadCnt = ~0U;
  if (Counts.ExpCnt >= AMDGPU::getExpcntBitMask(Version))
    Counts.ExpCnt = ~0U;
  if (Counts.DsCnt >= AMDGPU::getLgkmcntBitMask(Version))
    Counts.DsCnt = ~0U;
}

bool SoftWaits::collect(MachineFunction &MF,
                        function_ref<bool(MachineInstr &)> IsWait) {
  AMDGPU::IsaVersion Version =
      AMDGPU::getIsaVersion(MF.getSubtarget().getCPU());
  Requests.clear();
  bool HadMark = false;
  for (MachineBasicBlock &MBB : MF) {
    Request Open;
    auto Close = [&](const void *Place) {
      if (!Open.IsRelease && !Open.Counts.hasWait())
        return;
      dropFullFields(Open.Counts, Version);
      Requests[Place] = std::exchange(Open, Request());
    };
    for (MachineInstr &MI : make_early_inc_range(MBB.instrs())) {
      if (isReleaseMark(MI)) {
        HadMark = Open.IsRelease = true;
        MI.eraseFromParent();
      } else if (IsWait(MI)) {
        Open.Counts = Open.Counts.combined(getSoftCounts(MI, Version));
      } else if (!MI.isDebugInstr()) {
        Close(&MI);
      }
    }
    Close(&MBB);
  }
  return HadMark;
}

SoftWaits::Request SoftWaits::visit(const MachineBasicBlock &MBB,
                                    MachineBasicBlock::instr_iterator At) {
  auto Found =
      At == MBB.instr_end() ? Requests.find(&MBB) : Requests.find(&*At);
  if (Found == Requests.end())
    return {};
  Request Result = Found->second;
  if (!std::exchange(Found->second.Visited, true))
    Result.Counts = {};
  return Result;
}

/// Whether only waits and meta instructions lie between \p MI and s_endpgm.
static bool isLastBeforeEnd(const MachineInstr &MI) {
  auto After = std::next(MI.getIterator());
  for (auto MBB = MI.getParent()->getIterator();;) {
    for (const MachineInstr &Next : make_range(After, MBB->instr_end()))
      if (!Next.isMetaInstruction() &&
          SIInstrInfo::getNonSoftWaitcntOpcode(Next.getOpcode()) !=
              AMDGPU::S_WAITCNT)
        return Next.getOpcode() == AMDGPU::S_ENDPGM;
    if (++MBB == MI.getMF()->end())
      return false;
    After = MBB->instr_begin();
  }
}

bool wavefold::isolateGDSOnlyInstructions(MachineFunction &MF) {
  const auto &ST = MF.getSubtarget<GCNSubtarget>();
  const SIInstrInfo &TII = *ST.getInstrInfo();
  if (ST.hasExtendedWaitCounts())
    return false;
  SmallVector<MachineInstr *, 4> Found;
  bool HasOthers = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.instrs()) {
      if (!SIInstrInfo::isDS(MI))
        continue;
      if (TII.isAlwaysGDS(MI.getOpcode()))
        Found.push_back(&MI);
      else
        HasOthers |= TII.hasModifiersSet(MI, AMDGPU::OpName::gds);
    }

  for (MachineInstr *MI : Found) {
    MachineBasicBlock &MBB = *MI->getParent();
    unsigned Counts = AMDGPU::encodeWaitcnt(AMDGPU::getIsaVersion(ST.getCPU()),
                                            AMDGPU::Waitcnt(~0U, ~0U, 0, ~0U));
    const DebugLoc &DL = MI->getDebugLoc();
    auto After = std::next(MI->getIterator());
    if (isLastBeforeEnd(*MI)) {
      while (After != MBB.instr_end() &&
             After->getOpcode() == AMDGPU::S_WAITCNT)
        ++After;
      After = BuildMI(MBB, After, DL, TII.get(AMDGPU::S_NOP))
                  .addImm(0)
                  ->getIterator();
    }
    BuildMI(MBB, After, DL, TII.get(AMDGPU::S_WAITCNT)).addImm(Counts);
    if (HasOthers)
      BuildMI(MBB, MI->getIterator(), DL, TII.get(AMDGPU::S_WAITCNT_soft))
          .addImm(Counts);
  }
  return !Found.empty();
}

bool wavefold::mayBypassSampler(const MachineInstr &MI) {
  if (!SIInstrInfo::isMIMG(MI))
    return false;
  unsigned Base = AMDGPU::getMIMGInfo(MI.getOpcode())->BaseOpcode;
  if (Base != AMDGPU::IMAGE_SAMPLE && Base != AMDGPU::IMAGE_SAMPLE_L &&
      Base != AMDGPU::IMAGE_SAMPLE_LZ)
    return false;
  // Generic gfx11 code runs on gfx11.5 too.
  StringRef CPU = MI.getMF()->getSubtarget().getCPU();
  return CPU.starts_with("gfx115") || CPU == "gfx11-generic";
}
