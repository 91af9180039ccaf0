"""The arg_in and arg_out lines of a test header."""

import random
import re
from dataclasses import dataclass

from wavefold.piglit.values import Tolerance, Type, parse_float, parse_integer
from wavefold.process import Error

_ARGUMENT = re.compile(
    r"(?:buffer (?P<element>\w+) ?\[(?P<length>\d+)\]|(?P<type>\w+)) (?P<values>.+?)"
    r"(?: tolerance (?P<tolerance>\S+)(?P<ulp> ulp)?)?"
)


@dataclass(frozen=True)
class Data:
    """A value, or a buffer of values."""

    type: Type
    is_buffer: bool
    size: int
    contents: bytes | None  # None stands for NULL
    tolerance: Tolerance

    def mismatch(self, actual: bytes) -> str | None:
        """Describe how a buffer differs from these expected contents, if it does."""
        assert self.contents is not None
        if len(actual) < self.size:
            return f"has {len(actual)} bytes, expected {self.size}"
        got = self.type.unpack(actual[: self.size])
        expected = self.type.unpack(self.contents)
        wrong = [
            index
            for index, pair in enumerate(zip(got, expected))
            if not self.type.matches(*pair, self.tolerance)
        ]
        if not wrong:
            return None
        first, allowed = wrong[0], self.tolerance
        within = f" within {allowed.amount}{' ulp' if allowed.in_ulps else ''}"
        return (
            f"[{first}] is {got[first]}, expected {expected[first]}"
            f"{within if allowed.amount else ''} ({len(wrong)} of {len(got)} differ)"
        )


@dataclass(frozen=True)
class Opaque:
    """An image or a sampler, which the simulator cannot be given."""

    kind: str


Argument = Data | Opaque


def parse(text: str, is_output: bool) -> tuple[int, Argument]:
    """Return the position of an argument, and the argument."""
    index, _, rest = " ".join(text.split()).partition(" ")
    if not index.isdecimal():
        raise Error(f"'{index}' is not the index of an argument")
    if (kind := rest.partition(" ")[0]) in ("image", "sampler"):
        return int(index), Opaque(kind)
    match = _ARGUMENT.fullmatch(rest)
    if not match or match["type"] == "buffer":
        raise Error("expected 'INDEX TYPE VALUES' or 'INDEX buffer TYPE[N] VALUES'")
    is_buffer = bool(match["element"])
    type_ = Type.parse(match["element"] or match["type"])
    length = int(match["length"] or 1)
    words = match["values"].split()
    if is_output and (not is_buffer or words[0].lower() in ("null", "random")):
        raise Error("an output must be a buffer with expected values")
    if match["tolerance"] and not is_output:
        raise Error("only an output can have a tolerance")
    contents = _contents(type_, length, words)
    tolerance = _tolerance(type_, match["tolerance"] or "0", bool(match["ulp"]))
    return int(index), Data(type_, is_buffer, type_.size * length, contents, tolerance)


def _contents(type_: Type, length: int, words: list[str]) -> bytes | None:
    keyword, count = words[0].lower(), length * type_.width
    if keyword == "null" and len(words) == 1:
        return None
    if keyword == "random" and len(words) == 1:
        return random.Random(0).randbytes(type_.size * length)
    if keyword == "repeat" and len(words) > 1:
        pattern = [type_.number(word) for word in words[1:]]
        return type_.pack((pattern * (count // len(pattern) + 1))[:count])
    if len(words) != count:
        raise Error(f"expected {count} values, found {len(words)}")
    return type_.pack([type_.number(word) for word in words])


def _tolerance(type_: Type, text: str, in_ulps: bool) -> Tolerance:
    if in_ulps and not type_.is_float:
        raise Error("a tolerance in ulp needs a floating-point type")
    if type_.is_float and not in_ulps:
        return Tolerance(parse_float(text))
    return Tolerance(parse_integer(text), in_ulps)
