//===- PrivateArrays.h - What keeps an array private ------------*- C++ -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the uses of a private array demand, if it is to move to registers or
/// LDS.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_FIXES_STACK_PRIVATEARRAYS_H
#define LLVM_LIB_FIXES_STACK_PRIVATEARRAYS_H

namespace llvm {
class AllocaInst;
class DataLayout;
class GetElementPtrInst;
class Instruction;
class Type;
class Value;

namespace wavefold {

/// Whether memory holds more bits for \p Ty than a register does.
bool isPaddedInMemory(Type *Ty, const DataLayout &DL);

/// The type of \p Alloca, padded so that each in an array of them is as aligned
/// as its accesses claim.
Type *alignedCopyType(const AllocaInst &Alloca);

/// Whether \p User does with \p Pointer what cannot follow it to another
/// address space: it keeps the pointer as data, or depends on where it points.
bool pinsAddressSpace(const Instruction &User, const Value &Pointer);

/// The element that \p GEP reaches with \p Index. Unless it is inbounds, its
/// offset wraps around at 4 GiB, so the index's high bits do not count.
Value *wrappedIndex(GetElementPtrInst &GEP, Value *Index);

} // namespace wavefold
} // namespace llvm

#endif // LLVM_LIB_FIXES_STACK_PRIVATEARRAYS_H
