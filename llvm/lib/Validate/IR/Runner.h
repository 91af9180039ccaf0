//===- Runner.h - The state of a launch -------------------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Interpreter.cpp starts groups and waves, Control.cpp runs a wave,
/// Accesses.cpp has what uses memory, and the other files have the intrinsics
/// that need more than their operands.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_VALIDATE_IR_RUNNER_H
#define LLVM_LIB_VALIDATE_IR_RUNNER_H

#include "Validate/IR/Program.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Twine.h"
#include "llvm/IR/Instructions.h"

namespace llvm::wavefold::validate::interp {

/// One call of a function by some lanes of a wave.
struct Frame {
  const Body *Code = nullptr;
  /// By slot, then by lane.
  std::vector<Scalars> Values;
  /// The lanes that wait at each block, and the blocks at which some wait.
  std::vector<uint64_t> Waiting;
  BitVector HasWaiting;
  /// The lanes that run the step Next.
  uint64_t Active = 0;
  const Step *Next = nullptr;
  /// While Next is a call, the lanes that have made it.
  uint64_t HaveCalled = 0;
  /// The wave's stack on entry.
  uint32_t StackTop = 0, NumAllocas = 0;
};

struct Wave {
  enum { Running, Sleeping, AtBarrier, Ended } State = Running;
  bool HasStarted = false;
  /// The number of lane 0 in the launch, and in the group.
  uint32_t FirstItem = 0, FirstInGroup = 0;
  unsigned NumLanes = 0;
  /// The lanes that have neither ended nor been stopped.
  uint64_t Alive = 0;
  uint64_t Stopped = 0, HaveGuessed = 0, MissedBarrier = 0;
  /// The lanes that have stored through a fat pointer that is out of range.
  uint64_t DroppedStore = 0;
  std::vector<std::unique_ptr<Frame>> Frames;
  uint32_t StackTop = 0;
  /// The objects on the stack.
  std::vector<uint32_t> Allocas;
};

template <class Fn> void forEachLane(uint64_t Lanes, Fn F) {
  for (; Lanes; Lanes &= Lanes - 1)
    F(unsigned(countr_zero(Lanes)));
}

constexpr uint64_t laneBit(unsigned Lane) { return uint64_t(1) << Lane; }

/// The operation of an intrinsic whose name ends as \p Name does, such as
/// "atomic.add". BAD_BINOP stands for the subtractions that have a condition.
std::optional<AtomicRMWInst::BinOp> atomicNamed(StringRef Name, const Type *Ty);

class Runner {
public:
  explicit Runner(const Module &M);
  Execution run(const Launch &TheLaunch, Environment &Inputs);

private:
  // Interpreter.cpp
  void runOnce();
  void readArguments();
  void runGroup();
  void startWave();
  void releaseBarrier();
  void finish(Execution::EndTy End, const Twine &Why);
  void unsupported(const Twine &What) { finish(Execution::Unsupported, What); }
  void undefined(unsigned Lane, const Twine &What);
  void guess(unsigned Lane, const Twine &What);
  /// Follows the typical value of \p S. False if the lane stops instead.
  bool decide(unsigned Lane, const Scalar &S, const char *Use) {
    return S.isExact() || decideLoose(Lane, S, Use);
  }
  bool decideLoose(unsigned Lane, const Scalar &S, const char *Use);
  bool isOver() const { return Result.End != Execution::Finished; }
  bool hasResources();

  // Control.cpp
  void runWave();
  void execute(const Step &S);
  void compute(const Step &S);
  void noteMismatches(const Step &S);
  void checkDivision(const Step &S, unsigned Lane);
  void keep(const Promises &Promised, Scalars &Value, unsigned Lane);
  void branch(const Step &S);
  void follow(const Edge &E, uint64_t Lanes);
  bool pushFrame(const Body &Code, uint64_t Lanes);
  void popFrame();
  const Function *calleeOf(const Step &S, unsigned Lane);
  void call(const Step &S);
  void passArguments(const Step &S, const Function &Callee, Frame &Caller);
  void checkAliasing(const Function &Callee, unsigned Lane);
  void leave(const Step &S);

