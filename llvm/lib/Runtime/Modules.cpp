//===- Modules.cpp - Loaded code, and its names on the host ---------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Modules.h"
#include "llvm/Support/Endian.h"

namespace llvm::wavefold::runtime {

/// A managed variable's own name is that of a pointer to it.
static constexpr StringLiteral ManagedSuffix = ".managed";

/// Code suits a device unless one asks for a feature that the other has off.
/// Where the device does not say, XNACK is off and ECC is on, as they usually
/// are.
static bool suits(StringRef CodeID, StringRef DeviceID) {
  if (sim::processorOf(CodeID) != sim::processorOf(DeviceID))
    return false;
  return !CodeID.contains(DeviceID.contains("xnack+") ? "xnack-" : "xnack+") &&
         !CodeID.contains(DeviceID.contains("sramecc-") ? "sramecc+"
                                                        : "sramecc-");
}

Expected<std::unique_ptr<Module>>
Module::load(std::vector<sim::DeviceImage> Images, StringRef TargetID,
             Allocations &Memory) {
  const auto Chosen = find_if(Images, [&](const sim::DeviceImage &Image) {
    return Image.TargetID.empty() || suits(Image.TargetID, TargetID);
  });
  if (Chosen == Images.end())
    return nullptr;
  auto Code = sim::CodeObject::load(std::move(Chosen->Contents));
  if (!Code)
    return Code.takeError();
  if (!suits((*Code)->GPU->Name, TargetID))
    return nullptr;

  std::unique_ptr<Module> M(new Module(std::move(*Code), Memory));
  const std::vector<sim::CodeObject::Section> &Sections = M->Code->Sections;
  if (Sections.empty())
    return M;
  const uint64_t Size =
      Sections.back().Address + Sections.back().Size - M->Code->Base;
  // A variable may ask for more alignment than a page has.
  constexpr uint64_t Alignment = 2 << 20;
  M->Pages = reservePages(Alignment + Size);
  if (M->Pages.empty())
    return sim::failure("cannot allocate " + Twine(Size) + " bytes");
  M->Code->moveTo(alignTo(addressOf(M->Pages.data()), Alignment));
  for (const sim::CodeObject::Section &S : Sections) {
    Allocation A;
    static_cast<sim::Region &>(A) = {
        S.Address, S.Size, pointerTo<uint8_t>(S.Address), S.IsWritable};
    A.Origin = ("section " + S.Name).str();
    Memory.add(std::move(A));
  }
  M->initialize();
  return M;
}

Module::~Module() {
  if (Pages.empty())
    return;
  for (const sim::CodeObject::Section &S : Code->Sections)
    Memory.release(pointerTo<void>(S.Address), Allocation::Internal);
  returnPages(Pages);
}

void Module::initialize() {
  for (const sim::CodeObject::Section &S : Code->Sections)
    copy(S.Contents, pointerTo<uint8_t>(S.Address));
  for (const sim::CodeObject::Relocation &R : Code->Relocations)
    support::endian::write64le(pointerTo<void>(R.Address), R.Value);
  for (const sim::CodeObject::Symbol &S : Code->Symbols)
    if (StringRef Name = S.Name; Name.consume_back(ManagedSuffix))
      placeManaged(Name, pointerTo<void>(S.Address));
}

void Module::placeManaged(StringRef Name, const void *Storage) {
  const sim::CodeObject::Symbol *Pointer = Code->findSymbol(Name);
  if (Pointer && Pointer->Size == sizeof(uint64_t))
    support::endian::write64le(pointerTo<void>(Pointer->Address),
                               addressOf(Storage));
}

const sim::Kernel *Module::findKernel(StringRef Name) const {
  const auto It = find_if(Code->Kernels,
                          [&](const sim::Kernel &K) { return K.Name == Name; });
  return It == Code->Kernels.end() ? nullptr : &*It;
}

MutableArrayRef<uint8_t> Module::findVariable(StringRef Name) const {
  const auto *S = Code->findSymbol((Name + ManagedSuffix).str());
  if (!S)
    S = Code->findSymbol(Name);
  if (!S || S->IsFunction)
    return {};
  return {pointerTo<uint8_t>(S->Address), S->Size};
}

void Modules::add(const Module &M) {
  for (const sim::Kernel &K : M.Code->Kernels)
    Functions[&K] = {M.Code.get(), &K};
}

void Modules::remove(const Module &M) {
  for (const sim::Kernel &K : M.Code->Kernels)
    Functions.erase(&K);
}

} // namespace llvm::wavefold::runtime
