// CHECK: malformed.td:[[@LINE+1]]: error: rule 'Bad Name': a name has only a-z, 0-9 and '-'
def : Rule<"Bad Name", SSA, [(V_NOT_B32 $d, $a)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'empty': the match is empty
def : Rule<"empty", SSA, [], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'count': S_AND_B32 takes 4 operands (result, flag-out, source, source), not 3
def : Rule<"count", SSA, [(S_AND_B32 $d, $a, $b)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'memory': DS_READ_B32 has no semantics
def : Rule<"memory", SSA, [(DS_READ_B32 $d, $a)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'tied': V_FMAC_F32 has operands that rules do not support
def : Rule<"tied", SSA, [(V_FMAC_F32 $d, $a, $b, $c)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'half': V_ADD_F16 has a 16-bit result
def : Rule<"half", SSA, [(V_ADD_F16 $d, $a, $b)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'unbound': $b has no value
def : Rule<"unbound", SSA, [(V_NOT_B32 $d, $a)], [(V_NOT_B32 $d, $b)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'twice': the match writes $d after it has used it
def : Rule<"twice", SSA, [(V_NOT_B32 $d, $a), (V_NOT_B32 $d, $d)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'input': the replacement cannot write $a
def : Rule<"input", SSA, [(V_NOT_B32 $d, $a)], [(V_MOV_B32 $a, 0)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'own': the replacement reads $d from an instruction that it replaces
def : Rule<"own", SSA, [(V_NOT_B32 $d, $a)], [(V_MOV_B32 $d, $d)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'width': $a has both 32 and 64 bits
def : Rule<"width", SSA, [(V_LSHLREV_B64 $d, $a, $a)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'guard': $a is computed with, so the match needs (imm $a)
def : Rule<"guard", SSA, [(V_NOT_B32 $d, $a)], [], [(eq $a, 0)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'arity': 'eq' takes 2 operands
def : Rule<"arity", SSA, [(V_NOT_B32 $d, (imm $k))], [], [(eq $k)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'modifier': (neg ...) takes one operand, and is for a float source
def : Rule<"modifier", SSA, [(V_NOT_B32 $d, (neg $a))], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'bank': $t is a vector result, and is used as a scalar
def : Rule<"bank", SSA, [(V_NOT_B32 $t, $a), (S_BREV_B32 $d, $t)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'apart': in an SSA match, nothing reads instruction 1
def : Rule<"apart", SSA, [(V_NOT_B32 $t, $a), (V_NOT_B32 $d, $a)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'scc': only a PostRA rule can name SCC
def : Rule<"scc", SSA, [(S_NOT_B32 $d, $scc, $a)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'temporary': $t has no register
def : Rule<"temporary", PostRA, [(V_NOT_B32 $d, $a)],
           [(V_MOV_B32 $t, $a), (V_NOT_B32 $d, $t)]>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'wave': $p is a lane mask of 64 bits, so the rule needs that WaveSize
def : Rule<"wave", PostRA,
           [(V_CMP_EQ_U32 $p, $a, $b), (S_MOV_B64 $d, $p)], []>;

// CHECK: malformed.td:[[@LINE+1]]: error: rule 'early': only the last instruction of a match can write EXEC
def : Rule<"early", PostRA,
           [(V_CMPX_EQ_U32 ?, $a, $b), (V_NOT_B32 $d, $a)], []>;
