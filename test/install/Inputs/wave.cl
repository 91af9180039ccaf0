kernel void wave(global float *out) {
  int i = get_global_id(0);
  out[i] = round(1000 * sin((float)i));
}
