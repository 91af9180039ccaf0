//===- Profile.cpp - The modelled time of a launch ------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Timing/Profile.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::wavefold::sim {

constexpr uint64_t MostRecorded = 4;
/// A unit is filled again and again, for about this many instructions.
constexpr uint64_t UsualSteps = 2'000'000;

Profiler::Profiler(const CodeObject &Code, const Dispatch &Launch,
                   const Hardware &H)
    : Code(Code), Launch(Launch), H(H) {
  while (Groups.size() < std::min(MostRecorded, Launch.numGroups()))
    Groups.emplace_back(Code, Launch.K.WaveSize, H);
}

Expected<std::unique_ptr<Profiler>> Profiler::create(const CodeObject &Code,
                                                     const Dispatch &Launch) {
  Expected<const Hardware *> H = findHardware(*Code.GPU);
  if (!H)
    return H.takeError();
  return std::unique_ptr<Profiler>(new Profiler(Code, Launch, **H));
}

uint64_t Profiler::firstGroup() const {
  uint64_t Middle = 0;
  const Dim3 Counts = Launch.groupCounts();
  for (uint64_t Count : reverse(Counts))
    Middle = Middle * Count + Count / 2;
  return std::min(Middle, Launch.numGroups() - numGroups());
}

void Profiler::attach(RunOptions &Options) {
  const uint64_t First = firstGroup();
  Options.ObserverOfGroup = [this, First](uint64_t Number) -> Observer * {
    return Number - First < Groups.size() ? &Groups[Number - First] : nullptr;
  };
}

/// Each further group is taken to add as many lines as the last recorded one,
/// until the buffers are covered.
void Profiler::findFootprint(const GlobalMemory &Memory, Workload &Work) const {
  DenseSet<uint64_t> Seen;
  std::map<uint64_t, double> BytesOfBuffer, AddedToBuffer, SizeOfBuffer;
  double Touched = 0;
  for (const Recorder &G : Groups) {
    AddedToBuffer.clear();
    Touched += double(G.Lines.size()) * LineBytes;
    Region R;
    for (const uint64_t Line : make_first_range(G.Lines)) {
      if (Line >= Recorder::FirstScratchLine || !Seen.insert(Line).second)
        continue;
      if (!R.holds(Line * LineBytes, 1))
        R = Memory.regionAt(Line * LineBytes);
      BytesOfBuffer[R.Address] += LineBytes;
      AddedToBuffer[R.Address] += LineBytes;
      SizeOfBuffer[R.Address] = R.Size;
    }
  }
  const uint64_t Others = Launch.numGroups() - Groups.size();
  Work.Footprint = 0;
  for (auto [Buffer, Bytes] : BytesOfBuffer) {
    // Neighbours may share what groups further off do not.
    const double Added =
        AddedToBuffer[Buffer] ? AddedToBuffer[Buffer] : Bytes / Groups.size();
    Work.Footprint += std::min(Bytes + Added * Others, SizeOfBuffer[Buffer]);
  }
  const double AllTouched = Touched / Groups.size() * Launch.numGroups();
  Work.ShareOfNewLines =
      std::min(1.0, Work.Footprint / std::max(AllTouched, 1.0));
  if (H.Dies == 1)
    return;
  DenseSet<uint64_t> OuterLines;
  for (const uint64_t Line : make_first_range(Groups.back().Lines))
    OuterLines.insert(Line / (OuterLineBytes / LineBytes));
  Work.FetchesOfDies =
      std::min(double(OuterLines.size()) * OuterLineBytes * Launch.numGroups(),
               Work.Footprint * H.Dies) /
      std::max(AllTouched, 1.0);
}

Expected<Workload> Profiler::plan(uint64_t OfUnit, StringRef &Limit) const {
  Workload Work = {};
  uint64_t Steps = 0;
  for (const Recorder &G : Groups) {
    if (G.NumEntries > MaxTraceEntries)
      return failure("a workgroup runs too long to be timed: the limit is " +
                     Twine(MaxTraceEntries) + " instructions and lines");
    Work.Traces.push_back(&G);
    Steps += G.NumEntries / Groups.size() + 1;
  }

  const Kernel &K = Launch.K;
  const uint64_t Waves = divideCeil(volume(Launch.Block), K.WaveSize),
                 ByRegisters = wavesOfSIMD(*Code.GPU, K),
                 MostWaves = Code.GPU->Generation >= 10 ? 16 : 8;
  uint64_t Resident = 0;
  std::tie(Resident, Limit) = std::min<std::pair<uint64_t, StringRef>>(
      {{OfUnit, "the size of the grid"},
       {MostWaves * SIMDsOfUnit / Waves, "the hardware"},
       {ByRegisters * SIMDsOfUnit / Waves, "VGPRs"},
       {uint64_t(MaxLocalBytes) * H.Paths /
            std::max<uint64_t>(alignTo(Launch.localBytes(), 512), 1),
        "LDS"}},
      less_first());

  Work.NumResident = std::max<uint64_t>(Resident, 1);
  Work.NumBusyUnits = std::min<uint64_t>(Launch.numGroups(), H.Units);
  Work.NumGroups = std::min(
      OfUnit, Work.NumResident * (1 + UsualSteps / (Steps * Work.NumResident)));
  Work.SpansHalves = K.Descriptor.compute_pgm_rsrc1 &
                     amdhsa::COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE;
  return Work;
}

Expected<Profile> Profiler::finish(const GlobalMemory &Memory) const {
  const uint64_t OfUnit = divideCeil(Launch.numGroups(), H.Units);
  StringRef Limit;
  Expected<Workload> Work = plan(OfUnit, Limit);
  if (!Work)
    return Work.takeError();
  findFootprint(Memory, *Work);
  Program P(Code, Launch.K.WaveSize);
  Replayed Unit = replay(P, H, *Work);
  const uint64_t Waves =
      Work->NumResident * divideCeil(volume(Launch.Block), Launch.K.WaveSize);
  return Profile{&H, H.LaunchCycles + Unit.Cycles * OfUnit / Work->NumGroups,
                 unsigned(divideCeil(Waves, SIMDsOfUnit)), Limit,
                 std::move(Unit)};
}

Expected<double> Profiler::cyclesOfGroup() const {
  StringRef Limit;
  Expected<Workload> Work = plan(UINT64_MAX, Limit);
  if (!Work)
    return Work.takeError();
  Work->NumGroups = std::min<uint64_t>(Work->NumGroups, 4 * Work->NumResident);
  Work->NumBusyUnits = H.Units;
  Work->ShareOfNewLines = 1;
  Program P(Code, Launch.K.WaveSize);
  return replay(P, H, *Work).Cycles / Work->NumGroups;
}

} // namespace llvm::wavefold::sim
