//===- Buffer.cpp - Buffers and their files -------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run/Buffer.h"
#include "Run/Npy.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::wavefold::sim {
namespace fs = sys::fs;

static bool isNpy(StringRef Path) { return Path.ends_with(".npy"); }

/// Devices and pipes are written to, not replaced.
static bool isSpecial(StringRef Path) {
  return fs::exists(Path) && !fs::is_regular_file(Path);
}

/// Fails before the kernel runs, where writing would fail after it.
static Error checkWritable(StringRef Path) {
  if (fs::is_directory(Path))
    return failure("it is a directory");
  StringRef Folder =
      sys::path::has_parent_path(Path) ? sys::path::parent_path(Path) : ".";
  if (std::error_code EC =
          fs::access(fs::exists(Path) ? Path : Folder, fs::AccessMode::Write))
    return failure("cannot write it: " + EC.message());
  return Error::success();
}

Error Buffer::read(StringRef Path) {
  fs::file_status Status;
  if (std::error_code EC = fs::status(Path, Status))
    return errorCodeToError(EC);
  if (!fs::is_regular_file(Status))
    return failure("not a regular file");
  if (Status.getSize() > MaxBufferBytes)
    return failure("too large: the limit of a buffer is " +
                   Twine(MaxBufferBytes) + " bytes");
  if (Error E =
          errorOrToExpected(WritableMemoryBuffer::getFile(Path)).moveInto(File))
    return E;

  const StringRef Contents(File->getBufferStart(), File->getBufferSize());
  size_t Start = 0;
  if (isNpy(Path))
    if (Error E = readNpyHeader(Contents).moveInto(Start))
      return E;
  Header = Contents.take_front(Start);
  Bytes = {reinterpret_cast<uint8_t *>(File->getBufferStart()) + Start,
           Contents.size() - Start};
  return Error::success();
}

Expected<Buffer> Buffer::open(const ArgumentSpec &Spec, ElementType Type) {
  Buffer B;
  if (Spec.Kind == ArgumentSpec::Out) {
    if (Error E = allocateZeroed(Spec.Bytes).moveInto(B.Zeros))
      return E;
    B.Bytes = {B.Zeros.get(), Spec.Bytes};
    if (Spec.Bytes % Type.Bytes)
      Type = ElementType();
    if (isNpy(Spec.File))
      B.Header = makeNpyHeader(Type, Spec.Bytes / Type.Bytes);
  } else if (Error E = B.read(Spec.File)) {
    return E;
  }
  if (Spec.Kind == ArgumentSpec::In)
    return B;

  if (Error E = checkWritable(Spec.File))
    return E;
  // Replacing a symbolic link would leave its target as it was.
  SmallString<128> Real;
  if (isSpecial(Spec.File) || fs::real_path(Spec.File, Real))
    Real = Spec.File;
  sys::path::remove_dots(Real);
  B.OutputPath = Real.str();
  return B;
}

bool Buffer::sharesOutputWith(const Buffer &Other) const {
  return !OutputPath.empty() && OutputPath == Other.OutputPath &&
         !isSpecial(OutputPath);
}

Error Buffer::saveAll(ArrayRef<const Buffer *> Buffers) {
  std::vector<std::pair<fs::TempFile, StringRef>> Staged;
  size_t NumKept = 0;
  auto Cleanup = make_scope_exit([&] {
    for (auto &Each : drop_begin(Staged, NumKept))
      consumeError(Each.first.discard());
  });

  for (const Buffer *B : Buffers) {
    const std::string &Path = B->OutputPath;
    if (Path.empty())
      continue;
    int FD;
    const bool InPlace = isSpecial(Path);
    if (InPlace) {
      if (std::error_code EC = fs::openFileForWrite(Path, FD))
        return createFileError(Path, EC);
    } else {
      ErrorOr<fs::perms> Old = fs::getPermissions(Path);
      Expected<fs::TempFile> Temp = fs::TempFile::create(
          Path + ".%%%%%%.tmp", Old ? *Old : fs::all_read | fs::all_write);
      if (!Temp)
        return createFileError(Path, Temp.takeError());
      FD = Temp->FD;
      Staged.emplace_back(std::move(*Temp), Path);
    }
    raw_fd_ostream OS(FD, /*shouldClose=*/InPlace, /*unbuffered=*/true);
    OS << B->Header;
    OS.write(reinterpret_cast<const char *>(B->Bytes.data()), B->Bytes.size());
    if (std::error_code EC = OS.error()) {
      OS.clear_error();
      return createFileError(Path, EC);
    }
  }

  while (NumKept < Staged.size()) {
    auto &[Temp, Path] = Staged[NumKept++];
    if (Error E = Temp.keep(Path))
      return createFileError(Path, std::move(E));
  }
  return Error::success();
}

} // namespace llvm::wavefold::sim
