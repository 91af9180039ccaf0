//===- AluTable.cpp - The semantics, a wave at a time ---------------------===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ISA/AluTable.h"
#include "ISA/Concrete.h"
#include "Wavefold/Semantics/Semantics.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"

namespace llvm::wavefold::sim {
namespace {

class AluTable {
public:
  AluTable() { sem::defineInstructions<Word>(*this); }

  /// Each function gets a loop of its own, so that it is inlined there.
  template <class Fn>
  void add(StringRef Name, const sem::Signature &Sig, Fn Function) {
    insert(Name, Sig) = [Function](Batch &B) {
      const sem::Context Context = B.Context;
      const Fn Local = Function;
#pragma clang loop unroll(disable) interleave(disable)
      for (size_t I = B.Begin, End = B.End; I < End; ++I) {
        sem::Lane<Word> L{Context,     B.Src[0][I], B.Src[1][I],
                          B.Src[2][I], B.Flag[I],   I};
        Word Result = Local(L);
        B.Flag[I] = L.Flag.Bits;
        B.Result[I] = Result.Bits;
      }
    };
  }

  const AluSemantics *find(StringRef Name) const {
    auto It = Entries.find(Name);
    return It == Entries.end() ? nullptr : &It->second;
  }

private:
  LLVM_ATTRIBUTE_NOINLINE std::function<void(Batch &)> &
  insert(StringRef Name, const sem::Signature &Sig) {
    auto [It, IsNew] = Entries.try_emplace(Name, AluSemantics{Sig, {}});
    if (!IsNew)
      report_fatal_error("the semantics define " + Name + " twice");
    return It->second.Run;
  }

  StringMap<AluSemantics> Entries;
};

} // namespace

const AluSemantics *findAluSemantics(StringRef Name) {
  static const AluTable Table;
  return Table.find(Name);
}

} // namespace llvm::wavefold::sim
