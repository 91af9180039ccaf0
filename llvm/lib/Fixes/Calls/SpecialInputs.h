//===- SpecialInputs.h - Inreg beside special inputs ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In the C calling convention, inreg arguments take the SGPRs that the special
/// inputs leave. Caller and callee must agree on those, although only one of
/// them may know which inputs the callee needs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_CALLS_SPECIALINPUTS_H
#define LLVM_LIB_FIXES_CALLS_SPECIALINPUTS_H

namespace llvm {
class CallBase;
class CCState;

namespace wavefold {

/// Keeps arguments out of the SGPRs of all special inputs, needed or not.
void reserveSpecialSGPRs(CCState &State);

/// Whether \p Call, or the function that makes it, may have arguments where the
/// queue pointer was before code object version 5.
bool argumentsReplaceQueuePtr(const CallBase &Call);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_CALLS_SPECIALINPUTS_H
