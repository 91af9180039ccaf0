// clang runs the pass from -O1, unless it is given -mllvm -wavefold=false.
// DEFINE: %{clang} = clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib \
// DEFINE:   -mllvm -verify-machineinstrs -Rpass=wavefold-peephole -S -o - %s
// DEFINE: %{silent} = FileCheck %s --implicit-check-not=remark:
// RUN: %{clang} -O1 2>%t | FileCheck %s --check-prefix=ON
// RUN: FileCheck %s --check-prefix=REMARK <%t
// RUN: %{clang} -O2 -mllvm -wavefold=false 2>&1 | %{silent} --check-prefix=OFF
// RUN: %{clang} -O0 2>&1 | %{silent} --check-prefix=NONE

// REMARK: remark: short-compare in guarded_store
// ON: v_cmpx_lt_u32_e32 v0, v1
// OFF: v_cmpx_lt_u32_e64 v0, v1
// NONE: {{^}}guarded_store:

void guarded_store(uint a, uint b, global uint *p) {
  if (a < b)
    *p = a;
}
