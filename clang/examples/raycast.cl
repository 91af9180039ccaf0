// Casts a ray for each pixel at a list of spheres, and shades the nearest hit.
//
//   clang -target amdgcn-amd-amdhsa -mcpu=gfx1100 -O2 \
//     raycast.cl -o raycast.hsaco

// A sphere is its centre in xyz and its radius in w. Returns the distance along
// the ray from the origin, or a negative number for a miss.
static float hit(float4 sphere, float3 ray) {
  float along = dot(sphere.xyz, ray);
  float aside = dot(sphere.xyz, sphere.xyz) - along * along;
  float inside = sphere.w * sphere.w - aside;
  return inside < 0 ? -1 : along - sqrt(inside);
}

kernel void raycast(global uchar *image, int width, int height,
                    global const float4 *spheres, int count, uint flags) {
  int x = get_global_id(0);
  int y = get_global_id(1);
  if (x >= width || y >= height)
    return;

  float3 ray = normalize((float3)(x - width / 2, y - height / 2, width));
  float nearest = INFINITY;
  int found = -1;
  for (int i = 0; i < count; ++i) {
    float distance = hit(spheres[i], ray);
    if (distance > 0 && distance < nearest) {
      nearest = distance;
      found = i;
    }
  }

  // The low flags choose the shading; the next ones, a chequered background.
  if (found >= 0) {
    float light = 1;
    if (flags & 3) {
      float3 normal = normalize(ray * nearest - spheres[found].xyz);
      light = pow(fabs(dot(normal, ray)), (float)(flags & 3));
    }
    image[y * width + x] = convert_uchar_sat(255 * light);
  } else if ((flags & 12) && ((x ^ y) & 8)) {
    image[y * width + x] = 32;
  }
}
