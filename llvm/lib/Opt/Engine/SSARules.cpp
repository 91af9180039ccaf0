//===- SSARules.cpp - Applies rules in SSA form ---------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A match sees through copies, REG_SEQUENCEs and moves of constants, and
/// across blocks. The replacement is built at the root; what that leaves dead
/// is the gain, and if the gain is too small the replacement is erased again.
///
//===----------------------------------------------------------------------===//

#include "GCNSubtarget.h"
#include "Generic/DebugValues.h"
#include "Generic/Options.h"
#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "MIR/Accesses.h"
#include "MIR/Pressure.h"
#include "MIR/ScalarCondition.h"
#include "Opt/Engine/Engine.h"
#include "Opt/Passes.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineCycleAnalysis.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/InitializePasses.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::rules;

#define DEBUG_TYPE "wavefold-ssa-rules"

namespace {
class SSAEngine : public Engine {
public:
  SSAEngine(MachineFunction &MF, const MachineCycleInfo &Cycles)
      : Engine(MF, Stage::SSA, DEBUG_TYPE), Cycles(Cycles) {}

private:
  using InstrSet = SmallSetVector<MachineInstr *, 16>;

  void startAt(MachineInstr &MI) override;
  bool isPromising(const Rule &R, unsigned Previous) override;
  Words wordsOf(const MachineOperand &MO, unsigned NumWords) override;
  bool admits(const MachineInstr &MI, const rules::Instruction &Pattern,
              const Rule &R) override;
  std::optional<MachineBasicBlock::iterator> apply(const Match &M) override;

  bool isVGPR(Register Reg) const {
    return SIRegisterInfo::isVGPRClass(MRI.getRegClass(Reg));
  }
  std::optional<Location> locate(const MachineOperand &MO,
                                 unsigned Offset) const;
  Word trace(Location Start) const;
  bool sharesState(const MachineInstr &MI) const;

  std::optional<MachineOperand> useOf(ArrayRef<Location> Places) const;
  SmallVector<Choice, 2> registersFor(const Words &V);
  Choice defineResult(Match &After, const rules::Instruction &I, unsigned S);
  bool build(Match &After, const rules::Instruction &I);
  bool isErasable(const MachineInstr &MI, const InstrSet &Dead,
                  ArrayRef<Register> Redefined) const;
  InstrSet findDead(const Match &M, ArrayRef<Register> Redefined) const;
  bool risksOccupancy();
  bool willShrink(const MachineInstr &MI) const;
  void estimate(Cost &Total, const MachineInstr &MI, int Sign) const;
  void commit(const InstrSet &Dead);

  const MachineCycleInfo &Cycles;
  MachineInstr *Root = nullptr;
  /// The operations that compute the root's sources, and whether the root is
  /// known not to be their only user.
  SmallVector<std::pair<int, bool>, 4> Feeders;
  /// The replacement, so far.
  SmallVector<MachineInstr *, 8> Built;
  /// The registers of the match that get a new value.
  SmallVector<std::pair<Register, MachineOperand>, 2> Results;
  /// The registers whose kill flags are cleared. Nothing here sets one.
  DenseSet<Register> NeverKilled;
  std::optional<bool> ShortOfVGPRs;
};

class WavefoldSSARules : public MachineFunctionPass {
public:
  static char ID;

  explicit WavefoldSSARules(bool InPipeline = false)
      : MachineFunctionPass(ID), InPipeline(InPipeline) {}

  bool runOnMachineFunction(MachineFunction &MF) override;

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineCycleInfoWrapperPass>();
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool InPipeline;
};
} // namespace

/// Word \p Offset of \p MO, if the root could read the same value there.
std::optional<Location> SSAEngine::locate(const MachineOperand &MO,
                                          unsigned Offset) const {
  if (!MO.isReg() || !MO.getReg().isVirtual() || MO.isUndef())
    return std::nullopt;
  Register Reg = MO.getReg();
  const TargetRegisterClass *RC = MRI.getRegClassOrNull(Reg);
  const MachineOperand *Def = MRI.getOneDef(Reg);
  unsigned Sub = MO.getSubReg();
  if (!RC || !Def || Def->getSubReg() || TRI.getRegSizeInBits(*RC) % 32 ||
      (Sub && TRI.getSubRegIdxSize(Sub) % 32))
    return std::nullopt;
  if (SIRegisterInfo::isSGPRClass(RC)) {
    // Lanes leave a loop in different iterations, and each sees the scalar of
    // its own last one. Behind the loop, only that of the very last is left.
    const MachineCycle *Loop = Cycles.getCycle(Def->getParent()->getParent());
    if (Loop && !Loop->contains(Root->getParent()))
      return std::nullopt;
  } else if (!SIRegisterInfo::isVGPRClass(RC)) {
    return std::nullopt;
  }
  return Location{Reg, TRI.getChannelFromSubReg(Sub) + Offset};
}

