//===- Repack.cpp - Fits a kernel into fewer VGPRs ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The allocator may use every VGPR that the hardware has, and does not know
/// that the last few cost a wave. This pass moves the values in those to lower
/// registers, and moves others out of their way. It adds no spill and no split,
/// and changes nothing unless all of them find a place.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Opt/Passes.h"
#include "Opt/Switches.h"
#include "SIMachineFunctionInfo.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/LiveRegMatrix.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/VirtRegMap.h"
#include "llvm/InitializePasses.h"

using namespace llvm;
using namespace llvm::wavefold;

#define DEBUG_TYPE "wavefold-repack"

static Switch Repack("repack", "Kernels that are moved into fewer VGPRs");

constexpr unsigned FewMoves = 400;

namespace {
class Packer {
public:
  Packer(MachineFunction &MF, LiveIntervals &LIS, VirtRegMap &VRM,
         LiveRegMatrix &Matrix)
      : MF(MF), MRI(MF.getRegInfo()), ST(MF.getSubtarget<GCNSubtarget>()),
        TRI(*ST.getRegisterInfo()), LIS(LIS), VRM(VRM), Matrix(Matrix) {}

  bool run();

private:
  using Intervals = SmallSetVector<const LiveInterval *, 4>;

  /// One more than the number of its last word.
  unsigned endOf(MCRegister Reg) const {
    return TRI.getHWRegIndex(Reg) + wordsOf(*TRI.getPhysRegBaseClass(Reg));
  }
  unsigned wordsOf(const TargetRegisterClass &RC) const {
    return divideCeil(TRI.getRegSizeInBits(RC), 32);
  }
  bool findRivals(const LiveInterval &LI, MCRegister Reg, Intervals &Rivals);
  unsigned copiesLost(const LiveInterval &LI, MCRegister Reg) const;
  void lift(const LiveInterval &LI);
  bool place(const LiveInterval &LI, unsigned Budget);
  unsigned mostLive() const;
  bool fitInto(unsigned Budget, size_t MaxMoves);

  MachineFunction &MF;
  const MachineRegisterInfo &MRI;
  const GCNSubtarget &ST;
  const SIRegisterInfo &TRI;
  LiveIntervals &LIS;
  VirtRegMap &VRM;
  LiveRegMatrix &Matrix;

  SmallVector<const LiveInterval *> All;
  struct History {
    MCRegister First;
    unsigned Lifts = 0;
  };
  MapVector<const LiveInterval *, History> Moved;
  SmallVector<const LiveInterval *> Homeless;
};

class WavefoldRepack : public MachineFunctionPass {
public:
  static char ID;

  WavefoldRepack() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<LiveIntervalsWrapperPass>();
    AU.addRequired<VirtRegMap>();
    AU.addRequired<LiveRegMatrix>();
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override {
    return !skipFunction(MF.getFunction()) && Repack.isOn() &&
           Packer(MF, getAnalysis<LiveIntervalsWrapperPass>().getLIS(),
                  getAnalysis<VirtRegMap>(), getAnalysis<LiveRegMatrix>())
               .run();
  }
};
} // namespace

/// False if \p LI cannot have \p Reg by moving a few others.
bool Packer::findRivals(const LiveInterval &LI, MCRegister Reg,
                        Intervals &Rivals) {
  const unsigned MaxRivals = 8 * wordsOf(*MRI.getRegClass(LI.reg()));
  const LiveRegMatrix::InterferenceKind Kind =
      Matrix.checkInterference(LI, Reg);
  if (Kind != LiveRegMatrix::IK_VirtReg)
    return Kind == LiveRegMatrix::IK_Free;
  for (MCRegUnitMaskIterator It(Reg, &TRI); It.isValid(); ++It) {
    const auto [Unit, Lanes] = *It;
    auto Meet = [&, Unit = Unit](const LiveRange &Range) {
      const auto &Found =
          Matrix.query(Range, Unit).interferingVRegs(MaxRivals + 1);
      Rivals.insert(Found.begin(), Found.end());
    };
    if (!LI.hasSubRanges())
      Meet(LI);
    for (const LiveInterval::SubRange &Part : LI.subranges())
      if ((Part.LaneMask & Lanes).any())
        Meet(Part);
    if (Rivals.size() > MaxRivals)
      return false;
  }
  return true;
}

/// How many copies of \p LI would have to be executed if it were in \p Reg.
unsigned Packer::copiesLost(const LiveInterval &LI, MCRegister Reg) const {
  auto WordOf = [&](const MachineOperand &MO) -> int {
    const Register R = MO.getReg();
    const MCRegister Whole = R == LI.reg()   ? Reg
                             : R.isVirtual() ? VRM.getPhys(R)
                                             : R.asMCReg();
    return Whole ? TRI.getHWRegIndex(Whole) +
                       TRI.getChannelFromSubReg(MO.getSubReg())
                 : -1;
  };
  return count_if(MRI.reg_nodbg_instructions(LI.reg()),
                  [&](const MachineInstr &MI) {
                    return MI.isCopy() &&
                           WordOf(MI.getOperand(0)) != WordOf(MI.getOperand(1));
                  });
}

void Packer::lift(const LiveInterval &LI) {
  ++Moved.insert({&LI, {VRM.getPhys(LI.reg())}}).first->second.Lifts;
  Matrix.unassign(LI);
  Homeless.push_back(&LI);
}

