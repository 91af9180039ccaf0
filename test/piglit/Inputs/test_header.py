"""Parsing test headers."""

import struct
import tempfile
import unittest
from pathlib import Path

from wavefold.piglit import arguments, device, header, suite
from wavefold.process import Error

PROGRAM = """\
// A comment before the header.
/*!
[config]
name: not the name of a case   # a comment
kernel_name: shared
dimensions: 2
global_size: 6 4 0
local_size: 3 2 0
build_options: -D A=1 -cl-denorms-are-zero
require_device_extensions: cl_khr_fp64 cl_khr_fp16
clc_version_min: 11

[test]
name: a: b || c
arg_out: 0 buffer uchar[4] 1 2 \\  # continued
                           3 4

[test]
name: a: b || c
kernel_name: own
local_size: NULL
global_offset: 9 8 0
expect_test_fail: true

[test]
!*/
kernel void shared() {}
"""


def load(text, suffix=".cl", **how):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.inc").write_text("included source")
        path = Path(folder, f"p{suffix}")
        path.write_text(text, **how)
        return header.load(path, "p")


def contents(text):
    return arguments.parse(f"0 {text}", is_output=False)[1].contents


class Headers(unittest.TestCase):
    def test_config_gives_defaults(self):
        for how in {}, {"encoding": "utf-8-sig", "newline": "\r\n"}:
            program = load(PROGRAM, **how)
            first, second, third = program.cases
            self.assertEqual(program.source, PROGRAM)
            self.assertEqual(
                program.build_options, ["-D", "A=1", "-cl-denorms-are-zero"]
            )
            self.assertEqual(program.extensions, ["cl_khr_fp64", "cl_khr_fp16"])
            self.assertEqual(program.version_min, 11)
            self.assertEqual(
                [(x.name, x.kernel, x.local_size) for x in program.cases],
                [
                    ("p:a: b || c", "shared", (3, 2, 0)),
                    ("p:a: b || c #2", "own", None),
                    ("p:3", "shared", (3, 2, 0)),
                ],
            )
            self.assertEqual(first.outputs[0].contents, b"\1\2\3\4")
            self.assertEqual(second.global_offset, (9, 8, 0))
            self.assertEqual((second.expect_fail, third.expect_fail), (True, False))
            self.assertEqual(third.outputs, {})

    def test_program_test_files(self):
        named = load("[config]\nprogram_source_file: kernels.inc", ".program_test")
        self.assertEqual(named.source, "included source")
        self.assertEqual([x.name for x in named.cases], ["p:build"])
        inline = load(
            "[config]\n[program source]\n#define A\n[test]\nkernel_name: k",
            ".program_test",
        )
        self.assertEqual(inline.source, "#define A\n")
        self.assertEqual(inline.cases[0].kernel, "k")

    def test_errors_name_the_line(self):
        for old, new, message in [
            ("dimensions: 2", "colour: 2", r"p.cl:6: colour: not a key of \[config\]"),
            ("6 4 0", "6 4", "p.cl:7: global_size: expected three numbers"),
            ("6 4 0", "6 0 0", "p.cl:13: the test needs .* positive sizes"),
            ("  3 4", "  3", "p.cl:15: arg_out: expected 4 values, found 3"),
            ("arg_out: 0", "arg_out: 1", "p.cl:13: the test has no argument 0"),
            ("kernel_name: shared", "", "p.cl:13: the test has no kernel_name"),
            ("[config]", "[test]", r"p.cl:3: \[config\] must come first"),
            ("true", "maybe", "p.cl:23: expect_test_fail: 'maybe' is neither"),
            ("/*!", "/*", "there is no .* header"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(Error, message):
                load(PROGRAM.replace(old, new))


class Arguments(unittest.TestCase):
    def test_contents(self):
        for text, expected in [
            ("buffer char[4] -1 0xff 010 256", b"\xff\xff\x08\0"),
            ("ulong 0XFFFFFFFFFFFFFFFE", b"\xfe" + b"\xff" * 7),
            ("buffer uchar3[2] 1 2 3 4 5 6", b"\1\2\3\0\4\5\6\0"),
            ("buffer uchar3[2] repeat 1 2", b"\1\2\1\0\2\1\2\0"),
            ("short2 1 -2", b"\1\0\xfe\xff"),
            ("half3 1.0 -0.0 0x1p16", struct.pack("<4H", 0x3C00, 0x8000, 0x7C00, 0)),
            ("float 0x1.8p-148", struct.pack("<I", 3)),
            ("float2 -INF nan", struct.pack("<2I", 0xFF800000, 0x7FC00000)),
            ("float -1e39", struct.pack("<I", 0xFF800000)),
            ("double 0x10", struct.pack("<d", 16)),
            ("buffer int[2] NULL", None),
        ]:
            with self.subTest(text):
                self.assertEqual(contents(text), expected)

    def test_random_is_repeatable(self):
        data = contents("buffer int3[5] random")
        self.assertEqual(len(data), 80)
        self.assertGreater(len(set(data)), 40)
        self.assertEqual(data, contents("buffer int3[5] random"))

    def test_errors(self):
        for text, message in [
            ("0 int 1", "an output must be a buffer"),
            ("0 buffer int[1] NULL", "an output must be a buffer"),
            ("0 buffer int5[1] 1", "unknown type 'int5'"),
            ("0 buffer int[1] 1.5", "'1.5' is not an integer"),
            ("0 buffer float[1] one", "'one' is not a number"),
            ("0 buffer int[1] 1 tolerance 1 ulp", "needs a floating-point type"),
            ("0 buffer int 1", "expected 'INDEX TYPE VALUES'"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(Error, message):
                arguments.parse(text, is_output=True)


class Choices(unittest.TestCase):
    def test_group_size_divides_the_grid(self):
        self.assertEqual(device.group_size((700,)), (175,))
        self.assertEqual(device.group_size((16, 24, 3)), (16, 12, 1))

    def test_sample_covers_every_folder(self):
        programs = [header.Program(f"a/{i:02}", Path("a")) for i in range(23)]
        programs.append(header.Program("b/only", Path("b")))
        self.assertEqual(
            [x.name for x in suite.sample(programs[::-1])],
            ["a/00", "a/11", "a/22", "b/only"],
        )


unittest.main()
