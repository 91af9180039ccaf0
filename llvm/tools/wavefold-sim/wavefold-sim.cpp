//===- wavefold-sim.cpp - Runs AMDGPU code without a GPU ------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The command line. docs/simulator.md is the manual.
///
//===----------------------------------------------------------------------===//

#include "Sim/Diff/DiffCommand.h"
#include "Sim/Exec/ExecCommand.h"
#include "Sim/Run/RunCommand.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/WithColor.h"
#include <cstdio>
#include <map>

using namespace llvm;
using namespace llvm::wavefold::sim;

static cl::OptionCategory Category("Options");
static cl::SubCommand Run("run", "Run one kernel of a linked HSA code object");
static cl::SubCommand
    Diff("diff", "Compare what the kernels of two code objects store");

static cl::SubCommand Profile("profile", "Model the time of one kernel");
static cl::SubCommand
    Exec("exec", "Run a command whose HIP programs use a simulated GPU");

static cl::opt<std::string>
    TargetID("mcpu", cl::value_desc("TARGET"),
             cl::desc("Take only this target's code from a bundle"),
             cl::sub(Run), cl::sub(Profile), cl::sub(Diff), cl::sub(Exec),
             cl::cat(Category));
static cl::opt<unsigned>
    Threads("j", cl::Prefix, cl::value_desc("N"),
            cl::desc("Run workgroups on N threads (default: one a core)"),
            cl::sub(Run), cl::sub(Profile), cl::sub(Exec), cl::cat(Category));

// The options of exec.
static cl::list<std::string> Command(cl::Positional, cl::desc("-- COMMAND..."),
                                     cl::sub(Exec), cl::cat(Category));
static cl::opt<unsigned>
    Memory("memory", cl::init(DeviceSettings().MemoryGiB),
           cl::value_desc("GIB"),
           cl::desc("The size of the device's memory (default 8)"),
           cl::sub(Exec), cl::cat(Category));
static cl::opt<uint64_t> ExecSteps(
    "max-steps", cl::init(UINT64_MAX), cl::value_desc("N"),
    cl::desc("Stop at a workgroup that runs N instructions (default: never)"),
    cl::sub(Exec), cl::cat(Category));
static cl::opt<bool> AllowRaces("allow-races",
                                cl::desc("Do not stop at a race on LDS"),
                                cl::sub(Exec), cl::cat(Category));
static cl::opt<bool> AllowPartialBarriers(
    "allow-partial-barriers",
    cl::desc("Do not stop at a barrier that only a part of a group reaches"),
    cl::sub(Exec), cl::cat(Category));
static cl::opt<bool> CheckUnwritten(
    "check-unwritten",
    cl::desc("Stop where a never-written value decides or is stored"),
    cl::sub(Exec), cl::cat(Category));

static cl::opt<uint64_t>
    Padding("padding", cl::value_desc("BYTES"),
            cl::desc("Let kernels go this far past the end of an allocation"),
            cl::sub(Exec), cl::cat(Category));
static cl::opt<bool>
    Profiles("profile", cl::desc("Print the modelled time of each launch"),
             cl::sub(Exec), cl::cat(Category));
static cl::opt<unsigned>
    NumRows("top", cl::init(10), cl::value_desc("N"),
            cl::desc("List N lines and instructions of a profile (default 10)"),
            cl::sub(Exec), cl::sub(Profile), cl::cat(Category));

// The options of run, most of which profile has too.
static cl::opt<std::string> Code(cl::Positional, cl::Required, cl::desc("CODE"),
                                 cl::sub(Run), cl::sub(Profile),
                                 cl::cat(Category));
static cl::list<std::string> MoreArgs(cl::Positional, cl::desc("--arg SPEC..."),
                                      cl::sub(Run), cl::sub(Profile),
                                      cl::cat(Category));
static cl::opt<std::string> RunKernel("kernel", cl::Required,
                                      cl::value_desc("NAME"),
                                      cl::desc("The kernel to run"),
                                      cl::sub(Run), cl::sub(Profile),
                                      cl::cat(Category));
static cl::opt<std::string> Grid("grid", cl::Required,
                                 cl::value_desc("X[,Y[,Z]]"),
                                 cl::desc("The number of work-items in all"),
                                 cl::sub(Run), cl::sub(Profile),
                                 cl::cat(Category));
static cl::opt<std::string>
    Block("block", cl::Required, cl::value_desc("X[,Y[,Z]]"),
          cl::desc("The number of work-items in a group"), cl::sub(Run),
          cl::sub(Profile), cl::cat(Category));
