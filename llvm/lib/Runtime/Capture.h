//===- Capture.h - Work that is kept for a graph ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// While a stream captures, its work is kept instead of done. Other streams
/// join by waiting for its events. A graph does the work in the order in which
/// it was given, which every dependency agrees with.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_RUNTIME_CAPTURE_H
#define LLVM_LIB_RUNTIME_CAPTURE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/STLExtras.h"
#include <memory>
#include <vector>

namespace llvm::wavefold::runtime {

struct Stream;
using Graph = std::vector<std::shared_ptr<unique_function<void()>>>;

struct Capture {
  /// For each stream, how many of its commands come before some point.
  using Progress = SmallDenseMap<const Stream *, uint64_t>;

  Capture(const Stream *Origin, uint64_t ID) : Origin(Origin), ID(ID) {}

  void add(const Stream *S, unique_function<void()> Command) {
    Work.push_back(
        std::make_shared<unique_function<void()>>(std::move(Command)));
    ++Seen[S][S];
  }
  void await(const Stream *S, const Progress &Point) {
    for (const auto [Other, Count] : Point)
      Seen[S][Other] = std::max(Seen[S][Other], Count);
  }
  /// Whether the origin has waited for all work of the other streams.
  bool isJoined() const {
    const Progress Own = Seen.lookup(Origin);
    return all_of(Seen, [&](const auto &Each) {
      return Own.lookup(Each.first) == Each.second.lookup(Each.first);
    });
  }

  const Stream *const Origin;
  const uint64_t ID;
  Graph Work;
  DenseMap<const Stream *, Progress> Seen;
  /// A call that cannot be captured has spoilt it.
  bool IsSpoilt = false;
  bool HasEnded = false;
};

} // namespace llvm::wavefold::runtime

#endif // LLVM_LIB_RUNTIME_CAPTURE_H
