"""Rules for the float operations whose results IEEE 754 gives exactly."""

from wavefold.fuzz.builder import Builder, Family, intrinsic, when
from wavefold.fuzz.program import Value, constant
from wavefold.fuzz.types import (
    F16,
    F32,
    F64,
    FLOAT_VECTORS,
    FLOATS,
    I1,
    I16,
    I32,
    I64,
    INTEGERS,
    Type,
    float_bits,
)

ARITHMETIC = Family()
MODIFIERS = Family()
CONVERSIONS = Family()

_ALL = (*FLOATS, *FLOAT_VECTORS)


def _number(type: Type, number: float) -> Value:
    return constant(type, float_bits(type.bits, number))


def _bound(b: Builder, name: str, left: Value, right: Value) -> Value:
    type = left.type
    text = intrinsic(type, name, [left, right])
    zeros = when("zeros", type, "$0", "$1")
    return b.emit(type, text, left, right, unspecified=[zeros])


@ARITHMETIC.rule(*_ALL, weight=6)
def _arithmetic(b: Builder, type: Type) -> Value:
    return b.binary(b.pick("fadd", "fsub", "fmul"), *b.operands(type, 2))


@ARITHMETIC.rule(*_ALL, weight=3)
def _fused(b: Builder, type: Type) -> Value:
    operands = b.operands(type, 3)
    host = ""
    if type.bits == 16:  # x86 goes through float, which rounds twice.
        wide = Type("f", 64, type.count)
        host = "".join(f"$r.{i} = fpext {type} ${i} to {wide}\n" for i in range(3)) + (
            f"$r.p = fmul {wide} $r.0, $r.1\n$r.s = fadd {wide} $r.p, $r.2\n"
            f"fptrunc {wide} $r.s to {type}"
        )
    return b.emit(type, intrinsic(type, "fma", operands), *operands, host=host)


@ARITHMETIC.rule(*_ALL, weight=2)
def _minimum_or_maximum(b: Builder, type: Type) -> Value:
    return _bound(b, b.pick("minnum", "maxnum"), *b.operands(type, 2))


@ARITHMETIC.rule(*FLOATS)
def _round(b: Builder, type: Type) -> Value:
    return b.call(type, b.pick("floor", "ceil", "trunc", "rint"), b.value(type))


@ARITHMETIC.rule(*_ALL, weight=0.5)
def _canonicalize(b: Builder, type: Type) -> Value:
    source = b.value(type)
    text = intrinsic(type, "canonicalize", [source])
    return b.emit(type, text, source, host=f"freeze {type} $0")


@ARITHMETIC.rule(I1, weight=3)
def _compare(b: Builder, type: Type) -> Value:
    compared = b.pick(*FLOATS)
    predicates = "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno"
    text = f"fcmp {b.pick(*predicates.split())} {compared} $0, $1"
    return b.emit(I1, text, *b.operands(compared, 2))


@ARITHMETIC.rule(I1, weight=0.5)
def _classify(b: Builder, type: Type) -> Value:
    tested = b.pick(*FLOATS)
    classes = b.random.getrandbits(8) << 2 | b.pick(0, 3)  # both NaNs, or neither
    text = f"call i1 @llvm.is.fpclass.{tested.suffix}({tested} $0, i32 {classes})"
    return b.emit(I1, text, b.value(tested))


@MODIFIERS.rule(*_ALL, weight=4)
def _sign(b: Builder, type: Type) -> Value:
    result = b.value(type)
    absolute, negate = b.pick((True, False), (False, True), (False, True), (True, True))
    if absolute:
        result = b.call(type, "fabs", result)
    return b.emit(type, f"fneg {type} $0", result) if negate else result


@MODIFIERS.rule(*FLOATS, weight=0.5)
def _copy_sign(b: Builder, type: Type) -> Value:
    operands = b.operands(type, 2)
    text = intrinsic(type, "copysign", operands)
    return b.emit(type, text, *operands, unspecified=[when("nan", type, "$1")])


@MODIFIERS.rule(*_ALL, weight=3)
def _clamp(b: Builder, type: Type) -> Value:
    low, high = b.pick((0, 1), (0, 1), (0, 1), (-1, 1), (2, 4))
    steps = [("maxnum", low), ("minnum", high)]
    result = b.value(type)
    for name, limit in steps if b.chance(0.8) else reversed(steps):
        result = _bound(b, name, result, _number(type, limit))
    return result


@MODIFIERS.rule(*FLOATS, weight=2)
def _scale(b: Builder, type: Type) -> Value:
    """What can become an output modifier."""
    factors = (f"fmul nsz {type} $0, {_number(type, x).text}" for x in (0.5, 2, 4))
    text = b.pick(f"fadd nsz {type} $0, $0", *factors)
    return b.emit(type, text, b.value(type), unspecified=[when("zero", type, "$r")])


@MODIFIERS.rule(F16, F32, weight=1.5)
def _part_of_float(b: Builder, type: Type) -> Value:
    """One float in the register of another, so that their modifiers meet."""
    if type == F32:
        bits = b.cast(b.pick("zext", "sext"), b.cast("bitcast", b.value(F16), I16), I32)
    else:
        bits = b.cast("bitcast", b.value(F32), I32)
        if b.chance(0.4):
            bits = b.emit(I32, "lshr i32 $0, 16", bits)
        bits = b.cast("trunc", bits, I16)
    return b.cast("bitcast", bits, type)


@CONVERSIONS.rule(*FLOATS, weight=3)
def _resize(b: Builder, type: Type) -> Value:
    # From double to half is a long sequence, so it is rare.
    sources = {F16: [F32] * 9 + [F64], F32: [F16, F16, F64], F64: [F16, F32, F32]}
    source = b.value(b.pick(*sources[type]))
    return b.cast("fptrunc" if source.type.bits > type.bits else "fpext", source, type)


@CONVERSIONS.rule(*FLOATS, weight=2)
def _from_integer(b: Builder, type: Type) -> Value:
    source = b.value(b.pick(I1, I16, I32, I32, I32, *INTEGERS))
    return b.cast(b.pick("sitofp", "uitofp"), source, type)


@CONVERSIONS.rule(I16, I32, I64, weight=0.7)
def _to_integer(b: Builder, type: Type) -> Value:
    source = b.pick(*FLOATS)
    opcode = b.pick("fptosi", "fptosi", "fptoui")
    limit = 2.0 ** (type.bits - 1)
    low, high = (_number(F64, x).text for x in (-limit * (opcode == "fptosi"), limit))
    widen = "freeze double $0" if source == F64 else f"fpext {source} $0 to double"
    return b.emit(
        type,
        f"$r.i = {opcode} {source} $0 to {type}\nfreeze {type} $r.i",
        b.value(source),
        unspecified=[f"$r.d = {widen}", when("outside", F64, "$r.d", low, high)],
    )
