"""Comparing compilers with wavefold-sim, and measuring the simulator."""
