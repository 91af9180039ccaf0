"""Rules for matrix instructions, and for inline assembly that computes."""

from typing import NamedTuple

from wavefold.fuzz import types
from wavefold.fuzz.builder import Builder, rule
from wavefold.fuzz.targets import Target
from wavefold.fuzz.types import F32, I1, I32, Type, Value, constant, listed

# The targets, the intrinsic, and the types of A, B and the sum. Those of WMMA are for
# 32 lanes.
_TABLE = """
gfx908,gfx90a,gfx942 mfma.f32.4x4x1f32 f32 f32 v4f32
gfx908,gfx90a,gfx942 mfma.f32.16x16x4f32 f32 f32 v4f32
gfx908,gfx90a,gfx942 mfma.f32.32x32x2f32 f32 f32 v16f32
gfx908,gfx90a,gfx942 mfma.f32.32x32x1f32 f32 f32 v32f32
gfx908,gfx90a,gfx942 mfma.f32.16x16x16f16 v4f16 v4f16 v4f32
gfx908,gfx90a,gfx942 mfma.f32.32x32x8f16 v4f16 v4f16 v16f32
gfx908,gfx90a,gfx942 mfma.i32.4x4x4i8 i32 i32 v4i32
gfx908,gfx90a,gfx942 mfma.i32.16x16x4i8 i32 i32 v16i32
gfx908,gfx90a,gfx942 mfma.i32.32x32x4i8 i32 i32 v32i32
gfx908,gfx90a mfma.i32.16x16x16i8 i32 i32 v4i32
gfx908,gfx90a mfma.f32.16x16x8bf16 v2i16 v2i16 v4f32
gfx90a,gfx942 mfma.f32.16x16x16bf16.1k v4i16 v4i16 v4f32
gfx90a,gfx942 mfma.f64.4x4x4f64 f64 f64 f64
gfx90a,gfx942 mfma.f64.16x16x4f64 f64 f64 v4f64
gfx942 mfma.i32.16x16x32.i8 i64 i64 v4i32
gfx942 mfma.f32.16x16x32.fp8.bf8 i64 i64 v4f32
gfx942 smfmac.i32.16x16x64.i8 v2i32 v4i32 v4i32
gfx942 smfmac.f32.32x32x16.f16 v4f16 v8f16 v16f32
gfx1100,gfx1151 wmma.f32.16x16x16.f16 v16f16 v16f16 v8f32
gfx1100,gfx1151 wmma.f32.16x16x16.bf16 v16i16 v16i16 v8f32
gfx1100,gfx1151 wmma.f16.16x16x16.f16.tied v16f16 v16f16 v16f16
gfx1100,gfx1151 wmma.i32.16x16x16.iu8 v4i32 v4i32 v8i32
gfx1100,gfx1151 wmma.i32.16x16x16.iu4 v2i32 v2i32 v8i32
gfx1200,gfx1201 wmma.f32.16x16x16.f16 v8f16 v8f16 v8f32
gfx1200,gfx1201 wmma.f32.16x16x16.bf16 v8i16 v8i16 v8f32
gfx1200,gfx1201 wmma.f16.16x16x16.f16 v8f16 v8f16 v8f16
gfx1200,gfx1201 wmma.f32.16x16x16.fp8.bf8 v2i32 v2i32 v8f32
gfx1200,gfx1201 wmma.i32.16x16x16.iu8 v2i32 v2i32 v8i32
gfx1200,gfx1201 swmmac.f32.16x16x32.f16 v8f16 v16f16 v8f32
gfx1200,gfx1201 swmmac.i32.16x16x32.iu8 v2i32 v4i32 v8i32
"""


class _Product(NamedTuple):
    name: str
    a: Type
    b: Type
    sum: Type


