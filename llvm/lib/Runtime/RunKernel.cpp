//===- RunKernel.cpp - Runs a launch, and reports its fault ---------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runtime/Device.h"
#include "Sim/Timing/PrintProfile.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::wavefold::runtime {

/// Enough for the tables of the device libraries' malloc, which start as zeros.
constexpr uint64_t HeapTableBytes = 1 << 18;
/// What registers, LDS and scratch start with: neither zero nor a small number.
constexpr uint32_t Junk = 0xbaadf00d;

static std::string describe(const sim::Kernel &K) {
  return "kernel '" + demangle(K.Name) + "'";
}

namespace {

/// The launch's own arguments, and all that the program has allocated.
class LaunchMemory final : public sim::GlobalMemory {
public:
  LaunchMemory(const sim::Kernel &K, const Allocations &All, Hostcalls *Calls)
      : K(K), All(All), Calls(Calls) {}

  sim::Region regionAt(uint64_t Address) const override {
    return isOwn(Address)
               ? GlobalMemory::regionAt(Address)
               : All.regionAt(Address, Device::get().Settings.Padding);
  }
  std::string explain(uint64_t Address, unsigned Bytes) const override {
    if (sim::layout::windowOf(Address) == sim::layout::Runtime)
      return "needs a service that is not supported, such as the buffer of "
             "-mprintf-kind=buffered";
    return isOwn(Address) ? GlobalMemory::explain(Address, Bytes)
                          : All.explain(Address, Bytes);
  }
  // An atomic on 8 or 16 bits is compiled to a load and a compare-and-swap of
  // the whole dword. The bytes of that which are outside read as zeros, and
  // must stay so.
  std::optional<sim::Datum> read(const sim::Access &A) override {
    std::optional<sim::Datum> D = GlobalMemory::read(A);
    if (D || A.Bytes != 4)
      return D;
    for (unsigned Byte = 0; Byte < 4; ++Byte)
      if (const auto Part = GlobalMemory::read({A.Address + Byte, 1}))
        D = D.value_or(sim::Datum()) | *Part << 8 * Byte;
    return D;
  }
  bool write(const sim::Access &A, sim::Datum D) override {
    if (GlobalMemory::write(A, D))
      return true;
    if (!A.IsAtomic || A.Bytes != 4)
      return false;
    bool HasStored = false;
    for (unsigned Byte = 0; Byte < 4; ++Byte) {
      const sim::Datum Part = D >> 8 * Byte & 0xff;
      if (GlobalMemory::write({A.Address + Byte, 1}, Part))
        HasStored = true;
      else if (Part.Value)
        return false;
    }
    return HasStored;
  }
  void serve() override {
    if (Error E = Calls ? Calls->serve() : Error::success())
      fail(describe(K) + ": " + toString(std::move(E)), 1);
  }

private:
  static bool isOwn(uint64_t Address) {
    const uint64_t Window = sim::layout::windowOf(Address);
    return Window == sim::layout::Packet || Window == sim::layout::Kernarg;
  }

  const sim::Kernel &K;
  const Allocations &All;
  Hostcalls *Calls;
};

} // namespace

/// The instruction, and the lines of the source that lead to it.
static std::string describePlace(const sim::Program &P, uint64_t Address,
                                 ArrayRef<uint64_t> Calls) {
  std::string Text = P.describe(Address);
  std::vector<std::string> Lines = P.Code.sourceLines(Address);
  if (!Lines.empty())
    Lines.erase(Lines.begin());
  for (const uint64_t Call : reverse(Calls)) {
    const std::vector<std::string> More = P.Code.sourceLines(Call);
    append_range(Lines, More);
    if (More.empty())
      Lines.push_back(P.Code.describe(Call));
  }
  for (const std::string &Line : Lines)
    Text += "\n    called from " + Line;
  return Text;
}