static bool isMove(const MachineInstr &MI) {
  using namespace AMDGPU;
  return is_contained({S_MOV_B32, S_MOV_B64, S_MOV_B64_IMM_PSEUDO,
                       V_MOV_B32_e32, V_MOV_B64_PSEUDO},
                      MI.getOpcode()) &&
         addedOperands(MI).empty();
}

Word SSAEngine::trace(Location Start) const {
  Location At = Start;
  for (unsigned Steps = 0; Steps != 8; ++Steps) {
    const MachineInstr &Def = *MRI.getVRegDef(At.Reg);
    if (isMove(Def) && Def.getOperand(1).isImm()) {
      Word W = Word::constant(Def.getOperand(1).getImm() >> 32 * At.Channel);
      W.Read = Start;
      return W;
    }
    std::optional<Location> From;
    if (Def.isCopy() || isMove(Def))
      From = locate(Def.getOperand(1), At.Channel);
    for (unsigned N = 1; Def.isRegSequence() && N < Def.getNumOperands();
         N += 2) {
      unsigned Sub = Def.getOperand(N + 1).getImm();
      unsigned Offset = At.Channel - TRI.getChannelFromSubReg(Sub);
      if (Offset < TRI.getSubRegIdxSize(Sub) / 32)
        From = locate(Def.getOperand(N), Offset);
    }
    if (!From || (isVGPR(From->Reg) && !isVGPR(At.Reg)))
      break;
    At = *From;
  }
  return {At, 0, MRI.getVRegDef(At.Reg), isVGPR(At.Reg), Start};
}

void SSAEngine::startAt(MachineInstr &MI) {
  Root = &MI;
  Feeders.clear();
  for (const MachineOperand &Use : MI.explicit_uses()) {
    if (!Use.isReg() || !Use.getReg().isVirtual())
      continue;
    const MachineOperand *Def = MRI.getOneDef(Use.getReg());
    if (!Def)
      continue;
    const MachineInstr &Direct = *Def->getParent();
    if (!Direct.isCopy() && !Direct.isRegSequence() && !isMove(Direct)) {
      Feeders.emplace_back(opIndexOf(Direct.getOpcode()),
                           !MRI.hasOneNonDBGUser(Use.getReg()));
      continue;
    }
    for (const Word &W :
         wordsOf(Use, TII.getOpSize(MI, Use.getOperandNo()) == 8 ? 2 : 1))
      if (W.Def)
        Feeders.emplace_back(opIndexOf(W.Def->getOpcode()), false);
  }
}

bool SSAEngine::isPromising(const Rule &R, unsigned Previous) {
  // Two instructions to one saves nothing while the first has another user.
  bool MustDie = R.Match.size() == 2 && !R.Replacement.empty() &&
                 !builtinRules().op(R.Replacement[0]).Opcodes.empty();
  return R.Match.size() == 1 || any_of(Feeders, [&](auto Feeder) {
           return Feeder.first == int(Previous) && !(MustDie && Feeder.second);
         });
}

Words SSAEngine::wordsOf(const MachineOperand &MO, unsigned NumWords) {
  Words V;
  for (unsigned N = 0; N != NumWords; ++N) {
    std::optional<Location> At = locate(MO, N);
    if (!At)
      return {};
    V.push_back(
        MO.isDef() ? Word{*At, 0, MRI.getVRegDef(At->Reg), isVGPR(At->Reg), *At}
                   : trace(*At));
  }
  return V;
}

/// Whether \p MI is shortly ahead of the root, under the same EXEC and MODE.
bool SSAEngine::sharesState(const MachineInstr &MI) const {
  unsigned Steps = 0;
  if (MI.getParent() == Root->getParent())
    for (const MachineInstr &Next : instructionsWithoutDebug(
             MI.getIterator(), MI.getParent()->instr_end())) {
      if (&Next == Root)
        return true;
      if (changesState(Next) || ++Steps > 2 * WindowSize)
        break;
    }
  return false;
}

