"""From a seed to a module of random functions."""

import importlib
from random import Random
from typing import Sequence

from wavefold.fuzz import types
from wavefold.fuzz.builder import RULES, Builder
from wavefold.fuzz.targets import Target
from wavefold.fuzz.types import I8, I32, Value

# Each adds its rules to RULES.
for _module in "templates", "control", "arrays", "memory", "calls", "matrices":
    importlib.import_module(f"wavefold.fuzz.{_module}")

SUBJECTS = tuple(RULES)
# The subjects whose weight is not 1. These take longer to compile.
_WEIGHTS = {
    "division": 0.4,
    "functions": 0.4,
    "lanes": 0.5,
    "control": 0.7,
    "arrays": 0.3,
    "memory": 0.8,
    "atomics": 0.2,
    "buffers": 0.12,
    "sharing": 0.1,
    "calls": 0.15,
    "pressure": 0.06,
    "matrices": 0.15,
    "assembly": 0.1,
}
_FLOAT_SUBJECTS = "floats", "modifiers", "functions"
_SIZES = (*[2, 3, 4, 5, 6, 8, 10, 14] * 5, 24, 24, 60)
_FLOAT_FLAGS = "nnan", "nsz", "nnan nsz", "ninf", "contract", "afn", "arcp", "nnan ninf"
_FLUSH = '="preserve-sign,preserve-sign"'
_MODES = {
    f'"denormal-fp-math-f32"{_FLUSH}': 0.25,
    f'"denormal-fp-math"{_FLUSH}': 0.08,
    '"amdgpu-ieee"="false"': 0.12,
    '"amdgpu-dx10-clamp"="false"': 0.04,
    '"no-signed-zeros-fp-math"="true"': 0.08,
    '"no-nans-fp-math"="true"': 0.04,
}
# Only these together let an instruction scale its result.
_SCALING_MODES = (
    f'"denormal-fp-math"{_FLUSH} "amdgpu-ieee"="false" "no-signed-zeros-fp-math"="true"'
)
_HEADER = 'target triple = "amdgcn-amd-amdhsa"\n\n'


def generate(seed: int, target: Target, count: int, subjects: Sequence[str]) -> str:
    """Each function is mainly about one of the subjects."""
    return _HEADER + "".join(
        _function(Random(f"{seed}.{index}"), target, f"f{index}", subjects)
        for index in range(count)
    )


def _function(
    random: Random, target: Target, name: str, subjects: Sequence[str]
) -> str:
    # A function that favours a few subjects meets their combinations more often.
    weights = {x: _WEIGHTS.get(x, 1) ** 2 * random.choice((0.1, 0.3, 2)) for x in RULES}
    [main] = random.choices(subjects, [_WEIGHTS.get(x, 1) for x in subjects])
    weights[main] += 2 * _WEIGHTS.get(main, 1) ** 2
    b = Builder(random, target, name, weights)
    b.is_kernel = b.chance(0.15)
    floats = 0.95 if main in _FLOAT_SUBJECTS else 0.5 if main == "conversions" else 0.15
    if b.chance(floats):
        b.modes = " ".join(x for x, chance in _MODES.items() if b.chance(chance))
        if main == "modifiers" and b.chance(0.2):
            b.modes = _SCALING_MODES
        b.float_flags = b.pick(*_FLOAT_FLAGS) if b.chance(0.35) else ""
    attributes = b.pick(*[""] * 18, "optsize", "minsize optsize")
    if main == "pressure" or (main == "control" and b.chance(0.2)):
        attributes += _limit_registers(b)
    if main == "matrices" and b.chance(0.3):
        attributes += f' "amdgpu-num-vgpr"="{b.pick(72, 96)}"'
    if main == "atomics" and b.chance(0.5):
        attributes += ' "amdgpu-unsafe-fp-atomics"="true"'
    if b.is_kernel:
        attributes += ' "amdgpu-flat-work-group-size"="1,256"'
    b.fuel = b.pick(*_SIZES)
    results = [_result(b, main, floats)]
    while b.fuel > 8:
        results.append(_result(b, main, floats))
    if b.chance(0.15) and b.scopes[0].values:
        b.keep(b.pick(*b.scopes[0].values))
    results += b.kept
    if b.is_kernel:
        _more_arguments(b, results)
    if b.is_kernel or b.chance(0.08):
        for value in results:
            b.store(value)
        return b.finish("amdgpu_kernel" * b.is_kernel, "void", "", attributes)
    if len(results) > 1:
        return b.finish("", *b.pack(results), attributes)
    return b.finish("", str(results[0].type), results[0].text, attributes)


def _result(b: Builder, subject: str, floats: float) -> Value:
    """A value that a rule of the subject computes, or that uses such a value."""
    while not (value := b.apply(subject, types.any_type(b.random, floats))):
        pass
    if b.fuel > 0 and b.chance(0.5):
        b.pending = value
        user = b.value(value.type)
        if b.pending:
            b.keep(value)
        b.pending = None
        return user
    return value


def _more_arguments(b: Builder, results: list[Value]) -> None:
    """Arguments of all sizes and gaps between them, whose loads may be merged."""
    for _ in range(b.pick(0, 1, 2, 4)):
        type = b.pick(I8, I32, I32, types.any_type(b.random))
        way = b.pick("unused", "plain", "plain", "member", "byref")
        if way == "member":
            whole = f"{{{b.pick('i8', 'i64', '[3 x i16]')}, {type}}}"
            name = b.parameter(whole)
            results.append(b.emit(type, f"extractvalue {whole} {name}, 1"))
        elif way == "byref":
            name = b.parameter(f"ptr addrspace(4) byref({type})")
            results.append(b.emit(type, f"load {type}, ptr addrspace(4) {name}"))
        else:
            results += [b.argument(type)] * (way == "plain")
    b.random.shuffle(b.parameters)


def _limit_registers(b: Builder) -> str:
    """Return attributes that leave few registers, and prepare clobbers of most."""
    vgprs = b.pick(40, 48)
    vector = ",".join(f"~{{v{i}}}" for i in range(vgprs - b.pick(4, 6, 9)))
    scalar = ",".join(f"~{{s{i}}}" for i in range(4, b.pick(24, 28, 30))) + ",~{vcc}"
    b.clobbers = [vector, scalar, f"{vector},{scalar}"]
    return f' "amdgpu-num-vgpr"="{vgprs}" "amdgpu-num-sgpr"="{b.pick(56, 64)}"'
