//===- Process.h - Runs the compilers ---------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The compiler under test is a program of its own, so that it can be any llc,
/// and so that its crash or hang is only a result.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_CHECK_PROCESS_H
#define LLVM_LIB_VALIDATE_CHECK_PROCESS_H

#include "Validate/Check/Settings.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::wavefold::validate {

/// A temporary folder, which is removed with its contents.
class Folder {
public:
  static Expected<std::unique_ptr<Folder>> create();
  Folder(const Folder &) = delete;
  Folder &operator=(const Folder &) = delete;
  ~Folder();

  std::string file(StringRef Name) const;

private:
  explicit Folder(std::string Path) : Path(std::move(Path)) {}
  const std::string Path;
};

struct Exit {
  enum { Succeeded, Failed, Crashed, TimedOut } How;
  /// Standard output and standard error.
  std::string Log;

  explicit operator bool() const { return How == Succeeded; }
  /// The line of the log that best says what went wrong.
  std::string reason() const;
  /// Whether it began by reporting that it cannot compile something.
  bool isRefusal() const;
};

/// It is an error if the program cannot be started. No limit is 0.
Expected<Exit> execute(ArrayRef<std::string> Command, const Folder &Scratch,
                       std::chrono::seconds Limit);

/// A command as it is typed in a shell.
std::string quote(ArrayRef<std::string> Command);

std::string bitcodeOf(const Module &M);
Error writeFile(StringRef Path, StringRef Bytes);

} // namespace llvm::wavefold::validate

#endif // LLVM_LIB_VALIDATE_CHECK_PROCESS_H
