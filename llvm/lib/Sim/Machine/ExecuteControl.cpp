//===- ExecuteControl.cpp - Branches, calls and the mode ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Machine/Executor.h"

namespace llvm::wavefold::sim {

void Executor::execute(const Unimplemented &Op) {
  stop(Stop::Unsupported, (Op.IsDecodable ? "instruction not implemented: "
                                          : "instruction cannot be decoded: ") +
                              P.print(Current->Address));
}

namespace {
enum HardwareRegister : unsigned {
  Mode = 1,
  TrapStatus = 3,
  HardwareID = 4,
  MemoryBases = 15,
  /// On gfx940 and its like. Later targets use the number for the next.
  ChipletID = 20,
  FlatScratchLow = 20,
  FlatScratchHigh = 21,
  HardwareID1 = 23,
  HardwareID2 = 24,
  Cycles = 29,
  CyclesHigh = 30
};
} // namespace

/// The bits of sem::Mode that the register does not have.
static uint32_t fixedModeBits(const Target &GPU) {
  return GPU.Generation >= 12 ? 3 << 8 : 0;
}

/// Time passes as it is looked at, so two builds of a kernel see the same.
uint64_t Executor::readClock() {
  awaitTurn();
  return 1000 * (Options.IsComparison ? ++W->ClockReads : ++ClockReads);
}

/// Every wave runs on the first compute unit.
std::optional<uint32_t> Executor::readHardwareRegister(unsigned ID) {
  const unsigned Generation = GPU.Generation;
  if (ID == Mode)
    return W->Mode.Bits & ~fixedModeBits(GPU);
  if (ID == TrapStatus)
    return W->TrapStatus;
  if (ID == MemoryBases && Generation < 12)
    return layout::SharedAperture | layout::PrivateAperture >> 16;
  if (ID == (Generation < 10 ? HardwareID : HardwareID1))
    return W->Index;
  if (ID == (Generation < 10 ? ChipletID : HardwareID2))
    return 0;
  // HIP's __smid reads this on GFX12 too, where it is the wave's state.
  if (ID == HardwareID && Generation >= 12)
    return 0;
  if (ID == Cycles && Generation >= 10)
    return readClock();
  if (ID == CyclesHigh && Generation >= 12)
    return readClock() >> 32;
  return std::nullopt;
}

void Executor::accessHardwareRegister(const ControlOp &Op) {
  const unsigned ID = Op.Immediate & 63, Offset = Op.Immediate >> 6 & 31;
  uint32_t Mask = sem::lowMask((Op.Immediate >> 11) + 1) << Offset;
  if (Op.Action == ControlOp::GetRegister) {
    if (std::optional<uint32_t> Value = readHardwareRegister(ID))
      return W->Regs.write(Op.Dst, 0, {(*Value & Mask) >> Offset, 0});
    return execute(Unimplemented{});
  }

  // Each wave's scratch is found without its base.
  if (GPU.Generation >= 10 && (ID == FlatScratchLow || ID == FlatScratchHigh))
    return;
  if (ID != Mode && ID != TrapStatus)
    return execute(Unimplemented{});
  if (ID == Mode)
    Mask &= ~fixedModeBits(GPU);
  uint32_t &Bits = ID == Mode ? W->Mode.Bits : W->TrapStatus;
  Bits = (Bits & ~Mask) |
         (require(Op.Src, std::nullopt, "the mode") << Offset & Mask);
}

void Executor::execute(const ControlOp &Op) {
  switch (Op.Action) {
  case ControlOp::Nothing:
    // Cache operations take their place in the count of outstanding accesses.
    if (Current->Class == InstClass::VMEM)
      countVectorMemoryAccess(Op.Dst);
    return;
  case ControlOp::End:
    W->State = Wave::Ended;
    return;
  case ControlOp::Barrier:
    signalBarrier();
    W->State = Wave::AtBarrier;
    return;
  case ControlOp::SignalBarrier: {
    // A wave on its own is not a workgroup to the hardware, and has no barrier.
    const bool IsFirst =
        Waves.size() > 1 &&
        none_of(Waves, [](const auto &Each) { return Each->HasSignalled; });
    signalBarrier();
    W->Regs.write(Op.Dst, 0, {IsFirst, 0});
    return;
  }
  case ControlOp::AwaitBarrier:
    W->HasSignalled |= Waves.size() == 1;
    if (!std::exchange(W->IsReleased, false))
      W->State = Wave::AtBarrier;
    return;
  case ControlOp::GridBarrier:
    return Order ? waitForGrid(Op.Src) : execute(Unimplemented{});
  case ControlOp::Sleep:
    if (HasTurn || !Order)
      Global.serve();
    W->State = Wave::Yielding;
    return;
  case ControlOp::Trap:
    return stop(Stop::Fault, "the kernel traps",
                exec() ? std::optional<unsigned>(countr_zero(exec()))
                       : std::nullopt);
  case ControlOp::BranchIfZero:
  case ControlOp::BranchIfNotZero: {
    // One bit that is known to be set decides, whatever the others are.
    const Datum D = W->Regs.read(Op.Src);
    bool IsTaken = (D.Value == 0) == (Op.Action == ControlOp::BranchIfZero);
    if (D.Unwritten && !(D.Value & ~D.Unwritten))
      IsTaken ^= decide(
          Op.Src, Op.Src.Reg == reg::SCC
                      ? std::nullopt
                      : std::optional<unsigned>(countr_zero(D.Unwritten)));
    if (IsTaken)
      W->PC = Op.Target;
    return;
  }
  case ControlOp::Call: {
    const uint64_t Next = W->PC;
    if (Op.Src)
      W->PC = require(Op.Src, std::nullopt, "a branch");
    if (Op.Src && Op.Dst)
      W->Calls.push_back(Current->Address);
    // A return leads to the instruction after the call, which has four bytes.
    else if (Op.Src && !W->Calls.empty() && W->PC == W->Calls.back() + 4)
      W->Calls.pop_back();
    return W->Regs.write(Op.Dst, 0, {Next, 0});
  }
  case ControlOp::GetRegister:
  case ControlOp::SetRegister:
    return accessHardwareRegister(Op);
  case ControlOp::Clock:
  case ControlOp::Query:
    W->Regs.write(Op.Dst, 0,
                  {Op.Action == ControlOp::Clock ? readClock()
                   : Op.Src                      ? Op.Src.Value
                                                 : W->Index,
                   0});
    return W->Waits.issue(WaitCounters::ScalarMemory, Op.Dst, Current->Address);
  case ControlOp::IndexingOn: {
    const Operand M0 = Operand::registers(reg::M0);
    const uint64_t Index =
        require(Op.Src, std::nullopt, "a register index") & 0xff;
    W->IsIndexing = true;
    return W->Regs.write(M0, 0,
                         (W->Regs.read(M0) & ~uint64_t(0xf0ff)) |
                             Datum{Index | Op.Immediate << 12, 0});
  }
  case ControlOp::IndexingOff:
    W->IsIndexing = false;
    return;
  }
}

} // namespace llvm::wavefold::sim
