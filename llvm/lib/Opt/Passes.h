//===- Passes.h - The passes of the fork ------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What Pipeline.cpp needs to register and create the passes of this library.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_PASSES_H
#define LLVM_LIB_OPT_PASSES_H

namespace llvm {
class FunctionPass;
class PassRegistry;

void initializeWavefoldDivisionsPass(PassRegistry &);
FunctionPass *createWavefoldDivisionsPass();

void initializeWavefoldFastLoopsPass(PassRegistry &);
FunctionPass *createWavefoldFastLoopsPass();

void initializeWavefoldAlignLDSPass(PassRegistry &);
FunctionPass *createWavefoldAlignLDSPass();

void initializeWavefoldPrefetchPass(PassRegistry &);
FunctionPass *createWavefoldPrefetchPass();

void initializeWavefoldIdiomsPass(PassRegistry &);
FunctionPass *createWavefoldIdiomsPass();

void initializeWavefoldRepackPass(PassRegistry &);
FunctionPass *createWavefoldRepackPass();

void initializeWavefoldPeepholePass(PassRegistry &);
FunctionPass *createWavefoldPeepholePass();

void initializeWavefoldSSARulesPass(PassRegistry &);
FunctionPass *createWavefoldSSARulesPass();

void initializeWavefoldNeedlessTuplesPass(PassRegistry &);
FunctionPass *createWavefoldNeedlessTuplesPass();

/// In the pipeline, the peephole pass applies these rules.
void initializeWavefoldPostRARulesPass(PassRegistry &);

void initializeWavefoldDualIssuePass(PassRegistry &);
FunctionPass *createWavefoldDualIssuePass();

void initializeWavefoldKernelArgumentsPass(PassRegistry &);
FunctionPass *createWavefoldKernelArgumentsPass();

void initializeWavefoldLatePass(PassRegistry &);
FunctionPass *createWavefoldLatePass();

void initializeWavefoldVerifyExecPass(PassRegistry &);
void registerWavefoldVerifyExec(PassRegistry &);
/// Returns null without -wavefold-verify-exec.
FunctionPass *createWavefoldVerifyExecPassIfAsked();

} // namespace llvm

#endif // LLVM_LIB_OPT_PASSES_H
