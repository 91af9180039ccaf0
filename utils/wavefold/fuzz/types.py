"""The IR types that kernels use, and the bit patterns worth trying in each."""

import struct
from dataclasses import dataclass, replace
from random import Random


@dataclass(frozen=True)
class Type:
    kind: str  # "i" or "f"
    bits: int  # of one element
    count: int = 1

    def __str__(self) -> str:
        name = f"i{self.bits}"
        if self.is_float:
            name = {16: "half", 32: "float", 64: "double"}[self.bits]
        return name if self.count == 1 else f"<{self.count} x {name}>"

    @property
    def is_float(self) -> bool:
        return self.kind == "f"

    @property
    def size(self) -> int:
        return self.bits * self.count

    @property
    def element(self) -> "Type":
        return replace(self, count=1)

    @property
    def suffix(self) -> str:
        """The type as the name of an intrinsic spells it."""
        return f"{f'v{self.count}' if self.count > 1 else ''}{self.kind}{self.bits}"


I1, I8, I16, I32, I64 = (Type("i", bits) for bits in (1, 8, 16, 32, 64))
F16, F32, F64 = (Type("f", bits) for bits in (16, 32, 64))
V4I8, V2I16, V2I32 = Type("i", 8, 4), Type("i", 16, 2), Type("i", 32, 2)
V2F16, V2F32 = Type("f", 16, 2), Type("f", 32, 2)

INTEGERS = (I8, I16, I32, I64)
FLOATS = (F16, F32, F64)
INTEGER_VECTORS = (V2I16, V2I32)
FLOAT_VECTORS = (V2F16, V2F32)
VECTORS = (V4I8, *INTEGER_VECTORS, *FLOAT_VECTORS)
DATA = (*INTEGERS, *FLOATS, *VECTORS)

_PACKING = {16: "<e", 32: "<f", 64: "<d"}
_MANTISSA_BITS = {16: 10, 32: 23, 64: 52}


def float_bits(bits: int, number: float) -> int:
    return int.from_bytes(struct.pack(_PACKING[bits], number), "little")


def literal(element: Type, pattern: int) -> str:
    """A bit pattern as IR spells it."""
    pattern &= (1 << element.bits) - 1
    if element == I1:
        return "true" if pattern else "false"
    if not element.is_float:
        return str(pattern - (pattern >> (element.bits - 1) << element.bits))
    if element == F16:
        return f"0xH{pattern:04X}"
    if element == F32:
        pattern = float_bits(64, struct.unpack("<f", pattern.to_bytes(4, "little"))[0])
    return f"0x{pattern:016X}"


def edge_integer(random: Random, bits: int) -> int:
    """Inline constants and their neighbours, masks, single bits and odd halves."""
    half = bits // 2
    match random.randrange(10):
        case 0 | 1:
            pattern = random.choice((0, 0, -1, -1, 1))
        case 2:
            pattern = random.randint(-17, 65)
        case 3:
            pattern = (1 << random.randrange(bits)) ^ random.choice((0, -1))
        case 4:
            width = random.choice((7, 8, 15, 16, 23, 24, 31, 32, bits - 1))
            pattern = random.choice((1, -1)) * (1 << width) - random.randrange(2)
        case 5 if bits >= 16:
            pattern = edge_integer(random, half) * (1 + (1 << half))
        case 6 | 7 if bits >= 16:
            pattern = edge_integer(random, half) << half | edge_integer(random, half)
        case 8 if bits >= 16:
            pattern = edge_float(random, bits)
        case _:
            pattern = random.getrandbits(bits)
    return pattern & ((1 << bits) - 1)


def edge_float(random: Random, bits: int) -> int:
    """Any number, or now and then an infinity or a quiet NaN."""
    mantissa = _MANTISSA_BITS[bits]
    infinity = float_bits(bits, float("inf"))
    roll = random.randrange(32)
    if roll == 0:
        pattern = random.choice((infinity, infinity | 1 << (mantissa - 1)))
    elif roll < 3:
        pattern = random.choice((1, (1 << mantissa) - 1, 1 << mantissa, infinity - 1))
    elif roll < 15:
        inline = 0.0, 0.5, 1.0, 2.0, 4.0, 0.15915494309189532
        pattern = float_bits(bits, random.choice(inline))
    elif roll < 18:
        pattern = edge_integer(random, bits) % infinity
    else:
        pattern = float_bits(bits, random.random() * random.choice((1, 2, 300)))
    return pattern | (random.random() < 0.35) << (bits - 1)


def edge_pattern(random: Random, element: Type) -> int:
    return (edge_float if element.is_float else edge_integer)(random, element.bits)


def is_denormal(element: Type, pattern: int) -> bool:
    magnitude = pattern & ((1 << (element.bits - 1)) - 1)
    return element.is_float and 0 < magnitude < 1 << _MANTISSA_BITS[element.bits]