static cl::opt<std::string>
    GlobalOffset("global-offset", cl::init("0"), cl::value_desc("X[,Y[,Z]]"),
                 cl::desc("OpenCL's offset of the global IDs"), cl::sub(Run),
                 cl::sub(Profile), cl::cat(Category));
static cl::list<std::string>
    Args("arg", cl::value_desc("SPEC"),
         cl::desc("The next argument: TYPE:VALUE, in:FILE, out:FILE:BYTES,\n"
                  "inout:FILE, local:BYTES or null. TYPE is one of i8 u8 i16\n"
                  "u16 i32 u32 i64 u64 f16 f32 f64. Files are raw or .npy"),
         cl::sub(Run), cl::sub(Profile), cl::cat(Category));
static cl::list<std::string>
    Prints("print", cl::value_desc("INDEX:TYPE"),
           cl::desc("Print the buffer of an argument, counting from 0.\nThe "
                    "types x8 to x64 print in hex"),
           cl::sub(Run), cl::cat(Category));
static cl::opt<bool>
    Trace("trace",
          cl::desc("Print each instruction and the registers it writes"),
          cl::sub(Run), cl::cat(Category));
static cl::opt<bool>
    RunCount("count", cl::desc("Count the executed instructions by class"),
             cl::sub(Run), cl::cat(Category));
static cl::opt<bool> AllowUnwritten(
    "allow-unwritten",
    cl::desc("Read what was never written as zero, with no fault"),
    cl::sub(Run), cl::sub(Profile), cl::cat(Category));
enum Approximation { Low = -1, Nearest, High };
static cl::opt<Approximation> Approximations(
    "approximations", cl::init(Nearest),
    cl::desc("What rcp, rsq, sqrt, exp, log, sin and cos give"),
    cl::values(clEnumValN(Low, "low", "The least magnitude within their error"),
               clEnumValN(Nearest, "nearest", "The nearest value"),
               clEnumValN(High, "high",
                          "The greatest magnitude within their error")),
    cl::sub(Run), cl::cat(Category));
static cl::opt<uint64_t> RunSteps(
    "max-steps", cl::init(10'000'000), cl::value_desc("N"),
    cl::desc("Stop a workgroup after N instructions (default 10000000)"),
    cl::sub(Run), cl::sub(Profile), cl::cat(Category));

// The options of diff.
static cl::opt<std::string> First(cl::Positional, cl::Required, cl::desc("A"),
                                  cl::sub(Diff), cl::cat(Category));
static cl::opt<std::string> Second(cl::Positional, cl::Required, cl::desc("B"),
                                   cl::sub(Diff), cl::cat(Category));
static cl::opt<std::string> DiffKernel("kernel", cl::value_desc("NAME"),
                                       cl::desc("Compare only this kernel"),
                                       cl::sub(Diff), cl::cat(Category));
static cl::list<std::string>
    Fills("fill", cl::value_desc("CODE"),
          cl::desc("One of several builds with chosen values in the place "
                   "of\nundefined ones. A and B may differ where these do"),
          cl::sub(Diff), cl::cat(Category));
static cl::opt<uint64_t> Seed("seed", cl::init(0), cl::value_desc("N"),
                              cl::desc("Choose other inputs (default 0)"),
                              cl::sub(Diff), cl::cat(Category));
static cl::opt<unsigned>
    Effort("effort", cl::init(1), cl::value_desc("N"),
           cl::desc("Search N times as long (1 to 1000, default 1)"),
           cl::sub(Diff), cl::cat(Category));
static cl::opt<bool>
    DiffCount("count",
              cl::desc("Give the instructions that each side executed"),
              cl::sub(Diff), cl::cat(Category));
static cl::opt<bool> DiffTime("cycles",
                              cl::desc("Give the modelled time of each side"),
                              cl::sub(Diff), cl::cat(Category));
static cl::opt<bool>
    ListReached("list-reached",
                cl::desc("List the instructions of A that were reached"),
                cl::sub(Diff), cl::cat(Category));
static cl::opt<bool> AsJSON("json", cl::desc("Print the results as JSON"),
                            cl::sub(Profile), cl::sub(Diff), cl::cat(Category));