  // Accesses.cpp
  enum AccessTy { Read, Write, Touch };
  uint32_t findObject(Space Where, uint64_t Address) const;
  std::optional<Place> locate(unsigned Lane, const Scalar &Pointer, unsigned AS,
                              uint64_t Bytes, Align Alignment, AccessTy Access);
  void loadValue(Place From, const Shape &Layout, const Accessor &Who,
                 Scalars &Value);
  void storeValue(Place To, const Shape &Layout, const Accessor &Who,
                  ArrayRef<Scalar> Value);
  void checkInvariant(unsigned Lane);
  void load(const Step &S, unsigned Lane);
  void store(const Step &S, unsigned Lane);
  void atomic(const Step &S, unsigned Lane);
  bool atomicIntrinsic(const Step &S);
  void modify(Place Where, const Step &S, AtomicRMWInst::BinOp Op,
              unsigned Lane, const Scalars &Operand);
  void exchangeIfEqual(Place Where, const Step &S, unsigned Lane,
                       const Scalar &Expected, const Scalar &New, bool IsWeak);
  uint32_t allocate(uint64_t Bytes, Align Alignment, uint64_t Lanes);
  void allocate(const Step &S);
  void unwindStack(uint32_t Top, uint32_t NumAllocas);
  void copyBytes(Place To, Place From, uint64_t Bytes, unsigned Lane);
  void transfer(const Step &S, unsigned Lane);
  void markLifetime(const Step &S, unsigned Lane);

  // Buffers.cpp
  struct BufferAddress;
  std::optional<Place> locateInBuffer(unsigned Lane, const BufferAddress &A,
                                      uint64_t Bytes, AccessTy Access);
  std::optional<Place> locateFat(unsigned Lane, const Scalar &Pointer,
                                 uint64_t Bytes, AccessTy Access);
  bool accessBuffer(const Step &S);
  void loadScalarBuffer(const Step &S);

  // Images.cpp
  bool accessImage(const Step &S);

  // Matrices.cpp
  bool multiplyMatrices(const Step &S);

  // Builtins.cpp
  void builtin(const Step &S);
  bool readLaunch(const Step &S);
  void assume(const Step &S, unsigned Lane);
  void barrier();
  void sleep();
  void trap(const Step &S);

  // Lanes.cpp
  bool crossLanes(const Step &S);
  Scalars readLane(const Step &S, unsigned Index, unsigned Lane);
  Scalars readUniform(const Step &S, unsigned Index);
  void ballot(const Step &S, function_ref<Scalar(unsigned Lane)> Vote);
  void moveRows(const Step &S);
  void permuteRows(const Step &S);
  void permuteByAddress(const Step &S);

  Scalars &slot(Frame &In, unsigned Slot, unsigned Lane) {
    return In.Values[Slot * W->NumLanes + Lane];
  }
  const Scalars &value(Frame &In, const Operand &Op, unsigned Lane) {
    return Op.Constant ? *Op.Constant : slot(In, Op.Slot, Lane);
  }
  const Scalars &operand(const Step &S, unsigned Index, unsigned Lane) {
    return value(*F, S.Operands[Index], Lane);
  }
  const Scalar &scalar(const Step &S, unsigned Index, unsigned Lane) {
    return operand(S, Index, Lane).front();
  }
  uint64_t immediate(const Step &S, unsigned Index) {
    return scalar(S, Index, 0).Bits.getZExtValue();
  }
  /// Empties the result, to be filled.
  Scalars &result(const Step &S, unsigned Lane) {
    Scalars &Value = slot(*F, S.Slot, Lane);
    Value.clear();
    return Value;
  }
  Accessor accessor(unsigned Lane) const { return {W->FirstItem + Lane, At}; }
  /// Skips the lanes that have stopped, and ends with the launch.
  template <class Fn> void forEachActive(Fn Do) {
    for (uint64_t Lanes = F->Active & W->Alive; Lanes && !isOver();
         Lanes &= Lanes - 1)
      Do(unsigned(countr_zero(Lanes)));
  }

  Program P;
  Memory Mem;
  const Launch *L = nullptr;
  Execution Result;
  /// The step count at which the limits are next looked at.
  uint64_t NextCheck = 0;
  std::vector<Scalars> Arguments;
  uint64_t HiddenArguments = 0;
  /// The objects from here on are allocas.
  uint32_t FirstAlloca = 0;
  Dim3 Group = {}, GroupSize = {};
  uint32_t FirstOfGroup = 0;
  std::vector<Wave> Waves;
  std::vector<std::unique_ptr<Frame>> SpareFrames;
  uint64_t ScalarsInFrames = 0;
  std::vector<Scalars> Temporaries;
  /// What runs now.
  Wave *W = nullptr;
  Frame *F = nullptr;
  const Instruction *At = nullptr;
};

} // namespace llvm::wavefold::validate::interp

#endif // LLVM_LIB_VALIDATE_IR_RUNNER_H
