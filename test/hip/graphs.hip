// RUN: %hipcc --offload-arch=gfx942 %s -o %t
// RUN: %exec -- %t
// RUN: %hipcc --offload-arch=gfx942 -fgpu-default-stream=per-thread %s -o %t
// RUN: %exec -- %t

#include "expect.h"

__global__ void append(int *Digits, int Digit) {
  *Digits = *Digits * 10 + Digit;
}

static hipStream_t Main, Side;
static hipEvent_t Forked, Joined;

static void begin() {
  OK(hipStreamBeginCapture(Main, hipStreamCaptureModeGlobal));
}

static hipGraph_t end(hipError_t Expected = hipSuccess) {
  hipGraph_t Graph;
  EXPECT(hipStreamEndCapture(Main, &Graph) == Expected);
  return Graph;
}

static hipStreamCaptureStatus status(hipStream_t S) {
  hipStreamCaptureStatus Status;
  OK(hipStreamIsCapturing(S, &Status));
  return Status;
}

static void branchOff() {
  OK(hipEventRecord(Forked, Main));
  OK(hipStreamWaitEvent(Side, Forked, 0));
}

static hipGraph_t twoDigits(int *Digits, int First, int *Copy) {
  begin();
  append<<<1, 1, 0, Main>>>(Digits, First);
  branchOff();
  EXPECT(status(Side) == hipStreamCaptureStatusActive);
  append<<<1, 1, 0, Side>>>(Digits, 2);
  OK(hipEventRecord(Joined, Side));
  OK(hipStreamWaitEvent(Main, Joined, 0));
  OK(hipMemcpyAsync(Copy, Digits, sizeof(int), hipMemcpyDefault, Main));
  return end();
}

static void replays() {
  int *Digits = managed<int>(), Copy = -1;
  const hipGraph_t Graph = twoDigits(Digits, 1, &Copy);
  OK(hipDeviceSynchronize());
  EXPECT(!*Digits && Copy == -1 && status(Side) == hipStreamCaptureStatusNone);

  hipGraphExec_t Program;
  OK(hipGraphInstantiate(&Program, Graph, nullptr, nullptr, 0));
  OK(hipGraphDestroy(Graph));
  OK(hipGraphLaunch(Program, Main));
  OK(hipGraphLaunch(Program, Main));
  OK(hipStreamSynchronize(Main));
  EXPECT(Copy == 1212);

  hipGraphNode_t Node;
  hipGraphExecUpdateResult Result;
  OK(hipGraphExecUpdate(Program, twoDigits(Digits, 7, &Copy), &Node, &Result));
  begin();
  EXPECT(hipGraphExecUpdate(Program, end(), &Node, &Result) ==
         hipErrorGraphExecUpdateFailure);
  OK(hipGraphLaunch(Program, Side));
  OK(hipGraphExecDestroy(Program));
  OK(hipStreamSynchronize(Side));
  EXPECT(Copy == 121272);
  EXPECT(hipGraphLaunch(Program, Main) == hipErrorInvalidValue);
}

static void mistakes() {
  end(hipErrorIllegalState);
  begin();
  EXPECT(hipStreamBeginCapture(Main, hipStreamCaptureModeGlobal) ==
         hipErrorIllegalState);
  EXPECT(hipStreamSynchronize(Main) == hipErrorStreamCaptureUnsupported);
  EXPECT(status(Main) == hipStreamCaptureStatusInvalidated);
  EXPECT(!end(hipErrorStreamCaptureInvalidated));

  begin();
  branchOff();
  append<<<1, 1, 0, Side>>>(nullptr, 1);
  hipGraph_t Graph;
  EXPECT(hipStreamEndCapture(Side, &Graph) == hipErrorStreamCaptureUnmatched);
  end(hipErrorStreamCaptureUnjoined);
  OK(hipStreamSynchronize(Side));
}

int main() {
  OK(hipStreamCreate(&Main));
  OK(hipStreamCreate(&Side));
  OK(hipEventCreate(&Forked));
  OK(hipEventCreate(&Joined));
  replays();
  mistakes();
}
