"""Takes the cases of one target through the engine, the assembler and the simulator."""

import re
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from wavefold.corpus.frontend import STOCK_BIN
from wavefold.process import Error, run
from wavefold.ruletest import driver
from wavefold.ruletest.target import EXEC, Target
from wavefold.ruletest.writer import Case

TRIPLE = "amdgcn-amd-amdhsa"
RULE_PASS = {True: "wavefold-ssa-rules", False: "wavefold-post-ra-rules"}
# What is left of the pipeline: register allocation, or only the printing.
REST = {
    True: "-start-before=detect-dead-lanes",
    False: "-start-after=branch-relaxation",
}
# A crash is traced to its function, and the rest is tried again, this many times.
MOST_CRASHES = 3


@dataclass
class Rewrite:
    case: Case
    after: str
    entries: set[int]  # that fired


@dataclass
class Failure:
    case: Case
    target: Target
    cause: str
    after: str = ""


def _function(name: str, body: str) -> str:
    # The parser wants implicit operands as they are in wave64, and narrows them.
    code, ret, results = body.rpartition("S_SETPC")
    code = re.sub(r"(implicit(?:-def)? (?:\w+ )?\$vcc)_lo", r"\1", code)
    header = f"---\nname: {name}\ntracksRegLiveness: true\nbody: |\n"
    return f"{header}{code}{ret}{results}...\n"


def _module(functions: dict[str, tuple[Case, str]]) -> str:
    lines = ["--- |\n"]
    for name, (case, _) in functions.items():
        attribute = " optsize" * case.optimizes_for_size
        lines.append(f"  define void @{name}(){attribute} {{ ret void }}\n")
    lines.append("...\n")
    return "".join(lines + [_function(x, body) for x, (_, body) in functions.items()])


