kernel void saxpy(float A, global const float *X, global float *Y) {
  uint I =
      __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  Y[I] += A * X[I];
}

kernel void endless(volatile global int *Out) {
  for (;;)
    ++*Out;
}