static cl::opt<uint64_t>
    DiffSteps("max-steps", cl::init(200'000), cl::value_desc("N"),
              cl::desc("Give up an input after N instructions of a "
                       "workgroup\n(default 200000)"),
              cl::sub(Diff), cl::cat(Category));

static cl::extrahelp Examples(R"(
EXAMPLES:
  wavefold-sim run saxpy.hsaco --kernel saxpy --grid 1024 --block 64 \
      --arg f32:2 --arg in:x.npy --arg inout:y.npy --print 2:f32
  wavefold-sim diff before.hsaco after.hsaco
  wavefold-sim exec --mcpu gfx942 -- ctest

EXIT STATUS:
  0 success; 1 a fault, the step limit or a difference; 2 an error, or a
  diff that compared nothing. exec gives the status of its command
)");

/// One --arg may be followed by several specs.
static Expected<std::vector<std::string>> argumentsInOrder() {
  std::map<unsigned, std::string> ByPosition;
  for (const cl::list<std::string> &List :
       {std::cref(Args), std::cref(MoreArgs)})
    for (auto [Index, Text] : enumerate(List))
      ByPosition[List.getPosition(Index)] = Text;
  if (!MoreArgs.empty() &&
      (Args.empty() || MoreArgs.getPosition(0) < Args.getPosition(0)))
    return failure("unexpected '" + MoreArgs.front() +
                   "'; a kernel's arguments follow --arg");
  auto Texts = make_second_range(ByPosition);
  return std::vector<std::string>(Texts.begin(), Texts.end());
}

static Expected<bool> dispatch(ArrayRef<char *> CommandAfterDashes) {
  if (!Run && !Profile && !Diff && !Exec)
    return failure(
        "expected the command run, profile, diff or exec; see --help");
  if (!(Exec ? ExecSteps : Diff ? DiffSteps : RunSteps))
    return failure("--max-steps must be at least 1");
  constexpr unsigned MostThreads = 1024;
  if (Threads.getNumOccurrences() && (Threads < 1 || Threads > MostThreads))
    return failure("-j must be from 1 to " + Twine(MostThreads));
  for (const char *Word : CommandAfterDashes)
    Command.push_back(Word);
  if (Exec && Command.empty())
    return failure("expected a command after --");
  if (Exec)
    return execCommand(Command, {TargetID, Threads, Memory, ExecSteps,
                                 AllowRaces, AllowPartialBarriers,
                                 CheckUnwritten, Padding, Profiles, NumRows});
  if (Diff) {
    if (Effort < 1 || Effort > 1000)
      return failure("--effort must be from 1 to 1000");
    if (Fills.size() == 1)
      return failure("--fill must be given at least twice");
    return diffCommand({First,
                        Second,
                        Fills,
                        DiffKernel,
                        TargetID,
                        {Seed, DiffSteps, Effort, DiffTime},
                        DiffCount,
                        ListReached,
                        AsJSON});
  }
  Expected<std::vector<std::string>> Specs = argumentsInOrder();
  if (!Specs)
    return Specs.takeError();
  return runCommand(
      {Code, TargetID, RunKernel, Grid, Block, GlobalOffset, *Specs, Prints,
       RunSteps, Trace, RunCount, AllowUnwritten, Approximations, Threads,
       Profile ? std::optional(RunRequest::Profiling{NumRows, AsJSON})
               : std::nullopt});
}

int main(int Argc, char **Argv) {
  enum { Success, Finding, BadInput };
  // A stream that could not be written reports so as the program exits, and by
  // default with the status of a finding.
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    std::fprintf(stderr, "wavefold-sim: error: %s\n", Reason);
    std::_Exit(BadInput);
  });
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "wavefold-sim " WAVEFOLD_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  cl::HideUnrelatedOptions(Category);
  // The libraries' --version only belongs to the top level.
  cl::Option *Version = cl::getRegisteredOptions().lookup("version");
  for (cl::SubCommand *Each : {&Run, &Profile, &Diff, &Exec}) {
    cl::HideUnrelatedOptions(Category, *Each);
    Each->OptionsMap.try_emplace("version", Version);
  }
  // LLVM's parser would read a command's @FILE as a file of arguments.
  const ArrayRef<char *> Words(Argv, Argc);
  const size_t NumOwn = Argc > 1 && Exec.getName() == Argv[1]
                            ? find(Words, StringRef("--")) - Words.begin()
                            : Argc;
  if (!cl::ParseCommandLineOptions(NumOwn, Argv,
                                   "Runs AMDGPU code without a GPU\n", &errs()))
    return BadInput;

  Expected<bool> Passed =
      dispatch(Words.drop_front(std::min<size_t>(NumOwn + 1, Argc)));
  if (!Passed) {
    WithColor::error(errs(), "wavefold-sim")
        << toString(Passed.takeError()) << '\n';
    return BadInput;
  }
  return *Passed ? Success : Finding;
}
