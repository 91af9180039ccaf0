"""Compiling kernels to cached code objects."""

import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

from wavefold import corpus
from wavefold.cache import cached_dir
from wavefold.corpus.keys import compiler_identity, content_key, file_digest
from wavefold.process import Error, run


@dataclass(frozen=True)
class Compiler:
    """An llc with its flags."""

    llc: Path
    flags: tuple[str, ...] = ()

    @staticmethod
    def parse(command: str) -> "Compiler":
        try:
            program, *flags = shlex.split(command)
        except ValueError as error:
            raise Error(f"'{command}' is not a command line") from error
        found = shutil.which(program)
        if not found:
            raise Error(f"cannot run {program}")
        return Compiler(Path(found).absolute(), tuple(flags))

    @property
    def flags_with_level(self) -> tuple[str, ...]:
        has_level = any(flag.startswith("-O") for flag in self.flags)
        return self.flags if has_level else (*self.flags, "-O3")

    def build(self, module: Path, mcpu: str, output: Path) -> Path:
        """Make the linked code object of an IR or bitcode file."""
        flags = f"-mtriple={corpus.TRIPLE}", f"-mcpu={mcpu}", *self.flags_with_level
        unlinked = output.with_suffix(".o")
        run(self.llc, *flags, "-filetype=obj", module, "-o", unlinked)
        run(corpus.llvm_tool("ld.lld"), "-shared", unlinked, "-o", output)
        unlinked.unlink()
        return output

    def compile(self, module: Path, mcpu: str) -> Path:
        """The same, from the cache."""

        def fill(folder: Path) -> None:
            self.build(module, mcpu, folder / "code.hsaco")

        flags = [mcpu, *self.flags_with_level]
        key = content_key(compiler_identity(self.llc), flags, file_digest(module))
        return cached_dir(f"simcheck/{key}", fill) / "code.hsaco"
