"""A kernel as a tree of statements.

Each statement is defined for all values of its operands. So any value can stand in
for another of its type that is no more uniform, which is what the reducer relies on.
"""

from dataclasses import dataclass, replace
from typing import Iterator, Mapping

from wavefold.fuzz.types import Type, literal


@dataclass(frozen=True)
class Value:
    text: str  # a name or a constant
    type: Type
    uniform: bool = True


def constant(type: Type, *patterns: int) -> Value:
    """One bit pattern for each element, or one for all."""
    texts = [literal(type.element, pattern) for pattern in patterns]
    if type.count == 1:
        return Value(texts[0], type)
    texts *= type.count // len(texts)
    return Value(f"<{', '.join(f'{type.element} {x}' for x in texts)}>", type)


@dataclass(frozen=True)
class Statement:
    results: tuple[Value, ...]
    operands: tuple[Value, ...]
    blocks: tuple["Block", ...] = ()


Block = tuple[Statement, ...]


@dataclass(frozen=True)
class Operation(Statement):
    """Lines of IR, in which $r is the result and $0 to $9 are the operands.

    One without a result has an effect.
    """

    gpu: str = ""
    host: str = ""


class Branch(Statement):
    """Two blocks. The operands are the condition, then two for each result."""


class Loop(Statement):
    """Two blocks, with an exit after each. The first block's values are live out.

    The results are the counter and the carried values. The operands are the trip
    count modulo 4, the condition of the first exit, then each carried value's start
    and successor.
    """


@dataclass(frozen=True)
class Machine:
    """What the kernels of one code object have in common."""

    mcpu: str
    wave_size: int
    flushes: bool = False  # denormals are flushed, and IEEE mode is off

    def __str__(self) -> str:
        return f"{self.mcpu} wave{self.wave_size}{' flush' if self.flushes else ''}"


@dataclass(frozen=True)
class Kernel:
    seed: int
    machine: Machine
    attributes: str
    body: Block

    @property
    def name(self) -> str:
        return f"seed{self.seed}"


def walk(block: Block) -> Iterator[Statement]:
    for statement in block:
        for inner in statement.blocks:
            yield from walk(inner)
        yield statement


def substitute(block: Block, values: Mapping[str, Value]) -> Block:
    return tuple(
        replace(
            statement,
            operands=tuple(values.get(x.text, x) for x in statement.operands),
            blocks=tuple(substitute(inner, values) for inner in statement.blocks),
        )
        for statement in block
    )


def prune(block: Block) -> Block:
    """Drop what has no effect and no user."""
    while True:
        used = {x.text for statement in walk(block) for x in statement.operands}
        pruned = _keep(block, used)
        if pruned == block:
            return block
        block = pruned


def _keep(block: Block, used: set[str]) -> Block:
    kept = [replace(x, blocks=tuple(_keep(y, used) for y in x.blocks)) for x in block]
    return tuple(
        statement
        for statement in kept
        if any(statement.blocks)
        or any(result.text in used for result in statement.results)
        or (isinstance(statement, Operation) and not statement.results)
    )
