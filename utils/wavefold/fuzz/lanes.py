"""Rules for operations that cross lanes or name a register bank."""

from typing import Callable

from wavefold.fuzz import inputs
from wavefold.fuzz.builder import Builder, Family, intrinsic, when
from wavefold.fuzz.program import Value, constant
from wavefold.fuzz.types import F32, I1, I16, I32, I64, Type

CROSS_LANE = Family()
BANKS = Family()


def _nibbles(source: Callable[[int], int]) -> int:
    return sum(source(lane) % 16 << 4 * lane for lane in range(16))


def _permute(
    b: Builder,
    old: Value,
    text: str,
    source: Callable[[int], int],
    zero_fill: bool,
    writes: int = -1,
    other_row: bool = False,
) -> Value:
    """Move an input, $r.x, between lanes. `source` maps the lanes of a row.

    The host runs one lane at a time. It can follow because it knows every lane's
    inputs and, outside all branches, which lanes are active.
    """
    type = old.type
    offset = inputs.field_offset(b.random, type)
    address = f"$r.p = getelementptr i8, ptr addrspace(1) %mine, i32 {offset}\n"
    in_row = sum((0 <= source(lane) < 16) << lane for lane in range(16))
    host = (
        f"call {type} @permute.{type}(ptr addrspace(1) $r.p, i32 %lane, {type} $0, "
        f"i64 {constant(I64, _nibbles(source)).text}, i32 {in_row}, "
        f"i32 {16 * other_row}, i64 {constant(I64, writes).text}, i1 {zero_fill:d})"
    )
    gpu = f"$r.x = load {type}, ptr addrspace(1) $r.p\n{text}"
    return b.emit(type, address + gpu, old, host=address + host, divergent=True)


def _dpp_move(b: Builder, type: Type) -> Value:
    n, quad = b.random.randint(1, 15), b.random.getrandbits(8)
    controls: dict[int, Callable[[int], int]] = {
        quad: lambda lane: lane & ~3 | quad >> 2 * (lane & 3) & 3,
        0x100 + n: lambda lane: lane + n,
        0x110 + n: lambda lane: lane - n,
        0x120 + n: lambda lane: (lane - n) % 16,
        0x140: lambda lane: lane ^ 15,
        0x141: lambda lane: lane ^ 7,
    }
    control = b.pick(*controls)
    rows, banks = (b.pick(15, 15, b.random.randrange(16)) for _ in range(2))
    writes = sum((rows >> x // 16 & banks >> x // 4 % 4 & 1) << x for x in range(64))
    zero_fill = b.chance(0.5)
    identity = b.pick(0, 0, 0, 1, -1, 0x7FFFFFFF, 0x80000000)
    with b.outside(1):
        old = constant(type, identity) if b.chance(0.8) else b.value(type)
        text = (
            f"call {type} @llvm.amdgcn.update.dpp.{type}({type} $0, {type} $r.x, "
            f"i32 {control}, i32 {rows}, i32 {banks}, i1 {zero_fill:d})"
        )
        return _permute(b, old, text, controls[control], zero_fill, writes)


@CROSS_LANE.rule(I16, I32, I64, F32, weight=2, divergent=True)
def _dpp(b: Builder, type: Type) -> Value:
    moved = _dpp_move(b, I64 if type == I64 or b.chance(0.1) else I32)
    if moved.type.bits > type.bits:
        moved = b.cast("trunc", moved, Type("i", type.bits))
    return b.cast("bitcast", moved, type) if type.is_float else moved


@CROSS_LANE.rule(I32, weight=2, divergent=True)
def _dpp_operand(b: Builder, type: Type) -> Value:
    operands = [_dpp_move(b, I32), b.value(I32)]
    b.random.shuffle(operands)
    name = b.pick(*"add sub and or xor smin smax umin umax u24 i24".split())
    if name in ("u24", "i24"):
        extend = "zext" if name == "u24" else "sext"
        host = "".join(
            f"$r.t{i} = trunc i32 ${i} to i24\n$r.{i} = {extend} i24 $r.t{i} to i32\n"
            for i in range(2)
        )
        text = intrinsic(I32, f"amdgcn.mul.{name}", operands)
        return b.emit(I32, text, *operands, host=host + "mul i32 $r.0, $r.1")
    if name[1:] in ("min", "max"):
        return b.call(I32, name, *operands)
    return b.binary(name, *operands)


@CROSS_LANE.rule(I32, divergent=True)
def _swizzle_or_permlane(b: Builder, type: Type) -> Value:
    with b.outside(1):
        if not b.machine.mcpu.startswith("gfx1") or b.chance(0.3):
            flip = b.random.randrange(16)
            text = f"call i32 @llvm.amdgcn.ds.swizzle(i32 $r.x, i32 {flip << 10 | 31})"
            return _permute(b, constant(I32, 0), text, lambda lane: lane ^ flip, True)
        sources = b.random.choices(range(16), k=16)
        low, high = (_nibbles(sources.__getitem__) >> shift for shift in (0, 32))
        across, zero_fill = b.chance(0.5), b.chance(0.5)
        text = (
            f"call i32 @llvm.amdgcn.permlane{'x' * across}16.i32(i32 $0, i32 $r.x, "
            f"i32 {constant(I32, low).text}, i32 {constant(I32, high).text}, "
            f"i1 0, i1 {zero_fill:d})"
        )
        old = b.operand(I32)
        return _permute(b, old, text, sources.__getitem__, zero_fill, other_row=across)


@CROSS_LANE.rule(I1, divergent=True)
def _own_vote(b: Builder, type: Type) -> Value:
    mask = f"i{b.machine.wave_size}"
    lane = "zext i32 %lane to i64" if mask == "i64" else "freeze i32 %lane"
    return b.emit(
        I1,
        f"$r.m = call {mask} @llvm.amdgcn.ballot.{mask}(i1 $0)\n"
        f"$r.l = {lane}\n$r.s = lshr {mask} $r.m, $r.l\ntrunc {mask} $r.s to i1",
        b.value(I1),
        host="freeze i1 $0",
        divergent=True,
    )


def _identity(b: Builder, text: str, source: Value, divergent: bool = False) -> Value:
    type = source.type
    nan = [when("nan", type, "$0")] if type.is_float else []
    host = f"freeze {type} $0"
    return b.emit(type, text, source, host=host, unspecified=nan, divergent=divergent)


@BANKS.rule(I32, I64, F32, weight=1.5)
def _first_lane(b: Builder, type: Type) -> Value:
    with b.requiring(uniform=True):
        source = b.operand(type)
    return _identity(b, intrinsic(type, "amdgcn.readfirstlane", [source]), source)


@BANKS.rule(I32, I64, weight=0.5)
def _in_sgpr(b: Builder, type: Type) -> Value:
    with b.requiring(uniform=True):
        source = b.operand(type)
    return _identity(b, f'call {type} asm "", "=s,0"({type} $0)', source)


@BANKS.rule(I32, I64, weight=0.5, divergent=True)
def _in_vgpr(b: Builder, type: Type) -> Value:
    text = f'call {type} asm "", "=v,0"({type} $0)'
    return _identity(b, text, b.operand(type), divergent=True)
