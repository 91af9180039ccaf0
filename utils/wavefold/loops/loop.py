"""The loops of the benchmark: where each comes from, and how it is launched."""

import re
import struct
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Sequence

from wavefold import corpus
from wavefold.corpus.arguments import fork_bin
from wavefold.process import Error, run

HERE = Path(__file__).parent
_COMMENT = re.compile(r"(?m)^// launch (\w+) (.*)")
_LAUNCH = re.compile(r"(?s)(\S+) (\S+): (.*)")


@dataclass(frozen=True)
class Loop:
    name: str
    source: Path | corpus.Entry
    symbol: str  # for a library, a pattern
    grid: str
    block: str
    arguments: str

    def bitcode(self, mcpu: str, output: Path) -> str:
        """Write its IR, and return the kernel's symbol."""
        if isinstance(self.source, Path):
            flags = *corpus.clang_flags("opencl", mcpu, fork_bin()), "-O3", "-emit-llvm"
            run(corpus.llvm_tool("clang"), *flags, "-c", self.source, "-o", output)
            return self.symbol
        whole = corpus.build_entry(self.source, mcpu)
        names = run(corpus.llvm_tool("llvm-nm"), whole)
        found = re.search(rf"(?m) [TW] (\w*{self.symbol}\w*)$", names)
        if not found:
            raise Error(f"{self.source.name} for {mcpu} has no kernel {self.symbol}")
        options = "--recursive", "--rglob=^[^l]", f"--func={found[1]}"
        run(corpus.llvm_tool("llvm-extract"), *options, whole, "-o", output)
        return found[1]


def struct_bytes(argument: str) -> bytes | None:
    """The bytes of an argument such as {1,0,1} or [48]."""
    if re.fullmatch(r"\[\d+]", argument):
        return bytes(int(argument[1:-1]))
    if re.fullmatch(r"\{\d+(,\d+)*}", argument):
        return b"".join(struct.pack("<I", int(x)) for x in argument[1:-1].split(","))
    return None


def buffer_bytes(argument: str) -> int | None:
    """The size of an argument such as 16M."""
    return int(argument[:-1]) << 20 if re.fullmatch(r"\d+M", argument) else None


def _loop(name: str, source: Path | corpus.Entry, symbol: str, launch: str) -> Loop:
    if not (parts := _LAUNCH.fullmatch(launch.strip())):
        raise Error(f"the launch of {name} is not 'GRID BLOCK: ARGUMENT...'")
    return Loop(name, source, symbol, *parts.groups())


def from_files(files: Sequence[Path]) -> list[Loop]:
    return [
        _loop(name, source, name, launch)
        for source in files
        for name, launch in _COMMENT.findall(source.read_text("utf-8-sig", "replace"))
    ]


def built_in(mcpu: str) -> list[Loop]:
    loops = from_files(sorted(HERE.glob("*.cl")))
    entries = {x.name: x for x in corpus.entries(mcpu)}
    for name, item in tomllib.loads((HERE / "libraries.toml").read_text()).items():
        entry = entries[item["entry"]]
        if "file" in item:
            entry = replace(entry, name=name, source=f'#include "{item["file"]}"\n')
        sizes = item.get("wide" if mcpu.startswith("gfx9") else "narrow", "")
        loops.append(_loop(name, entry, item["symbol"], f"{sizes} {item['arguments']}"))
    return loops
