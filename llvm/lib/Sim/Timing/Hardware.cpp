//===- Hardware.cpp - The GPUs that time is modelled for ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Timing/Hardware.h"
#include "Sim/Support.h"
#include "llvm/ADT/StringSwitch.h"

namespace llvm::wavefold::sim {

constexpr uint64_t KiB = 1 << 10, MiB = 1 << 20, Endless = UINT64_MAX;

// The rows of each entry are the paragraphs of Hardware.
// clang-format off
static constexpr Hardware Models[] = {
    {"gfx90a", "Instinct MI210", 104, 1.7, 4000, 300,
     4, 4, 4, 16, 1, 1, 1, 16, 16, 32, 32, 128, 128,
     1, 64, 128, 60,
     {16 * KiB, 120, 64}, {8 * MiB, 230, 3000}, {0, 0, 1}, {Endless, 650, 800}},
    {"gfx942", "Instinct MI300X", 304, 2.1, 4000, 300,
     4, 4, 4, 16, 1, 1, 1, 16, 16, 32, 32, 256, 512,
     1, 64, 128, 60,
     {32 * KiB, 120, 64}, {4 * MiB, 230, 12000}, {256 * MiB, 580, 3200},
     {Endless, 750, 2000}, 8},
    {"gfx1100", "Radeon RX 7900 XTX", 48, 2.5, 5000, 300,
     1, 5, 2, 10, 4, 2, 32, 12, 16, 0, 0, 128, 128,
     2, 40, 128, 50,
     {64 * KiB, 85, 256}, {6 * MiB, 200, 2900}, {96 * MiB, 400, 1100},
     {Endless, 620, 360}},
    {"gfx1201", "Radeon RX 9070 XT", 32, 2.9, 5000, 300,
     1, 5, 2, 10, 4, 2, 32, 12, 16, 0, 0, 256, 512,
     2, 40, 128, 50,
     {64 * KiB, 85, 256}, {8 * MiB, 200, 2900}, {64 * MiB, 420, 900},
     {Endless, 680, 210}},
};
// clang-format on

Expected<const Hardware *> findHardware(const Target &GPU) {
  std::string Known;
  for (const Hardware &H : Models) {
    if (StringRef(H.Target) == GPU.Name)
      return &H;
    Known += (Known.empty() ? "" : ", ") + std::string(H.Target);
  }
  return failure(Twine("there is no model of time for ") + GPU.Name +
                 "; there is for " + Known);
}

const Hardware &nearestHardware(const Target &GPU) {
  if (const auto Own = expectedToOptional(findHardware(GPU)))
    return **Own;
  return Models[GPU.Generation < 10 ? 0 : GPU.Generation < 12 ? 2 : 3];
}

unsigned wavesOfSIMD(const Target &GPU, const Kernel &K) {
  if (GPU.Generation < 10)
    return GPU.HasAGPRs
               ? std::min(8u, 512 / (K.Registers.VGPRs + K.Registers.AGPRs))
               : std::min(10u, 256 / K.Registers.VGPRs);
  const bool HasLargeFile = StringSwitch<bool>(GPU.Name)
                                .Cases("gfx1100", "gfx1101", "gfx1151", true)
                                .Default(GPU.Generation >= 12);
  const unsigned File = (HasLargeFile ? 768 : 512) * 64 / K.WaveSize;
  return std::min<unsigned>(16, File / alignTo(K.Registers.VGPRs, File / 64));
}

} // namespace llvm::wavefold::sim
