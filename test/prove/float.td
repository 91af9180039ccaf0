// RUN: %prove-twins

// Folding a negation into a source must keep the clamp of the result.
def : Rule<"right-clamp", SSA,
  [(V_XOR_B32 $n, 0x80000000, $x), (V_MAX_F32 (clamp $d), $n, $y)],
  [(V_MAX_F32 (clamp $d), (neg $x), $y)]>;
// CHECK: rule 'wrong-drops-clamp' is wrong
// CHECK:   $d in lane 0 is {{0x00000000|0x3f800000}} after the match
def : Rule<"wrong-drops-clamp", SSA,
  [(V_XOR_B32 $n, 0x80000000, $x), (V_MAX_F32 (clamp $d), $n, $y)],
  [(V_MAX_F32 $d, (neg $x), $y)]>;

// max(x, -x) is |x|, so with clamp it is no clamp of x.
def : Rule<"right-max", SSA,
  [(V_MAX_F32 (clamp $d), $x, (neg $x))],
  [(V_MAX_F32 (clamp $d), (abs $x), (abs $x))]>;
// CHECK: rule 'wrong-max-as-clamp' is wrong
// CHECK:   $x = 0x{{[89a-f]}}
// CHECK:   after the match, and 0x00000000 after the replacement
def : Rule<"wrong-max-as-clamp", SSA,
  [(V_MAX_F32 (clamp $d), $x, (neg $x))], [(V_MAX_F32 (clamp $d), $x, $x)]>;

// A float comparison with zero is an integer one, unless denormals are flushed.
def : Rule<"right-zero-test", SSA,
  [(V_CMP_CLASS_F32 $p, $x, 0x60)],
  [(V_AND_B32 $m, 0x7fffffff, $x), (V_CMP_EQ_U32 $p, $m, 0)]>;
// CHECK: rule 'wrong-when-flushing' is wrong
// CHECK:   mode = 0x3e0: f32 denormal sources are flushed{{$}}
def : Rule<"wrong-when-flushing", SSA,
  [(V_CMP_EQ_F32 $p, $x, 0)],
  [(V_AND_B32 $m, 0x7fffffff, $x), (V_CMP_EQ_U32 $p, $m, 0)]>;

// f64 has its own fields of MODE.
// CHECK: rule 'wrong-when-flushing-f64' is wrong
// CHECK:   mode = 0x3b0: f16 and f64 denormal sources are flushed{{$}}
def : Rule<"wrong-when-flushing-f64", SSA,
  [(V_CMP_EQ_F64 $p, $x, 0)], [(V_CMP_CLASS_F64 $p, $x, 0x60)]>;

// The float cores are functions, and addition commutes.
def : Rule<"right-core", SSA,
  [(V_SUB_F32 $d, $x, $y)], [(V_ADD_F32 $d, (neg $y), $x)]>;
// CHECK: rule 'wrong-core' is {{wrong|not proved}}
def : Rule<"wrong-core", SSA,
  [(V_SUB_F32 $d, $x, $y)], [(V_SUB_F32 $d, $y, $x)]>;

// This one is true, but only by the arithmetic that the proof does not know.
// CHECK: rule 'wrong-opaque-core' is not proved
// CHECK:   This rests on an uninterpreted float core
def : Rule<"wrong-opaque-core", SSA,
  [(V_ADD_F32 $d, $x, $x)], [(V_MUL_F32 $d, 0x40000000, $x)]>;

// CHECK: {{^}}0 proved
// RIGHT: {{^[1-9][0-9]*}} proved, 0 failed
