//===- launch.cpp - Times one kernel on a GPU -----------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// For utils/hot-loops --on-gpu. Prints the median of the seconds that a launch
/// takes.
///
///     launch CODE KERNEL GRID BLOCK [buffer:SIZE | bytes:N,... | local:SIZE]...
///
//===----------------------------------------------------------------------===//

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <hip/hip_runtime.h>
#include <sstream>
#include <string>
#include <vector>

static void check(hipError_t Status, const char *What) {
  if (Status == hipSuccess)
    return;
  std::fprintf(stderr, "%s: %s\n", What, hipGetErrorString(Status));
  std::exit(1);
}

static std::vector<size_t> parseNumbers(const std::string &Text) {
  std::vector<size_t> Numbers;
  std::istringstream Stream(Text);
  for (std::string Part; std::getline(Stream, Part, ',');)
    Numbers.push_back(std::stoull(Part));
  return Numbers;
}

int main(int Argc, char **Argv) {
  constexpr int FirstArgument = 5;
  constexpr unsigned Runs = 15;
  if (Argc < FirstArgument)
    return 2;
  hipModule_t Module = nullptr;
  hipFunction_t Kernel = nullptr;
  check(hipModuleLoad(&Module, Argv[1]), Argv[1]);
  check(hipModuleGetFunction(&Kernel, Module, Argv[2]), Argv[2]);
  std::vector<size_t> Grid = parseNumbers(Argv[3]), Block = parseNumbers(Argv[4]);
  Grid.resize(3, 1);
  Block.resize(3, 1);

  std::deque<void *> Buffers;
  std::deque<std::vector<unsigned char>> Values;
  std::vector<void *> Arguments;
  size_t Local = 0;
  for (int N = FirstArgument; N != Argc; ++N) {
    const std::string Text = Argv[N], Kind = Text.substr(0, Text.find(':'));
    const std::vector<size_t> Numbers = parseNumbers(Text.substr(Kind.size() + 1));
    if (Kind == "local") {
      Local = Numbers[0];
    } else if (Kind == "bytes") {
      Arguments.push_back(Values.emplace_back(Numbers.begin(), Numbers.end()).data());
    } else {
      void *&Buffer = Buffers.emplace_back();
      check(hipMalloc(&Buffer, Numbers[0]), "hipMalloc");
      check(hipMemset(Buffer, 0, Numbers[0]), "hipMemset");
      Arguments.push_back(static_cast<void *>(&Buffer));
    }
  }

  hipEvent_t Start = nullptr, End = nullptr;
  check(hipEventCreate(&Start), "hipEventCreate");
  check(hipEventCreate(&End), "hipEventCreate");
  std::vector<float> Milliseconds(Runs);
  for (float &Time : Milliseconds) {
    check(hipEventRecord(Start), "hipEventRecord");
    check(hipModuleLaunchKernel(Kernel, Grid[0] / Block[0], Grid[1] / Block[1], Grid[2] / Block[2],
                                Block[0], Block[1], Block[2], Local, nullptr, Arguments.data(),
                                nullptr),
          "the launch");
    check(hipEventRecord(End), "hipEventRecord");
    check(hipEventSynchronize(End), "the kernel");
    check(hipEventElapsedTime(&Time, Start, End), "hipEventElapsedTime");
  }
  std::sort(Milliseconds.begin(), Milliseconds.end());
  std::printf("%g\n", Milliseconds[Runs / 2] * 1e-3);
}
