//===- PerThread.cpp - The calls of -fgpu-default-stream ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// With a default stream for each thread, a program calls NAME_spt in the place
/// of NAME.
///
//===----------------------------------------------------------------------===//

#include "Runtime/API/Calls.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::wavefold::runtime;

template <auto Call, class... Arguments>
static hipError_t onThreadStream(Arguments... Given) {
  const SaveAndRestore Own(UsesThreadStream, true);
  return Call(Given...);
}

// An indirect function gives the name to code that a template has made.
#define WAVEFOLD_PER_THREAD(Name)                                              \
  extern "C" decltype(&Name##_spt) wavefoldFind##Name() {                      \
    return onThreadStream<static_cast<decltype(&Name##_spt)>(Name)>;           \
  }                                                                            \
  extern "C" decltype(Name##_spt) Name##_spt                                   \
      __attribute__((ifunc("wavefoldFind" #Name)));

WAVEFOLD_PER_THREAD(hipEventRecord)
WAVEFOLD_PER_THREAD(hipGraphLaunch)
WAVEFOLD_PER_THREAD(hipLaunchCooperativeKernel)
WAVEFOLD_PER_THREAD(hipLaunchHostFunc)
WAVEFOLD_PER_THREAD(hipLaunchKernel)
WAVEFOLD_PER_THREAD(hipMemcpy)
WAVEFOLD_PER_THREAD(hipMemcpy2D)
WAVEFOLD_PER_THREAD(hipMemcpy2DAsync)
WAVEFOLD_PER_THREAD(hipMemcpy3D)
WAVEFOLD_PER_THREAD(hipMemcpy3DAsync)
WAVEFOLD_PER_THREAD(hipMemcpyAsync)
WAVEFOLD_PER_THREAD(hipMemcpyFromSymbol)
WAVEFOLD_PER_THREAD(hipMemcpyFromSymbolAsync)
WAVEFOLD_PER_THREAD(hipMemcpyToSymbol)
WAVEFOLD_PER_THREAD(hipMemcpyToSymbolAsync)
WAVEFOLD_PER_THREAD(hipMemset)
WAVEFOLD_PER_THREAD(hipMemset2D)
WAVEFOLD_PER_THREAD(hipMemset2DAsync)
WAVEFOLD_PER_THREAD(hipMemset3D)
WAVEFOLD_PER_THREAD(hipMemset3DAsync)
WAVEFOLD_PER_THREAD(hipMemsetAsync)
WAVEFOLD_PER_THREAD(hipStreamAddCallback)
WAVEFOLD_PER_THREAD(hipStreamBeginCapture)
WAVEFOLD_PER_THREAD(hipStreamEndCapture)
WAVEFOLD_PER_THREAD(hipStreamGetCaptureInfo)
WAVEFOLD_PER_THREAD(hipStreamGetFlags)
WAVEFOLD_PER_THREAD(hipStreamGetPriority)
WAVEFOLD_PER_THREAD(hipStreamIsCapturing)
WAVEFOLD_PER_THREAD(hipStreamQuery)
WAVEFOLD_PER_THREAD(hipStreamSynchronize)
WAVEFOLD_PER_THREAD(hipStreamWaitEvent)
