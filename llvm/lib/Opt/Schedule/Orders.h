//===- Orders.h - Ways to order a region ------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_SCHEDULE_ORDERS_H
#define LLVM_LIB_OPT_SCHEDULE_ORDERS_H

#include "Opt/Schedule/Region.h"

namespace llvm::wavefold {

/// An order that needs few registers: each value is computed when it is wanted.
Order orderOnDemand(const Region &R);

/// \p Base, with each load and its address as early as pays, and as leaves at
/// most \p Limit registers live.
Order hoistLoads(const Region &R, const Order &Base, Words Limit);

/// \p Base, with independent instructions between each result and its use, as
/// far as \p Limit VGPRs allow.
Order fillStalls(const Region &R, const Order &Base, int Limit);

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_SCHEDULE_ORDERS_H
