//===- Arithmetic.td - 32-bit integer arithmetic -----------*- tablegen -*-===//
//
// Part of Wavefold, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two operations that one instruction with three sources does.
//
//===----------------------------------------------------------------------===//

// (a + b) + c, where the inner sum may be scalar.
def : Rule<"add3", SSA,
  [(V_ADD_U32 $t, $a, $b), (V_ADD_U32 $d, $t, $c)],
  [(V_ADD3_U32 $d, $a, $b, $c)]>;
def : Rule<"add3", SSA,
  [(S_ADD_I32 $t, ?, $a, $b), (V_ADD_U32 $d, $t, $c)],
  [(V_ADD3_U32 $d, $a, $b, $c)]>;

// (a << n) + c
def : Rule<"shift-add", SSA,
  [(V_LSHLREV_B32 $t, $n, $a), (V_ADD_U32 $d, $t, $c)],
  [(V_LSHL_ADD_U32 $d, $a, $n, $c)]>;
def : Rule<"shift-add", SSA,
  [(S_LSHL_B32 $t, ?, $a, $n), (V_ADD_U32 $d, $t, $c)],
  [(V_LSHL_ADD_U32 $d, $a, $n, $c)]>;

// (a + b) << n
def : Rule<"add-shift", SSA,
  [(V_ADD_U32 $t, $a, $b), (V_LSHLREV_B32 $d, $n, $t)],
  [(V_ADD_LSHL_U32 $d, $a, $b, $n)]>;

// (a ^ b) + c
def : Rule<"xor-add", SSA,
  [(V_XOR_B32 $t, $a, $b), (V_ADD_U32 $d, $t, $c)],
  [(V_XAD_U32 $d, $a, $b, $c)]>;

// (a + b) + (x ^ y) + c  ==>  ((x ^ y) + a) + b + c
foreach Sum = [(V_ADD3_U32 $d, $s, $t, $c), (V_ADD3_U32 $d, $s, $c, $t),
               (V_ADD3_U32 $d, $c, $s, $t)] in
  def : Rule<"xor-add", SSA,
    [(V_XOR_B32 $t, $x, $y), (V_ADD_U32 $s, $a, $b), Sum],
    [(V_XAD_U32 $u, $x, $y, $a), (V_ADD3_U32 $d, $u, $b, $c)]>;

// a * b + x * y + c, with factors of 24 bits
foreach Kind = ["I32_I24", "U32_U24"] in {
  defvar Mul = !cast<Op>("V_MUL_" # Kind);
  defvar Mad = !cast<Op>("V_MAD_" # Kind);
  foreach Sum = [(V_ADD3_U32 $d, $c, $s, $t), (V_ADD3_U32 $d, $s, $c, $t),
                 (V_ADD3_U32 $d, $s, $t, $c)] in
    def : Rule<"product-sum", SSA,
      [(Mul $s, $a, $b), (Mul $t, $x, $y), Sum],
      [(Mad $u, $a, $b, $c), (Mad $d, $x, $y, $u)]>;
}

// max(a, b) - min(a, b)
def : Rule<"distance", SSA,
  [(V_MAX_U32 $high, $a, $b), (V_MIN_U32 $low, $a, $b),
   (V_SUB_U32 $d, $high, $low)],
  [(V_SAD_U32 $d, $a, $b, 0)]>;

foreach SAD = [V_SAD_U32, V_SAD_U8] in {
  // distance(a, b) + c
  def : Rule<"distance", SSA,
    [(SAD $t, $a, $b, 0), (V_ADD_U32 $d, $t, $c)], [(SAD $d, $a, $b, $c)]>;

  // distance(a, b) + distance(x, y) + c
  foreach Sum = [(V_ADD3_U32 $d, $c, $s, $t), (V_ADD3_U32 $d, $s, $c, $t),
                 (V_ADD3_U32 $d, $s, $t, $c)] in
    def : Rule<"distance", SSA,
      [(SAD $s, $a, $b, 0), (SAD $t, $x, $y, 0), Sum],
      [(SAD $u, $a, $b, $c), (SAD $d, $x, $y, $u)]>;
}

// c + (a << n) + (b << n)  ==>  ((a + b) << n) + c
foreach Sum = [(V_ADD3_U32 $d, $c, $s, $t), (V_ADD3_U32 $d, $s, $c, $t),
               (V_ADD3_U32 $d, $s, $t, $c)] in
  def : Rule<"common-shift", SSA,
    [(V_LSHLREV_B32 $s, $n, $a), (V_LSHLREV_B32 $t, $n, $b), Sum],
    [(V_ADD_U32 $sum, $a, $b), (V_LSHL_ADD_U32 $d, $sum, $n, $c)]>;

// (a << N) + c, on the scalar unit
foreach N = 1...4 in
  def : Rule<"scalar-shift-add", SSA,
    [(S_LSHL_B32 $t, ?, $a, N), (S_ADD_I32 $d, ?, $t, $c)],
    [(!cast<Op>("S_LSHL" # N # "_ADD_U32") $d, ?, $a, $c)]>;
