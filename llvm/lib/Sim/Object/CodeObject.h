//===- CodeObject.h - A linked HSA code object ------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_OBJECT_CODEOBJECT_H
#define LLVM_LIB_SIM_OBJECT_CODEOBJECT_H

#include "Sim/Object/Kernel.h"
#include "Sim/Target.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBuffer.h"

namespace llvm::wavefold::sim {

/// The most that a code object's sections may span in memory.
constexpr uint64_t MaxImageBytes = 1 << 30;

/// "gfx90a" for "gfx90a:xnack-".
inline StringRef processorOf(StringRef TargetID) {
  return TargetID.split(':').first;
}

/// Null if the simulator does not run code for \p Processor.
const Target *findTarget(StringRef Processor);
inline bool isSupported(StringRef Processor) { return findTarget(Processor); }

/// All addresses here are simulated ones: Base plus the file's.
class CodeObject {
public:
  struct Section {
    StringRef Name;
    uint64_t Address, Size;
    /// Empty if the section starts as zeros.
    ArrayRef<uint8_t> Contents;
    bool IsWritable, IsCode;
  };
  struct Symbol {
    StringRef Name;
    uint64_t Address, Size;
    bool IsFunction;
  };
  /// An address to be stored in a writable section.
  struct Relocation {
    uint64_t Address, Value;
  };

  /// Code that is only read may be for any runtime, and may lack symbols.
  enum Purpose { ToRun, ToRead };

  static Expected<std::unique_ptr<CodeObject>>
  load(std::unique_ptr<MemoryBuffer> File, Purpose For = ToRun);

  /// Changes Base. Nothing may have been decoded yet.
  void moveTo(uint64_t NewBase);

  StringRef path() const { return File->getBufferIdentifier(); }
  /// Where \p Address is in the file. Its section must have contents.
  uint64_t fileOffset(uint64_t Address) const;
  const Section *sectionAt(uint64_t Address) const;
  const Symbol *symbolAt(uint64_t Address) const;
  const Symbol *findSymbol(StringRef Name) const;

  /// "function+0x1c", or the address in the file.
  std::string describe(uint64_t Address) const;
  /// "file:line:column", or nothing without debug info.
  std::string sourceLine(uint64_t Address) const;
  /// The same, and then for each call that it was inlined through.
  std::vector<std::string> sourceLines(uint64_t Address) const;
  /// For each address, "file:line" in the function that it was inlined into.
  std::vector<std::string> outermostLines(ArrayRef<uint64_t> Addresses) const;

  uint64_t Base = layout::CodeBase;
  const Target *GPU = nullptr;
  /// The code may run where an access that faults is tried again.
  bool MayUseXnack = false;
  std::vector<Kernel> Kernels;
  std::vector<Section> Sections;
  /// Sorted by address.
  std::vector<Symbol> Symbols;
  std::vector<Relocation> Relocations;

private:
  std::vector<std::vector<std::string>>
  framesAt(ArrayRef<uint64_t> Addresses) const;

  std::unique_ptr<MemoryBuffer> File;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_OBJECT_CODEOBJECT_H
