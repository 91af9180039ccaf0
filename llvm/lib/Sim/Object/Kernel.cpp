//===- Kernel.cpp - The reader of kernel metadata -------------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sim/Object/Kernel.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/MsgPackDocument.h"
#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/Demangle/Demangle.h"

namespace llvm::wavefold::sim {
using msgpack::DocNode;

namespace {

/// Typed access to a map. Absent entries get a default; entries of the wrong
/// type are remembered in Bad.
class Fields {
public:
  Fields(DocNode Node, std::string &Bad) : Node(Node), Bad(Bad) {}

  std::string string(StringRef Key) {
    std::optional<DocNode> Value = find(Key, msgpack::Type::String);
    return Value ? Value->getString().str() : "";
  }
  uint32_t number(StringRef Key, uint32_t Default = 0) {
    std::optional<DocNode> Value = find(Key, msgpack::Type::UInt);
    return Value ? toNumber(*Value, Key) : Default;
  }
  bool flag(StringRef Key) {
    std::optional<DocNode> Value = find(Key, msgpack::Type::Boolean);
    return Value && Value->getBool();
  }
  std::vector<DocNode> array(StringRef Key) {
    std::optional<DocNode> Value = find(Key, msgpack::Type::Array);
    if (!Value)
      return {};
    return {Value->getArray().begin(), Value->getArray().end()};
  }
  uint32_t toNumber(DocNode Value, StringRef Key) {
    if (Value.getKind() == msgpack::Type::UInt && isUInt<32>(Value.getUInt()))
      return Value.getUInt();
    Bad = Key;
    return 0;
  }

private:
  std::optional<DocNode> find(StringRef Key, msgpack::Type Kind) {
    if (Node.isMap()) {
      auto It = Node.getMap().find(Key);
      if (It == Node.getMap().end())
        return std::nullopt;
      if (It->second.getKind() == Kind)
        return It->second;
    }
    Bad = Key;
    return std::nullopt;
  }

