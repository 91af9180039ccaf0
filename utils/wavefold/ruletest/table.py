"""The compiler's rules, as `wavefold-prove --export` prints them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wavefold.process import run
from wavefold.ruletest.target import TARGETS, Target

DST, FLAG_OUT, SRC0, SRC1, SRC2, FLAG_IN = range(6)
RESULTS = (DST, FLAG_OUT)
SOURCES = (SRC0, SRC1, SRC2, FLAG_IN)

# A variable such as "$x", a number, "exec", or "?" for what is unread or computed.
Part = str | int


@dataclass(frozen=True)
class Field:
    """An explicit operand of an encoding."""

    role: str
    register_class: str
    takes_inline: bool
    takes_literal: bool
    early_clobber: bool


@dataclass
class Encoding:
    name: str
    size: int
    is_packed: bool
    operands: list[Field]
    reads: list[str]
    writes: list[str]
    processors: list[str]


@dataclass
class Op:
    name: str
    kind: str
    types: list[str]  # of the result and the three sources
    encodings: list[Encoding]

    def type_of(self, slot: int) -> str:
        return self.types[max(slot - 1, 0)]

    def words(self, slot: int, target: Target) -> int:
        if slot in (FLAG_OUT, FLAG_IN):
            return target.mask_words if self.kind == "vector" else 1
        return 2 if self.type_of(slot) in ("i64", "f64", "v2i32", "v2f32") else 1

    def encodings_on(self, target: Target) -> list[Encoding]:
        return [x for x in self.encodings if target.mcpu in x.processors]


@dataclass
class Instruction:
    op: Op
    clamp: bool
    operands: list[list[Part]]  # by slot: none, one, or the two halves of a pair
    modifiers: list[int]


@dataclass(frozen=True)
class Variable:
    name: str
    kind: str
    bits: int
    match_writes: bool
    replacement_writes: bool

    def words(self, target: Target) -> int:
        return (self.bits + 31) // 32 or target.mask_words


@dataclass
class Entry:
    """A record of a rule file, with one order of its commutative operands."""

    index: int
    name: str
    file: str
    line: int
    is_ssa: bool
    wave_size: int
    variables: dict[str, Variable]
    match: list[Instruction]
    replacement: list[Instruction]
    accepted: list[list[int]]  # values for the constants that satisfy the guards
    refused: list[list[int]]
    record: int  # the index of the record's first entry

    def __str__(self) -> str:
        ops = " ".join(x.op.name for x in self.match)
        return f"{self.file}:{self.line}: rule '{self.name}' ({ops})"

    def can_match(self, target: Target) -> bool:
        sizes = (0, target.wave_size)
        return self.wave_size in sizes and _has_all(target, self.match)

    def can_apply(self, target: Target) -> bool:
        return self.can_match(target) and _has_all(target, self.replacement)

    def is_kept(self, name: Part) -> bool:
        """Whether the program may read this result of the match afterwards."""
        root = self.match[-1].operands
        return name in self.variables and (
            name in root[DST] + root[FLAG_OUT]
            or self.variables[str(name)].replacement_writes
        )


def _has_all(target: Target, side: list[Instruction]) -> bool:
    return all(x.op.encodings_on(target) or not x.op.encodings for x in side)


def _op(data: dict[str, Any]) -> Op:
    encodings = [
        Encoding(**x | {"operands": [Field(**y) for y in x["operands"]]})
        for x in data["encodings"]
    ]
    return Op(data["name"], data["kind"], data["types"], encodings)


def load(prover: Path, pattern: str) -> list[Entry]:
    processors = ",".join(dict.fromkeys(x.mcpu for x in TARGETS))
    table = json.loads(run(prover, f"--export={processors}", f"--filter={pattern}"))
    ops = [_op(x) for x in table["ops"]]
    entries = []
    records: dict[str, int] = {}
    for data in table["entries"]:
        # The entries of a record differ only in the order of sources.
        shape = [(x["op"], sorted(map(str, x["operands"]))) for x in data["match"]]
        record = records.setdefault(
            str(data | {"index": 0, "match": shape}), data["index"]
        )
        for side in "match", "replacement":
            data[side] = [Instruction(**x | {"op": ops[x["op"]]}) for x in data[side]]
        data["variables"] = {x["name"]: Variable(**x) for x in data["variables"]}
        entries.append(Entry(**data, record=record))
    return entries
