// TEST(name) { ... } defines a function of three 64-bit inputs A, B and C, and
// runs it for each work-item: in a kernel on the GPU, in a loop on the host.
// put() appends one of at most 32 results.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define put(X) (*Out++ = (X))
// NaNs have no defined sign or payload.
#define putFloat(Bits, X) put(__builtin_isnan(X) ? ~0ul : as_##Bits(X))

#define BODY(Name)                                                             \
  static void Name##Item(ulong A, ulong B, ulong C, global ulong *Out)
#define CALL(Name, I)                                                          \
  Name##Item(In[3 * (I)], In[3 * (I) + 1], In[3 * (I) + 2], Out + 32 * (I))

#ifdef __AMDGCN__
#define ENTRY(Name)                                                            \
  kernel void Name(global const ulong *restrict In, global ulong *Out) {       \
    CALL(Name, __builtin_amdgcn_workgroup_id_x() * 128 +                       \
                   __builtin_amdgcn_workitem_id_x());                          \
  }
// The inputs are the same in all lanes, so this runs on the scalar unit.
#define UNIFORM_ENTRY(Name)                                                    \
  kernel void Name(constant ulong *In, global ulong *Out) {                    \
    uint First = __builtin_amdgcn_workgroup_id_x() * 128;                      \
    if (__builtin_amdgcn_workitem_id_x() == 0)                                 \
      for (uint I = First;                                                     \
           I < First + 128 && I < __builtin_amdgcn_grid_size_x(); ++I)         \
        CALL(Name, I);                                                         \
  }
#else
#define ENTRY(Name)                                                            \
  void Name(global const ulong *In, global ulong *Out, int Count) {            \
    for (int I = 0; I < Count; ++I)                                            \
      CALL(Name, I);                                                           \
  }
#define UNIFORM_ENTRY ENTRY
#endif

#define TEST(Name)                                                             \
  BODY(Name);                                                                  \
  ENTRY(Name)                                                                  \
  BODY(Name)
#define UNIFORM_TEST(Name)                                                     \
  BODY(Name);                                                                  \
  UNIFORM_ENTRY(Name)                                                          \
  BODY(Name)
