//===- Builtins.cpp - Intrinsics that need the launch ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// IDs, the implicit pointers, barriers, sleeps, traps and assumptions.
///
//===----------------------------------------------------------------------===//

#include "Sim/Target.h"
#include "Validate/IR/Integers.h"
#include "Validate/IR/Runner.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

namespace llvm::wavefold::validate::interp {
using namespace sim;

constexpr unsigned QueueOffset = 64;

/// False if \p S is not an intrinsic that tells about the launch.
bool Runner::readLaunch(const Step &S) {
  // The attribute Denial says that the function does not ask.
  auto Give = [&](StringRef Denial, auto ValueIn) {
    // A kernel always gets the X IDs, and may have their attributes anyway.
    const Function *Asker = S.I->getFunction();
    if (!Denial.empty() && Asker->getCallingConv() == CallingConv::AMDGPU_Gfx) {
      unsupported("an input of the kernel in an amdgpu_gfx function");
      return true;
    }
    const bool IsDenied =
        !Denial.empty() &&
        ((!Denial.ends_with("-x") && L->Kernel->hasFnAttribute(Denial)) ||
         (Asker != L->Kernel && Asker->hasFnAttribute(Denial)));
    forEachActive([&](unsigned Lane) {
      if (IsDenied)
        return undefined(Lane, "asks for what " + Denial + " rules out");
      result(S, Lane).push_back(
          APInt(S.Layout->Fields[0].Width, ValueIn(Lane)));
    });
    return true;
  };
  auto GiveAll = [&](StringRef Denial, uint64_t Value) {
    return Give(Denial, [=](unsigned) { return Value; });
  };
  auto GiveID = [&](StringRef Denial, unsigned Axis, unsigned Stride) {
    return Give(Denial, [&](unsigned Lane) {
      return (W->FirstInGroup + Lane) / Stride % GroupSize[Axis];
    });
  };
  switch (S.ID) {
  case Intrinsic::amdgcn_workitem_id_x:
    return GiveID("amdgpu-no-workitem-id-x", 0, 1);
  case Intrinsic::amdgcn_workitem_id_y:
    return GiveID("amdgpu-no-workitem-id-y", 1, GroupSize[0]);
  case Intrinsic::amdgcn_workitem_id_z:
    return GiveID("amdgpu-no-workitem-id-z", 2, GroupSize[0] * GroupSize[1]);
  case Intrinsic::amdgcn_workgroup_id_x:
    return GiveAll("amdgpu-no-workgroup-id-x", Group[0]);
  case Intrinsic::amdgcn_workgroup_id_y:
    return GiveAll("amdgpu-no-workgroup-id-y", Group[1]);
  case Intrinsic::amdgcn_workgroup_id_z:
    return GiveAll("amdgpu-no-workgroup-id-z", Group[2]);
  case Intrinsic::amdgcn_wavefrontsize:
    return GiveAll("", L->WaveSize);
  case Intrinsic::amdgcn_dispatch_ptr:
    return GiveAll("amdgpu-no-dispatch-ptr", layout::baseOf(layout::Packet));
  case Intrinsic::amdgcn_queue_ptr:
    return GiveAll("amdgpu-no-queue-ptr",
                   layout::baseOf(layout::Packet) + QueueOffset);
  case Intrinsic::amdgcn_implicitarg_ptr:
    return GiveAll("amdgpu-no-implicitarg-ptr", HiddenArguments);
  case Intrinsic::amdgcn_kernarg_segment_ptr:
    // It has a meaning only in a kernel that has arguments.
    return W->Frames.size() == 1 && !Arguments.empty() &&
           GiveAll("", layout::baseOf(layout::Kernarg));
  default:
    return false;
  }
}

void Runner::assume(const Step &S, unsigned Lane) {
  const Scalar &Condition = scalar(S, 0, Lane);
  if (decide(Lane, Condition, "assumes") && Condition.Bits.isZero())
    undefined(Lane, "assumes what is false");
  for (const CallBase::BundleOpInfo &Bundle :
       cast<CallInst>(S.I)->bundle_op_infos()) {
    auto Input = [&](unsigned N) {
      return Bundle.Begin + N < Bundle.End ? scalar(S, Bundle.Begin + N, Lane)
                                                 .Bits.zextOrTrunc(64)
                                                 .getZExtValue()
                                           : 0;
    };
    const StringRef Tag = Bundle.Tag->getKey();
    if (Tag == "align" ? Input(1) && (Input(0) - Input(2)) % Input(1)
                       : Tag == "nonnull" && !Input(0))
      undefined(Lane, "assumes what is false");
    else if (Tag != "align" && Tag != "nonnull" && Tag != "ignore")
      guess(Lane, "assumes " + Tag);
  }
}

void Runner::barrier() {
  forEachLane(F->Active & W->MissedBarrier, [&](unsigned Lane) {
    undefined(Lane, "passed by a barrier that others of its group reached");
  });
  W->State = Wave::AtBarrier;
}

void Runner::sleep() {
  const Accessor Who = accessor(countr_zero(F->Active));
  host::answer(
      [&](uint64_t Address, unsigned Bytes) {
        return Mem.peek({Space::Global, Address}, Bytes,
                        Type::getIntNTy(At->getContext(), 8 * Bytes), Who);
      },
      [&](uint64_t Address, unsigned Bytes) {
        Mem.store({Space::Global, Address}, APInt::getZero(8 * Bytes), Who);
      },
      W->FirstItem, W->NumLanes, Result.Requests);
  W->State = Wave::Sleeping;
}

void Runner::trap(const Step &S) {
  if (S.ID != Intrinsic::trap ||
      cast<CallInst>(S.I)->hasFnAttr("trap-func-name"))
    return unsupported(Intrinsic::getBaseName(S.ID));
  // The code may get further with the others, or not as far.
  if (F->Active != W->Alive || Waves.size() > 1 || L->Grid != L->Block)
    guess(countr_zero(F->Active), "traps while others run");
  finish(Execution::Trapped, "traps");
}

void Runner::builtin(const Step &S) {
  auto GiveAny = [&] {
    forEachActive([&](unsigned Lane) {
      result(S, Lane).push_back(
          Scalar::any(APInt::getZero(S.Layout->Fields[0].Width)));
    });
  };
  switch (S.ID) {
  case Intrinsic::memcpy:
  case Intrinsic::memcpy_inline:
  case Intrinsic::memmove:
  case Intrinsic::memset:
  case Intrinsic::memset_inline:
    return forEachActive([&](unsigned Lane) { transfer(S, Lane); });
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
    return forEachActive([&](unsigned Lane) { markLifetime(S, Lane); });
  case Intrinsic::assume:
    return forEachActive([&](unsigned Lane) { assume(S, Lane); });
  case Intrinsic::trap:
  case Intrinsic::debugtrap:
  case Intrinsic::ubsantrap:
    return trap(S);
  case Intrinsic::amdgcn_s_barrier:
    return barrier();
  case Intrinsic::amdgcn_s_barrier_signal:
  case Intrinsic::amdgcn_s_barrier_wait: {
    // Only as a pair for the whole group, with nothing between the two.
    const bool IsWait = S.ID == Intrinsic::amdgcn_s_barrier_wait;
    const Step *Other = IsWait ? &S - (&S != F->Code->Steps.data()) : &S + 1;
    if (!scalar(S, 0, 0).Bits.isAllOnes() ||
        Other->ID != (IsWait ? Intrinsic::amdgcn_s_barrier_signal
                             : Intrinsic::amdgcn_s_barrier_wait))
      break;
    return IsWait ? barrier() : void();
  }
  case Intrinsic::amdgcn_s_buffer_load:
    return loadScalarBuffer(S);
  case Intrinsic::amdgcn_s_sleep:
    return sleep();
  case Intrinsic::amdgcn_endpgm:
    // It also ends the lanes that are inactive.
    if (F->Active != W->Alive)
      break;
    W->Alive = 0;
    return;
  case Intrinsic::stackrestore:
    // The allocas stay until the function returns.
    return;
  case Intrinsic::stacksave:
  case Intrinsic::invariant_start:
  case Intrinsic::readcyclecounter:
  case Intrinsic::readsteadycounter:
  case Intrinsic::returnaddress:
  case Intrinsic::frameaddress:
  case Intrinsic::amdgcn_s_memtime:
  case Intrinsic::amdgcn_s_memrealtime:
  case Intrinsic::amdgcn_s_getreg:
  case Intrinsic::amdgcn_s_getpc:
  case Intrinsic::amdgcn_dispatch_id:
  case Intrinsic::amdgcn_groupstaticsize:
    return GiveAny();
  default:
    if (readLaunch(S) || crossLanes(S) || accessBuffer(S) || accessImage(S) ||
        atomicIntrinsic(S) || multiplyMatrices(S))
      return;
  }
  unsupported(Intrinsic::getBaseName(S.ID));
}

} // namespace llvm::wavefold::validate::interp