bool SSAEngine::admits(const MachineInstr &MI,
                       const rules::Instruction &Pattern, const Rule &) {
  // A word is the same in any lane that has it. A lane mask or a float result
  // depends on where it is computed.
  bool DependsOnState = Pattern.Operands[FlagOut].Lo.Kind == Part::Var ||
                        MI.readsRegister(AMDGPU::MODE, nullptr);
  return addedOperands(MI).empty() && (!DependsOnState || sharesState(MI));
}

/// One operand for \p Places, if they are adjacent.
std::optional<MachineOperand>
SSAEngine::useOf(ArrayRef<Location> Places) const {
  assert((Places.size() == 1 || Places.size() == 2) &&
         "an operand has 32 or 64 bits");
  auto [Reg, Channel] = Places[0];
  if (!Reg ||
      (Places.size() == 2 && !(Places[1] == Location{Reg, Channel + 1})))
    return std::nullopt;
  MachineOperand Use = MachineOperand::CreateReg(Reg, /*isDef=*/false);
  const TargetRegisterClass *RC = MRI.getRegClass(Reg);
  if (TRI.getRegSizeInBits(*RC) == 32 * Places.size())
    return Use;
  unsigned Sub = SIRegisterInfo::getSubRegFromChannel(Channel, Places.size());
  if (TRI.getSubClassWithSubReg(RC, Sub) != RC ||
      (Channel % Places.size() && (!isVGPR(Reg) || ST.needsAlignedVGPRs())))
    return std::nullopt;
  Use.setSubReg(Sub);
  return Use;
}

/// The registers that hold \p V. If there is none, a pair is put together.
SmallVector<Choice, 2> SSAEngine::registersFor(const Words &V) {
  SmallVector<Choice, 2> Found;
  if (V.empty())
    return Found;
  SmallVector<Location, 2> Origins, Copies;
  for (const Word &W : V) {
    Origins.push_back(W.At);
    Copies.push_back(W.Read);
  }
  if (std::optional<MachineOperand> Use = useOf(Origins))
    Found.push_back({Use});
  if (std::optional<MachineOperand> Use = useOf(Copies);
      Use && Copies != Origins)
    Found.push_back({Use});
  if (!Found.empty() || V.size() != 2)
    return Found;

  for (ArrayRef<Location> Halves : {ArrayRef(Origins), ArrayRef(Copies)}) {
    std::optional<MachineOperand> Lo = useOf(Halves[0]), Hi = useOf(Halves[1]);
    if (!Lo || !Hi || isVGPR(Lo->getReg()) != isVGPR(Hi->getReg()))
      continue;
    Register Pair = MRI.createVirtualRegister(
        isVGPR(Lo->getReg()) ? TRI.getVGPR64Class() : &AMDGPU::SReg_64RegClass);
    Built.push_back(BuildMI(*Root->getParent(), Root, Root->getDebugLoc(),
                            TII.get(AMDGPU::REG_SEQUENCE), Pair)
                        .add(*Lo)
                        .addImm(AMDGPU::sub0)
                        .add(*Hi)
                        .addImm(AMDGPU::sub1));
    return {{MachineOperand::CreateReg(Pair, /*isDef=*/false)}};
  }
  return Found;
}

/// Makes a register for result \p S of \p I, and binds its variables.
Choice SSAEngine::defineResult(Match &After, const rules::Instruction &I,
                               unsigned S) {
  const Op &O = builtinRules().op(I);
  const Operand &Result = I.Operands[S];
  unsigned Count = wordsIn(O, S);
  bool InVGPR = S == Dst && O.Kind == Op::Vector;
  Register Reg = AMDGPU::SCC;
  if (S == Dst)
    Reg = MRI.createVirtualRegister(
        InVGPR ? TRI.getVGPRClassForBitWidth(32 * Count)
               : SIRegisterInfo::getSGPRClassForBitWidth(32 * Count));
  else if (O.Kind == Op::Vector)
    Reg = MRI.createVirtualRegister(TRI.getWaveMaskRegClass());
  // Where the target has no null register, VCC is the cheapest one to waste.
  if (S == FlagOut && Reg.isVirtual() && Result.Lo.Kind == Part::Unread)
    MRI.setSimpleHint(Reg, TRI.getVCC());

  Words V;
  for (unsigned N = 0; N != Count; ++N)
    V.push_back({{Reg, N}, 0, nullptr, InVGPR, {Reg, N}});
  if (Result.isPair()) {
    After.Variables[Result.Lo.Index] = Words(V[0]);
    After.Variables[Result.Hi.Index] = Words(V[1]);
  } else if (Result.Lo.Kind == Part::Var) {
    After.Variables[Result.Lo.Index] = V;
  }
  MachineOperand Def = MachineOperand::CreateReg(Reg, /*isDef=*/true);
  Def.setIsDead(Result.Lo.Kind == Part::Unread);
  return {Def};
}

