// RUN: %prove-twins

let WaveSize = 64 in {
  // A comparison is already zero in inactive lanes, but the s_and also sets SCC.
  def : Rule<"right-dead-scc", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_AND_B64 $d, ?, exec, $p)], [(COPY $d, $p)]>;
  // CHECK: rule 'wrong-live-scc' is wrong in wave64
  // CHECK:   $scc = [[OLD:[01]]] beforehand
  // CHECK:   $scc is {{[01]}} after the match, and [[OLD]] after the replacement
  def : Rule<"wrong-live-scc", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_AND_B64 $d, $scc, exec, $p)],
    [(COPY $d, $p)]>;

  // The complement of a comparison has ones in the inactive lanes.
  def : Rule<"right-complement", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_XOR_B64 $d, ?, exec, $p)],
    [(V_CMP_GE_U32 $d, $a, $b)]>;
  // CHECK: rule 'wrong-inactive-flags' is wrong in wave64
  // CHECK:   $d is 0xfffffffffffffff{{.}} after the match, and 0x000000000000000{{.}} after
  def : Rule<"wrong-inactive-flags", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_NOT_B64 $d, ?, $p)],
    [(V_CMP_GE_U32 $d, $a, $b)]>;

  // Where some lane is less, x < 5 need not hold in all.
  def : Rule<"right-across-lanes", SSA,
    [(V_CMP_LT_U32 $p, $x, 5), (V_CNDMASK_B32 $d, $a, $b, $p)],
    [(V_CMP_GE_U32 $q, $x, 5), (V_CNDMASK_B32 $d, $b, $a, $q)]>;
  // CHECK: rule 'wrong-across-lanes' is wrong in wave64
  // CHECK:   exec = 0x0000000000000003
  // CHECK:   $x = 0x{{.*}} in lane 0, 0x{{.*}} in lane 1{{$}}
  def : Rule<"wrong-across-lanes", PostRA,
    [(V_CMP_LT_U32 $p, $x, 5), (S_CMP_LG_U64 $any, $p, 0),
     (S_CSELECT_B64 $d, exec, 0, $any)],
    [(COPY $d, $p)]>;

  // The two masks are equal in every lane, which one lane cannot show of SCC.
  def : Rule<"right-needs-all-lanes", PostRA,
    [(V_CMP_LT_U32 $p, $x, 4), (V_CMP_LE_U32 $q, $x, 3),
     (S_CMP_LG_U64 $any, $p, 0)],
    [(S_CMP_LG_U64 $any, $q, 0)]>;
  // CHECK: rule 'wrong-in-one-lane' is wrong in wave64
  // CHECK:   exec = 0x{{[89a-f]}}
  def : Rule<"wrong-in-one-lane", PostRA,
    [(V_CMP_LT_U32 $p, $x, 4), (S_AND_B64 $d, ?, $p, 0x7fffffffffffffff)],
    [(COPY $d, $p)]>;

  // A vector write under a wider EXEC destroys the inactive lanes.
  def : Rule<"right-inactive-lanes", PostRA,
    [(S_MOV_B64 $saved, exec), (V_OR_B32 $d, $x, 0)],
    [(V_MOV_B32 $d, $x), (S_MOV_B64 exec, $saved)]>;
  // CHECK: rule 'wrong-inactive-lanes' is wrong in wave64
  // CHECK:   $d = [[OLD:0x[0-9a-f]+]] beforehand
  // CHECK:   $d in inactive lane {{[0-9]+}} is [[OLD]] after the match
  def : Rule<"wrong-inactive-lanes", PostRA,
    [(S_MOV_B64 $saved, exec), (V_OR_B32 $d, $x, 0)],
    [(S_MOV_B64 exec, -1), (V_MOV_B32 $d, $x), (S_MOV_B64 exec, $saved)]>;

  // EXEC is always compared.
  def : Rule<"right-exec", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_AND_SAVEEXEC_B64 $s, ?, $p)],
    [(S_MOV_B64 $s, exec), (V_CMPX_LT_U32 ?, $a, $b)]>;
  // CHECK: rule 'wrong-exec' is wrong in wave64
  // CHECK:   exec is 0x0000000000000000 after the match, and 0x0000000000000001 after
  def : Rule<"wrong-exec", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_AND_SAVEEXEC_B64 $s, ?, $p)],
    [(S_MOV_B64 $s, exec)]>;
  // CHECK: rule 'wrong-order' is wrong in wave64
  // CHECK:   $s is 0x0000000000000001 after the match, and 0x0000000000000000 after
  def : Rule<"wrong-order", PostRA,
    [(V_CMP_LT_U32 $p, $a, $b), (S_AND_SAVEEXEC_B64 $s, ?, $p)],
    [(V_CMPX_LT_U32 ?, $a, $b), (S_MOV_B64 $s, exec)]>;
}

// After register allocation a COPY is within one register, inactive lanes too.
def : Rule<"right-same-register", PostRA, [(V_OR_B32 $d, $x, 0)], [(COPY $d, $x)]>;

// Only wave64 has lanes that v_mbcnt_hi counts.
let WaveSize = 32 in
def : Rule<"right-wave-size", SSA, [(V_MBCNT_HI_U32_B32 $d, $m, $x)], [(COPY $d, $x)]>;
// CHECK: rule 'wrong-wave-size' is wrong in wave64
// CHECK:   $d in lane {{3[3-9]|[4-6][0-9]}} is
def : Rule<"wrong-wave-size", SSA, [(V_MBCNT_HI_U32_B32 $d, $m, $x)], [(COPY $d, $x)]>;

// INVERT is the opposite of COPY.
def : Rule<"right-invert", PostRA,
  [(S_AND_B32 $t, $a, $x, $y), (S_CMP_EQ_U32 $b, $t, 0)], [(INVERT $b, $a)]>;
// CHECK: rule 'wrong-invert' is wrong
def : Rule<"wrong-invert", PostRA,
  [(S_AND_B32 $t, $a, $x, $y), (S_CMP_LG_U32 $b, $t, 0)], [(INVERT $b, $a)]>;

// CHECK: {{^}}0 proved
// RIGHT: {{^[1-9][0-9]*}} proved, 0 failed
