//===- Npy.h - NumPy's file format ------------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_WAVEFOLD_SIM_RUN_NPY_H
#define LLVM_TOOLS_WAVEFOLD_SIM_RUN_NPY_H

#include "Run/ElementType.h"

namespace llvm::wavefold::sim {

/// Checks a whole .npy file, and returns where its data starts.
Expected<size_t> readNpyHeader(StringRef File);

/// The header of a one-dimensional array.
std::string makeNpyHeader(ElementType Type, uint64_t Count);

} // namespace llvm::wavefold::sim

#endif // LLVM_TOOLS_WAVEFOLD_SIM_RUN_NPY_H
