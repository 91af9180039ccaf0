"""wavefold-report: compare the code that two builds of llc emit."""
