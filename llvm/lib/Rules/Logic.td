//===- Logic.td - Bitwise operations -----------------------*- tablegen -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two vector operations that one instruction with three sources does.
//
//===----------------------------------------------------------------------===//

// ~a & b  ==>  a ? 0 : b
def : Rule<"not-and", SSA,
  [(V_NOT_B32 $t, $a), (V_AND_B32 $d, $t, $b)], [(V_BFI_B32 $d, $a, 0, $b)]>;

// ~a | b  ==>  a ? b : -1
def : Rule<"not-or", SSA,
  [(V_NOT_B32 $t, $a), (V_OR_B32 $d, $t, $b)], [(V_BFI_B32 $d, $a, $b, -1)]>;

// (a & b) | c
def : Rule<"and-or", SSA,
  [(V_AND_B32 $t, $a, $b), (V_OR_B32 $d, $t, $c)],
  [(V_AND_OR_B32 $d, $a, $b, $c)]>;

// (a | b) | c
def : Rule<"or3", SSA,
  [(V_OR_B32 $t, $a, $b), (V_OR_B32 $d, $t, $c)], [(V_OR3_B32 $d, $a, $b, $c)]>;

// (a ^ b) ^ c
def : Rule<"xor3", SSA,
  [(V_XOR_B32 $t, $a, $b), (V_XOR_B32 $d, $t, $c)],
  [(V_XOR3_B32 $d, $a, $b, $c)]>;

// (a << n) | c
def : Rule<"shift-or", SSA,
  [(V_LSHLREV_B32 $t, $n, $a), (V_OR_B32 $d, $t, $c)],
  [(V_LSHL_OR_B32 $d, $a, $n, $c)]>;

// The majority of three: ((a ^ b) & c) | (a & b)  ==>  (a ^ b) ? c : a
foreach Either = [(V_AND_OR_B32 $d, $differ, $c, $both),
                  (V_AND_OR_B32 $d, $c, $differ, $both)] in
  def : Rule<"majority", SSA,
    [(V_XOR_B32 $differ, $a, $b), (V_AND_B32 $both, $a, $b), Either],
    [(V_BFI_B32 $d, $differ, $c, $a)]>;

// ((a ^ b) & c) ^ (a & b)  ==>  the same
def : Rule<"majority", SSA,
  [(V_XOR_B32 $differ, $a, $b), (V_AND_B32 $t, $differ, $c),
   (V_AND_B32 $both, $a, $b), (V_XOR_B32 $d, $t, $both)],
  [(V_BFI_B32 $d, $differ, $c, $a)]>;

// ((a | b) & c) | (a & b)  ==>  the same
foreach Either = [(V_AND_OR_B32 $d, $any, $c, $both),
                  (V_AND_OR_B32 $d, $c, $any, $both)] in
  def : Rule<"majority", SSA,
    [(V_OR_B32 $any, $a, $b), (V_AND_B32 $both, $a, $b), Either],
    [(V_XOR_B32 $differ, $a, $b), (V_BFI_B32 $d, $differ, $c, $a)]>;

// (a >> n) & ones  ==>  a bit field
def : Rule<"shift-and", SSA,
  [(V_LSHRREV_B32 $t, $n, $a), (V_AND_B32 $d, (imm $k), $t)],
  [(V_BFE_U32 $d, $a, $n, (popcount $k))],
  [(eq $k, Ones<(popcount $k)>.Value), (lt (popcount $k), 32)]>;
