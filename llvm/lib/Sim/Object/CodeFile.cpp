//===- CodeFile.cpp - The code objects in a file --------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Object/CodeFile.h"
#include "Sim/Object/Bundle.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <map>
#include <set>

namespace llvm::wavefold::sim {

Expected<std::pair<const CodeObject *, const Kernel *>>
TargetCode::getKernel(StringRef Name) const {
  SmallVector<StringRef> Names;
  for (const std::unique_ptr<CodeObject> &Code : Objects)
    for (const Kernel &K : Code->Kernels) {
      if (K.Name == Name)
        return std::pair(Code.get(), &K);
      Names.push_back(K.Name);
    }
  return failure(Objects.front()->path() + ": no kernel '" + Name +
                 "'; it has " + (Names.empty() ? "none" : join(Names, ", ")));
}

static Expected<std::vector<DeviceImage>> readImages(StringRef Path) {
  // A device or a pipe might never end.
  if (sys::fs::exists(Path) && !sys::fs::is_regular_file(Path))
    return failure("not a regular file");
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return errorCodeToError(File.getError());
  return extractImages(std::move(*File));
}

Expected<std::vector<TargetCode>> loadCodeFile(StringRef Path, StringRef Wanted,
                                               CodeObject::Purpose For) {
  Expected<std::vector<DeviceImage>> Images = readImages(Path);
  if (!Images)
    return failure(Path + ": " + toString(Images.takeError()));
  auto IsWanted = [&](StringRef ID) {
    return Wanted.empty() || ID == Wanted || processorOf(ID) == Wanted;
  };
  auto IsSupported = [](const DeviceImage &Image) {
    return isSupported(processorOf(Image.TargetID));
  };
  // If nothing is supported, the loader says so.
  const bool Skips = Wanted.empty() && any_of(*Images, IsSupported);

  std::map<std::string, TargetCode> ByID;
  std::set<std::string> Others;
  for (DeviceImage &Image : *Images) {
    std::string ID = Image.TargetID;
    std::unique_ptr<CodeObject> Code;
    if (ID.empty() || (Skips ? IsSupported(Image) : IsWanted(ID)))
      if (Error E =
              CodeObject::load(std::move(Image.Contents), For).moveInto(Code))
        return E;
    if (ID.empty())
      ID = Code->GPU->Name;
    if (!Code || !IsWanted(ID)) {
      Others.insert(ID);
      continue;
    }
    ByID[ID].ID = ID;
    ByID[ID].Objects.push_back(std::move(Code));
  }
  if (ByID.empty())
    return failure(Path + ": no code for " + Wanted + "; it has " +
                   join(Others, ", "));
  if (Skips && !Others.empty())
    note(Path + ": leaving out " + join(Others, ", ") +
         ", which the simulator does not support");
  std::vector<TargetCode> Targets;
  Targets.reserve(ByID.size());
  for (auto &Entry : ByID)
    Targets.push_back(std::move(Entry.second));
  return Targets;
}

} // namespace llvm::wavefold::sim
