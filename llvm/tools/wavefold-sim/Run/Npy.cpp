//===- Npy.cpp - NumPy's file format --------------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Npy.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

namespace llvm::wavefold::sim {

static constexpr StringLiteral Magic = "\x93NUMPY";

/// What follows a key of the header's dictionary.
static StringRef valueOf(StringRef Header, StringRef Key) {
  return Header.split(Key).second.ltrim("'\": ");
}

Expected<size_t> readNpyHeader(StringRef File) {
  if (!File.starts_with(Magic) || File.size() < 12 || File[6] < 1 ||
      File[6] > 3)
    return failure("not a .npy file");
  const bool IsVersion1 = File[6] == 1;
  const size_t First = IsVersion1 ? 10 : 12;
  const size_t Start =
      First + (IsVersion1 ? support::endian::read16le(File.data() + 8)
                          : support::endian::read32le(File.data() + 8));
  if (Start > File.size())
    return failure("its .npy header is truncated");
  const StringRef Header = File.slice(First, Start);

  StringRef Type = valueOf(Header, "descr");
  uint64_t Bytes;
  if (Type.size() < 3 || !StringRef("<|=").contains(Type[0]) ||
      !StringRef("biufc").contains(Type[1]) ||
      (Type = Type.drop_front(2)).consumeInteger(10, Bytes))
    return failure("its elements are not little-endian numbers");
  if (!valueOf(Header, "fortran_order").starts_with("False"))
    return failure("its array is not in C order");

  StringRef Shape = valueOf(Header, "shape");
  if (!Shape.consume_front("("))
    return failure("its .npy header has no shape");
  for (uint64_t Extent; !Shape.consumeInteger(10, Extent);
       Shape = Shape.ltrim("L, "))
    Bytes = SaturatingMultiply(Bytes, Extent);
  if (Bytes != File.size() - Start)
    return failure(
        formatv("its header promises {0} bytes of data, but it has {1}", Bytes,
                File.size() - Start));
  return Start;
}

std::string makeNpyHeader(ElementType Type, uint64_t Count) {
  std::string Fields = formatv(
      "{{'descr': '<{0}{1}', 'fortran_order': False, 'shape': ({2},), }",
      Type.Kind == 'x' ? 'u' : Type.Kind, Type.Bytes, Count);
  // The data must start at a multiple of 64.
  constexpr size_t Length = 128 - 10;
  Fields.resize(Length - 1, ' ');
  return Magic.str() + std::string{1, 0, Length, 0} + Fields + '\n';
}

} // namespace llvm::wavefold::sim
