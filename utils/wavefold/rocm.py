"""The parts of AMD's ROCm that the toolchain ships: HIP 6, and the device libraries."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from wavefold.later_debian import Pin, unpack
from wavefold.process import Error

DEVICE_LIBS = Pin(
    "r/rocm-device-libs/rocm-device-libs-17_6.0+git20231212.5a852ed-2_amd64.deb",
    "fa10f0f5be5269c715492e4e3d3816f956a4d8b9098443d54052d351cfda9213",
)
HIP_HEADERS = Pin(
    "r/rocm-hipamd/libamdhip64-dev_6.4.3-5_amd64.deb",
    "f2a3a542d41883f87a45e2d0554c1c84ccf350c836b9e8b35473dadbc34ced5e",
)
HIP_LIBRARY = Pin(
    "r/rocm-hipamd/libamdhip64-6_6.4.3-5_amd64.deb",
    "0c90c3f0a1f02ab5525a11c5b1879f1cb05bee9c7a2a79aa36863f57c85f7177",
)


@dataclass(frozen=True)
class Hip:
    prefix: Path  # holds include/hip
    licence: Path
    library: Path | None  # AMD's own, of which only the list of functions is read


def _from_debian() -> Hip:
    prefix = unpack(HIP_HEADERS) / "usr"
    library = next(unpack(HIP_LIBRARY).rglob("libamdhip64.so.6"))
    return Hip(prefix, prefix / "share/doc/libamdhip64-dev/copyright", library)


def hip() -> Hip:
    """Only Debian's coming release has HIP 6, and it will move on to a later one."""
    try:
        return _from_debian()
    except Error as error:
        root = Path(os.environ.get("ROCM_PATH") or "/opt/rocm")
        licence = root / "share/doc/hip/LICENSE.txt"
        library = root / "lib/libamdhip64.so.6"
        for file in root / "include/hip/hip_runtime_api.h", licence, library:
            if not file.is_file():
                hint = f"ROCM_PATH may name a ROCm 6.4, but there is no {file}"
                raise Error(f"{error}\n{hint}") from error
        print(f"note: taking HIP from {root}, as {error}", file=sys.stderr)
        return Hip(root, licence, library)
