// The simulator takes the offload bundle that device-only HIP gives by default.

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{hip} = clang -xhip --cuda-device-only -nogpulib -nogpuinc -O2 %s
// DEFINE: %{run} = wavefold-sim run --kernel k --grid 1 --block 1 --arg out:/dev/null:4
// RUN: %{hip} --offload-arch=gfx90a:xnack- -o one && grep -q __CLANG_OFFLOAD_BUNDLE__ one
// RUN: %{run} --print 0:i32 one | FileCheck %s
// CHECK: arg0[0] = 42

// RUN: %{hip} --offload-arch=gfx90a:xnack- --no-gpu-bundle-output -o plain
// RUN: wavefold-sim diff one plain | FileCheck %s --check-prefix=SAME
// SAME: k: same

// RUN: %{hip} --offload-arch=gfx90a,gfx1100 -o two
// RUN: not %{run} two 2>&1 | FileCheck %s --check-prefix=TWO
// TWO: two: an offload bundle for gfx1100, gfx90a; compile with one --offload-arch

// RUN: %{hip} --offload-arch=gfx90a --offload-compress -o packed
// RUN: not %{run} packed 2>&1 | FileCheck %s --check-prefix=PACKED
// PACKED: packed: a compressed offload bundle

// Cut in the table, and in the code object.
// RUN: head -c 70 one > cut && not %{run} cut 2>&1 | FileCheck %s --check-prefix=CUT
// RUN: head -c -9 one > cut && not %{run} cut 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: cut: truncated or damaged: the offload bundle is incomplete

// RUN: head -c 24 one > empty && head -c 8 /dev/zero >> empty
// RUN: not %{run} empty 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: empty: an offload bundle with no AMDGPU code

extern "C" __attribute__((global)) void k(int *Out) { *Out = 42; }
