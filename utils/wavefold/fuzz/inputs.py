"""What kernels read and where they write.

All kernels read one pool of records. In a run, one record is shared by the wave, and
each of the following ones belongs to a lane.
"""

import functools
import struct
from random import Random
from typing import Sequence

from wavefold.fuzz.program import Kernel
from wavefold.fuzz.types import F16, F32, F64, I16, I32, I64, Type, edge_pattern

RECORD_BYTES = 128
RECORDS = 1024
# For each type, the offset and size of its part of a record.
FIELDS = {
    I64: (0, 32),
    I32: (32, 32),
    F64: (64, 16),
    F32: (80, 16),
    F16: (96, 16),
    I16: (112, 16),
}

RUNS = 6  # of each kernel, each one wave
SLOTS = 6  # of 8 bytes, that a lane can store to
LANE_BYTES = 8 * SLOTS + 8  # the host's last byte says that the lane is unspecified
PLAN_ENTRY = struct.Struct("<IIQ")  # kernel, record, active lanes


@functools.cache
def pool() -> bytes:
    random = Random(0)
    return b"".join(
        edge_pattern(random, type).to_bytes(type.bits // 8, "little")
        for _ in range(RECORDS)
        for type, (_, size) in FIELDS.items()
        for _ in range(size * 8 // type.bits)
    )


def field_offset(random: Random, type: Type) -> int:
    start, size = FIELDS.get(type.element, FIELDS[I16])
    return start + random.randrange(0, size, type.size // 8)


def runs(kernel: Kernel) -> list[tuple[int, int]]:
    """The shared record and the active lanes of each run."""
    random = Random(f"runs of {kernel.seed}")
    size = kernel.machine.wave_size
    full = (1 << size) - 1
    masks = [full] * (RUNS - 3) + [
        full >> random.randrange(1, size),
        random.getrandbits(size) & ~1 | 2,
        1 << random.randrange(size),
    ]
    return [(random.randrange(RECORDS - size), mask) for mask in masks]


def plan(kernels: Sequence[Kernel], chosen: Sequence[int]) -> bytes:
    """An entry for each run of the kernels with these indices."""
    return b"".join(
        PLAN_ENTRY.pack(index, *run) for index in chosen for run in runs(kernels[index])
    )
