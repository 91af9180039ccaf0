// Kernels that the linker compiles in parallel compute what they do when it
// compiles them in one piece. They share a table, a function and an LDS helper.
//
// DEFINE: %{cl} = clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 -flto %s
// RUN: %{cl} -o %t.whole
// RUN: %{cl} -Wl,--lto-partitions=3 -o %t.split
// RUN: llvm-readelf --notes %t.split | FileCheck %s --check-prefix=NOTES
// RUN: wavefold-sim diff %t.whole %t.split | FileCheck %s
//
// NOTES-COUNT-3: amdhsa.kernels:
// CHECK: 4 same, 0 different, 0 not run

constant uint Table[8] = {2, 3, 5, 7, 11, 13, 17, 19};

__attribute__((noinline)) static uint scramble(uint X) {
  return X * Table[X & 7] + 1;
}

static uint fromNeighbour(local uint *Shared, uint X) {
  uint Id = get_local_id(0);
  Shared[Id] = X;
  barrier(CLK_LOCAL_MEM_FENCE);
  return Shared[(Id + 1) % get_local_size(0)];
}

kernel void calls(global uint *Data) {
  Data[get_global_id(0)] = scramble(Data[get_global_id(0)]);
}

kernel void looksUp(global uint *Data) {
  Data[get_global_id(0)] = Table[Data[get_global_id(0)] & 7];
}

kernel void rotates(global uint *Data) {
  local uint Shared[256];
  Data[get_global_id(0)] = fromNeighbour(Shared, Data[get_global_id(0)]);
}

kernel void doesAll(global uint *Data) {
  local uint Shared[256];
  uint X = scramble(Data[get_global_id(0)]);
  Data[get_global_id(0)] = fromNeighbour(Shared, X) + Table[X >> 29];
}
