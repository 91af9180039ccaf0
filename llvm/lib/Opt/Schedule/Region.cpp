//===- Region.cpp - A region as its scheduler sees it ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Opt/Schedule/Region.h"
#include "GCNSubtarget.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "Opt/Schedule/Schedule.h"

using namespace llvm;
using namespace llvm::wavefold;

static Region::Kind kindOf(const MachineInstr &MI) {
  if (MI.mayStore() || MI.hasUnmodeledSideEffects() || MI.hasOrderedMemoryRef())
    return Region::Effect;
  if (!MI.mayLoad())
    return Region::Plain;
  return SIInstrInfo::isSMRD(MI) ? Region::ScalarLoad
         : SIInstrInfo::isDS(MI) ? Region::LocalLoad
                                 : Region::GlobalLoad;
}

/// Whether \p MI is a builtin by which the user orders a region.
static bool setsOrder(const MachineInstr &MI) {
  return is_contained(
      {AMDGPU::SCHED_BARRIER, AMDGPU::SCHED_GROUP_BARRIER, AMDGPU::IGLP_OPT},
      MI.getOpcode());
}

static bool isBeyondModel(const MachineInstr &MI) {
  return SIInstrInfo::isMAI(MI) || SIInstrInfo::isWMMA(MI) || MI.isBundle() ||
         setsOrder(MI);
}

/// Calls \p Visit with the number of each word that has a lane in \p Lanes.
template <class Fn> static void forEachWord(LaneBitmask Lanes, Fn Visit) {
  const uint64_t Bits = Lanes.getAsInteger();
  for (uint64_t Left = (Bits | Bits >> 1) & 0x5555555555555555; Left;
       Left &= Left - 1)
    Visit(unsigned(countr_zero(Left)) / 2);
}

std::optional<Region> Region::of(const ScheduleDAGMILive &DAG,
                                 const GCNRPTracker::LiveRegSet &LiveIns) {
  const MachineRegisterInfo &MRI = DAG.MRI;
  const auto &TRI = *static_cast<const SIRegisterInfo *>(DAG.TRI);
  const GCNRegPressure Entering = getRegPressure(MRI, LiveIns);
  if (Entering.getAGPRNum() || DAG.SUnits.empty())
    return std::nullopt;
  Region R;
  R.LiveIn = {int(Entering.getVGPRNum(false)), int(Entering.getSGPRNum())};
  R.Nodes.reserve(DAG.SUnits.size());

  // The latest value of each word of each register.
  MapVector<std::pair<unsigned, unsigned>, unsigned> Latest;
  auto LanesOf = [&](const MachineOperand &MO) {
    return MO.getSubReg() ? TRI.getSubRegIndexLaneMask(MO.getSubReg())
                          : MRI.getMaxLaneMaskForVReg(MO.getReg());
  };
  auto NewValue = [&](Register Reg, unsigned Word) {
    R.Values.push_back({!TRI.isSGPRReg(MRI, Reg), false, {}});
    return Latest[{Reg, Word}] = R.Values.size() - 1;
  };
  for (const SUnit &SU : DAG.SUnits) {
    MachineInstr &MI = *SU.getInstr();
    if (isBeyondModel(MI))
      return std::nullopt;
    Node &N = R.Nodes.emplace_back(Node{&MI, kindOf(MI), {}, {}, {}, {}, {}});
    for (const SDep &Edge : SU.Preds) {
      if (Edge.isWeak() || Edge.getSUnit()->isBoundaryNode())
        continue;
      // An artificial edge only clusters.
      if (!Edge.isArtificial())
        N.Before.push_back(Edge.getSUnit()->NodeNum);
      if (Edge.getKind() == SDep::Data)
        N.Sources.push_back(Edge.getSUnit()->NodeNum);
    }
    sort(N.Before);
    N.Before.erase(unique(N.Before), N.Before.end());
    if (!N.Before.empty() && N.Before.back() >= SU.NodeNum)
      return std::nullopt;
    for (const unsigned Earlier : N.Before)
      R.Nodes[Earlier].After.push_back(SU.NodeNum);

    for (const MachineOperand &MO : MI.all_uses()) {
      const Register Reg = MO.getReg();
      if (!Reg.isVirtual() || !MO.readsReg())
        continue;
      forEachWord(LanesOf(MO), [&](unsigned Word) {
        const auto *Known = Latest.find({Reg, Word});
        if (Known == Latest.end() &&
            !(LiveIns.lookup(Reg).getAsInteger() >> 2 * Word & 3))
          return;
        const unsigned V =
            Known == Latest.end() ? NewValue(Reg, Word) : Known->second;
        if (!is_contained(N.Reads, V)) {
          N.Reads.push_back(V);
          R.Values[V].Readers.push_back(SU.NodeNum);
        }
      });
    }
    for (const MachineOperand &MO : MI.all_defs())
      if (MO.getReg().isVirtual())
        forEachWord(LanesOf(MO), [&](unsigned Word) {
          N.Writes.push_back(NewValue(MO.getReg(), Word));
        });
  }

  for (MachineInstr &MI : instructionsWithoutDebug(DAG.begin(), DAG.end()))
    R.Present.push_back(DAG.getSUnit(&MI)->NodeNum);
  const LiveIntervals &LIS = *DAG.getLIS();
  const SlotIndex End =
      LIS.getInstructionIndex(*R.Nodes[R.Present.back()].MI).getDeadSlot();
  for (const auto &[Place, V] : Latest)
    R.Values[V].IsLiveOut =
        getLiveLaneMask(Place.first, End, LIS, MRI).getAsInteger() >>
            2 * Place.second &
        3;
  return R;
}

Words Region::pressure(const Order &O, SmallVectorImpl<Words> *Each) const {
  Tracker T(*this);
  Words Most = LiveIn;
  for (const unsigned N : O) {
    T.place(N);
    Most.raiseTo(T.live());
    if (Each)
      Each->push_back(T.live());
  }
  return Most;
}

unsigned Region::latencyOf(Kind Is) {
  return Is == GlobalLoad ? 200 : Is == LocalLoad || Is == ScalarLoad ? 24 : 1;
}

unsigned Region::cycles(const Order &O) const {
  SmallVector<unsigned, 0> Done(Nodes.size());
  unsigned Now = 0;
  for (const unsigned N : O) {
    for (const unsigned Source : Nodes[N].Sources)
      Now = std::max(Now, Done[Source]);
    Done[N] = Now++ + latencyOf(Nodes[N].Is);
  }
  return Now;
}

Tracker::Tracker(const Region &R) : R(R), Live(R.LiveIn) {
  Left.reserve(R.Values.size());
  for (const Region::Value &V : R.Values)
    Left.push_back(V.Readers.size() + V.IsLiveOut);
}

Words Tracker::changeOf(unsigned N) const {
  Words Change;
  auto Of = [&](unsigned V) -> int & {
    return R.Values[V].IsVector ? Change.Vector : Change.Scalar;
  };
  for (const unsigned V : R.Nodes[N].Reads)
    Of(V) -= Left[V] == 1;
  for (const unsigned V : R.Nodes[N].Writes)
    Of(V) += Left[V] != 0;
  return Change;
}

void Tracker::place(unsigned N) {
  Live += changeOf(N);
  for (const unsigned V : R.Nodes[N].Reads)
    --Left[V];
}
