//===- Device.h - The one simulated GPU of a process ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_RUNTIME_DEVICE_H
#define LLVM_LIB_RUNTIME_DEVICE_H

#include "Runtime/Hostcalls.h"
#include "Runtime/Modules.h"
#include "Runtime/Streams.h"
#include "Sim/Exec/DeviceSettings.h"
#include "Sim/Machine/ParallelMachine.h"
#include "Sim/Machine/Turns.h"

namespace llvm::wavefold::runtime {

/// A program that sizes its grid by these gets groups that can all wait for
/// each other.
constexpr unsigned NumComputeUnits = 8,
                   MaxGroupsOfUnit = sim::MaxResidentGroups / NumComputeUnits,
                   MaxWorkItemsOfUnit = 2048;

/// Prints "wavefold-sim: warning: ..." unless that has been printed before.
void warnOnce(const Twine &Message);
/// Prints "wavefold-sim: error: ..." and ends the process.
[[noreturn]] void fail(const Twine &Message, int Status);

class Device {
public:
  /// It is never destroyed, as programs use it from their own destructors.
  static Device &get();

  /// That of the settings, or else the first that the program has code for.
  const std::string &targetID();
  const sim::Target &target();
  unsigned waveSize() { return target().Generation >= 10 ? 32 : 64; }

  /// These load the code if need be. They are empty if there is none.
  Function findKernel(const void *HostAddress);
  MutableArrayRef<uint8_t> findVariable(const void *HostAddress);
  /// Waits for all work first.
  void unload(std::unique_ptr<Module> M);
  /// Frees all memory, streams and events, and gives variables their first
  /// values again.
  void reset();

  /// Returns when the kernel has finished. A fault ends the process.
  void run(const sim::CodeObject &Code, sim::Dispatch &Launch);

  const sim::DeviceSettings Settings;
  Allocations Memory;
  Streams Queues;
  Modules Code;
  std::atomic<unsigned> Flags = 0;
  std::atomic<size_t> StackBytes = sim::DynamicStackBytes, HeapBytes = 8 << 20;

private:
  explicit Device(const sim::DeviceSettings &Settings);
  HostSymbol *findLoaded(const void *HostAddress, StringRef ID);

  std::once_flag HasTarget;
  std::string TargetID;
  sim::ParallelMachine Cores;
  /// Guards the next two.
  std::mutex ServicesLock;
  std::vector<std::unique_ptr<Hostcalls>> IdleHostcalls;
  uint8_t *Heap = nullptr;
};

} // namespace llvm::wavefold::runtime

#endif // LLVM_LIB_RUNTIME_DEVICE_H
