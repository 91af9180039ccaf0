//===- Cost.h - The price of a rewrite --------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a rule must gain. In SSA form the order of the code is not yet known,
/// so this adds up latencies where IssueModel.h would overlap them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_MODEL_COST_H
#define LLVM_LIB_MODEL_COST_H

namespace llvm::wavefold {

/// What a rewrite adds to the code, or, if negative, takes from it.
struct Cost {
  int Instructions = 0, Bytes = 0;
  /// The sum of the latencies in the target's scheduling model.
  int Cycles = 0;
  /// How long the instructions keep their unit from other waves, which hide a
  /// latency but not this. A plain instruction takes 1.
  int Slots = 0;

  /// Whether the code gets smaller, and no slower. \p ForSize lets fewer bytes
  /// cost cycles.
  bool isGain(bool ForSize) const {
    bool IsSmaller =
        Instructions <= 0 && Bytes <= 0 && (Instructions < 0 || Bytes < 0);
    return IsSmaller && ((Cycles <= 0 && Slots <= 0) || (Bytes < 0 && ForSize));
  }
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_MODEL_COST_H
