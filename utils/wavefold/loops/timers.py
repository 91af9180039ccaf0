"""Two ways to time a launch: in the model, and on a GPU."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path

from wavefold.corpus.arguments import fork_bin
from wavefold.loops.loop import HERE, Loop, buffer_bytes, struct_bytes
from wavefold.process import Error, run

_FORMATS = dict(zip("i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 f64".split(), "bBhHiIqQefd"))


@dataclass(frozen=True)
class Time:
    seconds: float
    waves: int | None = None  # on a SIMD

    def __str__(self) -> str:
        waves = f" ({self.waves:2})" if self.waves else ""
        return f"{self.seconds * 1e6:.1f}{waves}"


def modelled(loop: Loop, code: Path, symbol: str) -> Time:
    specs = []
    for index, argument in enumerate(loop.arguments.split()):
        if size := buffer_bytes(argument):
            argument = f"out:/dev/null:{size}"
        elif data := struct_bytes(argument):
            file = code.with_suffix(f".{index}")
            file.write_bytes(data)
            argument = f"in:{file}"
        specs.append(argument)
    launch = "--kernel", symbol, "--grid", loop.grid, "--block", loop.block
    command = fork_bin() / "wavefold-sim", "profile", code, "--json", "-j1"
    result = json.loads(run(*command, *launch, "--arg", *specs))
    return Time(result["seconds"], result["waves"])


def _for_launcher(argument: str) -> str:
    kind, _, value = argument.partition(":")
    if size := buffer_bytes(argument):
        return f"buffer:{size}"
    if kind == "local":
        return argument
    data = bytes(8) if argument == "null" else struct_bytes(argument)
    if kind in _FORMATS:
        number = float(value) if kind[0] == "f" else int(value, 0)
        data = struct.pack(f"<{_FORMATS[kind]}", number)
    if not data:
        raise Error(f"the argument '{argument}' cannot be given on a GPU")
    return "bytes:" + ",".join(map(str, data))


class Gpu:
    """Launches through the HIP runtime that the system finds."""

    def __init__(self, folder: Path) -> None:
        self.launcher = folder / "launch"
        flags = "-O1", "-std=c++17", "-xhip", "--cuda-host-only", "--hip-link"
        run(fork_bin() / "clang++", *flags, HERE / "launch.cpp", "-o", self.launcher)

    def measured(self, loop: Loop, code: Path, symbol: str) -> Time:
        arguments = map(_for_launcher, loop.arguments.split())
        printed = run(self.launcher, code, symbol, loop.grid, loop.block, *arguments)
        return Time(float(printed))
