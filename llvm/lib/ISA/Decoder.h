//===- Decoder.h - From bytes to MCInst -------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's disassembler and printer for one processor, with the objects that
/// they need.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ISA_DECODER_H
#define LLVM_LIB_ISA_DECODER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCInst.h"
#include <memory>
#include <optional>

namespace llvm {
class MCAsmInfo;
class MCContext;
class MCDisassembler;
class MCInstPrinter;
class MCSubtargetInfo;

namespace wavefold::isa {

struct Decoded {
  MCInst Inst;
  /// In bytes.
  uint64_t Size = 0;
};

class Decoder {
public:
  /// \p Processor must be of GFX8 or later: LLVM disassembles no older code.
  Decoder(StringRef Processor, StringRef Features);
  ~Decoder();

  /// Nothing if \p Bytes do not start with a valid instruction.
  std::optional<Decoded> decode(ArrayRef<uint8_t> Bytes) const;
  std::string print(const MCInst &Inst) const;

private:
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCAsmInfo> AsmInfo;
  std::unique_ptr<MCContext> Context;
  std::unique_ptr<MCDisassembler> Disassembler;
  std::unique_ptr<MCInstPrinter> Printer;
};

} // namespace wavefold::isa
} // namespace llvm

#endif // LLVM_LIB_ISA_DECODER_H
