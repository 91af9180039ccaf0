"""Rules for branches and loops."""

from dataclasses import replace

from wavefold.fuzz.builder import Builder, Family
from wavefold.fuzz.program import Branch, Loop, Value, constant
from wavefold.fuzz.types import DATA, F32, I1, I16, I32, I64, Type

CONTROL = Family()


def _result_types(b: Builder, first: Type) -> list[Type]:
    return [first, b.pick(I1, I16, I32, I64, F32)][: b.pick(1, 1, 2)]


@CONTROL.rule(I1, *DATA, weight=2)
def branch(b: Builder, type: Type) -> Value:
    b.maybe_clobber()
    condition = b.value(I1)
    types = _result_types(b, type)
    blocks, arms = [], []
    for has_code in b.pick((True, True), (True, False), (False, True)):
        arm = [] if has_code else [b.operand(x) for x in types]
        with b.inside() as scope:
            if has_code:
                arm = [b.value(types[0]), *map(b.operand, types[1:])]
                b.maybe_clobber()
                if b.chance(0.3):
                    b.store(b.pick(*arm))
        blocks.append(tuple(scope.statements))
        arms.append(arm)
    pairs = list(zip(*arms))
    results = tuple(
        b.name(x.type, condition.uniform and x.uniform and y.uniform) for x, y in pairs
    )
    b.add(Branch(results, (condition, *sum(pairs, ())), tuple(blocks)))
    b.maybe_clobber()
    return results[0]


@CONTROL.rule(I1, *DATA)
def loop(b: Builder, type: Type) -> Value:
    trips = b.value(I32)
    starts, carried = [], []
    for each in _result_types(b, type):
        uniform = b.uniform or b.chance(0.4)
        with b.requiring(uniform):
            starts.append(b.operand(each))
        carried.append(b.name(each, uniform))
    counter = b.name(I32, uniform=True)

    with b.inside() as scope:
        scope.values += [counter, *carried]
        result = _step(b, carried[0], counter)
        leave = b.value(I1) if b.chance(0.4) else constant(I1, 0)
        b.maybe_clobber()
        head, live_out = tuple(scope.statements), list(scope.values)
        successors = [result, *(_step(b, x, counter) for x in carried[1:])]
        if b.chance(0.2):
            b.store(b.pick(*successors))
        tail = tuple(scope.statements[len(head) :])

    operands = (trips, leave, *sum(zip(starts, successors), ()))
    b.scopes[-1].statements.append(Loop((counter, *carried), operands, (head, tail)))
    if not (trips.uniform and leave.uniform):  # Lanes leave in different iterations.
        live_out = [replace(x, uniform=False) for x in live_out]
        result = replace(result, uniform=False)
    b.scopes[-1].values += live_out
    b.maybe_clobber()
    return result


def _step(b: Builder, carried: Value, counter: Value) -> Value:
    """A value that changes from one iteration to the next."""
    type = carried.type
    with b.requiring(carried.uniform):
        if type == I1 and b.chance(0.5):
            text = f"icmp {b.pick('eq', 'ult', 'ugt')} i32 $0, {b.pick(1, 2)}"
            other = b.emit(I1, text, counter)
        else:
            other = b.value(type)
    opcodes = ("fadd", "fmul") if type.is_float else ("add", "sub", "xor")
    return b.binary("xor" if type == I1 else b.pick(*opcodes), other, carried)
