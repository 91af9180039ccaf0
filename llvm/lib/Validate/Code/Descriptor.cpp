//===- Descriptor.cpp - Whether a descriptor covers its code --------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares what a kernel and its callees use with what the kernel's descriptor
/// and metadata give them.
///
//===----------------------------------------------------------------------===//

#include "Validate/Code/Addresses.h"

namespace llvm::wavefold::validate::code {
using namespace amdhsa;

namespace {

/// What a function needs, together with all that it calls.
struct Needs {
  /// As counts of registers.
  Reach SGPRs, VGPRs, AGPRs;
  /// The SGPRs at the end of the allocation that stand for VCC, and for what
  /// lies below it.
  Reach SpecialSGPRs;
  /// The VGPRs up to the amount of a 64-bit shift.
  Reach ShiftAmount;
  Reach WaveStack, LaneStack, LDS;
  const Instruction *ScratchInstruction = nullptr, *Recursion = nullptr;

  /// Returns whether that added anything. The stack is left out.
  bool include(const Needs &Callee) {
    bool Changed = false;
    for (Reach Needs::*Field :
         {&Needs::SGPRs, &Needs::VGPRs, &Needs::AGPRs, &Needs::SpecialSGPRs,
          &Needs::ShiftAmount, &Needs::LDS}) {
      Changed |= (Callee.*Field).End > (this->*Field).End;
      (this->*Field).extend((Callee.*Field).End, (Callee.*Field).By);
    }
    for (auto Field : {&Needs::ScratchInstruction, &Needs::Recursion})
      if (!(this->*Field) && Callee.*Field) {
        this->*Field = Callee.*Field;
        Changed = true;
      }
    return Changed;
  }
};

} // namespace

static Needs ownNeeds(const Function &F) {
  Needs N;
  N.WaveStack = F.Memory.WaveStack;
  N.LaneStack = F.Memory.LaneStack;
  N.LDS = F.Memory.LDS;
  for (const Block &B : F.Blocks)
    for (const Instruction &I : B.Code) {
      if (I.Op->is(is::Scratch))
        N.ScratchInstruction = &I;
      if (const Registers Amount = I.Op->get(role::Src0);
          Amount.isVector() && Amount.First % 8 == 7 &&
          is_contained<StringRef>(
              {"V_LSHLREV_B64", "V_LSHRREV_B64", "V_ASHRREV_I64"}, I.Op->Name))
        N.ShiftAmount.extend(Amount.end() - reg::VGPR, &I);
      for (const Operand &O : I.Op->Operands)
        if (O.First >= reg::AGPR)
          N.AGPRs.extend(O.end() - reg::AGPR, &I);
        else if (O.isVector())
          N.VGPRs.extend(O.end() - reg::VGPR, &I);
        else if (O.First < reg::VCC)
          N.SGPRs.extend(O.end(), &I);
        else if (O.overlaps({reg::VCC, 2}))
          N.SpecialSGPRs.extend(2, &I);
        else if (O.overlaps({reg::XnackMask, 2}))
          N.SpecialSGPRs.extend(4, &I);
        else if (O.overlaps({reg::FlatScratch, 2}))
          N.SpecialSGPRs.extend(6, &I);
    }
  return N;
}

static std::vector<Needs> findNeeds(const Program &P) {
  std::vector<Needs> All(P.Functions.size());
  std::vector<bool> IsDone(All.size());
  for (const Function *F : P.CalleesFirst) {
    Needs &N = All[F->Index] = ownNeeds(*F);
    for (const Block &B : F->Blocks) {
      if (!B.Callee)
        continue;
      if (!IsDone[B.Callee->Index]) {
        if (B.Exit == Block::Calls)
          N.Recursion = &B.Code.back();
        continue;
      }
      for (Reach Needs::*Stack : {&Needs::WaveStack, &Needs::LaneStack})
        if (const Reach &R = All[B.Callee->Index].*Stack;
            R.By && B.StackPointer)
          (N.*Stack).extend(*B.StackPointer + R.End, R.By);
    }
    IsDone[F->Index] = true;
  }
  // Only recursion takes more than one round.
  for (bool Changed = true; std::exchange(Changed, false);)
    for (const Function *F : P.CalleesFirst)
      for (const Block &B : F->Blocks)
        if (B.Callee)
          Changed |= All[F->Index].include(All[B.Callee->Index]);
  return All;
}

static void require(Program &P, const Function &F, StringRef Rule,
                    const Reach &Used, StringRef What, int64_t Given,
                    StringRef Giver = "descriptor") {
  if (Used.End > Given)
    P.reportDescriptor(F, Rule,
                       "the code needs " + Twine(Used.End) + " " + What +
                           ", and the " + Giver + " gives " + Twine(Given),
                       Used.By);
}

static void checkRegisters(Program &P, const Function &F, const Needs &N) {
  const sim::Kernel &K = *F.Kernel;
  require(P, F, "vgprs", N.VGPRs, "VGPRs", K.Registers.VGPRs);
  require(P, F, "agprs", N.AGPRs, "AGPRs", K.Registers.AGPRs);
  if (P.GPU & (GFX90A | GFX942) &&
      N.ShiftAmount.End == K.Registers.VGPRs + K.Registers.AGPRs)
    P.report(Violation::Hazard, "shift-amount",
             "the amount of a 64-bit shift must not be in the last VGPR that " +
                 F.Name + " has",
             nullptr, *N.ShiftAmount.By);
  // Inline assembly can name registers beyond the budget.
  if (P.GPU & (GFX90A | GFX942) && P.Options.HasSoundAddresses &&
      !(K.Descriptor.compute_pgm_rsrc3 & COMPUTE_PGM_RSRC3_GFX90A_TG_SPLIT)) {
    // Each of the four SIMDs has 512 registers for its waves.
    const unsigned Waves = (K.MaxWorkItems + 255) / 256,
                   Vectors = K.Registers.VGPRs + K.Registers.AGPRs;
    if (Waves * Vectors > 512)
      P.reportDescriptor(F, "group-size",
                         "a workgroup of " + Twine(K.MaxWorkItems) +
                             " has no room for " + Twine(Vectors) +
                             " vector registers");
  }
  if (P.GPU < GFX101) {
    const int64_t Special =
        std::max<int64_t>(N.SpecialSGPRs.End, P.Object.MayUseXnack ? 4 : 0);
    require(P, F, "sgprs", {N.SGPRs.End + Special, N.SGPRs.By},
            "SGPRs, with those for VCC, XNACK and flat scratch",
            K.Registers.SGPRs);
  }
  for (auto [Used, What, Given] :
       {std::tuple(N.SGPRs, "SGPRs", K.StatedRegisters.SGPRs),
        std::tuple(N.VGPRs, "VGPRs", K.StatedRegisters.VGPRs),
        std::tuple(N.AGPRs, "AGPRs", K.StatedRegisters.AGPRs)})
    if (Given)
      require(P, F, "metadata-registers", Used, What, Given, "metadata");

  const unsigned Enabled = enabledUserSGPRs(K),
                 Count = sim::fieldOf(K.Descriptor.compute_pgm_rsrc2,
                                      COMPUTE_PGM_RSRC2_USER_SGPR_COUNT);
  if (Enabled > Count)
    P.reportDescriptor(F, "user-sgprs",
                       "the descriptor enables " + Twine(Enabled) +
                           " user SGPRs, and counts " + Twine(Count));
}

static void checkSizes(Program &P, const Function &F, const Needs &N) {
  const sim::Kernel &K = *F.Kernel;
  const kernel_descriptor_t &D = K.Descriptor;
  for (auto [What, Stated, Described] :
       {std::tuple("bytes of LDS", K.LocalBytes, D.group_segment_fixed_size),
        std::tuple("bytes of scratch", K.StatedPrivateBytes,
                   D.private_segment_fixed_size)})
    if (Stated != Described)
      P.reportDescriptor(F, "metadata-sizes",
                         "the metadata gives " + Twine(Stated) + " " + What +
                             ", and the descriptor " + Twine(Described));
  if (D.private_segment_fixed_size &&
      !(D.compute_pgm_rsrc2 & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT))
    P.reportDescriptor(
        F, "scratch-off",
        "the descriptor gives scratch a size, and leaves it off");

  // Before version 5, a kernel states a large size in place of the flag.
  constexpr unsigned GuessedStack = 4096;
  if (N.Recursion && !K.UsesDynamicStack &&
      D.private_segment_fixed_size < GuessedStack)
    P.reportDescriptor(F, "dynamic-stack",
                       "a call is recursive, and the metadata asks for no "
                       "dynamic stack",
                       N.Recursion);
}

static void checkAddresses(Program &P, const Function &F, const Needs &N) {
  const sim::Kernel &K = *F.Kernel;
  const kernel_descriptor_t &D = K.Descriptor;
  for (auto [I, Regs] : F.Memory.Unset)
    P.reportDescriptor(F, "unset-register",
                       "the address in " + Regs.name() +
                           " comes from a register that the descriptor does "
                           "not set up",
                       I);
  if (N.ScratchInstruction && !P.Object.GPU->HasArchitectedScratch &&
      !(D.kernel_code_properties &
        KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT))
    P.reportDescriptor(F, "flat-scratch",
                       "the descriptor does not pass the address of scratch",
                       N.ScratchInstruction);
  if (!K.UsesDynamicStack)
    for (const Reach &Stack :
         {N.LaneStack, Reach{N.WaveStack.End / F.WaveSize, N.WaveStack.By}})
      require(P, F, "scratch-size", Stack, "bytes of scratch",
              D.private_segment_fixed_size);
  // Only OpenCL records the types of arguments, and it has no array whose size
  // the launch gives.
  if (P.Options.HasOnlyStaticLDS ||
      any_of(K.Args, [](auto &A) { return !A.TypeName.empty(); }))
    require(P, F, "lds-size", N.LDS, "bytes of LDS",
            D.group_segment_fixed_size);
}

void checkDescriptors(Program &P) {
  const std::vector<Needs> All = findNeeds(P);
  for (const Function &F : P.Functions) {
    if (!F.Kernel)
      continue;
    checkRegisters(P, F, All[F.Index]);
    checkSizes(P, F, All[F.Index]);
    if (P.Options.HasSoundAddresses)
      checkAddresses(P, F, All[F.Index]);
  }
}

} // namespace llvm::wavefold::validate::code
