//===- Source.cpp - The IR that is checked --------------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reading, linking and splitting modules.
///
//===----------------------------------------------------------------------===//

#include "Validate/Check/Source.h"
#include "Sim/Support.h"
#include "Validate/IR/Operations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/Cloning.h"

namespace llvm::wavefold::validate {
using sim::failure;

/// What LLVM 19 gives the target. Like llc, the validator ignores a file's own.
constexpr StringLiteral DeviceLayout =
    "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-"
    "p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-"
    "v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-"
    "n32:64-S32-A5-G1-ni:7:8:9";

Expected<FileKind> classify(StringRef Path) {
  sys::fs::file_status Status;
  if (const std::error_code EC = sys::fs::status(Path, Status))
    return failure(Path + ": " + EC.message());
  if (!is_regular_file(Status))
    return failure(Path + ": not a regular file");
  if (Status.getSize() > MaxFileBytes)
    return failure(Path + ": larger than the limit of 1 GiB");
  const auto Kind =
      StringSwitch<std::optional<FileKind>>(sys::path::extension(Path))
          .CasesLower(".ll", ".bc", FileKind::IR)
          .CaseLower(".cl", FileKind::OpenCL)
          .CaseLower(".hip", FileKind::HIP)
          .CasesLower(".hsaco", ".co", ".o", FileKind::Code)
          .Default(std::nullopt);
  if (!Kind)
    return failure(Path + ": expected .ll, .bc, .cl, .hip, .hsaco, .co or .o");
  return *Kind;
}

Expected<std::unique_ptr<Module>> parseModule(MemoryBufferRef Buffer,
                                              LLVMContext &Context) {
  SMDiagnostic Diagnostic;
  std::string Foreign;
  auto Layout = [&](StringRef Name, StringRef) -> std::optional<std::string> {
    if (!Name.empty() && Triple(Name).getArch() != Triple::amdgcn)
      Foreign = Name;
    return DeviceLayout.str();
  };
  std::unique_ptr<Module> M =
      parseIR(Buffer, Diagnostic, Context, ParserCallbacks(Layout));
  const StringRef Name = Buffer.getBufferIdentifier();
  if (!Foreign.empty())
    return failure(Name + ": its target triple is " + Foreign + ", not amdgcn");
  if (!M)
    return failure(Name +
                   (Diagnostic.getLineNo() > 0
                        ? ":" + std::to_string(Diagnostic.getLineNo()) + ":" +
                              std::to_string(Diagnostic.getColumnNo() + 1)
                        : "") +
                   ": " + Diagnostic.getMessage());
  M->setTargetTriple(DeviceTriple);
  return M;
}

bool asksForWave64(const Settings &S) {
  return any_of(S.LlcFlags, [](StringRef Flag) {
    return Flag.contains("+wavefrontsize64");
  });
}

bool handlesTraps(const Function &F, const Settings &S) {
  auto Disables = [](StringRef Text) {
    return Text.contains("-trap-handler") || Text.contains("-trap-func");
  };
  return none_of(S.LlcFlags, Disables) &&
         !Disables(F.getFnAttribute("target-features").getValueAsString());
}

static Expected<std::unique_ptr<MemoryBuffer>> runFrontEnd(StringRef Path,
                                                           FileKind Kind,
                                                           StringRef Processor,
                                                           const Settings &S) {
  if (Processor.empty())
    return failure(Path + ": source code needs --mcpu");
  auto Scratch = Folder::create();
  if (!Scratch)
    return Scratch.takeError();
  const std::string Root = sys::path::parent_path(S.Bin).str(),
                    Output = (*Scratch)->file("source.bc");
  Words Command = {S.Clang, "-O2",  "-emit-llvm",         "-c",
                   "-o",    Output, "--rocm-path=" + Root};
  if (Kind == FileKind::HIP)
    // Relocatable code keeps the device functions that no kernel calls.
    append_range(Command, Words{"-xhip", "--offload-arch=" + Processor.str(),
                                "--cuda-device-only", "--no-gpu-bundle-output",
                                "-fgpu-rdc", "-fuse-cuid=none", "-include",
                                "hip/hip_runtime.h"});
  else
    append_range(Command, Words{"-xcl", "--target=" + DeviceTriple.str(),
                                "-mcpu=" + Processor.str()});
  if (asksForWave64(S))
    Command.push_back("-mwavefrontsize64");
  if (S.Pipeline)
    append_range(Command, Words{"-Xclang", "-disable-llvm-passes"});
  append_range(Command, S.ClangFlags);
  append_range(Command, Words{"--", Path.str()});

  Expected<Exit> Done = execute(Command, **Scratch, {});
  if (!Done)
    return Done.takeError();
  if (!*Done)
    return failure(Path + ": clang fails: " + Done->reason());
  return errorOrToExpected(MemoryBuffer::getFile(Output));
}

StringRef processorOf(const Function &F) {
  const AMDGPU::GPUKind Kind = AMDGPU::parseArchAMDGCN(
      F.getFnAttribute("target-cpu").getValueAsString());
  return Kind == AMDGPU::GK_NONE ? "" : AMDGPU::getArchNameAMDGCN(Kind);
}

/// Whether \p F is defined, and has the kind of name and type of OpenCL's math.
static bool looksLikeMath(const Function &F) {
  const StringRef Name = F.getName();
  return !F.isDeclaration() && Name.size() > 2 && Name.starts_with("_Z") &&
         isDigit(Name[2]) && F.getReturnType()->isFPOrFPVectorTy();
}

void allowSpecifiedMath(Module &M) {
  for (Function &F : make_early_inc_range(M)) {
    if (!looksLikeMath(F))
      continue;
    // The interpreter knows a declaration by the start of its name.
    Function *Specified =
        Function::Create(F.getFunctionType(), GlobalValue::ExternalLinkage,
                         F.getName() + ".specified", M);
    for (Use &U : make_early_inc_range(F.uses())) {
      auto *Call = dyn_cast<CallInst>(U.getUser());
      if (!Call || !Call->isCallee(&U) || Call->isMustTailCall())
        continue;
      auto *Twin = cast<CallInst>(Call->clone());
      Twin->setCalledOperand(Specified);
      Twin->insertAfter(Call);
      if (!prepareOperation(*Twin, /*Generation=*/9)) {
        Twin->eraseFromParent();
        continue;
      }
      IRBuilder<> B(Twin->getNextNode());
      auto *Either = B.Insert(SelectInst::Create(
          B.CreateFreeze(PoisonValue::get(B.getInt1Ty())), Twin, Twin));
      Call->replaceAllUsesWith(Either);
      Either->setFalseValue(Call);
    }
  }
}

/// Defines what \p M declares and the device libraries have.
static Error linkLibraries(Module &M, StringRef Processor, const Settings &S) {
  if (none_of(M, [](const Function &F) {
        return F.isDeclaration() && !F.use_empty() &&
               (F.getName().starts_with("_Z") ||
                F.getName().starts_with("__oc") ||
                F.getName() == "__printf_alloc");
      }))
    return Error::success();
  const bool IsWave64 =
      AMDGPU::getIsaVersion(Processor).Major < 10 || asksForWave64(S);
  const auto *ABI = mdconst::extract_or_null<ConstantInt>(
      M.getModuleFlag("amdhsa_code_object_version"));
  StringSet<> Added;
  for (const std::string &Name : Words{
           "opencl", "ocml", "ockl", "oclc_daz_opt_off", "oclc_finite_only_off",
           "oclc_unsafe_math_off", "oclc_correctly_rounded_sqrt_off",
           IsWave64 ? "oclc_wavefrontsize64_on" : "oclc_wavefrontsize64_off",
           "oclc_isa_version_" + Processor.drop_front(3).str(),
           ABI && ABI->getZExtValue() < 500 ? "oclc_abi_version_400"
                                            : "oclc_abi_version_500"}) {
    const std::string Path = S.tool("../amdgcn/bitcode/" + Name + ".bc");
    SMDiagnostic Diagnostic;
    std::unique_ptr<Module> Library =
        getLazyIRFileModule(Path, Diagnostic, M.getContext());
    if (!Library)
      return failure(Path + ": " + Diagnostic.getMessage());
    Library->setDataLayout(M.getDataLayout());
    if (Error E = Library->materializeMetadata())
      return E;
    if (NamedMDNode *Flags = Library->getModuleFlagsMetadata())
      Flags->eraseFromParent();
    if (Linker::linkModules(M, std::move(Library), Linker::LinkOnlyNeeded,
                            [&](Module &, const StringSet<> &Names) {
                              for (const StringRef Each : Names.keys())
                                Added.insert(Each);
                            }))
      return failure("cannot link " + Path);
  }
  for (GlobalObject &G : M.global_objects())
    if (!G.isDeclaration() && Added.contains(G.getName()))
      G.setLinkage(GlobalValue::InternalLinkage);
  return Error::success();
}

/// Small numbers that differ from each other.
static Constant *madeUpContents(Type *Ty, unsigned &Next) {
  constexpr uint64_t MostElements = 1024;
  if (Ty->isIntegerTy())
    return ConstantInt::get(
        Ty->getContext(),
        APInt(64, Next++).zextOrTrunc(Ty->getIntegerBitWidth()));
  if (Ty->isFloatingPointTy())
    return ConstantFP::get(Ty, 0.75 * Next++);
  SmallVector<Constant *> Parts;
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty)) {
    while (Parts.size() < Vector->getNumElements())
      Parts.push_back(madeUpContents(Vector->getElementType(), Next));
    return ConstantVector::get(Parts);
  }
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    for (Type *Member : Struct->elements())
      Parts.push_back(madeUpContents(Member, Next));
    return ConstantStruct::get(Struct, Parts);
  }
  auto *Array = dyn_cast<ArrayType>(Ty);
  if (!Array || Array->getNumElements() > MostElements || Next > MostElements)
    return Constant::getNullValue(Ty);
  while (Parts.size() < Array->getNumElements())
    Parts.push_back(madeUpContents(Array->getElementType(), Next));
  return ConstantArray::get(Array, Parts);
}