bool SSAEngine::build(Match &After, const rules::Instruction &I) {
  const Op &O = builtinRules().op(I);
  if (O.Kind == Op::Copy) {
    After.Variables[I.Operands[Dst].Lo.Index] =
        After.Variables[I.Operands[Src0].Lo.Index];
    return true;
  }
  if (O.Kind == Op::Scalar && O.Sig.has(sem::WritesFlag) &&
      Root->getParent()->computeRegisterLiveness(
          &TRI, AMDGPU::SCC, std::next(MachineBasicBlock::iterator(Root)),
          WindowSize) != MachineBasicBlock::LQR_Dead)
    return false;

  Choices Operands;
  for (unsigned S : {Src0, Src1, Src2, FlagIn}) {
    if (!I.Operands[S].isPresent())
      continue;
    if (I.Operands[S].Modifiers & Operand::Element)
      return false;
    Words V = After.valueOf(I.Operands[S], wordsIn(O, S));
    if (std::optional<MachineOperand> Imm = immediateFor(V, O, S))
      Operands[S].push_back({Imm});
    Operands[S].append(registersFor(V));
    if (Operands[S].empty())
      return false;
  }
  for (unsigned S : {Dst, FlagOut})
    if (I.Operands[S].isPresent())
      Operands[S].push_back(defineResult(After, I, S));
  MachineInstr *MI = encode(I, Operands, Stage::SSA, *Root);
  if (!MI)
    return false;
  inheritFlags(*MI, After);
  Built.push_back(MI);
  return true;
}

/// Whether only \p Dead reads the results of \p MI, but for the \p Redefined
/// ones behind the root.
bool SSAEngine::isErasable(const MachineInstr &MI, const InstrSet &Dead,
                           ArrayRef<Register> Redefined) const {
  auto IsDead = [&](const MachineInstr &User) {
    return Dead.contains(const_cast<MachineInstr *>(&User));
  };
  return all_of(MI.all_defs(), [&](const MachineOperand &Def) {
    Register Reg = Def.getReg();
    if (Reg == AMDGPU::SCC)
      return !isSCCResultRead(MI);
    if (!Reg.isVirtual())
      return Def.isDead() && !MRI.isReserved(Reg);
    if (!is_contained(Redefined, Reg))
      return all_of(MRI.use_nodbg_instructions(Reg), IsDead);
    return sharesState(MI) &&
           all_of(instructionsWithoutDebug(MI.getIterator(),
                                           std::as_const(*Root).getIterator()),
                  [&](const MachineInstr &Between) {
                    return IsDead(Between) ||
                           !Between.readsVirtualRegister(Reg);
                  });
  });
}

/// What the replacement makes needless, users first. Empty if an instruction
/// that must go cannot.
SSAEngine::InstrSet SSAEngine::findDead(const Match &M,
                                        ArrayRef<Register> Redefined) const {
  InstrSet Dead;
  for (unsigned N = M.instrs().size(); N--;)
    if (M.isReplaced(N))
      Dead.insert(M.Instrs[N]);
  size_t NumReplaced = Dead.size();
  for (size_t N = 0; N != Dead.size() && N != WindowSize; ++N)
    for (const MachineOperand &Use : Dead[N]->all_uses()) {
      MachineInstr *Def = Use.getReg().isVirtual()
                              ? MRI.getUniqueVRegDef(Use.getReg())
                              : nullptr;
      if (Def && !Def->isBundled() &&
          (Def->isCopy() || Def->isRegSequence() || isMove(*Def) ||
           is_contained(M.instrs(), Def)) &&
          isErasable(*Def, Dead, {}))
        Dead.insert(Def);
    }
  for (size_t N = 0; N != NumReplaced; ++N)
    if (!isErasable(*Dead[N], Dead, Redefined))
      return {};
  return Dead;
}

/// Whether \p MI is long now, but will likely get a 32-bit encoding.
bool SSAEngine::willShrink(const MachineInstr &MI) const {
  return SIInstrInfo::isVOP3(MI) && TII.hasVALU32BitEncoding(MI.getOpcode()) &&
         !TII.hasAnyModifiersSet(MI) &&
         any_of(MI.explicit_uses(), [&](const MachineOperand &MO) {
           return MO.isReg() && TRI.isVGPR(MRI, MO.getReg());
         });
}

