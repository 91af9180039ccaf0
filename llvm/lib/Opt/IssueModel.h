//===- IssueModel.h - The time of straight-line code ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// For a pass that asks whether a rewrite is slower. Instructions issue in
/// order, one a cycle, each once the registers that it reads are ready. The
/// latencies are those of the target's scheduling model.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_ISSUEMODEL_H
#define LLVM_LIB_OPT_ISSUEMODEL_H

#include "MIR/RegisterSlots.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include <array>

namespace llvm::wavefold {

class IssueModel {
public:
  IssueModel(const TargetSchedModel &Model, const SIRegisterInfo &TRI)
      : Model(&Model), TRI(&TRI) {}

  /// Returns the cycle in which \p MI is complete.
  unsigned issue(const MachineInstr &MI) {
    if (MI.isMetaInstruction() || MI.isBundle())
      return now();
    for (const MachineOperand &Use : MI.operands())
      if (Use.isReg() && Use.isUse())
        for (unsigned Slot : anySlotsOf(Use.getReg(), *TRI).all())
          Now = std::max(Now, Ready[Slot]);
    unsigned Done = Now++ + Model->computeInstrLatency(&MI);
    for (const MachineOperand &Def : MI.operands())
      if (Def.isReg() && Def.isDef())
        for (unsigned Slot : anySlotsOf(Def.getReg(), *TRI).all())
          if (Slot != OtherSlot)
            Ready[Slot] = Done;
    return Done;
  }

  /// The first cycle in which another instruction could issue.
  unsigned now() const { return Now; }

private:
  const TargetSchedModel *Model;
  const SIRegisterInfo *TRI;
  std::array<unsigned, NumRegisterSlots> Ready = {};
  unsigned Now = 0;
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_ISSUEMODEL_H
