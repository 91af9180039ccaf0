"""Small wrong versions of an instruction."""

import random
import re
from typing import Iterator

# Parts of mnemonics that can stand in for each other.
_CONFUSIONS = [
    ("add", "sub"),
    ("addc", "subb"),
    ("mul", "add"),
    ("fmac", "mul"),
    ("min", "max"),
    ("min3", "max3"),
    ("and", "or"),
    ("xor", "or"),
    ("lshl", "lshr"),
    ("lshlrev", "lshrrev"),
    ("ashrrev", "lshlrev"),
    ("lt", "ge"),
    ("gt", "le"),
    ("eq", "ne"),
    ("eq", "lg"),
    ("eq", "neq"),
    ("floor", "ceil"),
    ("rcp", "sqrt"),
    ("exp", "log"),
    ("mov", "not"),
    ("lo", "hi"),
]
_ORDER_MATTERS = re.compile(r"sub|lsh|ashr|cndmask|cselect|bf[ei]|align|_n?[lg][te]_")
_NUMBER = re.compile(r"-?\d+|0x[0-9a-f]+")
_PLAIN_REGISTER = re.compile(r"[vs]\d+")


def _other_opcodes(name: str) -> Iterator[str]:
    words = name.split("_")
    for pair in _CONFUSIONS:
        for old, new in pair, pair[::-1]:
            if old in words:
                yield "_".join(new if word == old else word for word in words)


def _variants(text: str) -> Iterator[tuple[str, str]]:
    name, _, rest = text.partition(" ")
    operands = rest.split(", ")

    def with_operands(changes: dict[int, str]) -> str:
        changed = [changes.get(index, old) for index, old in enumerate(operands)]
        return f"{name} {', '.join(changed)}"

    first = 0 if name.startswith("s_cmp") else 2 if "_co_" in name else 1
    sources = dict(list(enumerate(operands))[first:])
    # max(x, x) is how a value is clamped or made canonical, and min is the same.
    if "_max_" not in name or len({x.split()[0] for x in sources.values()}) > 1:
        for other in _other_opcodes(name):
            yield "opcode", f"{other} {rest}"
    if _ORDER_MATTERS.search(name) and len(sources) >= 2:
        yield "order", with_operands(
            {first: operands[first + 1], first + 1: operands[first]}
        )
    step = 4 if name.startswith("s_load") else 1  # the low bits are ignored
    for index, operand in sources.items():
        if _NUMBER.fullmatch(operand):
            value = int(operand, 0)
            # The last bit of a float constant is often rounded away.
            wrong = value ^ 1 << 22 if "_f32" in name and value > 64 else value + step
            yield "constant", with_operands({index: str(wrong)})
        elif _PLAIN_REGISTER.fullmatch(operand):
            neighbour = f"{operand[0]}{int(operand[1:]) ^ 1}"
            yield "register", with_operands({index: neighbour})
            if re.search(r"_f(16|32|64)", name):
                yield "negation", with_operands({index: f"-{operand}"})


def candidates(text: str, chooser: random.Random) -> list[tuple[str, str]]:
    """Return (kind, assembly) pairs in random order; not all will assemble.

    Empty assembly stands for deleting the instruction.
    """
    halves = text.split(" :: ")
    found = [("deletion", "")]
    for index, half in enumerate(halves):
        for kind, variant in _variants(half):
            if variant != half:
                changed = [*halves[:index], variant, *halves[index + 1 :]]
                found.append((kind, " :: ".join(changed)))
    chooser.shuffle(found)
    return found
