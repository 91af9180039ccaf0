//===- Moves.td - Moves and constants ----------------------*- tablegen -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One move for two, and literals that inline constants can compute.
//
//===----------------------------------------------------------------------===//

// Two moves to the halves of a pair, in either order.
multiclass MovePair<string name, dag lo, dag hi, dag both,
                    list<dag> guards = []> {
  def : Rule<name, PostRA, [lo, hi], [both], guards>;
  def : Rule<name, PostRA, [hi, lo], [both], guards>;
}
defm : MovePair<"vector-move-pair", (V_MOV_B32 $x, $a), (V_MOV_B32 $y, $b),
                (V_MOV_B64 (pair $x, $y), (pair $a, $b))>;
defm : MovePair<"vector-move-pair", (V_MOV_B32 $x, $a), (V_MOV_B32 $y, $b),
                (V_PK_MOV_B32 (pair $x, $y), (element $a), (element $b))>;
// The same where the second half is a copy of the first.
foreach Pair = [(pair $x, $y), (pair $y, $x)] in
  def : Rule<"vector-move-pair", PostRA,
    [(V_MOV_B32 $x, $a), (V_MOV_B32 $y, $x)],
    [(V_PK_MOV_B32 Pair, (element $a), (element $a))]>;
defm : MovePair<"scalar-move-pair", (S_MOV_B32 $x, $a), (S_MOV_B32 $y, $b),
                (S_MOV_B64 (pair $x, $y), (pair $a, $b))>;

// A constant that is one run of ones, as s_bfm makes it.
class Run<dag k> {
  dag Width = (popcount k);
  dag Offset = (ctz k);
  dag Holds = (eq k, (shl Ones<Width>.Value, Offset));
}
defvar K = Run<(add $k, 0)>;
defvar Wide = Run<(or $a, (shl $b, 32))>;

def : Rule<"literal-to-mask", PostRA, [(S_MOV_B32 $d, (imm $k))],
  [(S_BFM_B32 $d, K.Width, K.Offset)], [K.Holds, (lt K.Width, 32)]>;
def : Rule<"literal-to-mask", PostRA, [(S_MOV_B64 $d, (imm $k))],
  [(S_BFM_B64 $d, K.Width, K.Offset)], [K.Holds]>;
defm : MovePair<"literal-to-mask", (S_MOV_B32 $x, (imm $a)), (S_MOV_B32 $y, (imm $b)),
                (S_BFM_B64 (pair $x, $y), Wide.Width, Wide.Offset), [Wide.Holds]>;

// The same where one half has become s_brev of an inline constant.
defvar LowReversed = Run<(or (lshr (reverse $a), 32), (shl $b, 32))>;
defvar HighReversed = Run<(or $a, (reverse $b))>;
defm : MovePair<"literal-to-mask", (S_BREV_B32 $x, (imm $a)), (S_MOV_B32 $y, (imm $b)),
                (S_BFM_B64 (pair $x, $y), LowReversed.Width, LowReversed.Offset),
                [LowReversed.Holds]>;
defm : MovePair<"literal-to-mask", (S_MOV_B32 $x, (imm $a)), (S_BREV_B32 $y, (imm $b)),
                (S_BFM_B64 (pair $x, $y), HighReversed.Width, HighReversed.Offset),
                [HighReversed.Holds]>;

// K  ==>  ~(~K), if ~K is an inline constant.
def : Rule<"literal-to-not", PostRA, [(S_MOV_B32 $d, (imm $k))],
  [(S_NOT_B32 $d, ?, (not $k))]>;

// K  ==>  (K >> n) << n, if K >> n is an inline constant.
def : Rule<"literal-to-shift", PostRA, [(S_MOV_B32 $d, (imm $k))],
  [(S_LSHL_B32 $d, ?, (lshr $k, (ctz $k)), (ctz $k))]>;

// a & 0xffff  ==>  the low half of a, packed with zero
def : Rule<"and-to-pack", PostRA, [(S_AND_B32 $d, ?, $a, 0xffff)],
  [(S_PACK_LL_B32_B16 $d, $a, 0)]>;
def : Rule<"and-to-pack", PostRA, [(S_AND_B32 $d, ?, $a, 0xffff0000)],
  [(S_PACK_LH_B32_B16 $d, 0, $a)]>;
