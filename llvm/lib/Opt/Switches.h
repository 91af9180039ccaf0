//===- Switches.h - A handle on each rewrite --------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every rewrite has one Switch, which gives it a name for -wavefold-disable, a
/// statistic, a remark and a place in the count of -wavefold-bisect.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_SWITCHES_H
#define LLVM_LIB_OPT_SWITCHES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Statistic.h"

namespace llvm {
class Instruction;
class MachineInstr;

namespace wavefold {

/// Must have static storage, so that its name is known to the options.
class Switch {
public:
  Switch(const char *Name, const char *Description);

  const char *name() const { return Count.getName(); }

  /// False if -wavefold-disable names the rewrite.
  bool isOn() const { return On; }

  /// Call this when the rewrite of \p MI is certain, and before changing
  /// anything. If it returns true, the rewrite was counted, and remarked on in
  /// the name of \p Pass. Otherwise the code must be left alone.
  /// A rule gives its \p Entry in the table, which saved remarks record.
  [[nodiscard]] bool fire(const MachineInstr &MI, const char *Pass,
                          int Entry = -1);
  [[nodiscard]] bool fire(const Instruction &I, const char *Pass);

private:
  friend class SwitchParser;

  bool count(const char *Pass, function_ref<void(raw_ostream &)> Describe);

  TrackingStatistic Count;
  Switch *Next;
  bool On = true;
};

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_OPT_SWITCHES_H
