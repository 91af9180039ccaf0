//===- Register.cpp - What the code that clang makes calls ----------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each source file registers its kernels and variables before main.
///
//===----------------------------------------------------------------------===//

#include "ISA/Concrete.h"
#include "Runtime/API/Calls.h"

using namespace llvm;
using namespace llvm::wavefold;
using namespace llvm::wavefold::runtime;

static void addSymbol(const void *HostAddress, HostSymbol Symbol) {
  Modules &Code = device().Code;
  const std::lock_guard Held(Code.Lock);
  if (!Symbol.Managed.empty())
    Symbol.In->Managed.emplace_back(Symbol.Name, Symbol.Managed.data());
  Code.HostSymbols.emplace(HostAddress, std::move(Symbol));
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {

FatBinary *__hipRegisterFatBinary(const void *Data) {
  struct Wrapper {
    uint32_t Magic, Version;
    const void *Bundle;
  };
  Modules &Code = device().Code;
  const std::lock_guard Held(Code.Lock);
  return &Code.Registered.emplace_back(
      FatBinary{static_cast<const Wrapper *>(Data)->Bundle, nullptr, {}});
}

void __hipUnregisterFatBinary(FatBinary *Binary) {
  // A callback has called exit, and would wait for itself.
  if (Streams::isOwnThread())
    return;
  Device &D = device();
  D.unload(std::move(Binary->Loaded));
  const std::lock_guard Held(D.Code.Lock);
  for (auto It = D.Code.HostSymbols.begin(); It != D.Code.HostSymbols.end();)
    It = It->second.In == Binary ? D.Code.HostSymbols.erase(It) : std::next(It);
  D.Code.Registered.remove_if(
      [&](const FatBinary &Each) { return &Each == Binary; });
}

// These two are given more arguments, which repeat what the code object says.
void __hipRegisterFunction(FatBinary *Binary, const void *HostAddress,
                           const char *, const char *Name) {
  addSymbol(HostAddress, {Binary, Name});
}

void __hipRegisterVar(FatBinary *Binary, const void *HostAddress, const char *,
                      const char *Name) {
  addSymbol(HostAddress, {Binary, Name});
}

/// Both sides reach a managed variable through a pointer of its name.
void __hipRegisterManagedVar(FatBinary *Binary, void **Pointer,
                             const void *Initial, const char *Name, size_t Size,
                             unsigned Alignment) {
  uint8_t *Bytes = device().Memory.allocate(
      Allocation::Internal, Size, std::string("the variable ") + Name,
      hipMemAttachGlobal, std::max(Alignment, 1u));
  if (!Bytes)
    fail(Twine("no room for the managed variable ") + Name, 2);
  // Pages of zeros stay untouched.
  const ArrayRef Values(static_cast<const uint8_t *>(Initial), Size);
  if (any_of(Values, [](uint8_t Byte) { return Byte != 0; }))
    copy(Values, Bytes);
  *Pointer = Bytes;
  addSymbol(Bytes, {Binary, Name, {Bytes, Size}});
}

// Older compilers expect the runtime to convert halves for the host.
float __gnu_h2f_ieee(uint16_t Half) {
  return float(isa::toDouble(sem::F16, Half));
}
uint16_t __gnu_f2h_ieee(float Value) {
  return isa::fromDouble(sem::F16, Value).Bits;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

hipError_t hipGetSymbolAddress(void **Out, const void *Symbol) {
  const MutableArrayRef<uint8_t> Variable = device().findVariable(Symbol);
  return Variable.empty() ? done(hipErrorInvalidSymbol)
                          : give(Out, Variable.data());
}

hipError_t hipGetSymbolSize(size_t *Out, const void *Symbol) {
  const MutableArrayRef<uint8_t> Variable = device().findVariable(Symbol);
  return Variable.empty() ? done(hipErrorInvalidSymbol)
                          : give(Out, Variable.size());
}
