//===- Switches.cpp - A handle on each rewrite ----------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -wavefold-disable and -wavefold-bisect.
///
//===----------------------------------------------------------------------===//

#include "Opt/Switches.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Debug.h"
#include <atomic>

using namespace llvm;
using namespace llvm::wavefold;

static Switch *First = nullptr;

/// Turns a switch off as its name is read, and refuses an unknown name.
class wavefold::SwitchParser : public cl::parser<std::string> {
public:
  using parser::parser;

  static bool parse(cl::Option &O, StringRef, StringRef Name,
                    std::string &Value) {
    bool Known = false;
    for (Switch *S = First; S; S = S->Next)
      if (Name == S->name()) {
        S->On = false;
        Known = true;
      }
    Value = Name.str();
    return !Known && O.error("no rewrite is called '" + Name + "'");
  }
};

static cl::list<std::string, bool, SwitchParser>
    Disabled("wavefold-disable", cl::CommaSeparated, cl::value_desc("NAME,..."),
             cl::desc("Turn off these rewrites of Wavefold"));

static cl::opt<unsigned> Limit(
    "wavefold-bisect", cl::value_desc("N"),
    cl::desc("Apply only Wavefold's first N rewrites, and print the last"));

Switch::Switch(const char *Name, const char *Description)
    : Count("wavefold", Name, Description), Next(First) {
  First = this;
}

bool Switch::count(const char *Pass,
                   function_ref<void(raw_ostream &)> Describe) {
  if (!On)
    return false;
  if (Limit.getNumOccurrences()) {
    static std::atomic<uint64_t> Seen = 0;
    uint64_t Number = ++Seen;
    if (Number > Limit)
      return false;
    if (Number == Limit)
      Describe(errs() << "wavefold-bisect: rewrite " << Number << " is "
                      << name() << " in ");
  }
  DEBUG_WITH_TYPE(Pass, Describe(dbgs() << name() << " in "));
  ++Count;
  return true;
}

bool Switch::fire(const Instruction &I, const char *Pass) {
  const StringRef Function = I.getFunction()->getName();
  if (!count(Pass,
             [&](raw_ostream &OS) { OS << Function << ":" << I << "\n"; }))
    return false;
  OptimizationRemarkEmitter(I.getFunction(), nullptr).emit([&] {
    return OptimizationRemark(Pass, name(), &I) << name() << " in " << Function;
  });
  return true;
}

bool Switch::fire(const MachineInstr &MI, const char *Pass, int Entry) {
  assert(MI.getParent() && "fire before erasing the instruction");
  auto &MF = const_cast<MachineFunction &>(*MI.getMF());
  if (!count(Pass, [&](raw_ostream &OS) {
        OS << MF.getName() << ", " << printMBBReference(*MI.getParent()) << ": "
           << MI;
      }))
    return false;
  MachineOptimizationRemarkEmitter(MF, nullptr).emit([&] {
    MachineOptimizationRemark Remark(Pass, name(), MI.getDebugLoc(),
                                     MI.getParent());
    Remark << name() << " in " << MF.getName();
    if (Entry >= 0)
      Remark << ore::setExtraArgs() << ore::NV("Entry", Entry);
    return Remark;
  });
  return true;
}
