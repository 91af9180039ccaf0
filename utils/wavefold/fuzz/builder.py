"""Growing a kernel from its stores back to its inputs."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Callable, Iterator, Sequence, TypeVar

from wavefold.fuzz import inputs, types
from wavefold.fuzz.program import Machine, Operation, Statement, Value, constant
from wavefold.fuzz.types import I1, I32, I64, Type

Item = TypeVar("Item")
Make = Callable[["Builder", Type], Value]

ARGUMENTS = (
    Value("%a", I32, uniform=False),
    Value("%b", I64, uniform=False),
    Value("%u", I32),
    Value("%w", I64),
)


@dataclass(frozen=True)
class Rule:
    """One way to compute a value of any of some types."""

    make: Make
    types: Sequence[Type]
    weight: float
    divergent: bool  # even if its operands are uniform


class Family(list[Rule]):
    """Rules that a kernel favours or avoids together."""

    def rule(
        self, *types: Type, weight: float = 1, divergent: bool = False
    ) -> Callable[[Make], Make]:
        def add(make: Make) -> Make:
            self.append(Rule(make, types, weight, divergent))
            return make

        return add


@dataclass
class Scope:
    statements: list[Statement] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)


class Builder:
    def __init__(
        self, random: Random, machine: Machine, rules: Sequence[Rule], scalar: float
    ) -> None:
        """`scalar` is the chance that a value which need not be uniform is so."""
        self.random = random
        self.machine = machine
        self.scopes = [Scope()]
        self.fuel = 0  # how many more rules to apply
        self.uniform = False  # whether the value being built must be uniform
        self.clobbers: list[str] = []
        self._rules = rules
        self._scalar = scalar
        self._depth = 0
        self._names = 0
        self._stores = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, *choices: Item) -> Item:
        return self.random.choice(choices)

    def value(self, type: Type) -> Value:
        """Any value but a constant."""
        levels = len(self.scopes)
        if levels > 1 and self.chance(0.15):
            levels = self.random.randrange(1, levels)
        uniform = self.uniform or self.chance(self._scalar)
        with self.outside(levels), self.requiring(uniform):
            if self.fuel <= 0 or self.chance(0.09 * self._depth):
                return self._leaf(type)
            rules = [
                rule
                for rule in self._rules
                if type in rule.types and not (uniform and rule.divergent)
            ]
            [rule] = self.random.choices(rules, [rule.weight for rule in rules])
            self.fuel -= 1
            self._depth += 1
            result = rule.make(self, type)
            self._depth -= 1
            return result

    def operand(self, type: Type) -> Value:
        return self.constant(type) if self.chance(0.4) else self.value(type)

    def operands(self, type: Type, count: int) -> list[Value]:
        """In any order, and not all constants."""
        values = [self.value(type), *(self.operand(type) for _ in range(count - 1))]
        self.random.shuffle(values)
        return values

    def constant(self, type: Type) -> Value:
        patterns = [
            types.edge_pattern(self.random, type.element)
            for _ in range(self.pick(1, type.count))
        ]
        if self.machine.flushes:
            patterns = [0 if types.is_denormal(type, x) else x for x in patterns]
        return constant(type, *patterns)

    def name(self, type: Type, uniform: bool) -> Value:
        self._names += 1
        return Value(f"%v{self._names}", type, uniform)

    def emit(
        self,
        type: Type,
        text: str,
        *operands: Value,
        host: str = "",
        unspecified: Sequence[str] = (),
        divergent: bool = False,
    ) -> Value:
        """Add an operation. The last line of its text computes the result.

        `host` is the text for the host, if that differs. Each of `unspecified` is a
        call that tells the host when IR allows more than one result.
        """
        result = self.name(type, not divergent and all(x.uniform for x in operands))
        if type.is_float and self.machine.flushes:
            unspecified = [*unspecified, when("tiny", type, "$r")]
        gpu = _assign(text)
        host = "\n".join([_assign(host or text), *unspecified])
        self.add(Operation((result,), operands, (), gpu, host))
        return result

    def call(self, type: Type, name: str, *operands: Value, flag: str = "") -> Value:
        return self.emit(type, intrinsic(type, name, operands, flag), *operands)

    def cast(self, opcode: str, source: Value, type: Type) -> Value:
        unspecified = []
        if opcode == "bitcast" and source.type.is_float:
            unspecified.append(when("nan", source.type, "$0"))
        if opcode == "bitcast" and type.is_float:
            unspecified.append(when("signalling", type, "$r"))
        text = f"{opcode} {source.type} $0 to {type}"
        return self.emit(type, text, source, unspecified=unspecified)

    def binary(self, opcode: str, left: Value, right: Value) -> Value:
        return self.emit(left.type, f"{opcode} {left.type} $0, $1", left, right)

    def add(self, statement: Statement) -> None:
        self.scopes[-1].statements.append(statement)
        self.scopes[-1].values += statement.results

    def store(self, value: Value) -> None:
        if value.type == I1:
            value = self.cast(self.pick("zext", "sext"), value, I32)
        offset = 8 * (self._stores % inputs.SLOTS)
        self._stores += 1
        gpu = host = (
            f"%slot{self._stores} = getelementptr i8, ptr addrspace(1) %out, "
            f"i64 {offset}\n"
            f"store {value.type} $0, ptr addrspace(1) %slot{self._stores}"
        )
        if value.type.is_float:
            host += "\n" + when("nan", value.type, "$0")
        self.add(Operation((), (value,), (), gpu, host))

    def maybe_clobber(self) -> None:
        if self.clobbers and self.chance(0.3):
            text = f'call void asm sideeffect "", "{self.pick(*self.clobbers)}"()'
            self.add(Operation((), (), (), text, ""))

    def load(self, type: Type) -> Value:
        space, base, volatile, note = 1, "%mine", "", ""
        if self.uniform:
            space, base, volatile, note = self.pick(
                (3, "%local", "", ""),
                (3, "%local", "", ""),
                (1, "%shared", "volatile ", ""),
                (1, "%shared", "", ", !invariant.load !{}"),
            )
        offset = inputs.field_offset(self.random, type)
        return self.emit(
            type,
            f"$r.p = getelementptr i8, ptr addrspace({space}) {base}, i32 {offset}\n"
            f"load {volatile}{type}, ptr addrspace({space}) $r.p{note}",
            divergent=not self.uniform,
        )

    @contextmanager
    def inside(self) -> Iterator[Scope]:
        self.scopes.append(Scope())
        yield self.scopes[-1]
        self.scopes.pop()

    @contextmanager
    def outside(self, levels: int) -> Iterator[None]:
        """Build in an enclosing scope, ahead of the branch or loop in progress."""
        scopes, self.scopes = self.scopes, self.scopes[:levels]
        yield
        self.scopes = scopes

    @contextmanager
    def requiring(self, uniform: bool) -> Iterator[None]:
        before, self.uniform = self.uniform, uniform
        yield
        self.uniform = before

    def _leaf(self, type: Type) -> Value:
        known = [
            value
            for scope in self.scopes
            for value in scope.values
            if value.type == type and (value.uniform or not self.uniform)
        ]
        if known and self.chance(0.5):
            return self.pick(*known[-6:])
        if type == I1:
            text = f"icmp {self.pick('slt', 'ult', 'sgt', 'ugt')} i32 $0, $1"
            return self.emit(I1, text, self._leaf(I32), self.constant(I32))
        for argument in ARGUMENTS:
            if (argument.type, argument.uniform) == (type, self.uniform):
                if self.chance(0.35 if self.uniform else 0.6):
                    return argument
        return self.load(type)


def intrinsic(type: Type, name: str, operands: Sequence[Value], flag: str = "") -> str:
    arguments = ", ".join(f"{x.type} ${i}" for i, x in enumerate(operands))
    return f"call {type} @llvm.{name}.{type.suffix}({arguments}{flag})"


def when(condition: str, type: Type, *operands: str) -> str:
    """A call of one of the host's checks. See host.py."""
    arguments = ", ".join(f"{type} {operand}" for operand in operands)
    return f"call void @when.{condition}.{type.suffix}({arguments})"


def _assign(text: str) -> str:
    head, newline, last = text.rpartition("\n")
    return f"{head}{newline}$r = {last}"