class Bench:
    def __init__(self, tools: Path, target: Target, folder: Path) -> None:
        self.tools = tools
        self.target = target
        self.folder = folder / str(target)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.llc = [str(tools / "llc"), f"-mtriple={TRIPLE}", *target.options]
        self.rewrites: list[Rewrite] = []
        self.failures: list[Failure] = []

    def compile(
        self, stem: str, functions: dict[str, tuple[Case, str]], *options: str
    ) -> str:
        """Return llc's output. A function that it stops at fails, and is removed."""
        source = self.folder / f"{stem}.mir"
        for _ in range(MOST_CRASHES):
            source.write_text(_module(functions))
            done = subprocess.run(
                [*self.llc, *options, source, "-o", "-"], capture_output=True, text=True
            )
            if done.returncode == 0:
                return done.stdout
            named = re.search(r"function:? +(?:'@)?((?:old|new)\d+)", done.stderr)
            if not named:
                raise Error(f"llc failed for {self.target}: {done.stderr[:2000]}")
            case, _ = functions.pop(named[1])
            dump = re.sub(r"(?m)^( *#\d+ 0x|PLEASE submit|$).*\n", "", done.stderr)
            self.failures.append(Failure(case, self.target, "llc fails:\n" + dump))
        functions.clear()
        return ""

    def apply_rules(self, cases: list[Case], is_ssa: bool) -> None:
        functions = {f"old{n}": (x, x.body) for n, x in enumerate(cases)}
        remarks = self.folder / "remarks.yaml"
        output = self.compile(
            "cases",
            functions,
            f"-run-pass={RULE_PASS[is_ssa]}",
            *("-verify-machineinstrs", "-simplify-mir"),
            f"-pass-remarks-output={remarks}",
        )
        if not functions:
            return
        fired: dict[str, set[int]] = {}
        for name, entry in re.findall(
            r"^Function: +(\w+)\nArgs:\n(?:  .*\n)*?  - Entry: +'(\d+)'",
            remarks.read_text(),
            re.M,
        ):
            fired.setdefault(name, set()).add(int(entry))
        bodies = re.findall(r"^body: +\|\n((?: .*\n|\n)*)", output, re.M)
        for (name, (case, _)), after in zip(functions.items(), bodies, strict=True):
            if name in fired:
                self.rewrites.append(Rewrite(case, after, fired[name]))

    def assemble(self, stem: str, text: str) -> bool:
        """Write STEM.o. An instruction that the assembler refuses fails its case."""
        source = self.folder / f"{stem}.s"
        source.write_text(text)
        done = subprocess.run(
            [str(STOCK_BIN / "llvm-mc"), f"-triple={TRIPLE}", *self.target.options]
            + ["-filetype=obj", source.name, "-o", f"{stem}.o"],
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        if done.returncode == 0:
            return True
        lines = text.splitlines()
        errors = re.findall(r"\.s:(\d+):\d+: error: (.*\n.*)", done.stderr)
        for line, cause in errors[:100]:
            ahead = "\n".join(lines[: int(line)])
            labels = re.findall(r"^(?:old|new)(\d+):", ahead, re.M)
            if labels:
                self.fail(int(labels[-1]), f"it does not assemble: {cause}")
        if not self.failures:
            raise Error(f"llvm-mc failed for {self.target}: {done.stderr[:2000]}")
        return False

    def fail(self, number: int, cause: str) -> None:
        rewrite = self.rewrites[number]
        self.failures.append(Failure(rewrite.case, self.target, cause, rewrite.after))

    def link(self) -> bool:
        """Write the code object, unless something fails on the way."""
        failures = len(self.failures)
        for is_ssa, stem in (True, "ssa"), (False, "post-ra"):
            functions = {}
            for n, each in enumerate(self.rewrites):
                if each.case.entry.is_ssa == is_ssa:
                    functions[f"old{n}"] = each.case, each.case.body
                    functions[f"new{n}"] = each.case, each.after
            options = REST[is_ssa], "-wavefold=false", "-asm-verbose=false"
            text = self.compile(stem, functions, *options) if functions else ""
            # The functions' metadata would hide the kernel's.
            text = re.sub(r"(?s)\.amdgpu_metadata.*", "", text)
            if len(self.failures) > failures or not self.assemble(stem, text):
                return False
        pairs = [
            (f"old{n}", f"new{n}", not x.case.entry.is_ssa)
            for n, x in enumerate(self.rewrites)
        ]
        self.assemble("pairs", driver.table(pairs))
        options = "-wavefold=false", "-O1", "-filetype=obj"
        kernel = driver.kernel(self.target)
        run(*self.llc, *options, "-o", self.folder / "driver.o", stdin=kernel)
        objects = "driver.o", "pairs.o", "ssa.o", "post-ra.o"
        run(self.tools / "ld.lld", "-shared", *objects, "-o", "code", cwd=self.folder)
        return True

    def execute(self, random: Random) -> None:
        """Compare the two sides of each rewrite, in the registers that are read."""
        if not self.rewrites or not self.link():
            return
        data, masks = driver.inputs(self.target, random)
        (self.folder / "in").write_bytes(data)
        size, count = self.target.wave_size, len(self.rewrites)
        run(
            *(self.tools / "wavefold-sim", "run", "code", "--kernel=main"),
            *(f"--grid={driver.TRIALS * size}", f"--block={size}"),
            *("--allow-unwritten", f"--max-steps={2000 * (count + 1)}"),
            *("--arg", "in:in", f"out:out:{8 * driver.TRIALS * count}", f"u32:{count}"),
            cwd=self.folder,
        )
        rows = struct.iter_unpack(
            f"<{driver.TRIALS}Q", (self.folder / "out").read_bytes()
        )
        for number, (rewrite, row) in enumerate(zip(self.rewrites, rows)):
            read = rewrite.case.live_out.union(EXEC)
            watched = {driver.BIT_OF[x]: x for x in sorted(read)}
            any_of = sum(watched)
            for mask, bits in zip(masks, row):
                if bits & any_of:
                    names = ", ".join(f"${x}" for n, x in watched.items() if n & bits)
                    self.fail(number, f"it changes {names} when EXEC is {mask:#x}")
                    break
