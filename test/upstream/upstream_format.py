"""Runs one upstream test, allowing for the output that the fork's fixes change."""

import fcntl
import hashlib
import json
import re
from pathlib import Path

import lit.formats
import lit.Test
import lit.TestRunner

LLC = r"(?<![\w./-])llc(?![\w.-])"
# Two cures of hazards change hundreds of tests, which would all lose their checks.
AS_UPSTREAM = "-wavefold-vopd-hazards=false -wavefold-sgpr-hazards=false"
AS_UPSTREAM += " -wavefold-call-hazards=false"
FORK = [(LLC, f"llc -wavefold=false {AS_UPSTREAM}")]
KEEP = Path(__file__).resolve().parent / "Inputs/keep"
FILECHECK = r"\bFileCheck\b"
# Without its checks, a test still has to compile, and what it compiles to verify.
VERIFIED = (LLC, "llc -wavefold=false -verify-machineinstrs")
UNCHECKED = [VERIFIED, (FILECHECK, f"'{KEEP}' /dev/null")]
OPTIMIZED = [(LLC, "llc -verify-machineinstrs"), *UNCHECKED[1:]]
# What each word after a name in changed.txt does to the test's commands.
CRASH = r"\bnot --crash\b"
WORDS = {
    "no-crash": (CRASH, "not"),
    "compiles": (CRASH, ""),
    "cypress": (r"(?=-mtriple=r600)", "-mcpu=cypress "),
    "bad-r600": (r"(?=-mtriple=r600)", "-verify-machineinstrs=0 "),
}


def read_changed(path, tests):
    """Map each listed test, indented below its reason, to the words after it."""
    changed = {}
    reason = None
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if not line.strip():
            reason = None
        elif re.match(r"[^\s#]", line):
            reason = line
        elif not line.startswith("#"):
            name, *words = line.split()
            if not reason or not (tests / name).is_file():
                problem = "does not exist" if reason else "has no reason above it"
                raise ValueError(f"{path}:{number}: {name} {problem}")
            changed[name] = words
    return changed


def digest(output, test):
    """Folders, addresses and backtraces differ between runs, and are left out."""
    backtrace = rb"^PLEASE submit a bug.*\n(?:(?: *#?\d|Stack dump).*\n)*"
    output = re.sub(rb"(?m)" + backtrace + rb"|\(0x[0-9a-f]{12}\)$", b"", output)
    for folder in test.suite.source_root, test.suite.exec_root:
        output = output.replace(folder.encode(), b"")
    return hashlib.sha256(output).hexdigest()[:16]


class UpstreamTest(lit.formats.ShTest):
    def __init__(self, changed, pins, repin):
        """The file pins maps each changed test to the digest of its output."""
        super().__init__(execute_external=True)
        self.changed = changed
        self.pins = pins
        self.repin = repin

    def is_pinned(self, name, found):
        with open(self.pins, "r+" if self.repin else "r") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            pins = json.load(file)
            if self.repin:
                pins[name] = found
                listed = {x: pins[x] for x in sorted(pins) if x in self.changed}
                file.seek(0)
                file.write(json.dumps(listed, indent=2) + "\n")
                file.truncate()
        return pins.get(name) == found

    def execute(self, test, lit_config):
        def run(substitutions):
            return lit.TestRunner.executeShTest(test, lit_config, True, substitutions)

        result = run(FORK)
        name = "/".join(test.path_in_suite)
        if name not in self.changed:
            return result
        if result.code != lit.Test.FAIL:
            message = "changed.txt lists this test, but its output is upstream's"
            return lit.Test.Result(lit.Test.FAIL, message)
        kept = Path(f"{lit.TestRunner.getTempPaths(test)[1]}.output")
        kept.write_bytes(b"")
        outcome = [WORDS[word] for word in self.changed[name]]
        result = run([*outcome, VERIFIED, (FILECHECK, f"'{KEEP}' '{kept}'")])
        if result.code != lit.Test.PASS:
            return result
        if not self.is_pinned(name, digest(kept.read_bytes(), test)):
            message = f"{kept} is not the pinned output. If it is right, run with -Dpin"
            return lit.Test.Result(lit.Test.FAIL, message)
        return result


class OptimizedInput(lit.formats.ShTest):
    """What verifies with the optimisations off must verify with them on."""

    def __init__(self):
        super().__init__(execute_external=True)

    def execute(self, test, lit_config):
        def run(substitutions):
            return lit.TestRunner.executeShTest(test, lit_config, True, substitutions)

        result = run(OPTIMIZED)
        # A test that is expected to fail says nothing either way.
        expected_to_fail, test.xfails = test.isExpectedToFail(), []
        if expected_to_fail or (
            result.code == lit.Test.FAIL and run(UNCHECKED).code == lit.Test.FAIL
        ):
            return lit.Test.Result(lit.Test.UNSUPPORTED, "fails without them too")
        return result
