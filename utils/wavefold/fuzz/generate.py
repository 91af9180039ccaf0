"""From a seed to a kernel."""

from dataclasses import replace
from random import Random

from wavefold.fuzz import control, floats, integers, lanes
from wavefold.fuzz.builder import Builder
from wavefold.fuzz.program import Kernel, Machine, prune
from wavefold.fuzz.types import DATA, FLOAT_VECTORS, FLOATS, I16, I32, I64

MACHINES = (
    Machine("gfx803", 64),
    Machine("gfx900", 64),
    Machine("gfx90a", 64),
    Machine("gfx942", 64),
    Machine("gfx1030", 32),
    Machine("gfx1030", 64),
    Machine("gfx1100", 32),
    Machine("gfx1100", 64),
)
FAMILIES = (
    integers.ARITHMETIC,
    integers.BITS,
    integers.PARTS,
    integers.CONDITIONS,
    floats.ARITHMETIC,
    floats.MODIFIERS,
    floats.CONVERSIONS,
    lanes.CROSS_LANE,
    lanes.BANKS,
    control.CONTROL,
)
RULES_PER_KERNEL = 8


def machine_of(seed: int) -> Machine:
    turn, index = divmod(seed, len(MACHINES))
    return replace(MACHINES[index], flushes=turn % 10 == 9)


def generate(seed: int) -> Kernel:
    random = Random(seed)
    machine = machine_of(seed)
    # A kernel that favours a few families meets their combinations more often.
    rules = []
    for family in FAMILIES:
        favour = random.choice((0.1, 0.3, 1, 3))
        rules += [replace(rule, weight=rule.weight * favour) for rule in family]
    b = Builder(random, machine, rules, scalar=random.choice((0.03, 0.15, 0.6)))

    types = [I16, I32, I32, I32, I64, I64, *DATA]
    if machine.flushes or b.chance(0.15):
        types = [*FLOATS, *FLOATS, *FLOAT_VECTORS]
    pressed = b.chance(0.15)
    attributes = _limit_registers(b) if pressed else ""
    held = [b.value(b.pick(I32, I64)) for _ in range(2 * pressed)]
    stores = 1 if pressed else b.pick(1, 2)
    for _ in range(stores):
        b.fuel = RULES_PER_KERNEL // (stores + pressed)
        make = b.pick(control.branch, control.loop) if pressed else Builder.value
        b.store(make(b, b.pick(*types)))
    # A second use of some value keeps it alive past whatever folds its first.
    if b.chance(0.5):
        held.append(b.pick(*b.scopes[0].values))
    for value in held:
        b.store(value)
    return Kernel(seed, machine, attributes, prune(tuple(b.scopes[0].statements)))


def _limit_registers(b: Builder) -> str:
    """Return attributes that leave few registers, and prepare clobbers of most."""
    vgprs = b.pick(12, 16)
    vector = ",".join(f"~{{v{i}}}" for i in range(vgprs - b.pick(2, 3, 5)))
    scalar = ",".join(f"~{{s{i}}}" for i in range(4, b.pick(24, 28, 30))) + ",~{vcc}"
    b.clobbers = [vector, scalar, f"{vector},{scalar}"]
    return f'"amdgpu-num-vgpr"="{vgprs}" "amdgpu-num-sgpr"="{b.pick(42, 48)}"'
