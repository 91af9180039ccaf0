//===- Report.cpp - What diff prints --------------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each kernel's JSON has its text too, for a program to pass on.
///
//===----------------------------------------------------------------------===//

#include "Sim/Diff/Report.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace llvm::wavefold::sim {

static constexpr const char *VerdictNames[Verdict::NumKinds] = {
    "same", "different", "not run", "undefined"};

static std::string describe(const Share &S) {
  return formatv("{0} of {1} instructions reached ({2}%)", S.Reached, S.Total,
                 S.Total ? 100 * S.Reached / S.Total : 0);
}

std::string describe(const KernelResult &K, bool WithSteps) {
  std::string Text = K.Name + (K.Target.empty() ? "" : " (" + K.Target + ")") +
                     ": " + VerdictNames[K.V.Kind];
  if (K.V.Kind != Verdict::Same)
    return Text + ": " + K.V.Detail;
  Text += formatv(" in {0} trials, {1}", K.V.NumTrials, describe(K.Covered));
  if (WithSteps)
    Text +=
        formatv(", {0} executed in A and {1} in B", K.V.Steps[0], K.V.Steps[1]);
  if (const auto &Cycles = K.V.Cycles)
    Text += formatv(", {0} modelled cycles in A and {1} in B", (*Cycles)[0],
                    (*Cycles)[1]);
  return Text;
}

void printTotals(const DiffReport &Report, raw_ostream &OS) {
  for (const ReachedInstruction &I : Report.Listing)
    OS << "reached " << hex(I.Address) << ": " << I.Assembly << '\n';
  OS << describe(Report.Covered) << '\n'
     << formatv("{0} same, {1} different, {2} not run",
                Report.count(Verdict::Same), Report.count(Verdict::Different),
                Report.count(Verdict::NotRun));
  if (unsigned Undefined = Report.count(Verdict::Undefined))
    OS << ", " << Undefined << " undefined";
  OS << '\n';
}

static json::Object toJSON(const KernelResult &K, bool WithSteps) {
  json::Object Result{{"name", json::fixUTF8(K.Name)},
                      {"verdict", VerdictNames[K.V.Kind]},
                      {"text", json::fixUTF8(describe(K, WithSteps))}};
  if (!K.Target.empty())
    Result["target"] = json::fixUTF8(K.Target);
  if (K.V.Kind == Verdict::Same) {
    Result["trials"] = K.V.NumTrials;
    Result["reached"] = K.Covered.Reached;
    Result["instructions"] = K.Covered.Total;
    Result["executed"] = json::Array(K.V.Steps);
    if (K.V.Cycles)
      Result["cycles"] = json::Array(*K.V.Cycles);
  }
  return Result;
}

void printJSON(const DiffReport &Report, bool WithSteps, raw_ostream &OS) {
  json::Array Kernels, Listing;
  for (const KernelResult &K : Report.Kernels)
    Kernels.push_back(toJSON(K, WithSteps));
  for (const ReachedInstruction &I : Report.Listing)
    Listing.push_back(json::Object{{"address", I.Address},
                                   {"offset", I.FileOffset},
                                   {"assembly", I.Assembly}});
  OS << json::Object{{"kernels", std::move(Kernels)},
                     {"reached", Report.Covered.Reached},
                     {"instructions", Report.Covered.Total},
                     {"listing", std::move(Listing)}}
     << '\n';
}

} // namespace llvm::wavefold::sim
