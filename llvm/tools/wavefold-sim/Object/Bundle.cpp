//===- Bundle.cpp - HIP's offload bundles ---------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Object/Bundle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DataExtractor.h"

namespace llvm::wavefold::sim {

Error unbundle(std::unique_ptr<MemoryBuffer> &File) {
  constexpr StringLiteral Magic = "__CLANG_OFFLOAD_BUNDLE__";
  StringRef Bytes = File->getBuffer();
  if (Bytes.starts_with("CCOB"))
    return failure("a compressed offload bundle; compile with "
                   "--no-offload-compress");
  if (!Bytes.starts_with(Magic))
    return Error::success();

  DataExtractor Table(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  DataExtractor::Cursor At(Magic.size());
  SmallVector<StringRef> Targets;
  uint64_t Begin = 0, Length = 0;
  for (uint64_t Left = Table.getU64(At); Left && At; --Left) {
    uint64_t Offset = Table.getU64(At), Size = Table.getU64(At);
    StringRef Name = Table.getBytes(At, Table.getU64(At));
    if (StringRef Target = Name.split("-amdgcn-amd-amdhsa-").second;
        !Target.empty()) {
      Targets.push_back(Target.ltrim('-'));
      Begin = Offset;
      Length = Size;
    }
  }
  if (errorToBool(At.takeError()) || Begin > Bytes.size() ||
      Length > Bytes.size() - Begin)
    return failure("truncated or damaged: the offload bundle is incomplete");
  if (Targets.empty())
    return failure("an offload bundle with no AMDGPU code");
  if (Targets.size() > 1)
    return failure("an offload bundle for " + join(Targets, ", ") +
                   "; compile with one --offload-arch");
  // A copy is aligned, as the ELF reader needs.
  File = MemoryBuffer::getMemBufferCopy(Bytes.substr(Begin, Length),
                                        File->getBufferIdentifier());
  return Error::success();
}

} // namespace llvm::wavefold::sim
