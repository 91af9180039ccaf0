//===- wavefold-cycles.cpp - The scheduling model's time ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Serves wavefold-report. Each line of the input is the machine code of one
/// function, in hexadecimal. Each line of the output is the cycles that one
/// wave takes to run it from top to bottom, or "-" if it does not decode.
///
/// Instructions issue in order, one a cycle, once the registers that they read
/// are ready, with the latencies of the target's scheduling model. llvm-mca 19
/// does much the same, but crashes on some code and ignores the waits of GFX11.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIDefines.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/TargetParser.h"
#include <iostream>

using namespace llvm;

namespace {
class Wave {
public:
  Wave(const MCSubtargetInfo &STI, const MCInstrInfo &Info,
       const MCRegisterInfo &Registers)
      : STI(STI), Info(Info), Registers(Registers),
        Ready(Registers.getNumRegUnits()) {}

  void issue(const MCInst &Inst);
  uint64_t cycles() const { return std::max(Now, End); }

private:
  /// When each access that a counter counts is complete, oldest first.
  using Counter = std::vector<uint64_t>;

  void wait(Counter &C, size_t Allowed);
  void applyWait(const MCInst &Inst);
  Counter *counterOf(const MCInstrDesc &Desc);

  const MCSubtargetInfo &STI;
  const MCInstrInfo &Info;
  const MCRegisterInfo &Registers;
  std::vector<uint64_t> Ready;
  Counter Vector, Stores, Scalar;
  uint64_t Now = 0, End = 0;
};
} // namespace

void Wave::wait(Counter &C, size_t Allowed) {
  if (C.size() <= Allowed)
    return;
  auto Kept = C.end() - Allowed;
  Now = std::max(Now, *std::max_element(C.begin(), Kept));
  C.erase(C.begin(), Kept);
}

void Wave::applyWait(const MCInst &Inst) {
  StringRef Name = Info.getName(Inst.getOpcode());
  auto Imm = [&] { return Inst.getOperand(Inst.size() - 1).getImm(); };
  if (Name.starts_with("S_NOP_")) {
    Now += Imm();
  } else if (Name.starts_with("S_WAITCNT_VSCNT_")) {
    wait(Stores, Imm());
  } else if (Name.starts_with("S_WAITCNT_gfx") || Name == "S_WAITCNT_vi") {
    AMDGPU::Waitcnt Counts =
        AMDGPU::decodeWaitcnt(AMDGPU::getIsaVersion(STI.getCPU()), Imm());
    wait(Vector, Counts.LoadCnt);
    wait(Scalar, Counts.DsCnt);
  }
}

Wave::Counter *Wave::counterOf(const MCInstrDesc &Desc) {
  using namespace SIInstrFlags;
  if (Desc.TSFlags & (SMRD | DS))
    return &Scalar;
  if (!(Desc.TSFlags & (FLAT | MUBUF | MTBUF | MIMG)))
    return nullptr;
  return STI.hasFeature(AMDGPU::FeatureVscnt) && !Desc.getNumDefs() ? &Stores
                                                                    : &Vector;
}

void Wave::issue(const MCInst &Inst) {
  const MCInstrDesc &Desc = Info.get(Inst.getOpcode());
  SmallVector<MCRegister, 8> Reads(Desc.implicit_uses());
  SmallVector<MCRegister, 4> Writes(Desc.implicit_defs());
  for (auto [Index, Op] : enumerate(Inst))
    if (MCRegister Reg = Op.isReg() ? AMDGPU::mc2PseudoReg(Op.getReg()) : 0;
        Reg && Reg != AMDGPU::SGPR_NULL && Reg != AMDGPU::SGPR_NULL64) {
      if (Index < Desc.getNumDefs())
        Writes.push_back(Reg);
      else
        Reads.push_back(Reg);
    }

  applyWait(Inst);
  for (MCRegister Reg : Reads)
    for (MCRegUnit Unit : Registers.regunits(Reg))
      Now = std::max(Now, Ready[Unit]);
  const MCSchedModel &Model = STI.getSchedModel();
  const MCSchedClassDesc &Class = *Model.getSchedClassDesc(Desc.SchedClass);
  int Latency = Class.isValid() && !Class.isVariant()
                    ? MCSchedModel::computeInstrLatency(STI, Class)
                    : 1;
  uint64_t Done = Now++ + std::max(Latency, 1);
  for (MCRegister Reg : Writes)
    for (MCRegUnit Unit : Registers.regunits(Reg))
      Ready[Unit] = Done;
  Counter *C = counterOf(Desc);
  if (C)
    C->push_back(Done);
  if (C || !Writes.empty())
    End = std::max(End, Done);
}

static constexpr StringLiteral Usage =
    "usage: wavefold-cycles MCPU [--wave64] < HEX\n";
static constexpr StringLiteral Help = R"(
Each line of the input is the machine code of one function, in hexadecimal.
Prints for each the cycles that one wave takes in LLVM's scheduling model, or
"-" if it does not decode. wavefold-report --cycles runs this.

example:
  echo 8002007e000081bf | wavefold-cycles gfx90a
)";

int main(int Argc, char **Argv) {
  for (StringRef Argument : drop_begin(ArrayRef(Argv, Argc))) {
    if (Argument == "--help" || Argument == "-h") {
      outs() << Usage << Help;
      return 0;
    }
    if (Argument == "--version") {
      outs() << "wavefold-cycles " WAVEFOLD_VERSION "\n";
      return 0;
    }
  }
  bool Wave64 = Argc == 3 && StringRef(Argv[2]) == "--wave64";
  if (Argc != 2 + Wave64 ||
      AMDGPU::parseArchAMDGCN(Argv[1]) == AMDGPU::GK_NONE ||
      AMDGPU::getIsaVersion(Argv[1]).Major < 8) {
    errs() << Usage << "error: expected a target from gfx8 on\n";
    return 2;
  }

  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  const std::string Name = "amdgcn-amd-amdhsa";
  std::string Error;
  const Target &T = *TargetRegistry::lookupTarget(Name, Error);
  std::unique_ptr<MCRegisterInfo> Registers(T.createMCRegInfo(Name));
  std::unique_ptr<MCAsmInfo> AsmInfo(
      T.createMCAsmInfo(*Registers, Name, MCTargetOptions()));
  std::unique_ptr<MCInstrInfo> Info(T.createMCInstrInfo());
  std::unique_ptr<MCSubtargetInfo> STI(T.createMCSubtargetInfo(
      Name, Argv[1], Wave64 ? "-wavefrontsize32,+wavefrontsize64" : ""));
  MCContext Context(Triple(Name), AsmInfo.get(), Registers.get(), STI.get());
  std::unique_ptr<MCDisassembler> Decoder(
      T.createMCDisassembler(*STI, Context));

  for (std::string Line, Code; std::getline(std::cin, Line);) {
    if (!tryGetFromHex(Line, Code)) {
      errs() << "error: a line is not hexadecimal\n";
      return 2;
    }
    Wave W(*STI, *Info, *Registers);
    ArrayRef<uint8_t> Rest = arrayRefFromStringRef(Code);
    MCInst Inst;
    for (uint64_t Size;
         !Rest.empty() && Decoder->getInstruction(Inst, Size, Rest, 0, nulls());
         Rest = Rest.drop_front(Size), Inst = MCInst())
      W.issue(Inst);
    outs() << (Rest.empty() ? utostr(W.cycles()) : "-") << '\n';
  }
}