/// Adds the cost of what \p MI will have become once registers are allocated.
void SSAEngine::estimate(Cost &Total, const MachineInstr &MI, int Sign) const {
  auto AddMoves = [&](int Count) {
    Total.Instructions += Sign * Count;
    Total.Bytes += Sign * Count * 4;
  };
  // To take work into a loop is no gain, and keeps more registers live there.
  if (Cycles.getCycle(MI.getParent()) != Cycles.getCycle(Root->getParent()))
    return;
  if (MI.isCopy() || MI.isRegSequence()) {
    // Copies within a bank mostly vanish. A new pair may need one move.
    Register To = MI.getOperand(0).getReg();
    for (const MachineOperand &From : MI.all_uses())
      if (isVGPR(To) && From.getReg().isVirtual() && !isVGPR(From.getReg()))
        AddMoves(From.getSubReg() ? TRI.getSubRegIdxSize(From.getSubReg()) / 32
                                  : TII.getOpSize(MI, From.getOperandNo()) / 4);
    AddMoves(MI.isRegSequence() && Sign > 0);
    return;
  }

  const Cost Before = Total;
  addCost(Total, MI, Sign);
  // A 64-bit shift takes a second slot. In a loop, a rule must pay without it.
  if (ST.getGeneration() >= AMDGPUSubtarget::GFX10 &&
      !Cycles.getCycle(MI.getParent()) &&
      is_contained(
          {AMDGPU::V_LSHLREV_B64_e64, AMDGPU::V_LSHLREV_B64_pseudo_e64},
          MI.getOpcode()))
    Total.Slots += Sign;
  // Elsewhere it may have run less often.
  if (MI.getParent() != Root->getParent()) {
    Total.Cycles = Before.Cycles;
    Total.Slots = Before.Slots;
  }
  if (willShrink(MI)) {
    Total.Bytes -= Sign * 4;
  } else if (SIInstrInfo::isVOP3(MI) && Sign > 0) {
    // A short encoding would have absorbed the move of a literal, unless the
    // root needed that too.
    for (const MachineOperand &Use : MI.explicit_uses())
      if (const MachineInstr *Def = Use.isReg() && Use.getReg().isVirtual()
                                        ? MRI.getUniqueVRegDef(Use.getReg())
                                        : nullptr)
        AddMoves(isMove(*Def) && Def->getOperand(1).isImm() &&
                 (willShrink(*Root) || !SIInstrInfo::isVOP3(*Root) ||
                  !Root->readsVirtualRegister(Use.getReg())));
  }
}

void SSAEngine::commit(const InstrSet &Dead) {
  assert(Dead.contains(Root) && "the replacement takes the place of the root");
  MachineBasicBlock &MBB = *Root->getParent();
  auto Behind = std::next(MachineBasicBlock::iterator(Root));
  DebugLoc Loc = Root->getDebugLoc();
  auto IsRedefined = [&](const MachineOperand &Def) {
    return is_contained(make_first_range(Results), Def.getReg());
  };
  // Until the root, a redefined register now has no value.
  for (auto [Old, New] : Results)
    dropDebugValues({MRI.getVRegDef(Old), Root}, Old);
  for (MachineInstr *MI : Dead) {
    for (const MachineOperand &Def : MI->all_defs())
      if (Def.getReg().isVirtual() && !IsRedefined(Def) &&
          any_of(MI->all_defs(), IsRedefined))
        MRI.markUsesInDebugValueAsUndef(Def.getReg());
    if (none_of(MI->all_defs(), IsRedefined))
      salvageDebugValues(*MI);
    MI->eraseFromParent();
  }

  for (auto [Old, New] : Results) {
    Register Reg = New.getReg();
    if (!New.getSubReg() && is_contained(Built, MRI.getVRegDef(Reg)) &&
        count_if(Results, [&](auto &R) { return R.second.getReg() == Reg; }) ==
            1 &&
        MRI.constrainRegClass(Old, MRI.getRegClass(Reg)))
      MRI.replaceRegWith(Reg, Old);
    else
      Built.push_back(
          BuildMI(MBB, Behind, Loc, TII.get(AMDGPU::COPY), Old).add(New));
  }
  for (MachineInstr *MI : Built)
    for (const MachineOperand &Use : MI->all_uses())
      if (Use.getReg().isVirtual()) {
        if (NeverKilled.insert(Use.getReg()).second)
          MRI.clearKillFlags(Use.getReg());
        MRI.getOneDef(Use.getReg())->setIsDead(false);
      }
}

