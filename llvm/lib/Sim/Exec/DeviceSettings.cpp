//===- DeviceSettings.cpp - What exec tells the runtime -------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Exec/DeviceSettings.h"
#include "Sim/Support.h"
#include "Sim/Timing/Hardware.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

namespace llvm::wavefold::sim {

static constexpr const char *Variable = "WAVEFOLD_SIM_DEVICE";

Error DeviceSettings::validate() const {
  constexpr unsigned MostGiB = 1024;
  if (!TargetID.empty() &&
      (!isSupported(processorOf(TargetID)) ||
       !Regex("^[^:]*(:sramecc[-+])?(:xnack[-+])?$").match(TargetID)))
    return failure("unsupported target '" + TargetID +
                   "': expected one from gfx8 to gfx12, such as gfx942 or "
                   "gfx90a:xnack+");
  if (MemoryGiB < 1 || MemoryGiB > MostGiB)
    return failure("--memory must be from 1 to " + Twine(MostGiB) + " GiB");
  if (Padding > MaxPadding)
    return failure("--padding must be at most " + Twine(MaxPadding) + " bytes");
  if (Profiles && !TargetID.empty())
    return findHardware(*findTarget(processorOf(TargetID))).takeError();
  return Error::success();
}

void DeviceSettings::putInEnvironment() const {
  const json::Value All =
      json::Array{TargetID,       Threads,    MemoryGiB,
                  MaxSteps,       AllowRaces, AllowPartialBarriers,
                  CheckUnwritten, Padding,    Profiles,
                  NumRows};
  ::setenv(Variable, formatv("{0}", All).str().c_str(), /*replace=*/1);
}

static bool fromJSON(const json::Value &All, DeviceSettings &S, json::Path At) {
  const json::Array *List = All.getAsArray();
  uint64_t Threads = 0, MemoryGiB = 0;
  size_t Next = 0;
  auto Read = [&](auto &...Fields) {
    return List && List->size() == sizeof...(Fields) &&
           (json::fromJSON((*List)[Next++], Fields, At) && ...);
  };
  const bool IsWhole = Read(S.TargetID, Threads, MemoryGiB, S.MaxSteps,
                            S.AllowRaces, S.AllowPartialBarriers,
                            S.CheckUnwritten, S.Padding, S.Profiles, S.NumRows);
  S.Threads = Threads;
  S.MemoryGiB = MemoryGiB;
  return IsWhole;
}

Expected<DeviceSettings> DeviceSettings::fromEnvironment() {
  DeviceSettings S;
  const char *Text = std::getenv(Variable);
  if (!Text)
    return S;
  const std::optional<json::Value> All = expectedToOptional(json::parse(Text));
  if (json::Path::Root Root; !All || !fromJSON(*All, S, Root))
    return failure(Twine(Variable) + " is not as wavefold-sim exec sets it");
  if (Error E = S.validate())
    return E;
  return S;
}

} // namespace llvm::wavefold::sim
