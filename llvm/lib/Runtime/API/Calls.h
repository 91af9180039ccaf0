//===- Calls.h - What HIP's functions share ---------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The files of this folder define the functions that hip_runtime_api.h
/// declares. They check arguments, and leave the work to Device.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_RUNTIME_API_CALLS_H
#define LLVM_LIB_RUNTIME_API_CALLS_H

#include "Runtime/Device.h"
#include <hip/hip_runtime_api.h>

namespace llvm::wavefold::runtime {

/// Every call returns through this, which keeps an error for hipGetLastError.
hipError_t done(hipError_t Status = hipSuccess);
inline hipError_t invalid() { return done(hipErrorInvalidValue); }
inline hipError_t badHandle() { return done(hipErrorInvalidHandle); }
/// Names what is missing on standard error.
hipError_t unsupported(const Twine &What);

/// Stores a call's only result.
template <class T, class U> hipError_t give(T *Place, U Value) {
  if (!Place)
    return invalid();
  *Place = Value;
  return done();
}
template <class T, class U> hipError_t giveFor(int Ordinal, T *Place, U Value) {
  return Place && Ordinal ? done(hipErrorInvalidDevice) : give(Place, Value);
}
inline hipError_t checkDevice(int Ordinal) {
  return done(Ordinal ? hipErrorInvalidDevice : hipSuccess);
}

inline Device &device() { return Device::get(); }

/// While it is set, the null stream stands for the thread's own.
extern thread_local bool UsesThreadStream;
/// Null for a handle that is not valid.
StreamRef findStream(hipStream_t Handle);

inline bool isCapturing(const StreamRef &S) {
  return device().Queues.withCapture(S, [](auto &Own) { return bool(Own); });
}

template <class Fn> hipError_t submit(hipStream_t Handle, Fn Work) {
  const StreamRef S = findStream(Handle);
  if (!S)
    return badHandle();
  device().Queues.submit(S, std::move(Work));
  return done();
}

/// Empty for a handle that is not valid.
Function findFunction(hipFunction_t Handle);
/// How many groups of \p Block work-items fit on a compute unit at once.
int groupsOfUnit(const sim::Kernel &K, unsigned Block, size_t Dynamic);

} // namespace llvm::wavefold::runtime

#endif // LLVM_LIB_RUNTIME_API_CALLS_H