/// Takes the register whose values are narrowest and live shortest. One that
/// has been moved before counts for more, so that the search does not go round
/// in circles.
bool Packer::place(const LiveInterval &LI, unsigned Budget) {
  MCRegister Best;
  Intervals Displaced;
  std::pair<uint64_t, unsigned> Least(UINT64_MAX, 0);
  // A class lists its VGPRs first, and in order.
  for (const MCPhysReg Reg : *MRI.getRegClass(LI.reg())) {
    Intervals Rivals;
    if (endOf(Reg) > Budget)
      break;
    if (MRI.isReserved(Reg) || !findRivals(LI, Reg, Rivals))
      continue;
    std::pair<uint64_t, unsigned> Cost;
    for (const LiveInterval *Rival : Rivals)
      Cost.first += uint64_t(wordsOf(*MRI.getRegClass(Rival->reg()))) *
                    (1 + Moved.lookup(Rival).Lifts) *
                    (1 + Rival->getSize() / SlotIndex::InstrDist);
    if (Cost.first > Least.first)
      continue;
    Cost.second = copiesLost(LI, Reg);
    if (Cost < Least)
      std::tie(Least, Best, Displaced) = std::tie(Cost, Reg, Rivals);
  }
  if (!Best)
    return false;
  for (const LiveInterval *Rival : Displaced)
    lift(*Rival);
  Matrix.assign(LI, Best);
  return true;
}

/// No budget below this can do.
unsigned Packer::mostLive() const {
  SmallVector<std::pair<SlotIndex, int>> Changes;
  auto Add = [&](const LiveRange &Range, int Words) {
    for (const LiveRange::Segment &S : Range)
      Changes.append({{S.start, Words}, {S.end, -Words}});
  };
  for (const LiveInterval *LI : All) {
    if (!LI->hasSubRanges())
      Add(*LI, wordsOf(*MRI.getRegClass(LI->reg())));
    for (const LiveInterval::SubRange &Part : LI->subranges())
      Add(Part, SIRegisterInfo::getNumCoveredRegs(Part.LaneMask));
  }
  sort(Changes);
  int Live = 0, Most = 0;
  for (const int Change : make_second_range(Changes))
    Most = std::max(Most, Live += Change);
  return Most;
}

bool Packer::fitInto(unsigned Budget, size_t MaxMoves) {
  Moved.clear();
  Homeless.clear();
  for (const LiveInterval *LI : All)
    if (endOf(VRM.getPhys(LI->reg())) > Budget)
      lift(*LI);
  bool Fits = true;
  for (unsigned Moves = 0; Fits && !Homeless.empty(); ++Moves) {
    // A tuple has the fewest places to choose from.
    auto *Widest = max_element(Homeless, [&](auto *A, auto *B) {
      return wordsOf(*MRI.getRegClass(A->reg())) <
             wordsOf(*MRI.getRegClass(B->reg()));
    });
    std::swap(*Widest, Homeless.back());
    Fits = Moves < MaxMoves && place(*Homeless.pop_back_val(), Budget);
  }
  if (Fits && (Moved.empty() || Repack.fire(*MRI.reg_instr_nodbg_begin(
                                                Moved.front().first->reg()),
                                            DEBUG_TYPE)))
    return true;
  for (const auto &[LI, Past] : Moved)
    if (VRM.hasPhys(LI->reg()))
      Matrix.unassign(*LI);
  for (const auto &[LI, Past] : Moved)
    Matrix.assign(*LI, Past.First);
  return false;
}

bool Packer::run() {
  const auto &Info = *MF.getInfo<SIMachineFunctionInfo>();
  // Another function would have to save the registers that it newly takes.
  // After spills, the matrix can hold intervals that no longer exist.
  if (!Info.isEntryFunction() || Info.hasSpilledVGPRs())
    return false;
  unsigned Used = 0;
  for (unsigned N = 0; N != MRI.getNumVirtRegs(); ++N) {
    const Register Reg = Register::index2VirtReg(N);
    if (MRI.reg_nodbg_empty(Reg) || !VRM.hasPhys(Reg))
      continue;
    const TargetRegisterClass *RC = TRI.getPhysRegBaseClass(VRM.getPhys(Reg));
    if (!SIRegisterInfo::isVGPRClass(RC) || TRI.getRegSizeInBits(*RC) < 32)
      return false;
    All.push_back(&LIS.getInterval(Reg));
    Used = std::max(Used, endOf(VRM.getPhys(Reg)));
  }
  const unsigned Best =
      std::min(ST.getOccupancyWithLocalMemSize(MF), Info.getMaxWavesPerEU());
  if (ST.getOccupancyWithNumVGPRs(Used) >= Best)
    return false;
  const unsigned Least = mostLive();
  bool Changed = false;
  for (unsigned Budget = Used - 1; Budget >= std::max(Least, 1u); --Budget) {
    const unsigned Waves = ST.getOccupancyWithNumVGPRs(Budget);
    if (Waves == ST.getOccupancyWithNumVGPRs(Budget + 1))
      continue;
    // A tight fit is seldom found by trying longer.
    if (!fitInto(Budget,
                 FewMoves +
                     (Budget - Least > Budget / 16 ? 2 * All.size() : 0)))
      break;
    Changed = true;
    if (Waves >= Best)
      break;
  }
  return Changed;
}

char WavefoldRepack::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldRepack, DEBUG_TYPE, "Wavefold Repack", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(LiveIntervalsWrapperPass)
INITIALIZE_PASS_DEPENDENCY(VirtRegMap)
INITIALIZE_PASS_DEPENDENCY(LiveRegMatrix)
INITIALIZE_PASS_END(WavefoldRepack, DEBUG_TYPE, "Wavefold Repack", false, false)

FunctionPass *llvm::createWavefoldRepackPass() { return new WavefoldRepack(); }
