// The kernels of `simcheck bench`. Each does a little memory traffic and a long
// chain of arithmetic that the compiler cannot shorten.

#define ROUNDS 2000

static uint globalId(void) {
  return __builtin_amdgcn_workgroup_id_x() * 64 +
         __builtin_amdgcn_workitem_id_x();
}

// Iterates the logistic map, and sums a polynomial of it.
#define LOGISTIC(Name, Type)                                                   \
  kernel void Name(global Type *Out) {                                         \
    Type X = (globalId() % 997 + 1) * (Type)0.001, Sum = 0;                    \
    for (int I = 0; I < ROUNDS; ++I) {                                         \
      X = (Type)3.9 * X * (1 - X);                                             \
      Sum = Sum * (Type)0.5 + (X * (Type)0.25 + (Type)0.75) * X;               \
    }                                                                          \
    Out[globalId()] = Sum;                                                     \
  }
LOGISTIC(f32, float)
LOGISTIC(f64, double)

kernel void integer(global uint *Out) {
  uint X = globalId(), Y = 1;
  for (int I = 0; I < ROUNDS; ++I) {
    X = (X ^ X >> 15) * 0x2c1b3c6d + Y;
    Y = (Y << 7 | Y >> 25) + (X & 0xffff00);
  }
  Out[globalId()] = X + Y;
}