/// The variables that another file would define.
static void defineVariables(Module &M) {
  for (GlobalVariable &G : M.globals()) {
    Type *Ty = G.getValueType();
    // One of no size is dynamic LDS, or has a size that only that file knows.
    if (!G.isDeclaration() || !Ty->isSized() ||
        M.getDataLayout().getTypeAllocSize(Ty).isZero())
      continue;
    G.setLinkage(GlobalValue::ExternalLinkage);
    if (G.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS) {
      G.setInitializer(PoisonValue::get(Ty));
      continue;
    }
    unsigned Next = 1;
    G.setInitializer(madeUpContents(Ty, Next));
    G.setExternallyInitialized(true);
  }
}

Expected<Source> loadSource(StringRef Path, StringRef Processor,
                            const Settings &S, LLVMContext &Context) {
  Expected<FileKind> Kind = classify(Path);
  if (!Kind)
    return Kind.takeError();
  const bool IsIR = *Kind == FileKind::IR;
  Expected<std::unique_ptr<MemoryBuffer>> Buffer =
      IsIR ? errorOrToExpected(MemoryBuffer::getFile(Path))
           : runFrontEnd(Path, *Kind, Processor, S);
  if (!Buffer)
    return IsIR ? createFileError(Path, Buffer.takeError())
                : Buffer.takeError();

  Source Loaded;
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front("\xef\xbb\xbf");
  if (Error E = parseModule({Text, Path}, Context).moveInto(Loaded.IR))
    return E;
  Module &M = *Loaded.IR;
  std::string Why;
  raw_string_ostream OS(Why);
  if (verifyModule(M, &OS))
    return failure(
        Path + ": the IR is not valid: " + StringRef(Why).split('\n').first);

  Loaded.Processor = Processor;
  for (Function &F : M) {
    // A source's module also has functions of the libraries, and before
    // optimisation many. They are checked as parts of their callers.
    const bool IsOfLibrary = !F.hasName() || F.getName().starts_with("__") ||
                             (S.Pipeline && F.isDiscardableIfUnused());
    if (F.isDeclarationForLinker() || (!IsIR && IsOfLibrary && !isKernel(F)))
      continue;
    if (!F.hasName())
      F.setName("unnamed");
    Loaded.Functions.push_back(&F);
    if (Loaded.Processor.empty())
      Loaded.Processor = processorOf(F);
  }
  if (Loaded.Processor.empty())
    return failure(Path + ": it names no processor; give --mcpu");
  if (Error E = linkLibraries(M, Loaded.Processor, S))
    return createFileError(Path, std::move(E));
  defineVariables(M);
  return Loaded;
}

