//===- BufferSums.h - Atomic sums of halves in a buffer ---------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In GlobalISel, the pattern for bfloats also matches halves, and comes first.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_FLOATS_BUFFERSUMS_H
#define LLVM_LIB_FIXES_FLOATS_BUFFERSUMS_H

#include "MCTargetDesc/AMDGPUMCTargetDesc.h"
#include "SIInstrInfo.h"

namespace llvm::wavefold {

/// A spare bit of the cache policy, which tells GlobalISel the type.
constexpr uint32_t SumOfBFloats = 1 << 30;

/// Makes the sum of bfloats that was selected just before \p Next one of
/// halves.
inline void sumHalves(MachineBasicBlock::iterator Next,
                      const SIInstrInfo &TII) {
  MachineInstr &Sum = *std::prev(Next);
  switch (Sum.getOpcode()) {
#define WAVEFOLD_FORM(Form)                                                    \
  case AMDGPU::BUFFER_ATOMIC_PK_ADD_BF16_VBUFFER_##Form:                       \
    return Sum.setDesc(                                                        \
        TII.get(AMDGPU::BUFFER_ATOMIC_PK_ADD_F16_VBUFFER_##Form));
    WAVEFOLD_FORM(OFFSET)
    WAVEFOLD_FORM(OFFSET_RTN)
    WAVEFOLD_FORM(OFFEN)
    WAVEFOLD_FORM(OFFEN_RTN)
    WAVEFOLD_FORM(IDXEN)
    WAVEFOLD_FORM(IDXEN_RTN)
    WAVEFOLD_FORM(BOTHEN)
    WAVEFOLD_FORM(BOTHEN_RTN)
#undef WAVEFOLD_FORM
  default:
    return;
  }
}

} // namespace llvm::wavefold

#endif // LLVM_LIB_FIXES_FLOATS_BUFFERSUMS_H