  DocNode Node;
  std::string &Bad;
};

} // namespace

/// msgpack::Document cannot order maps or arrays, and so must not meet one as
/// the key of a map.
static bool hasOnlyStringKeys(StringRef Blob) {
  struct Level {
    uint64_t Remaining;
    bool IsMap;
  };
  SmallVector<Level> Open = {{1, false}};
  msgpack::Reader Reader(Blob);
  while (!Open.empty()) {
    if (!Open.back().Remaining) {
      Open.pop_back();
      continue;
    }
    msgpack::Object Item;
    bool IsKey = Open.back().Remaining-- % 2 == 0 && Open.back().IsMap;
    if (!expectedToOptional(Reader.read(Item)).value_or(false) ||
        (IsKey && Item.Kind != msgpack::Type::String))
      return false;
    if (bool IsMap = Item.Kind == msgpack::Type::Map;
        IsMap || Item.Kind == msgpack::Type::Array)
      Open.push_back({uint64_t(Item.Length) << IsMap, IsMap});
  }
  return true;
}

/// A C++ parameter's type as OpenCL spells it. Empty unless it is a number, a
/// HIP vector of numbers, or a pointer to either.
static std::string toOpenCLType(StringRef Type) {
  Type.consume_back(" restrict");
  const bool IsPointer = Type.consume_back("*");
  Type.consume_back(" volatile");
  Type.consume_back(" const");
  StringRef Lanes;
  if (Type.consume_front("HIP_vector_type<") && Type.consume_back("u>"))
    std::tie(Type, Lanes) = Type.split(", ");
  const StringRef Name =
      StringSwitch<StringRef>(Type)
          .Cases("char", "signed char", "char")
          .Case("unsigned char", "uchar")
          .Case("unsigned short", "ushort")
          .Case("unsigned int", "uint")
          .Case("long long", "long")
          .Cases("unsigned long", "unsigned long long", "ulong")
          .Cases("_Float16", "__half", "half")
          .Cases("short", "int", "long", "float", "double", Type)
          .Default("");
  return Name.empty() ? "" : (Name + Lanes + (IsPointer ? "*" : "")).str();
}

/// HIP records no types, but a mangled name holds them.
static void readTypesFromName(Kernel &K) {
  // The demangler recurses, and its output can grow exponentially.
  constexpr size_t MaxLength = 512;
  ItaniumPartialDemangler Demangler;
  if (K.Name.size() > MaxLength || Demangler.partialDemangle(K.Name.c_str()) ||
      !Demangler.isFunction())
    return;
  const std::unique_ptr<char, FreeDeleter> Text(
      Demangler.getFunctionParameters(nullptr, nullptr));
  SmallVector<std::string> Types(1);
  int Depth = 0;
  for (char C : StringRef(Text.get()).drop_front().drop_back()) {
    Depth += StringRef("<([{").contains(C) - StringRef(">)]}").contains(C);
    if (C == ',' && !Depth)
      Types.emplace_back();
    else
      Types.back() += C;
  }
  if (Types.size() != K.Args.size())
    return;
  for (auto [Arg, Type] : zip_equal(K.Args, Types))
    if (Arg.DeclaredType.empty())
      Arg.DeclaredType = toOpenCLType(StringRef(Type).trim());
}

/// Before version 5 a code object does not record this, so the language's rule
/// holds: only OpenCL 2.0 and later allow a partial group.
static bool languageNeedsWholeGroups(Fields &F, const Kernel &K) {
  constexpr StringLiteral Key = ".language_version";
  const std::vector<DocNode> Version = F.array(Key);
  return StringRef(K.Name).starts_with("_Z") ||
         (!Version.empty() && F.toNumber(Version[0], Key) < 2);
}

static Kernel readKernel(DocNode Node, bool IsBeforeV5, std::string &Bad) {
  Fields F(Node, Bad);
  Kernel K;
  K.Name = F.string(".name");
  K.DescriptorSymbol = F.string(".symbol");
  K.KernargBytes = F.number(".kernarg_segment_size");
  K.MaxWorkItems = std::min(F.number(".max_flat_workgroup_size", MaxGroupSize),
                            MaxGroupSize);
  K.HasUniformGroups = IsBeforeV5 ? languageNeedsWholeGroups(F, K)
                                  : F.number(".uniform_work_group_size");
  K.LocalBytes = F.number(".group_segment_fixed_size");
  K.StatedPrivateBytes = F.number(".private_segment_fixed_size");
  K.StatedRegisters = {F.number(".sgpr_count"), F.number(".vgpr_count"),
                       F.number(".agpr_count")};
  K.UsesDynamicStack = F.flag(".uses_dynamic_stack");
  if (K.KernargBytes > MaxKernargBytes)
    Bad = ".kernarg_segment_size";
  if (!K.MaxWorkItems)
    Bad = ".max_flat_workgroup_size";

  constexpr StringLiteral Required = ".reqd_workgroup_size";
  if (std::vector<DocNode> Sizes = F.array(Required); Sizes.size() == 3) {
    Dim3 Block = {F.toNumber(Sizes[0], Required),
                  F.toNumber(Sizes[1], Required),
                  F.toNumber(Sizes[2], Required)};
    if (volume(Block))
      K.RequiredBlock = Block;
  }

  uint64_t Used = 0;
  for (DocNode ArgNode : F.array(".args")) {
    Fields A(ArgNode, Bad);
    Argument Arg{A.string(".name"),       A.string(".type_name"),
                 A.string(".value_kind"), A.number(".offset"),
                 A.number(".size"),       A.number(".pointee_align", 1)};
    Arg.DeclaredType = Arg.TypeName;
    // A buffer resource or a fat pointer is more than an address.
    if (Arg.ValueKind == "global_buffer" && Arg.Size >= 16)
      Arg.ValueKind = "by_value";
    bool IsHidden = StringRef(Arg.ValueKind).starts_with("hidden_");
    Used += Arg.Size;
    if (std::max(Used, uint64_t(Arg.Offset) + Arg.Size) > K.KernargBytes ||
        !isPowerOf2_32(Arg.PointeeAlign) ||
        (!IsHidden && !Arg.isByValue() && Arg.Size != 4 && Arg.Size != 8))
      Bad = ".args";
    (IsHidden ? K.HiddenArgs : K.Args).push_back(std::move(Arg));
  }
  readTypesFromName(K);
  return K;
}

Expected<std::vector<Kernel>> readKernelMetadata(StringRef Blob) {
  msgpack::Document Doc;
  if (!hasOnlyStringKeys(Blob) || !Doc.readFromBlob(Blob, /*Multi=*/false))
    return failure("its metadata is not valid MessagePack");
  std::string Bad;
  std::vector<Kernel> Kernels;
  Fields Root(Doc.getRoot(), Bad);
  // The metadata of code object version 5 is itself version 1.2.
  constexpr StringLiteral Key = "amdhsa.version";
  const std::vector<DocNode> Version = Root.array(Key);
  const bool IsBeforeV5 = Version.size() == 2 &&
                          Root.toNumber(Version[0], Key) == 1 &&
                          Root.toNumber(Version[1], Key) < 2;
  for (DocNode Node : Root.array("amdhsa.kernels"))
    Kernels.push_back(readKernel(Node, IsBeforeV5, Bad));
  if (!Bad.empty())
    return failure("its metadata has a bad value for " + Bad);
  return Kernels;
}

} // namespace llvm::wavefold::sim
