"""OpenCL types and the values of test headers: parsing, layout and comparison."""

import math
import re
import struct
import sys
from dataclasses import dataclass
from typing import Sequence

from wavefold.process import Error

Number = int | float

# For each scalar type: the simulator's name for it, and its struct code.
_SCALARS = {
    "char": ("i8", "b"),
    "uchar": ("u8", "B"),
    "short": ("i16", "h"),
    "ushort": ("u16", "H"),
    "int": ("i32", "i"),
    "uint": ("u32", "I"),
    "long": ("i64", "q"),
    "ulong": ("u64", "Q"),
    "half": ("f16", "e"),
    "float": ("f32", "f"),
    "double": ("f64", "d"),
}
# Fraction bits, and the smallest normal number.
_FLOATS = {"e": (10, 2.0**-14), "f": (23, 2.0**-126), "d": (52, sys.float_info.min)}


@dataclass(frozen=True)
class Tolerance:
    amount: Number = 0
    in_ulps: bool = False


@dataclass(frozen=True)
class Type:
    simulator_name: str
    code: str
    width: int

    @staticmethod
    def parse(text: str) -> "Type":
        match = re.fullmatch(r"([a-z]+)(2|3|4|8|16)?", text)
        if not match or match[1] not in _SCALARS:
            raise Error(f"unknown type '{text}'")
        return Type(*_SCALARS[match[1]], int(match[2] or 1))

    @property
    def is_float(self) -> bool:
        return self.code in _FLOATS

    @property
    def size(self) -> int:
        return struct.calcsize(self._layout)

    @property
    def _layout(self) -> str:
        """A vector of three takes the room of four."""
        padding = struct.calcsize(f"<{self.code}") if self.width == 3 else 0
        return f"<{self.width}{self.code}{padding}x"

    def number(self, text: str) -> Number:
        """Convert as C does: integers wrap, and floats round or overflow."""
        scalar = f"<{self.code}"
        if self.is_float:
            value = parse_float(text)
            try:
                data = struct.pack(scalar, value)
            except OverflowError:
                return math.copysign(math.inf, value)
        else:
            size = struct.calcsize(scalar)
            data = (parse_integer(text) % 256**size).to_bytes(size, "little")
        converted: Number = struct.unpack(scalar, data)[0]
        return converted

    def pack(self, numbers: Sequence[Number]) -> bytes:
        pack = struct.Struct(self._layout).pack
        starts = range(0, len(numbers), self.width)
        return b"".join(pack(*numbers[i : i + self.width]) for i in starts)

    def unpack(self, data: bytes) -> list[Number]:
        return [x for vector in struct.iter_unpack(self._layout, data) for x in vector]

    def matches(self, actual: Number, expected: Number, tolerance: Tolerance) -> bool:
        """Any NaN matches any other, and the two zeros match."""
        if math.isnan(expected):
            return math.isnan(actual)
        if math.isinf(expected):
            return actual == expected
        unit = self._ulp(expected) if tolerance.in_ulps else 1
        return abs(actual - expected) <= tolerance.amount * unit

    def _ulp(self, value: float) -> float:
        """The distance to the next number further from zero."""
        fraction_bits, smallest_normal = _FLOATS[self.code]
        exponent = math.frexp(max(abs(value), smallest_normal))[1] - 1
        return math.ldexp(1, exponent - fraction_bits)


def parse_integer(text: str) -> int:
    match = re.fullmatch(r"[-+]?(?:(0[xX][0-9a-fA-F]+)|(0[0-7]*)|[1-9][0-9]*)", text)
    if not match:
        raise Error(f"'{text}' is not an integer")
    return int(text, 16 if match[1] else 8 if match[2] else 10)


def parse_float(text: str) -> float:
    try:
        return float.fromhex(text) if "x" in text.lower() else float(text)
    except OverflowError:
        return -math.inf if text.startswith("-") else math.inf
    except ValueError:
        raise Error(f"'{text}' is not a number") from None
