// RUN: %prove-twins

// x | -1 is -1, not x.
def : Rule<"right-or", SSA, [(V_OR_B32 $d, $x, -1)], [(V_MOV_B32 $d, -1)]>;
def : Rule<"right-or", SSA, [(V_OR_B32 $d, $x, 0)], [(COPY $d, $x)]>;
// CHECK:      integer.td:[[@LINE+5]]: error: rule 'wrong-or' is wrong in wave32
// CHECK-NEXT:   match: V_OR_B32
// CHECK-NEXT:   exec = 0x00000001
// CHECK-NEXT:   $x = [[X:0x[0-9a-f]{8}]]{{$}}
// CHECK-NEXT:   $d in lane 0 is 0xffffffff after the match, and [[X]] after the replacement
def : Rule<"wrong-or", SSA, [(V_OR_B32 $d, $x, -1)], [(COPY $d, $x)]>;

// A 24-bit multiplication drops the top byte.
def : Rule<"right-mul24", SSA,
  [(V_MUL_U32_U24 $d, 1, $x)], [(V_AND_B32 $d, 0xffffff, $x)]>;
// CHECK: rule 'wrong-mul24' is wrong
// CHECK:   $d in lane 0 is 0x00[[LOW:[0-9a-f]{6}]] after the match, and 0x{{..}}[[LOW]] after
def : Rule<"wrong-mul24", SSA, [(V_MUL_U32_U24 $d, 1, $x)], [(COPY $d, $x)]>;

// Clamp makes an integer addition saturate.
def : Rule<"right-saturate", SSA,
  [(V_ADD_U32 $t, $a, $b), (V_ADD_U32 $d, $t, $c)],
  [(V_ADD3_U32 $d, $a, $b, $c)]>;
// CHECK: rule 'wrong-saturate' is wrong
// CHECK:   $d in lane 0 is 0xffffffff after the match
def : Rule<"wrong-saturate", SSA,
  [(V_ADD_U32 $t, $a, $b), (V_ADD_U32 (clamp $d), $t, $c)],
  [(V_ADD3_U32 $d, $a, $b, $c)]>;

// 2^31 is negative as a signed factor, so the second guard is one too wide.
// CHECK: rule 'wrong-scale' is wrong
// CHECK:   $k = 0x0000001f
foreach Max = [30, 31] in
def : Rule<!if(!eq(Max, 30), "right-scale", "wrong-scale"), SSA,
  [(V_ASHRREV_I32 $sign, 31, $x),
   (V_LSHLREV_B64 $d, (imm $k), (pair $x, $sign))],
  [(V_MAD_I64_I32 $d, ?, $x, (shl 1, $k), 0)],
  [(le $k, Max)]>;

// Each function of constants, against the instruction that computes it.
def : Rule<"right-computed", PostRA,
  [(S_MOV_B32 $d, (imm $k))], [(S_BFM_B32 $d, (popcount $k), (ctz $k))],
  [(eq $k, (shl Ones<(popcount $k)>.Value, (ctz $k))), (ne $k, 0xffffffff)]>;
def : Rule<"right-computed", PostRA,
  [(S_MOV_B32 $d, (imm $k))], [(S_BREV_B32 $d, (lshr (reverse $k), 32))]>;
// CHECK: rule 'wrong-computed' is wrong
// CHECK:   $k = 0xffffffff
// CHECK:   $d is 0xffffffff after the match, and 0x00000000 after
def : Rule<"wrong-computed", PostRA,
  [(S_MOV_B32 $d, (imm $k))], [(S_BFM_B32 $d, (popcount $k), (ctz $k))],
  [(eq $k, (shl Ones<(popcount $k)>.Value, (ctz $k)))]>;

// The bit searches and counts that the prover builds from simpler operations.
class Known<Op op, int source, int result> : Rule<"right-known", SSA,
  [(op $d, (imm $k))], [(V_MOV_B32 $d, result)], [(eq $k, source)]>;
def : Known<V_FFBH_U32, 0x00012340, 15>;
def : Known<V_FFBH_I32, 0xfff12340, 12>;
def : Known<V_FFBL_B32, 0x00012340, 6>;
def : Known<V_FFBL_B32, 0, -1>;
def : Known<V_BFREV_B32, 0x80012347, 0xe2c48001>;
def : Rule<"right-known", SSA,
  [(S_BCNT1_I32_B64 $d, ?, (imm $k))], [(S_MOV_B32 $d, 35)],
  [(eq $k, 0x7123456789abcdef)]>;

// A result of the match that the replacement writes too is compared.
def : Rule<"right-second-result", PostRA,
  [(S_MOV_B32 $a, 1), (S_MOV_B32 $b, 0)], [(S_MOV_B64 (pair $a, $b), 1)]>;
// CHECK: rule 'wrong-second-result' is wrong
// CHECK:   $a is 0x00000001 after the match, and 0x00000002 after
def : Rule<"wrong-second-result", PostRA,
  [(S_MOV_B32 $a, 1), (S_MOV_B32 $b, 0)], [(S_MOV_B64 (pair $a, $b), 2)]>;

// The high element of (element ...) is arbitrary.
def : Rule<"right-element", PostRA,
  [(V_MOV_B32 $a, $x), (V_MOV_B32 $b, $y)],
  [(V_PK_MOV_B32 (pair $a, $b), (element $x), (element $y))]>;
// CHECK: rule 'wrong-element' is {{wrong|not proved}}
// CHECK:   high element
def : Rule<"wrong-element", SSA,
  [(V_PK_ADD_F32 $d, (pair $x, 0), $y)], [(V_PK_ADD_F32 $d, (element $x), $y)]>;

// CHECK: {{^}}0 proved
// RIGHT: {{^[1-9][0-9]*}} proved, 0 failed
