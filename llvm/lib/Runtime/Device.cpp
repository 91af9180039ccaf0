//===- Device.cpp - The one simulated GPU of a process --------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Device.h"
#include "Runtime/FatBinary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <cstdio>

namespace llvm::wavefold::runtime {

static constexpr StringLiteral ProgramCode = "the program's device code";

void warnOnce(const Twine &Message) {
  static std::mutex Lock;
  static StringSet<> Printed;
  const std::string Text = Message.str();
  const std::lock_guard Held(Lock);
  if (Printed.insert(Text).second)
    std::fprintf(stderr, "wavefold-sim: warning: %s\n", Text.c_str());
}

void fail(const Twine &Message, int Status) {
  std::fflush(stdout);
  std::fprintf(stderr, "wavefold-sim: error: %s\n", Message.str().c_str());
  // The program's other threads are still running, so it must not be torn down.
  std::_Exit(Status);
}

Device::Device(const sim::DeviceSettings &Settings)
    : Settings(Settings), Memory(uint64_t(Settings.MemoryGiB) << 30),
      Cores(Settings.Threads) {}

Device &Device::get() {
  static Device *const Only = [] {
    Expected<sim::DeviceSettings> S = sim::DeviceSettings::fromEnvironment();
    if (!S)
      fail(toString(S.takeError()), 2);
    return new Device(*S);
  }();
  return *Only;
}

static std::vector<sim::DeviceImage> imagesOf(const FatBinary &Binary) {
  auto Images = readImages(Binary.Bundle, ProgramCode);
  if (!Images)
    fail(ProgramCode + ": " + toString(Images.takeError()), 2);
  return std::move(*Images);
}

static std::string firstTarget(Modules &Code) {
  const std::lock_guard Held(Code.Lock);
  for (const FatBinary &Binary : Code.Registered)
    for (const sim::DeviceImage &Image : imagesOf(Binary))
      if (sim::isSupported(sim::processorOf(Image.TargetID)))
        return Image.TargetID;
  return "gfx1100";
}

const std::string &Device::targetID() {
  std::call_once(HasTarget, [&] {
    TargetID =
        Settings.TargetID.empty() ? firstTarget(Code) : Settings.TargetID;
  });
  return TargetID;
}

const sim::Target &Device::target() {
  return *sim::findTarget(sim::processorOf(targetID()));
}

static void load(FatBinary &Binary, StringRef ID, Allocations &Memory) {
  std::vector<sim::DeviceImage> Images = imagesOf(Binary);
  SmallVector<std::string> Others;
  for (const sim::DeviceImage &Image : Images)
    Others.push_back(Image.TargetID);
  if (Error E =
          Module::load(std::move(Images), ID, Memory).moveInto(Binary.Loaded))
    fail(toString(std::move(E)), 2);
  if (!Binary.Loaded) {
    // Few programs check that a launch has worked.
    warnOnce("the program has no code for " + ID + "; it has " +
             join(Others, ", "));
    Binary.HasFailed = true;
    return;
  }
  for (const auto &[Name, Pointer] : Binary.Managed)
    Binary.Loaded->placeManaged(Name, Pointer);
}

HostSymbol *Device::findLoaded(const void *HostAddress, StringRef ID) {
  for (auto &[Address, Symbol] :
       make_range(Code.HostSymbols.equal_range(HostAddress))) {
    FatBinary &Binary = *Symbol.In;
    if (!Binary.Loaded && !Binary.HasFailed) {
      load(Binary, ID, Memory);
      if (Binary.Loaded)
        Code.add(*Binary.Loaded);
    }
    if (Binary.Loaded)
      return &Symbol;
  }
  return nullptr;
}

Function Device::findKernel(const void *HostAddress) {
  const StringRef ID = targetID();
  const std::lock_guard Held(Code.Lock);
  HostSymbol *Symbol = findLoaded(HostAddress, ID);
  if (!Symbol)
    return {};
  if (!Symbol->Kernel)
    Symbol->Kernel = Symbol->In->Loaded->findKernel(Symbol->Name);
  return Code.findFunction(Symbol->Kernel);
}

MutableArrayRef<uint8_t> Device::findVariable(const void *HostAddress) {
  const StringRef ID = targetID();
  const std::lock_guard Held(Code.Lock);
  const HostSymbol *Symbol = findLoaded(HostAddress, ID);
  if (!Symbol)
    return {};
  return Symbol->Managed.empty()
             ? Symbol->In->Loaded->findVariable(Symbol->Name)
             : Symbol->Managed;
}

void Device::unload(std::unique_ptr<Module> M) {
  if (!M)
    return;
  Queues.waitForAll();
  Cores.forget(*M->Code);
  const std::lock_guard Held(Code.Lock);
  Code.remove(*M);
}

void Device::reset() {
  Queues.waitForAll();
  Queues.destroyAll();
  std::vector<std::unique_ptr<Module>> Loaded;
  {
    const std::scoped_lock Held(Code.Lock, ServicesLock);
    for (FatBinary &Binary : Code.Registered)
      Loaded.push_back(std::move(Binary.Loaded));
    for (auto &[Address, Symbol] : Code.HostSymbols)
      Symbol.Kernel = nullptr;
    Heap = nullptr;
  }
  for (std::unique_ptr<Module> &M : Loaded)
    unload(std::move(M));
  Memory.releaseAll({Allocation::Device, Allocation::Pinned,
                     Allocation::Managed, Allocation::Registered,
                     Allocation::Heap});
  Flags = 0;
}

} // namespace llvm::wavefold::runtime
