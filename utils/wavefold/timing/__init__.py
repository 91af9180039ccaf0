"""What compiling costs: utils/compile-time."""
