"""beside_host.py SOURCE FOLDER CONFIG...: compare the simulator with the host.

SOURCE is OpenCL that uses TEST from beside_host.h. It is built for the host, and
for the GPU with each CONFIG: an mcpu and clang flags, joined by commas. Every test
gets the same inputs, edge values of all types first, and must give the same bits.
"""

import ctypes
import random
import re
import struct
import subprocess
import sys
from pathlib import Path

INPUTS, OUTPUTS = 3, 32  # 64-bit words for each work-item
ITEMS = 1500  # not a whole number of waves


def edge_values():
    values = [0, 1, 2, 31, 32, 63, 64]
    for bits in 8, 16, 24, 32, 64:
        values += [2 ** (bits - 1) - 1, 2 ** (bits - 1), 2**bits - 1]
    for bits, mantissa in (16, 10), (32, 23), (64, 52):
        infinity = 2 ** (bits - 1) - 2**mantissa
        one = infinity >> 1 & infinity
        values += [2**mantissa - 1, 2**mantissa, one, one + 1, infinity - 1, infinity]
        values += [one + 2 ** (bits - 1), infinity + 2 ** (mantissa - 1)]
    return values


def make_inputs():
    chooser = random.Random(0)
    edges = edge_values()

    def value():
        number = chooser.uniform(-1, 1) * 2 ** chooser.randint(-4, 12)
        packed = struct.pack(chooser.choice(["<e6x", "<f4x", "<d"]), number)
        plain = int.from_bytes(packed, "little")
        return chooser.choice([chooser.choice(edges), plain, chooser.getrandbits(64)])

    rows = [(a, b, value()) for a in edges for b in chooser.sample(edges, 12)]
    rows += [(value(), value(), value()) for _ in range(ITEMS - len(rows))]
    return rows


def main():
    source, folder, *configs = sys.argv[1:]
    folder = Path(folder).absolute()
    folder.mkdir(exist_ok=True)
    tests = re.findall(r"^\w*TEST\((\w+)", Path(source).read_text(), re.M)
    assert tests and configs
    rows = make_inputs()
    inputs = b"".join(struct.pack(f"<{INPUTS}Q", *row) for row in rows)
    (folder / "in").write_bytes(inputs)
    clang = ["clang", "-xcl", "-cl-std=CL2.0", "-ffp-contract=off", source]
    clang += ["-include", Path(__file__).with_suffix(".h")]
    clang += ["-cl-fp32-correctly-rounded-divide-sqrt"]

    library = folder / "host.so"
    subprocess.run(
        [*clang, "-O1", "-shared", "-fPIC", "-lm", "-o", library], check=True
    )
    expected = {}
    for test in tests:
        result = (ctypes.c_uint64 * (ITEMS * OUTPUTS))()
        getattr(ctypes.CDLL(str(library)), test)(inputs, result, ITEMS)
        assert any(result), f"{test} computes nothing"
        expected[test] = list(result)

    failures = 0
    for config in configs:
        mcpu, *flags = config.split(",")
        gpu = ["--target=amdgcn-amd-amdhsa", f"-mcpu={mcpu}", "-nogpulib", "-O2"]
        subprocess.run([*clang, *gpu, *flags, "-o", folder / "code"], check=True)
        for test in tests:
            command = ["wavefold-sim", "run", "code", f"--kernel={test}"]
            command += [f"--grid={ITEMS}", "--block=128", "--arg=in:in"]
            command += [f"--arg=out:out:{8 * ITEMS * OUTPUTS}"]
            subprocess.run(command, cwd=folder, check=True)
            actual = memoryview((folder / "out").read_bytes()).cast("Q")
            wrong = {}
            for index, (got, wanted) in enumerate(zip(actual, expected[test])):
                if got != wanted:
                    row = " ".join(map(hex, rows[index // OUTPUTS]))
                    wrong[index % OUTPUTS] = f"{got:#x}, not {wanted:#x}, for {row}"
            for output, text in sorted(wrong.items()):
                print(f"{config}: {test}: output {output} is {text}")
            failures += len(wrong)
    return failures > 0


sys.exit(main())
