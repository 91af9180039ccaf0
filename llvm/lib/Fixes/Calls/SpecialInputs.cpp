//===- SpecialInputs.cpp - Inreg beside special inputs --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Implements SpecialInputs.h.
///
//===----------------------------------------------------------------------===//

#include "Fixes/Calls/SpecialInputs.h"
#include "AMDGPUArgumentUsageInfo.h"
#include "GCNSubtarget.h"
#include "Utils/AMDGPUBaseInfo.h"
#include "llvm/CodeGen/CallingConvLower.h"

using namespace llvm;

static bool passesQueuePtr(const Function &F) {
  return AMDGPU::getAMDHSACodeObjectVersion(*F.getParent()) <
         AMDGPU::AMDHSA_COV5;
}

void wavefold::reserveSpecialSGPRs(CCState &State) {
  const MachineFunction &MF = State.getMachineFunction();
  const AMDGPUFunctionArgInfo &ABI =
      AMDGPUArgumentUsageInfo::FixedABIFunctionInfo;
  if (!MF.getSubtarget<GCNSubtarget>().enableFlatScratch())
    State.AllocateReg(ABI.PrivateSegmentBuffer.getRegister());
  if (passesQueuePtr(MF.getFunction()))
    State.AllocateReg(ABI.QueuePtr.getRegister());
  for (const ArgDescriptor &Input :
       {ABI.DispatchPtr, ABI.ImplicitArgPtr, ABI.DispatchID, ABI.WorkGroupIDX,
        ABI.WorkGroupIDY, ABI.WorkGroupIDZ, ABI.LDSKernelId})
    State.AllocateReg(Input.getRegister());
}

bool wavefold::argumentsReplaceQueuePtr(const CallBase &Call) {
  const Function &Caller = *Call.getFunction();
  if (passesQueuePtr(Caller))
    return false;
  return (Caller.getCallingConv() != CallingConv::AMDGPU_KERNEL &&
          any_of(Caller.args(), std::mem_fn(&Argument::hasInRegAttr))) ||
         any_of(seq(Call.arg_size()), [&](unsigned I) {
           return Call.paramHasAttr(I, Attribute::InReg);
         });
}