def _products(target: Target) -> list[_Product]:
    def shape(name: str, is_halved: bool) -> Type:
        type = types.named(name)
        assert type, f"'{name}' names no type"
        if not is_halved or target.wave_size == 32:
            return type
        return type.times(type.length // 2 if type.length > 2 else 0)

    gfx = target.generation
    return [
        _Product(name, shape(a, gfx > 11), shape(b, gfx > 11), shape(sum, gfx > 10))
        for mcpus, name, a, b, sum in map(str.split, _TABLE.strip().splitlines())
        if target.mcpu in mcpus.split(",")
    ]


def _factor(b: Builder, type: Type, earlier: Value) -> Value:
    """Also with signs that become modifiers, or from the last product."""
    if b.chance(0.2):
        return b.convert(earlier, type)
    loaded = b.apply("memory", type) if b.chance(0.3) else None
    value = loaded or b.pick(b.leaf, b.leaf, b.operand)(type)
    if not type.is_float or b.chance(0.6):
        return value
    if b.chance(0.3):
        value = b.emit(type, f"call {type} @llvm.fabs({value})")
    negated = b.emit(type, f"fneg {value}")
    if not type.length or b.chance(0.5):
        return negated if b.chance(0.8) else value
    low = b.pick(0, 1)
    picks = [f"i32 {n + type.length * (n % 2 == low)}" for n in range(type.length)]
    mask = f"<{type.length} x i32> <{listed(picks)}>"
    return b.emit(type, f"shufflevector {value}, {negated}, {mask}")


def _multiply(b: Builder, p: _Product, sum: Value) -> Value:
    def flag() -> Value:
        return constant(I1, b.pick(0, 1))

    operands = [_factor(b, p.a, sum), _factor(b, p.b, sum), sum]
    if p.name.startswith("s"):
        index = I32 if "mfma" in p.name else I32.integer(512 // b.target.wave_size)
        whole = b.binary("lshr", b.leaf(I32), b.pick(0, 8, 16, 24))
        operands.append(b.cast("trunc", whole, index))
    if "mfma" in p.name:
        fields = [0, b.pick(0, 1)] if p.name[0] == "s" else [0, 0, b.pick(0, 0, 3, 5)]
        operands += [constant(I32, x) for x in fields]
    elif ".iu" in p.name:
        operands = [flag(), operands[0], flag(), *operands[1:], flag()]
    elif p.sum.bits == 16:
        operands.append(flag() if p.name.endswith("tied") else constant(I1, 0))
    return b.emit(p.sum, f"call {p.sum} @llvm.amdgcn.{p.name}({listed(operands)})")


def _touch(b: Builder, sum: Value) -> Value:
    """Work of the vector unit on a sum, which has to wait and to move it."""
    if b.chance(0.15):
        kind = b.pick("v", "a") if b.target.generation == 9 else "v"
        return b.emit(sum.type, f'call {sum.type} asm "", "={kind},0"({sum})')
    if b.chance(0.15):
        return b.mix(sum, b.apply("calls", sum.type) or sum)
    if b.chance(0.5):
        return b.mix(sum, b.operand(sum.type))
    if not sum.type.length:
        return sum
    at = b.random.randrange(sum.type.length)
    element = b.operand(sum.type.element)
    return b.emit(sum.type, f"insertelement {sum}, {element}, i32 {at}")


def _direct_scheduler(b: Builder) -> None:
    kinds = b.pick(0, 1, 2, 4, 8, 8, 0x10, 0x20, 0x80, 0x100, 0x200, 0x400, 0x7FF)
    group = f"sched.group.barrier(i32 {kinds}, i32 {b.pick(1, 2, 4)}, i32 0)"
    strategy = f"iglp.opt(i32 {b.pick(0, 0, 1, 2, 3)})"
    hint = b.pick(f"sched.barrier(i32 {kinds})", group, group, "s.setprio(i16 1)")
    # A strategy must be the only hint of its region.
    hint = strategy if b.once("hints", lambda: b.pick("", "", "strategy")) else hint
    b.add(f"call void @llvm.amdgcn.{hint}")


def _chain(b: Builder, choices: list[_Product], sum: Value) -> Value:
    for _ in range(b.pick(1, 1, 2, 3, 5)):
        if b.chance(0.3):
            _direct_scheduler(b)
        if b.chance(0.15):
            b.keep(sum)
        sum = _multiply(b, b.pick(*choices), sum)
        if b.chance(0.25):
            sum = _touch(b, sum)
    return sum


def _loop(b: Builder, choices: list[_Product], start: Value) -> Value:
    """All lanes make the same trips, and may skip the products in some."""
    sum, count = Value(b.fresh(), start.type), Value(b.fresh(), I32)
    work, latch, end = b.fresh("b"), b.fresh("b"), b.fresh("b")
    with b.inside() as scope:
        runs = b.emit(I1, f"icmp ne {count}, {b.pick(1, 9)}")
        b.add(f"br {runs}, label %{work}, label %{latch}", f"{work}:")
        scope.label = work
        added = _chain(b, choices, sum)
        b.maybe_clobber()
    after, following, again = (b.fresh() for _ in range(3))
    head, before = scope.entry, b.scopes[-1].label
    b.add(
        f"br label %{head}",
        f"{head}:",
        f"{sum.text} = phi {sum.type} [{start.text}, %{before}], [{after}, %{latch}]",
        f"{count.text} = phi i32 [0, %{before}], [{following}, %{latch}]",
        *scope.lines,
        f"br label %{latch}",
        f"{latch}:",
        f"{after} = phi {sum.type} [{sum.text}, %{head}],"
        f" [{added.text}, %{scope.label}]",
        f"{following} = add {count}, 1",
        f"{again} = icmp ult i32 {following}, 3",
        f"br i1 {again}, label %{head}, label %{end}",
        f"{end}:",
    )
    b.scopes[-1].label = end
    return Value(after, sum.type)


@rule("matrices", "any*")
def _matrices(b: Builder, type: Type) -> Value:
    # Every lane must take part.
    products = _products(b.target)
    if not products or len(b.scopes) > 1 or b.may_have_returned:
        return b.leaf(type)
    wanted = b.pick(*products).sum
    choices = [x for x in products if x.sum == wanted]
    start = b.pick(b.leaf(wanted), b.constant(wanted), constant(wanted, 0))
    if wanted.is_float and b.chance(0.3):
        start = _factor(b, wanted, start)
    sum = b.pick(_chain, _chain, _loop)(b, choices, start)
    if b.chance(0.7):
        b.keep(sum)
    return b.convert(sum, type)


def _hazardous(b: Builder) -> Value:
    """The interpreter lacks these, so only their hazards are checked."""

    def run(type: Type, text: str, constraints: str, *operands: object) -> Value:
        call = f'call {type} asm "{text}", "{constraints}"({listed(operands)})'
        return b.emit(type, call)

    x = b.value(F32)
    if b.chance(0.5):
        x = b.emit(F32, f"call float @llvm.amdgcn.{b.pick('rcp', 'exp2')}({x})")
    bits = b.cast("bitcast", x, I32)
    first = f"call i32 @llvm.amdgcn.readfirstlane({bits})"
    match b.random.randrange(6):
        case 0:
            return b.mix(run(F32, "v_exp_f32 $0, $1", "=v,v", x), b.leaf(F32))
        case 1:
            return run(F32, "v_mov_b32_dpp $0, $1 row_shr:1", "=v,v", x)
        case 2:
            lane = b.emit(I32, first)
            return run(I32, "v_readlane_b32 $0, $1, $2", "=s,v,s", b.leaf(I32), lane)
        case 3:
            lane = run(I32, "v_readfirstlane_b32 $0, $1", "=s,v", x)
            return b.emit(I32, f"call i32 @llvm.amdgcn.readlane({bits}, {lane})")
        case 4:
            return run(I32, "v_xor_b32 $0, $1, $2", "=v,s,v", b.emit(I32, first), bits)
    return run(F32, "v_add_f32 $0, $1, $1", "=v,v", x)


@rule("assembly", "i32 v2i16 f32")
def _instruction(b: Builder, type: Type) -> Value:
    texts = ["v_xor_b32 $0, $1, $2", "v_bfi_b32 $0, $1, $2, $1", "v_not_b32 $0, $2"]
    texts += ["v_mul_lo_u32 $0, $1, $2", "v_alignbit_b32 $0, $1, $2, 7"]
    if b.target.has("dot"):
        texts.append("v_dot4_u32_u8 $0, $1, $2, $1")
    if b.chance(0.4):
        return b.convert(_hazardous(b), type)
    constraints = b.pick("=v,v,v", "=v,0,v", "=v,v,0", "=&v,v,v")
    effect = b.pick("", "sideeffect")
    call = f'call {type} asm {effect} "{b.pick(*texts)}", "{constraints}"'
    return b.emit(type, f"{call}({b.value(type)}, {b.operand(type)})")
