//===- Buffer.h - Buffers and their files -----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_WAVEFOLD_SIM_RUN_BUFFER_H
#define LLVM_TOOLS_WAVEFOLD_SIM_RUN_BUFFER_H

#include "Run/Spec.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm::wavefold::sim {

/// The memory behind an in, out or inout argument. Pages that the kernel does
/// not touch are never brought in.
class Buffer {
public:
  /// \p Type is the element type for a new .npy file.
  static Expected<Buffer> open(const ArgumentSpec &Spec, ElementType Type);

  MutableArrayRef<uint8_t> bytes() const { return Bytes; }

  bool sharesOutputWith(const Buffer &Other) const;

  /// Writes the out and inout buffers. No file changes unless all can be
  /// written.
  static Error saveAll(ArrayRef<const Buffer *> Buffers);

private:
  Error read(StringRef Path);

  /// Empty for an input.
  std::string OutputPath;
  std::string Header;
  MutableArrayRef<uint8_t> Bytes;
  std::unique_ptr<WritableMemoryBuffer> File;
  OwnedBytes Zeros;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_TOOLS_WAVEFOLD_SIM_RUN_BUFFER_H
