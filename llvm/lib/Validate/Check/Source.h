//===- Source.h - The IR that is checked ------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns a user's file into a module that links and runs by itself, and takes
/// parts out of it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_CHECK_SOURCE_H
#define LLVM_LIB_VALIDATE_CHECK_SOURCE_H

#include "Validate/Check/Process.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::wavefold::validate {

constexpr StringLiteral DeviceTriple = "amdgcn-amd-amdhsa";
constexpr uint64_t MaxFileBytes = uint64_t(1) << 30;

enum class FileKind : uint8_t { IR, OpenCL, HIP, Code };
/// Goes by the name. It is an error if \p Path is not a file that can be
/// checked.
Expected<FileKind> classify(StringRef Path);

struct Source {
  std::unique_ptr<Module> IR;
  std::string Processor;
  /// The user's own kernels and functions, without the library's.
  std::vector<Function *> Functions;
};

/// An empty \p Processor stands for the one that the IR names.
Expected<Source> loadSource(StringRef Path, StringRef Processor,
                            const Settings &S, LLVMContext &Context);

Expected<std::unique_ptr<Module>> parseModule(MemoryBufferRef Buffer,
                                              LLVMContext &Context);

bool asksForWave64(const Settings &S);
/// Whether llvm.trap in \p F is compiled to the instruction that traps.
bool handlesTraps(const Function &F, const Settings &S);

inline bool isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::AMDGPU_KERNEL ||
         F.getCallingConv() == CallingConv::SPIR_KERNEL;
}

/// The optimiser knows OpenCL's math functions by name, and may replace a call
/// by other code that is as exact as OpenCL asks. This lets each call give such
/// a result, as well as that of the body. \p M can then only be interpreted.
void allowSpecifiedMath(Module &M);

/// The processor that \p F's attribute names, by its gfx number. Empty if none.
StringRef processorOf(const Function &F);

using GlobalSet = SetVector<const GlobalValue *>;
/// \p Roots and all that they refer to.
GlobalSet closureOf(ArrayRef<const Function *> Roots);
/// A copy of \p M with only what a compilation of \p Roots may need.
std::unique_ptr<Module>
extract(const Module &M, ArrayRef<const Function *> Roots, const Settings &S);

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_CHECK_SOURCE_H
