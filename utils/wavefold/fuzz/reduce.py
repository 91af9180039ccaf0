"""Shrinking a failing kernel, a statement at a time."""

import re
from dataclasses import replace
from typing import Callable, Iterator

from wavefold.fuzz.builder import ARGUMENTS
from wavefold.fuzz.program import (
    Block,
    Branch,
    Kernel,
    Loop,
    Statement,
    Value,
    constant,
    prune,
    substitute,
    walk,
)
from wavefold.fuzz.runner import Failure


def reduce(failure: Failure, check: Callable[[Kernel], list[Failure]]) -> Failure:
    """Return a failure of the same kind from which no statement can be taken."""
    kind = _kind(failure)
    while True:
        before = failure
        position = sum(1 for _ in walk(failure.kernel.body))
        while position >= 0:
            for kernel in _candidates(failure.kernel, position):
                if same := [x for x in check(kernel) if _kind(x) == kind]:
                    failure = same[0]
                    break
            position -= 1
        if failure is before:
            return failure


def _kind(failure: Failure) -> tuple[str, str]:
    if failure.stage != "compile":
        return failure.stage, ""
    return failure.stage, re.sub(r"\d+", "", failure.message)


def _candidates(kernel: Kernel, position: int) -> Iterator[Kernel]:
    statements = list(walk(kernel.body))
    if position >= len(statements):
        if kernel.attributes:
            yield replace(kernel, attributes="")
        return
    statement = statements[position]
    for block, values in _stand_ins(statement):
        names = {x.text: value for x, value in zip(statement.results, values)}
        body = substitute(_splice(kernel.body, statement, block), names)
        yield replace(kernel, body=prune(body))


def _stand_ins(statement: Statement) -> Iterator[tuple[Block, tuple[Value, ...]]]:
    """Simpler code for a statement, with the values that replace its results."""
    results, operands = statement.results, statement.operands
    if isinstance(statement, Branch):
        yield statement.blocks[0], operands[1::2]
        yield statement.blocks[1], operands[2::2]
    elif isinstance(statement, Loop):
        first_iteration = (constant(results[0].type, 0), *operands[2::2])
        yield statement.blocks[0], first_iteration
        yield statement.blocks[0] + statement.blocks[1], first_iteration
    elif not results:
        yield (), ()
    else:
        [result] = results
        for value in dict.fromkeys([*ARGUMENTS, *operands, constant(result.type, 0)]):
            if value.type == result.type and value.uniform >= result.uniform:
                yield (), (value,)


def _splice(block: Block, old: Statement, new: Block) -> Block:
    return tuple(
        each
        for x in block
        for each in (
            new
            if x is old
            else [replace(x, blocks=tuple(_splice(y, old, new) for y in x.blocks))]
        )
    )