[[noreturn]] static void report(const sim::CodeObject &Code,
                                const sim::Dispatch &Launch,
                                const sim::Stop &S) {
  const sim::Program P(Code, Launch.K.WaveSize);
  const sim::Dim3 Size = Launch.sizeOfGroup(S.Group);
  const unsigned Number = S.Wave * Launch.K.WaveSize + S.Lane.value_or(0);
  std::string Text = formatv(
      "{0}: {1}\n  at {2}\n  in {3}thread {4},{5},{6} of block {7},{8},{9}",
      describe(Launch.K), S.What, describePlace(P, S.Address, S.Calls),
      S.Lane ? "" : "the wave that starts with ", Number % Size[0],
      Number / Size[0] % Size[1], Number / Size[0] / Size[1], S.Group[0],
      S.Group[1], S.Group[2]);
  if (S.Other)
    Text += "\n  the other is at " + describePlace(P, *S.Other, {});
  fail(Text, S.Cause == sim::Stop::Unsupported ? 2 : 1);
}

static void printTime(Expected<sim::Profile> Timed, const sim::CodeObject &Code,
                      const sim::Kernel &K, unsigned NumRows) {
  if (!Timed)
    return warnOnce(describe(K) + ": " + toString(Timed.takeError()));
  std::string Text;
  raw_string_ostream OS(Text);
  sim::printProfile(OS, *Timed, Code, K, NumRows);
  std::fputs(Text.c_str(), stderr);
}

static bool takes(const sim::Kernel &K, StringRef Kind) {
  return any_of(K.HiddenArgs,
                [&](const sim::Argument &A) { return A.ValueKind == Kind; });
}

void Device::run(const sim::CodeObject &Code, sim::Dispatch &Launch) {
  std::unique_ptr<Hostcalls> Calls;
  if (takes(Launch.K, "hidden_hostcall_buffer")) {
    const std::lock_guard Held(ServicesLock);
    if (IdleHostcalls.empty())
      IdleHostcalls.push_back(std::make_unique<Hostcalls>(Memory));
    Calls = std::move(IdleHostcalls.back());
    IdleHostcalls.pop_back();
    Launch.HostcallBuffer = Calls->address();
  }
  if (takes(Launch.K, "hidden_heap_v1")) {
    const std::lock_guard Held(ServicesLock);
    if (!Heap)
      Heap = Memory.allocate(Allocation::Internal, HeapTableBytes,
                             "the tables of malloc");
    Launch.Heap = addressOf(Heap);
  }

  // On targets without GWS, the device libraries count the groups that have
  // reached a barrier in a record. They only need its number of groups set.
  constexpr unsigned RecordBytes = 48, NumGroupsAt = 40;
  uint8_t *Record = nullptr;
  if (Launch.GridState && (Code.GPU->Generation >= 11 ||
                           StringRef(Code.GPU->Name).starts_with("gfx94"))) {
    Record = Memory.allocate(Allocation::Internal, RecordBytes,
                             "the barrier of the grid");
    if (!Record)
      fail("no room for the barrier of the grid", 2);
    support::endian::write32le(Record + NumGroupsAt, Launch.numGroups());
    Launch.GridState = addressOf(Record);
  }

  LaunchMemory View(Launch.K, Memory, Calls.get());
  Launch.publish(View);
  sim::RunOptions Options;
  Options.MaxSteps = Settings.MaxSteps;
  Options.AllowUnwritten = !Settings.CheckUnwritten;
  if (!Settings.CheckUnwritten)
    Options.Fill = Junk;
  Options.LocalPadding = Settings.Padding;
  Options.ChecksRaces = !Settings.AllowRaces;
  Options.ChecksBarriers = !Settings.AllowPartialBarriers;
  // A program with races counts on its waves keeping about the same pace.
  if (Settings.AllowRaces)
    Options.TimeSlice = 4;
  std::unique_ptr<sim::Profiler> Timer;
  if (Settings.Profiles) {
    if (Error E = sim::Profiler::create(Code, Launch).moveInto(Timer))
      fail(toString(std::move(E)), 2);
    Timer->attach(Options);
  }
  if (const std::optional<sim::Stop> Stopped =
          Cores.run(Code, Launch, View, Options).Stopped)
    report(Code, Launch, *Stopped);
  if (Timer)
    printTime(Timer->finish(View), Code, Launch.K, Settings.NumRows);
  if (Record)
    Memory.release(Record, Allocation::Internal);

  if (Calls) {
    const std::lock_guard Held(ServicesLock);
    IdleHostcalls.push_back(std::move(Calls));
  }
}

} // namespace llvm::wavefold::runtime
