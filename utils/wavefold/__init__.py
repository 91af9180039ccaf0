"""The Python side of Wavefold: its build helpers and its measuring tools."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = (ROOT / "VERSION").read_text().strip()

# Installed, this package is share/wavefold/utils/wavefold of a toolchain.
INSTALLED_IN = ROOT.parent.parent if (ROOT / "toolchain.cmake").is_file() else None