GlobalSet closureOf(ArrayRef<const Function *> Roots) {
  GlobalSet Found(Roots.begin(), Roots.end());
  SmallVector<const User *> Pending(Roots.begin(), Roots.end());
  SmallPtrSet<const Constant *, 32> Seen(Roots.begin(), Roots.end());
  while (!Pending.empty()) {
    const User *Next = Pending.pop_back_val();
    if (const auto *F = dyn_cast<Function>(Next))
      for (const Instruction &I : instructions(F))
        Pending.push_back(&I);
    for (const Value *Operand : Next->operands())
      if (const auto *C = dyn_cast<Constant>(Operand);
          C && !isa<ConstantData>(C) && Seen.insert(C).second) {
        Pending.push_back(C);
        if (const auto *G = dyn_cast<GlobalValue>(C))
          Found.insert(G);
      }
  }
  return Found;
}

std::unique_ptr<Module>
extract(const Module &M, ArrayRef<const Function *> Roots, const Settings &S) {
  // The optimiser may turn a call of one math function into one of another.
  SmallVector<const Function *> All(Roots);
  for (const Function &F : M)
    if (S.Pipeline && looksLikeMath(F))
      All.push_back(&F);
  const GlobalSet Kept = closureOf(All);
  ValueToValueMapTy Copies;
  std::unique_ptr<Module> Part = CloneModule(
      M, Copies, [&](const GlobalValue *G) { return Kept.contains(G); });
  for (const GlobalValue &G : M.global_values())
    if (!Kept.contains(&G))
      cast<GlobalValue>(Copies[&G])->eraseFromParent();
  // One that has lost its callers must not be deleted before that can happen.
  for (const Function *F : ArrayRef(All).drop_front(Roots.size()))
    if (auto *Copy = cast<Function>(Copies[F]);
        Copy->hasLocalLinkage() && Copy->use_empty() && !F->use_empty()) {
      Copy->setLinkage(GlobalValue::ExternalLinkage);
      Copy->setVisibility(GlobalValue::HiddenVisibility);
    }
  return Part;
}

} // namespace llvm::wavefold::validate
