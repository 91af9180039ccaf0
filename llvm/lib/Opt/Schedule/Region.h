//===- Region.h - A region as its scheduler sees it -------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What is needed to judge an order of a region's instructions: which values
/// each reads and writes, word by word, and how long a load takes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_SCHEDULE_REGION_H
#define LLVM_LIB_OPT_SCHEDULE_REGION_H

#include "GCNRegPressure.h"
#include "llvm/CodeGen/MachineScheduler.h"

namespace llvm::wavefold {

/// Instructions by their number in a Region.
using Order = SmallVector<unsigned, 0>;

/// A number of registers of each kind.
struct Words {
  int Vector = 0, Scalar = 0;

  Words &operator+=(Words Other) {
    Vector += Other.Vector;
    Scalar += Other.Scalar;
    return *this;
  }
  void raiseTo(Words Other) {
    Vector = std::max(Vector, Other.Vector);
    Scalar = std::max(Scalar, Other.Scalar);
  }
};

struct Region {
  /// What one instruction writes to one 32-bit register.
  struct Value {
    bool IsVector, IsLiveOut = false;
    SmallVector<unsigned, 2> Readers;
  };
  enum Kind : uint8_t { Plain, GlobalLoad, LocalLoad, ScalarLoad, Effect };
  struct Node {
    MachineInstr *MI;
    Kind Is;
    /// The instructions that must come before, and those whose results it
    /// reads.
    SmallVector<unsigned, 4> Before, After, Sources;
    SmallVector<unsigned, 4> Reads, Writes;

    bool isLoad() const { return Is != Plain && Is != Effect; }
  };

  /// In the order that they had before upstream scheduled them.
  SmallVector<Node, 0> Nodes;
  SmallVector<Value, 0> Values;
  Words LiveIn;
  /// The order that upstream has given them.
  Order Present;

  /// Nothing for a region with matrix instructions, or one that the user
  /// orders.
  static std::optional<Region> of(const ScheduleDAGMILive &DAG,
                                  const GCNRPTracker::LiveRegSet &LiveIns);

  /// The most registers that \p O needs, and optionally those at each place.
  Words pressure(const Order &O, SmallVectorImpl<Words> *Each = nullptr) const;
  /// How long one wave takes if only loads make it wait.
  unsigned cycles(const Order &O) const;
  static unsigned latencyOf(Kind Is);
};

/// Follows the registers that are live while instructions are placed.
class Tracker {
public:
  explicit Tracker(const Region &R);

  /// The change that placing \p N next would make.
  Words changeOf(unsigned N) const;
  void place(unsigned N);
  Words live() const { return Live; }
  unsigned readersLeft(unsigned Value) const { return Left[Value]; }

private:
  const Region &R;
  Words Live;
  SmallVector<unsigned, 0> Left;
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_SCHEDULE_REGION_H
