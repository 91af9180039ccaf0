//===- ScalarBases.h - Moves pointers of a loop to SGPRs --------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An access of global memory can add a lane's 32-bit offset to a scalar base.
/// Strength reduction does not know what is uniform, and so leaves a loop with
/// 64-bit pointers in VGPRs, each of which takes two sums an iteration.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_LOOPS_SCALARBASES_H
#define LLVM_LIB_OPT_LOOPS_SCALARBASES_H

#include "Opt/Loops/Linear.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace llvm::wavefold {

/// Rewrites each address in \p L whose divergent part is known to fit 32 bits,
/// and to be the same in all iterations. Erases nothing.
bool useScalarBases(const BlockLoop &L, const UniformityInfo &UI);

/// Lets the load or store \p Access reach \p Base + \p Offset + \p Bytes.
/// \p Offset has 32 bits, or is null. Leaves \p B ahead of the access.
void setAddress(IRBuilderBase &B, Instruction &Access, Value *Base,
                Value *Offset, uint64_t Bytes);

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_LOOPS_SCALARBASES_H
