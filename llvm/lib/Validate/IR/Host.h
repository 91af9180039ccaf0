//===- Host.h - The host that printf and assert talk to ---------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// HIP's device libraries fill a packet, mark it as ready, and sleep until the
/// host has cleared the mark. Both the interpreter and the simulator get this
/// host. It answers at once, so one packet is enough, and always with zeros, so
/// the order of the requests does not matter.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_HOST_H
#define LLVM_LIB_VALIDATE_IR_HOST_H

#include "Sim/Target.h"
#include "Validate/IR/Value.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <array>
#include <vector>

namespace llvm::wavefold::validate::host {

/// The hidden argument hostcall_buffer, and the size of all that it leads to.
constexpr uint64_t Buffer = sim::layout::baseOf(sim::layout::Runtime) + 0x10000,
                   Size = 0x1100;

constexpr bool holds(uint64_t Address) { return Address - Buffer < Size; }
/// What an aligned dword holds at the start.
uint32_t initialDword(uint64_t Address);

/// What one work-item asks for.
struct Request {
  uint32_t WorkItem;
  /// The number of the service, and eight words.
  std::array<Scalar, 9> Words;
};

/// Called when a wave sleeps. Appends the packet's requests, if it is ready.
/// \p Read and \p Clear take an address and a number of bytes.
void answer(function_ref<Scalar(uint64_t, unsigned)> Read,
            function_ref<void(uint64_t, unsigned)> Clear,
            uint32_t FirstWorkItem, unsigned WaveSize,
            std::vector<Request> &Requests);

/// The first of \p Expected for which \p Actual, in any order, has no request
/// of its own. Null if there is none.
const Request *findMissing(ArrayRef<Request> Expected,
                           std::vector<Request> Actual);

} // namespace llvm::wavefold::validate::host

#endif // LLVM_LIB_VALIDATE_IR_HOST_H
