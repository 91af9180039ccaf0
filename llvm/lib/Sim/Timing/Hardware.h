//===- Hardware.h - The GPUs that time is modelled for ----------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// docs/timing.md says where the numbers come from. None is shared with the
/// compiler, whose output they judge.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_TIMING_HARDWARE_H
#define LLVM_LIB_SIM_TIMING_HARDWARE_H

#include "Sim/Object/CodeObject.h"

namespace llvm::wavefold::sim {

/// A unit is four SIMDs with their LDS: a compute unit before GFX10, and a pair
/// of them from then on.
constexpr unsigned SIMDsOfUnit = 4, LineBytes = 64;
/// What the second level fetches at once.
constexpr unsigned OuterLineBytes = 128;

struct MemoryLevel {
  uint64_t Bytes;
  /// In cycles, of a load that this level answers.
  double Latency;
  /// Of the whole GPU.
  double BytesACycle;
};

/// Times are in cycles.
struct Hardware {
  const char *Target, *Product;
  unsigned Units;
  double GHz;
  /// From a launch to its first wave, and from a group's end to the next one.
  double LaunchCycles, GroupCycles;

  /// How often a wave can issue. A plain vector instruction takes as long.
  double Slot;
  /// From the issue of an instruction to that of one that needs its result.
  double VectorLatency, ScalarLatency, TranscendentalLatency;
  /// In slots.
  double WideProduct, WideShift, Double;
  /// A taken branch, and the release from a barrier.
  double Jump, Barrier;
  /// Multiply-adds in a cycle of one SIMD's matrix unit, by the type of factor.
  double Matrix64, Matrix32, Matrix16, Matrix8;

  /// The SIMDs of a unit share this many paths to LDS, and to memory.
  unsigned Paths;
  /// Of each path.
  double LocalLatency, LocalBytesACycle, ScalarMemoryLatency;
  /// The first is of one unit. A level that is missing has no bytes.
  MemoryLevel First, Second, Last, Main;
  /// Each die has a second level of its own, and the groups take them in turn.
  unsigned Dies = 1;
};

/// The error names the targets that there is a model of.
Expected<const Hardware *> findHardware(const Target &GPU);

/// The model of \p GPU, or else of one whose instructions issue in the same
/// way.
const Hardware &nearestHardware(const Target &GPU);

/// How many waves of \p K the registers and slots of one SIMD have room for.
unsigned wavesOfSIMD(const Target &GPU, const Kernel &K);

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_TIMING_HARDWARE_H
