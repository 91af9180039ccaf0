"""Turning the pinned LLVM source and the patch series into a build."""
