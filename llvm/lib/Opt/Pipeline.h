//===- Pipeline.h - Where the passes of the fork run ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// All that the target machine knows of the fork's passes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_PIPELINE_H
#define LLVM_LIB_OPT_PIPELINE_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Pass;
class PassRegistry;
class TargetMachine;

namespace wavefold {

/// The places in upstream's pipeline that ask for passes, in order.
enum class Hook {
  /// Not reached for R600.
  First,
  /// Not reached for R600.
  BeforeVectorizer,
  BeforeSelection,
  /// Not reached at -O0.
  AfterFolding,
  /// Not reached at -O0.
  BeforeRewriting,
  AfterAllocation,
  AfterPlacement,
  /// Reached only if upstream's pass that forms VOPD pairs runs.
  AfterPairing,
  BeforeWaits,
  BeforeHazards,
  AfterHazards,
};

/// Makes the passes known by name, for -run-pass and the like.
void registerPasses(PassRegistry &Registry);

/// The passes to run at \p Place, in order. The caller owns them.
SmallVector<Pass *, 2> createPasses(Hook Place, const TargetMachine &TM);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_OPT_PIPELINE_H
