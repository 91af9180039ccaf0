//===- Executor.h - Executes instructions -----------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The state of one run. The Execute*.cpp files each implement a kind of
/// instruction.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_SIM_MACHINE_EXECUTOR_H
#define LLVM_LIB_SIM_MACHINE_EXECUTOR_H

#include "Sim/Machine/LocalRaces.h"
#include "Sim/Machine/Machine.h"

namespace llvm::wavefold::sim {

class Turns;

class Executor {
public:
  /// With an \p Order, other groups run at the same time.
  Executor(Program &P, const Dispatch &Launch, GlobalMemory &Global,
           const RunOptions &Options, std::atomic<uint64_t> &ClockReads,
           Turns *Order = nullptr)
      : P(P), GPU(*P.Code.GPU), Launch(Launch), Global(Global),
        Options(Options), ClockReads(ClockReads), Order(Order),
        WaveSize(Launch.K.WaveSize), ScratchBytes(Launch.scratchBytes()) {}

  /// Runs one workgroup to its end, or until Result.Stopped is set.
  void runGroup(uint64_t Number, ArrayRef<std::unique_ptr<Wave>> Storage);

  Outcome Result;

private:
  // Machine.cpp
  void runWave();
  void checkWaits();
  void reportMissingRegister();
  Stop makeStop(Stop::Kind Cause, const Twine &What,
                std::optional<unsigned> Lane) const;
  /// Only the first call has an effect. The instruction may run on to its end.
  void stop(Stop::Kind Cause, const Twine &What,
            std::optional<unsigned> Lane = {});
  /// The value of \p Op, which must have been written because it is \p Role.
  uint64_t require(const Operand &Op, std::optional<unsigned> Lane,
                   StringRef Role) {
    Datum D = W->Regs.read(Op, Lane.value_or(0));
    if (LLVM_UNLIKELY(D.Unwritten))
      reportUnwritten(Op, Lane, Role);
    return D.Value;
  }
  void reportUnwritten(const Operand &Op, std::optional<unsigned> Lane,
                       const Twine &Role, Stop::Kind Cause = Stop::Fault);
  /// Whether to flip a condition that depends on never-written bits.
  bool decide(const Operand &Condition, std::optional<unsigned> Lane);
  Operand execRegister() const {
    return Operand::registers(reg::Exec, WaveSize / 32);
  }
  uint64_t exec() const { return (W->Regs.exec() & AllLanes).Value; }

  // ExecuteAlu.cpp
  struct Computed;
  void execute(const AluOp &Op);
  void execute(const DualOp &Op);
  void executeIndexed(AluOp Op);
  void executeDirect(const AluOp &Op);
  void compute(const AluOp &Op, Computed &C);
  void computeWithUnwritten(const AluOp &Op, Computed &C);
  void commit(const AluOp &Op, Computed &C);

  // ExecuteFloats.cpp
  bool suitsFloatRows(const AluOp &Op) const;
  void computeFloatRow(const AluOp &Op, unsigned Element, uint32_t *Out) const;
  /// False, with nothing done, if the instruction needs the general way.
  bool executeFloatRows(const AluOp &Op);
  bool executeFloatRows(const DualOp &Op);

  // ExecuteLanes.cpp
  void execute(const LaneOp &Op);
  void permute(const LaneOp &Op);

  // ExecuteMatrix.cpp
  void execute(const MatrixOp &Op);

  // ExecuteHashed.cpp
  void execute(const HashedOp &Op);
  void accessTexels(const HashedOp &Op);
  void hashOperands(const HashedOp &Op);

  // ExecuteControl.cpp
  void execute(const ControlOp &Op);
  void execute(const WaitOp &Op) { W->Waits.wait(Op); }
  void execute(const Unimplemented &Op);
  void accessHardwareRegister(const ControlOp &Op);
  std::optional<uint32_t> readHardwareRegister(unsigned ID);
  uint64_t readClock();

