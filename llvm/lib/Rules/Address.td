//===- Address.td - 64-bit sums of a base and an index -----*- tablegen -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An extended 32-bit index, scaled and added to a base, is one multiply-add.
//
//===----------------------------------------------------------------------===//

// base + (sext(x) << k)  ==>  x * 2^k + base
def : Rule<"signed-index", SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_LSHLREV_B64 (pair $ol, $oh), (imm $k), (pair $x, $sign)),
   (V_ADD_CO_U32 $lo, $carry, $bl, $ol),
   (V_ADDC_U32 $hi, ?, $bh, $oh, $carry)],
  [(V_MAD_I64_I32 (pair $lo, $hi), ?, $x, (shl 1, $k), (pair $bl, $bh))],
  [(le $k, 30)]>;

def : Rule<"signed-index", SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_LSHL_ADD_U64 $d, (pair $x, $sign), (imm $k), $base)],
  [(V_MAD_I64_I32 $d, ?, $x, (shl 1, $k), $base)],
  [(le $k, 4)]>;

def : Rule<"signed-index", SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_LSHLREV_B64 $offset, (imm $k), (pair $x, $sign)),
   (V_LSHL_ADD_U64 $d, $base, 0, $offset)],
  [(V_MAD_I64_I32 $d, ?, $x, (shl 1, $k), $base)],
  [(le $k, 30)]>;

// base + sext(x)  ==>  x * 1 + base
def : Rule<"signed-index", SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_ADD_CO_U32 $lo, $carry, $bl, $x),
   (V_ADDC_U32 $hi, ?, $bh, $sign, $carry)],
  [(V_MAD_I64_I32 (pair $lo, $hi), ?, $x, 1, (pair $bl, $bh))]>;

def : Rule<"signed-index", SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_LSHL_ADD_U64 $d, $base, 0, (pair $x, $sign))],
  [(V_MAD_I64_I32 $d, ?, $x, 1, $base)]>;

// base + (zext(x) << k)  ==>  x * 2^k + base
def : Rule<"unsigned-index", SSA,
  [(V_LSHLREV_B64 (pair $ol, $oh), (imm $k), (pair $x, 0)),
   (V_ADD_CO_U32 $lo, $carry, $bl, $ol),
   (V_ADDC_U32 $hi, ?, $bh, $oh, $carry)],
  [(V_MAD_U64_U32 (pair $lo, $hi), ?, $x, (shl 1, $k), (pair $bl, $bh))],
  [(le $k, 31)]>;

def : Rule<"unsigned-index", SSA,
  [(V_LSHL_ADD_U64 $d, (pair $x, 0), (imm $k), $base)],
  [(V_MAD_U64_U32 $d, ?, $x, (shl 1, $k), $base)],
  [(le $k, 4)]>;

def : Rule<"unsigned-index", SSA,
  [(V_LSHLREV_B64 $offset, (imm $k), (pair $x, 0)),
   (V_LSHL_ADD_U64 $d, $base, 0, $offset)],
  [(V_MAD_U64_U32 $d, ?, $x, (shl 1, $k), $base)],
  [(le $k, 31)]>;

// base + zext(x)  ==>  x * 1 + base
def : Rule<"unsigned-index", SSA,
  [(V_ADD_CO_U32 $lo, $carry, $bl, $x),
   (V_ADDC_U32 $hi, ?, $bh, 0, $carry)],
  [(V_MAD_U64_U32 (pair $lo, $hi), ?, $x, 1, (pair $bl, $bh))]>;

def : Rule<"unsigned-index", SSA,
  [(V_LSHL_ADD_U64 $d, $base, 0, (pair $x, 0))],
  [(V_MAD_U64_U32 $d, ?, $x, 1, $base)]>;

// base + x, for an x of 64 bits  ==>  low(x) * 1 + base, and then high(x).
// Before gfx10, the carry keeps a scalar out of the second addition.
def : Rule<"wide-sum", SSA,
  [(V_ADD_CO_U32 $lo, $carry, $bl, $xl),
   (V_ADDC_U32 $hi, ?, $bh, $xh, $carry)],
  [(V_MAD_U64_U32 (pair $lo, $t), ?, $xl, 1, (pair $bl, $bh)),
   (V_ADD_U32 $hi, $xh, $t)]>;