/// Words that the replacement computes as a tuple, where they were apart, can
/// take one more VGPR on a target that aligns its tuples.
bool SSAEngine::risksOccupancy() {
  auto ComputesTuple = [&](const MachineInstr *MI) {
    return SIInstrInfo::isVALU(*MI) &&
           any_of(MI->defs(), [&](const MachineOperand &MO) {
             Register Reg = MO.getReg();
             return Reg.isVirtual() && isVGPR(Reg) &&
                    TRI.getRegSizeInBits(Reg, MRI) > 32;
           });
  };
  if (!ST.needsAlignedVGPRs() || ComputesTuple(Root) ||
      none_of(Built, ComputesTuple))
    return false;
  if (!ShortOfVGPRs)
    ShortOfVGPRs = isShortOfVGPRs(MF);
  return *ShortOfVGPRs;
}

std::optional<MachineBasicBlock::iterator> SSAEngine::apply(const Match &M) {
  assert(Built.empty() && "the last replacement was not cleared");
  Results.clear();
  auto Undo = make_scope_exit([&] {
    for (MachineInstr *MI : Built)
      MI->eraseFromParent();
    Built.clear();
  });
  Match After = M;
  for (const rules::Instruction &I : M.R.Replacement)
    if (!build(After, I))
      return std::nullopt;

  Cost Change;
  for (auto [Pattern, MI] : zip(M.R.Match, M.instrs()))
    for (unsigned S : {Dst, FlagOut}) {
      const Operand &Result = Pattern.Operands[S];
      auto IsRewritten = [&](Part P) {
        return P.Kind == Part::Var && M.R.Variables[P.Index].ReplacementWrites;
      };
      if (!IsRewritten(Result.Lo) ||
          (Result.isPair() && !IsRewritten(Result.Hi)))
        continue;
      const Words &Old = *M.Variables[Result.Lo.Index];
      SmallVector<Choice, 2> New = registersFor(After.valueOf(Result, 0));
      if (Old.empty() || New.empty() ||
          (!Old[0].InVGPR && isVGPR(New[0].MO->getReg())))
        return std::nullopt;
      if (Old[0].InVGPR && !isVGPR(New[0].MO->getReg())) {
        int Moves = Result.isPair() ? 2 : Old.size();
        Change.Instructions += Moves;
        Change.Bytes += 4 * Moves;
      }
      // What the result is copied from is still in use.
      Built.push_back(
          BuildMI(*Root->getParent(), Root, DebugLoc(), TII.get(AMDGPU::KILL))
              .add(*New[0].MO));
      Results.emplace_back(Old[0].At.Reg, *New[0].MO);
    }

  InstrSet Dead = findDead(M, to_vector(make_first_range(Results)));
  if (Dead.empty() || risksOccupancy())
    return std::nullopt;
  erase_if(Built, [](MachineInstr *MI) {
    return MI->isKill() && (MI->eraseFromParent(), true);
  });
  for (MachineInstr *MI : Dead)
    estimate(Change, *MI, -1);
  for (MachineInstr *MI : Built)
    estimate(Change, *MI, 1);
  if (!mayApply(M, Change))
    return std::nullopt;

  auto Behind = std::next(MachineBasicBlock::iterator(Root));
  commit(Dead);
  MachineBasicBlock::iterator Resume = Built.empty() ? Behind : Built.front();
  Built.clear();
  return Resume;
}

char WavefoldSSARules::ID = 0;

INITIALIZE_PASS_BEGIN(WavefoldSSARules, DEBUG_TYPE, "Wavefold SSA Rules", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(MachineCycleInfoWrapperPass)
INITIALIZE_PASS_END(WavefoldSSARules, DEBUG_TYPE, "Wavefold SSA Rules", false,
                    false)

FunctionPass *llvm::createWavefoldSSARulesPass() {
  return new WavefoldSSARules(/*InPipeline=*/true);
}

bool WavefoldSSARules::runOnMachineFunction(MachineFunction &MF) {
  if (!optimizationsEnabled() || skipFunction(MF.getFunction()))
    return false;
  if (!MF.getRegInfo().isSSA()) {
    if (!InPipeline)
      MF.getFunction().getContext().emitError(
          DEBUG_TYPE " needs SSA form, which '" + MF.getName() + "' lacks");
    return false;
  }
  return SSAEngine(MF,
                   getAnalysis<MachineCycleInfoWrapperPass>().getCycleInfo())
      .run();
}
