// What is not shown to be right has failed, with or without a counterexample.

// RUN: not wavefold-prove %s 2>&1 | FileCheck %s --check-prefixes=CHECK,AMPLE
// RUN: not wavefold-prove %s --rlimit 50 2>&1 | FileCheck %s --check-prefixes=CHECK,SCANT

// CHECK: unproved.td:[[@LINE+1]]: error: rule 'unknown': V_READFIRSTLANE_B32 has no semantics
def : Rule<"unknown", SSA, [(V_READFIRSTLANE_B32 $d, $x)], [(COPY $d, $x)]>;

// AMPLE: unproved.td:[[@LINE+1]]: error: rule 'vacuous' never applies: no constants satisfy its guards
def : Rule<"vacuous", SSA, [(S_MOV_B32 $d, (imm $k))], [(S_MOV_B32 $d, 0)],
  [(lt $k, 4), (lt 7, $k)]>;

// SCANT: unproved.td:[[@LINE+1]]: error: rule 'hard' is not proved: the solver reached its limit
def : Rule<"hard", SSA,
  [(V_OR_B32 $any, $a, 0xff00), (V_XOR_B32 $one, $a, 0xff00),
   (V_SUB_U32 $d, $any, $one)],
  [(V_AND_B32 $d, 0xff00, $a)]>;

// AMPLE: {{^}}4 proved, 2 failed
// SCANT: {{^}}0 proved, 6 failed
