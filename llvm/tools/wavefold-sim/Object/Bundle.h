//===- Bundle.h - HIP's offload bundles -------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_WAVEFOLD_SIM_OBJECT_BUNDLE_H
#define LLVM_TOOLS_WAVEFOLD_SIM_OBJECT_BUNDLE_H

#include "Support.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm::wavefold::sim {

/// Replaces \p File, if it is an offload bundle, with the one code object in
/// it. The name stays.
Error unbundle(std::unique_ptr<MemoryBuffer> &File);

} // namespace llvm::wavefold::sim

#endif // LLVM_TOOLS_WAVEFOLD_SIM_OBJECT_BUNDLE_H
