//===- Process.cpp - Runs the compilers -----------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Temporary files, child processes, and reading their logs.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Process.h"
#include "Sim/Support.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

namespace llvm::wavefold::validate {
using sim::failure;

Expected<std::unique_ptr<Folder>> Folder::create() {
  SmallString<128> Path;
  if (const std::error_code EC =
          sys::fs::createUniqueDirectory("wavefold-validate", Path))
    return failure("cannot make a temporary folder: " + EC.message());
  return std::unique_ptr<Folder>(new Folder(Path.str().str()));
}

Folder::~Folder() {
  // What cannot be removed is only litter.
  [[maybe_unused]] const std::error_code EC = sys::fs::remove_directories(Path);
}

std::string Folder::file(StringRef Name) const {
  return Path + "/" + Name.str();
}

bool Exit::isRefusal() const { return StringRef(Log).starts_with("error: "); }

std::string Exit::reason() const {
  SmallVector<StringRef> Lines;
  StringRef(Log).split(Lines, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  constexpr size_t Longest = 300;
  // After a refusal the compiler goes on with code that means nothing.
  if (isRefusal())
    return Lines.front().take_front(Longest).str();
  for (const StringRef Mark :
       {"Bad machine code", "LLVM ERROR", "Assertion", "error:", "UNREACHABLE"})
    for (const StringRef Line : Lines)
      if (Line.contains(Mark))
        return Line.trim().take_front(Longest).str();
  for (const StringRef Line : reverse(Lines))
    if (const size_t At = Line.find("Running pass"); At != StringRef::npos)
      return Line.substr(At, Longest).str();
  return Lines.empty() ? "it gave no message"
                       : Lines.front().take_front(Longest).str();
}

Expected<Exit> execute(ArrayRef<std::string> Command, const Folder &Scratch,
                       std::chrono::seconds Limit) {
  const std::string Log = Scratch.file("log");
  if (const std::error_code EC = sys::fs::remove(Log))
    return createFileError(Log, EC);
  const SmallVector<StringRef> Arguments(Command.begin(), Command.end());
  // ExecuteAndWait's own limit is an alarm of the whole process, which threads
  // would share.
  const std::string Seconds = std::to_string(Limit.count());
  // A compiler that never ends often allocates all the while.
  SmallVector<StringRef> Limited = {"timeout", "--foreground", Seconds,
                                    "prlimit", "--data=4294967296:"};
  append_range(Limited, Arguments);
  static const ErrorOr<std::string> Timeout = sys::findProgramByName("timeout");
  if (!Timeout)
    return failure("cannot find the program timeout");

  std::string Why;
  const int Status =
      sys::ExecuteAndWait(*Timeout, Limited, std::nullopt, {"", Log, Log},
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Why);
  if (Status == -1)
    return failure("cannot run " + Command.front() + ": " + Why);
  auto Output = MemoryBuffer::getFile(Log);
  if (!Output)
    return createFileError(Log, Output.getError());
  Exit Result = {Exit::Succeeded, (*Output)->getBuffer().str()};
  constexpr int Expired = 124;
  if (Status)
    Result.How = Status == Expired ? Exit::TimedOut
                 : Status < 0 || Status > 128 ||
                         StringRef(Result.Log).contains("Stack dump:")
                     ? Exit::Crashed
                     : Exit::Failed;
  return Result;
}

std::string quote(ArrayRef<std::string> Command) {
  std::string Text;
  ListSeparator Space(" ");
  for (const std::string &Word : Command) {
    Text += StringRef(Space);
    if (!Word.empty() && all_of(Word, [](char C) {
          return isAlnum(C) || StringRef("+,-./:=@_").contains(C);
        })) {
      Text += Word;
      continue;
    }
    Text += "'" + join(to_vector(split(Word, '\'')), "'\\''") + "'";
  }
  return Text;
}

std::string bitcodeOf(const Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  // The order of uses can decide what a pass does.
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  return Bytes;
}

Error writeFile(StringRef Path, StringRef Bytes) {
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << Bytes;
    return Error::success();
  });
}

} // namespace llvm::wavefold::validate
