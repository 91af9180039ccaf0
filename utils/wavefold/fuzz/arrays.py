"""Rules for counted loops over arrays, whose indices and counters may wrap."""

from wavefold.fuzz.builder import GLOBAL, Builder, Scope, rule
from wavefold.fuzz.types import I1, I8, I16, I32, I64, Type, Value, constant


class _Loop:
    """A loop of one block. Its invariants are built before it is entered."""

    def __init__(self, b: Builder, scope: Scope) -> None:
        self.b, self.scope = b, scope
        self.before = b.scopes[-2].label
        self.phis: list[str] = []

    def phi(self, type: object, first: str, name: str, following: str) -> None:
        edges = f"[{first}, %{self.before}], [{following}, %{self.scope.entry}]"
        self.phis.append(f"{name} = phi {type} {edges}")

    def counter(self, first: Value, step: Value) -> tuple[Value, Value]:
        """Its value in an iteration, and in the next."""
        now = Value(self.b.fresh(), first.type)
        following = self.b.emit(now.type, f"add {now}, {step.text}")
        self.phi(now.type, first.text, now.text, following.text)
        return now, following

    def carried(self, update: Value) -> Value:
        """A value of any width that each iteration combines with `update`."""
        b = self.b
        type = b.pick(I1, I1, I32.integer(2), I8, I16, I64)
        now = Value(b.fresh(), type)
        other = b.cast("zext", update, type) if b.chance(0.7) else constant(type, 1)
        opcode = b.pick("or", "and", "xor", "add", "sub", "")
        following = b.binary(opcode, now, other) if opcode else other
        self.phi(type, constant(type, b.pick(0, 1)).text, now.text, following.text)
        return b.pick(now, following, following)

    def invariant(self, type: Type, *, by_lane: bool) -> Value:
        """Mostly small, but also near to where an index wraps."""
        b = self.b
        with b.outside(len(b.scopes) - 1):
            value = b.leaf(type)
            if b.chance(0.7):
                value = b.binary("and", value, b.pick(7, 63, 1023))
            if b.chance(0.3):
                edge = b.pick(1 << 29, 1 << 30, 1 << 31, 1 << 32)
                value = b.binary("add", value, edge - b.pick(8, 70, 600))
            if by_lane:
                lane = b.cast("zext", b.lane(), type)
                value = b.binary("add", value, b.binary("mul", lane, b.pick(1, 1, 9)))
            return value

    def step(self, type: Type) -> Value:
        if self.b.chance(0.4):
            return self.invariant(type, by_lane=self.b.chance(0.1))
        return constant(type, self.b.pick(1, 1, 2, 3, 64, 256, -1, 1 << 23))

    def addresses(self, element: Type) -> list[str]:
        b = self.b
        root = b.parameter(f"{GLOBAL} {b.pick('', 'noalias ')}readonly align 16")
        type = b.pick(I32, I32, I32, I64)
        first = self.invariant(type, by_lane=b.chance(0.8))
        index, _ = self.counter(first, self.step(type))
        if b.chance(0.3):
            index = b.binary("add", index, self.invariant(type, by_lane=False))
        found = []
        for shift in b.random.sample((0, 1, 2, 3, -1, -9, 70), b.pick(1, 1, 2, 3)):
            near = b.binary("add", index, shift)
            if type == I64 and b.chance(0.3):
                near = b.binary("and", near, (1 << 32) - 1)
            wide = b.cast(b.pick("sext", "zext"), near, I64)
            found.append(b.define(f"getelementptr {element}, {GLOBAL} {root}, {wide}"))
        if b.chance(0.2):
            row = self.invariant(I32, by_lane=b.chance(0.3))
            text = f"getelementptr {element}, {GLOBAL} {found[0]}, {row}"
            found.append(b.define(text))
        return found

    def condition(self) -> Value:
        """True for at most 16 iterations, unless the counter wraps."""
        b = self.b
        type = b.pick(I32, I32, I64)
        first = self.invariant(type, by_lane=b.chance(0.3))
        pace = b.pick(1, 1, 1, 2, 3, 256, -1, -1, -4)
        order = "l" if pace > 0 else "g"
        test = b.pick("ne", *(x + order + y for x in "su" for y in "tte"))
        with b.outside(len(b.scopes) - 1):
            trips = b.binary("add", b.binary("and", b.leaf(type), 15), 1)
            step = constant(type, pace)
            if pace > 0 and b.chance(0.3):
                step = b.binary("add", b.binary("and", b.leaf(type), 3), pace)
            bound = b.binary("add", first, b.binary("mul", trips, step))
            if test != "ne":
                bound = b.binary("add", bound, b.pick(0, 0, -1, 1))
        compared = b.pick(*self.counter(first, step))
        return b.emit(I1, f"icmp {test} {compared}, {bound.text}")


def _gather(b: Builder, index: Value) -> Value:
    """Looks `index` up in a table, and works on the result for a while."""
    table = b.parameter(f"{GLOBAL} {b.pick('', 'noalias ')}readonly align 16")
    near = b.binary("and", b.cast("zext", index, I32), 63)
    address = b.define(f"getelementptr i32, {GLOBAL} {table}, {near}")
    value = b.emit(I32, f"load i32, {GLOBAL} {address}")
    for _ in range(b.pick(1, 8, 24)):
        value = b.binary("add", b.binary("lshr", value, 3), b.binary("mul", value, 5))
    return value


@rule("arrays", "i32 i64 float")
def _sweep(b: Builder, type: Type) -> Value:
    """Sums elements of some arrays, and may store each partial sum."""
    if b.has_all_arguments:
        return b.leaf(type)
    first, end = b.operand(I32), b.fresh("b")
    out = b.own_part("sums") if len(b.scopes) == 1 and b.chance(0.3) else None
    with b.inside() as scope:
        loop = _Loop(b, scope)
        total = carried = Value(b.fresh(), I32)
        for _ in range(b.pick(1, 1, 2, 3)):
            element = b.pick(I8, I16, I32, I32, I32, I64)
            for address in loop.addresses(element):
                loaded = b.emit(element, f"load {element}, {GLOBAL} {address}")
                if b.chance(0.1):
                    loaded = _gather(b, loaded)
                total = b.binary("shl", total, 1) if b.chance(0.5) else total
                total = b.binary("add", total, b.cast("zext", loaded, I32))
        loop.phi(I32, first.text, carried.text, total.text)
        extra = loop.carried(loaded) if b.chance(0.5) else carried
        if out:
            index, _ = loop.counter(constant(I32, 0), constant(I32, 1))
            slot = b.define(f"getelementptr i32, {GLOBAL} {out}, {index}")
            b.add(f"store {total}, {GLOBAL} {slot}")
        again = loop.condition()
    b.add(f"br label %{scope.entry}", f"{scope.entry}:", *loop.phis, *scope.lines)
    b.add(f"br {again}, label %{scope.entry}, label %{end}", f"{end}:")
    b.scopes[-1].label = end
    b.scopes[-1].computed.clear()
    result = b.binary("xor", total, b.convert(b.pick(carried, *scope.values), I32))
    return b.convert(b.binary("add", result, b.convert(extra, I32)), type)