  // ExecuteMemory.cpp
  /// Where one lane's access goes.
  struct Location {
    enum Kind { InGlobal, InLocal, InScratch } Space;
    uint64_t Address;
    unsigned Lane;
    /// A buffer descriptor's range check: bytes from here on read as zero, and
    /// ignore writes.
    uint64_t BytesInRange = UINT64_MAX;
    bool IsAtomic = false, IsPadded = false;
  };
  void execute(const MemoryOp &Op);
  std::pair<bool, bool> accessEachLane(const MemoryOp &Op);
  void loadScalar(const MemoryOp &Op);
  void countLanes(const MemoryOp &Op);
  void checkLocalLimit(const Location &L, unsigned Bytes);
  Location locate(const MemoryOp &Op, unsigned Lane, int32_t Offset);
  Location locateInBuffer(const MemoryOp &Op, unsigned Lane, int32_t Offset);
  Datum load(const Location &L, unsigned Offset, unsigned Bytes);
  void store(const Location &L, unsigned Offset, unsigned Bytes, Datum D);
  bool isAccessible(const Location &L, unsigned Offset, unsigned Bytes,
                    StringRef Verb);
  std::string describeAccess(const Location &L, uint64_t Address,
                             unsigned Bytes, StringRef Verb) const;
  void reportAccess(const Location &L, uint64_t Address, unsigned Bytes,
                    StringRef Verb);
  bool storesPadding(const MemoryOp &Op) const;
  void transfer(const MemoryOp &Op, const Location &L, const Operand &Dst,
                const Operand &Data);
  void update(const MemoryOp &Op, const Location &L, const Operand &Dst,
              const Operand &Data);
  void notifyLoad(unsigned Reg, uint64_t Address, uint32_t Value);
  void countVectorMemoryAccess(const Operand &Dst);

  // ExecuteBulk.cpp
  struct Places;
  /// The space that was accessed, or nothing if each lane must go on its own.
  std::optional<Location::Kind> transferInBulk(const MemoryOp &Op);
  bool findDistances(const MemoryOp &Op, uint64_t Exec, Location &Origin,
                     uint32_t *Distances);
  bool findGlobalPlaces(const MemoryOp &Op, uint64_t Origin,
                        const uint32_t *Distances, Places &At);
  bool findPlaces(const MemoryOp &Op, uint64_t Exec, Places &At);
  bool loadInBulk(const MemoryOp &Op, uint64_t Exec, const Places &At);
  template <class T>
  void storeInBulk(const MemoryOp &Op, uint64_t Exec, const Places &At);

  // Synchronize.cpp
  void signalBarrier();
  void checkBarrier();
  void completeBarrier();
  void waitForGrid(const Operand &NumOthers);
  LocalRaces::Accessor accessor() const {
    return {W->Index, uint32_t(Current->Address)};
  }
  void checkRace(LocalRaces::Kind What, unsigned Lane, uint32_t Address,
                 unsigned Bytes, bool Changes);
  void awaitTurn();
  void notePoll(uint64_t Address, uint64_t Value);
  void shareTurn();

  Program &P;
  const Target &GPU;
  const Dispatch &Launch;
  GlobalMemory &Global;
  const RunOptions &Options;
  std::atomic<uint64_t> &ClockReads;
  Turns *const Order;
  const unsigned WaveSize;
  const uint64_t AllLanes = sem::lowMask(WaveSize), ScratchBytes;

  Dim3 Group = {};
  uint64_t GroupNumber = 0, StepsLeft = 0, TurnStart = 0;
  bool HasTurn = false, ChecksRaces = false;
  Observer *OwnObserver = nullptr;
  ShadowedMemory Local;
  LocalRaces Races;
  /// The buffers that were used last.
  Region Regions[8];
  unsigned NumRegions = 0;
  ArrayRef<std::unique_ptr<Wave>> Waves;
  Wave *W = nullptr;
  /// The instruction being executed, or the last one.
  Instruction *Current = nullptr;
};

} // namespace llvm::wavefold::sim

#endif // LLVM_LIB_SIM_MACHINE_EXECUTOR_H
