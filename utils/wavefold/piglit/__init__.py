"""utils/piglit: check the compiler and the simulator against piglit."""
