//===- Host.cpp - The host that printf and assert talk to -----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The layouts are those that the device libraries' hostcall code uses.
///
//===----------------------------------------------------------------------===//

#include "Validate/IR/Host.h"
#include "llvm/ADT/STLExtras.h"

namespace llvm::wavefold::validate::host {

constexpr uint64_t Signal = Buffer + 64, Header = Buffer + 128,
                   Payload = Buffer + 256;
constexpr uint64_t ActiveLanes = Header + 8, Service = Header + 16,
                   IsReady = Header + 20;

uint32_t initialDword(uint64_t Address) {
  // The signal has no mailbox, so a wave raises no interrupt. The last word is
  // the stack of free packets. With a mask of 0, each link is the one packet.
  constexpr uint64_t Start[] = {Header, Payload, Signal, 1};
  const uint64_t Offset = Address - Buffer;
  return Offset < sizeof(Start) ? Start[Offset / 8] >> 8 * (Offset % 8) : 0;
}

void answer(function_ref<Scalar(uint64_t, unsigned)> Read,
            function_ref<void(uint64_t, unsigned)> Clear,
            uint32_t FirstWorkItem, unsigned WaveSize,
            std::vector<Request> &Requests) {
  if (!Read(IsReady, 4).Bits[0])
    return;
  const APInt Lanes = Read(ActiveLanes, 8).Bits;
  for (unsigned Lane = 0; Lane < WaveSize; ++Lane) {
    if (!Lanes[Lane])
      continue;
    Request &New = Requests.emplace_back();
    New.WorkItem = FirstWorkItem + Lane;
    New.Words[0] = Read(Service, 4);
    for (auto [N, Word] : enumerate(drop_begin(New.Words))) {
      Word = Read(Payload + 64 * Lane + 8 * N, 8);
      Clear(Payload + 64 * Lane + 8 * N, 8);
    }
  }
  Clear(IsReady, 4);
}

const Request *findMissing(ArrayRef<Request> Expected,
                           std::vector<Request> Actual) {
  // The order is usually the same, so the match is then at the back.
  std::reverse(Actual.begin(), Actual.end());
  for (const Request &Wanted : Expected) {
    const auto Match = find_if(reverse(Actual), [&](const Request &Made) {
      return all_of(zip(Wanted.Words, Made.Words), [](const auto &Both) {
        return std::get<0>(Both).allows(std::get<1>(Both).Bits);
      });
    });
    if (Match == Actual.rend())
      return &Wanted;
    Actual.erase(std::prev(Match.base()));
  }
  return nullptr;
}

} // namespace llvm::wavefold::validate::host
