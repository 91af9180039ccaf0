//===- LazyAnalyses.h - Analyses of IR on demand ----------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The pipeline computes what a pass requires for every function. A pass that
/// has work in few of them asks here instead.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_OPT_LAZYANALYSES_H
#define LLVM_LIB_OPT_LAZYANALYSES_H

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm::wavefold {

/// Has uniformity, loops and scalar evolution.
struct LazyAnalyses : FunctionAnalysisManager {
  explicit LazyAnalyses(const TargetMachine &TM) {
    registerPass([] { return PassInstrumentationAnalysis(); });
    registerPass([] { return DominatorTreeAnalysis(); });
    registerPass([] { return CycleAnalysis(); });
    registerPass([] { return LoopAnalysis(); });
    registerPass([] { return AssumptionAnalysis(); });
    registerPass([] { return TargetLibraryAnalysis(); });
    registerPass([] { return ScalarEvolutionAnalysis(); });
    registerPass([] { return UniformityInfoAnalysis(); });
    registerPass([&] { return TM.getTargetIRAnalysis(); });
  }
};

} // namespace llvm::wavefold

#endif // LLVM_LIB_OPT_LAZYANALYSES_H
