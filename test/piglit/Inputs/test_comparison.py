"""Comparing a buffer with what a header expects."""

import math
import struct
import unittest

from wavefold.piglit import arguments


def mismatch(expected, layout, *actual):
    _, data = arguments.parse(f"0 buffer {expected}", is_output=True)
    return data.mismatch(struct.pack(f"<{layout}", *actual))


class Comparison(unittest.TestCase):
    def test_limits(self):
        """Each row has a value that just matches, and one that just does not."""
        for expected, layout, good, bad in [
            ("ulong[1] 0xffffffffffffffff", "Q", 2**64 - 1, 2**64 - 2),
            ("int[1] -1 tolerance 2", "i", 1, 2),
            ("uchar[1] 0 tolerance 1", "B", 1, 255),
            ("float[1] 0.1", "f", 0.1, 0.10000001),
            ("float[1] 0.0", "f", -0.0, 1e-45),
            ("float[1] 1.0 tolerance 0.25", "f", 0.75, 1.2500001),
            ("float[1] 1.0 tolerance 2 ulp", "I", 0x3F800002, 0x3F800003),
            ("float[1] -3.0 tolerance 1 ulp", "I", 0xC03FFFFF, 0xC03FFFFE),
            ("float[1] 0.0 tolerance 3 ulp", "I", 0x80000003, 4),
            ("half[1] 1.0 tolerance 1 ulp", "H", 0x3C01, 0x3C02),
            ("double[1] 1.0 tolerance 1 ulp", "d", 1 + 2**-52, 1 + 2**-51),
            ("float[1] nan tolerance 9 ulp", "I", 0xFFC00123, 0),
            ("float[1] inf tolerance 9 ulp", "I", 0x7F800000, 0x7F7FFFFF),
            ("float[1] -inf", "f", -math.inf, math.inf),
            ("float[1] 1.0 tolerance 1e30", "f", 1e29, math.nan),
        ]:
            with self.subTest(expected):
                self.assertIsNone(mismatch(expected, layout, good))
                self.assertIsNotNone(mismatch(expected, layout, bad))

    def test_padding_is_ignored(self):
        expected = "char3[2] 1 2 3 4 5 6"
        self.assertIsNone(mismatch(expected, "8b", 1, 2, 3, 99, 4, 5, 6, 99))
        self.assertEqual(
            mismatch(expected, "8b", 1, 2, 3, 0, 4, -5, 7, 0),
            "[4] is -5, expected 5 (2 of 6 differ)",
        )

    def test_short_output(self):
        self.assertEqual(mismatch("int[2] 1 2", "i", 1), "has 4 bytes, expected 8")


unittest.main()
