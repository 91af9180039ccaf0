"""Holds the profiles of profile.cl against what can be worked out by hand."""

import json
import subprocess
import sys

cdna, rdna, dies = sys.argv[1:]


def profile(code, kernel, grid, number, jobs=2):
    launch = f"--kernel={kernel}", f"--grid={grid}", "--block=256", f"-j{jobs}"
    arguments = "--arg", f"out:/dev/null:{1 << 32}", f"u32:{number}"
    command = "wavefold-sim", "profile", code, "--json", *launch, *arguments
    return json.loads(subprocess.check_output(command))


def cycles_a_step(code, grid):
    short, long = (profile(code, "chain", grid, x)["cycles"] for x in (1000, 3000))
    return (long - short) / 2000


def near(value, expected):
    assert expected <= value <= 1.2 * expected, (value, expected)


# One wave waits for each result. Many fill the unit, which is then the limit.
near(cycles_a_step(cdna, 256), 4)
near(cycles_a_step(rdna, 256), 5)
near(cycles_a_step(cdna, 104 * 4 * 8 * 64), 8 * 4)
near(cycles_a_step(rdna, 48 * 4 * 16 * 32), 16)

for code in cdna, rdna:
    spread, same_bank, odd = (profile(code, "banks", 1 << 22, x) for x in (1, 32, 33))
    assert same_bank["busy"]["LDS"] > 0.95
    assert same_bank["cycles"] > 10 * spread["cycles"]
    assert odd["cycles"] == spread["cycles"]

    dense, sparse = (profile(code, "copy", 1 << 25, x) for x in (1, 16))
    assert sparse["busy"]["outer memory"] > 0.8
    assert sparse["cycles"] > 4 * dense["cycles"]
    assert profile(code, "copy", 1 << 25, 1, jobs=1) == dense

# Groups on two dies each fetch the whole of a line that they share.
for code, least, most in (cdna, 1, 1.01), (dies, 1.3, 2):
    halves, whole = (profile(code, "pieces", 1 << 23, x)["cycles"] for x in (16, 32))
    assert least <= halves / whole <= most, halves / whole
