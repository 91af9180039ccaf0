"""A seeded generator of small kernels, and the means to check and reduce them."""
