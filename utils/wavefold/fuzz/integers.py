"""Rules for integer operations, and for the parts and widths of values."""

from wavefold.fuzz.builder import Builder, Family, intrinsic
from wavefold.fuzz.program import Value, constant
from wavefold.fuzz.types import (
    DATA,
    I1,
    I8,
    I16,
    I32,
    I64,
    INTEGER_VECTORS,
    INTEGERS,
    V2I16,
    VECTORS,
    Type,
)

ARITHMETIC = Family()
BITS = Family()
PARTS = Family()
CONDITIONS = Family()

_ALL = (*INTEGERS, *INTEGER_VECTORS)
_SHIFTS = "shl", "lshr", "ashr"


@ARITHMETIC.rule(*_ALL, weight=4)
def _arithmetic(b: Builder, type: Type) -> Value:
    return b.binary(b.pick("add", "add", "sub", "sub", "mul"), *b.operands(type, 2))


@ARITHMETIC.rule(*_ALL, weight=1.5)
def _bounded(b: Builder, type: Type) -> Value:
    names = ["smin", "smax", "umin", "umax"]
    if b.chance(0.3):
        names = ["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"]
    return b.call(type, b.pick(*names), *b.operands(type, 2))


@ARITHMETIC.rule(I16, I32, weight=0.5)
def _median(b: Builder, type: Type) -> Value:
    sign = b.pick("s", "u")
    first, second = b.pick(("min", "max"), ("max", "min"))
    inner = b.call(type, sign + first, b.value(type), b.constant(type))
    return b.call(type, sign + second, inner, b.constant(type))


@ARITHMETIC.rule(*_ALL, weight=0.5)
def _absolute(b: Builder, type: Type) -> Value:
    return b.call(type, "abs", b.value(type), flag=", i1 false")


@ARITHMETIC.rule(I16, I32, I64, weight=1.5)
def _carry(b: Builder, type: Type) -> Value:
    name = b.pick("uadd", "uadd", "usub", "usub", "sadd", "ssub")
    pair = f"{{{type}, i1}}"
    return b.emit(
        type,
        f"$r.o = call {pair} @llvm.{name}.with.overflow.{type}({type} $0, {type} $1)\n"
        f"$r.v = extractvalue {pair} $r.o, 0\n"
        f"$r.c = extractvalue {pair} $r.o, 1\n"
        + b.pick(
            f"select i1 $r.c, {type} $2, {type} $r.v",
            f"$r.z = zext i1 $r.c to {type}\n"
            f"$r.s = {b.pick('add', 'sub')} {type} $2, $r.z\n"
            f"{b.pick('add', 'sub', 'xor')} {type} $r.s, $r.v",
        ),
        *b.operands(type, 2),
        b.operand(type),
    )


@ARITHMETIC.rule(I32, I64)
def _widening_product(b: Builder, type: Type) -> Value:
    extend = b.pick("zext", "sext")
    product = b.binary("mul", *(b.cast(extend, x, I64) for x in b.operands(I32, 2)))
    if type == I64:
        return product
    return b.cast("trunc", b.binary("lshr", product, constant(I64, 32)), I32)


@ARITHMETIC.rule(I32, weight=0.5)
def _product24(b: Builder, type: Type) -> Value:
    eight, shift = constant(I32, 8), b.pick("lshr", "ashr")
    left, right = (
        b.binary(shift, b.binary("shl", x, eight), eight) for x in b.operands(I32, 2)
    )
    return b.binary("mul", left, right)


@ARITHMETIC.rule(I8, I16, I32, weight=0.2)
def _quotient(b: Builder, type: Type) -> Value:
    opcode = b.pick("udiv", "urem", "sdiv", "srem")
    divisor = b.pick(2, 3, 7, 8, 10, 127)
    return b.emit(type, f"{opcode} {type} $0, {divisor}", b.value(type))


@BITS.rule(I1, *_ALL, weight=4)
def _logic(b: Builder, type: Type) -> Value:
    left, right = b.operands(type, 2)
    ones = constant(type, -1)
    if b.chance(0.2):
        right = b.binary("xor", right, ones)
    result = b.binary(b.pick("and", "or", "xor"), left, right)
    return b.binary("xor", result, ones) if b.chance(0.2) else result


@BITS.rule(*_ALL, weight=2)
def _shift(b: Builder, type: Type) -> Value:
    amounts = [b.random.randrange(type.bits) for _ in range(type.count)]
    text = f"{b.pick(*_SHIFTS)} {type} $0, {constant(type, *amounts).text}"
    return b.emit(type, text, b.value(type))


@BITS.rule(*_ALL, weight=1.5)
def _variable_shift(b: Builder, type: Type) -> Value:
    return b.emit(
        type,
        f"$r.n = and {type} $1, {constant(type, type.bits - 1).text}\n"
        f"{b.pick(*_SHIFTS)} {type} $0, $r.n",
        b.operand(type),
        b.value(type),
    )


@BITS.rule(I16, I32, I64, weight=2)
def _field(b: Builder, type: Type) -> Value:
    offset = b.pick(0, type.bits // 2, *b.random.choices(range(type.bits), k=2))
    width = b.random.randint(1, type.bits - offset)
    text = b.pick(
        f"$r.s = lshr {type} $0, {offset}\n"
        f"and {type} $r.s, {constant(type, (1 << width) - 1).text}",
        f"$r.s = shl {type} $0, {type.bits - offset - width}\n"
        f"ashr {type} $r.s, {type.bits - width}",
    )
    return b.emit(type, text, b.value(type))


@BITS.rule(I32, I64, weight=0.5)
def _variable_field(b: Builder, type: Type) -> Value:
    return b.emit(
        type,
        f"$r.o = and {type} $1, {type.bits - 1}\n"
        f"$r.w = and {type} $2, {type.bits - 1}\n"
        f"$r.b = shl {type} 1, $r.w\n"
        f"$r.m = add {type} $r.b, -1\n"
        + b.pick(
            f"$r.s = lshr {type} $0, $r.o\nand {type} $r.s, $r.m",
            f"$r.s = shl {type} $r.m, $r.o\nxor {type} $r.s, $0",
        ),
        b.value(type),
        *b.operands(type, 2),
    )


@BITS.rule(I32, I64, weight=0.5)
def _insert_bits(b: Builder, type: Type) -> Value:
    mask, ones, zeros = b.operands(type, 3)
    inverse = b.binary("xor", mask, constant(type, -1))
    return b.binary("or", b.binary("and", mask, ones), b.binary("and", inverse, zeros))


@BITS.rule(*INTEGERS, weight=1.5)
def _count(b: Builder, type: Type) -> Value:
    name = b.pick("ctlz", "cttz", "ctpop", "bitreverse")
    flag = ", i1 false" if name in ("ctlz", "cttz") else ""
    return b.call(type, name, b.value(type), flag=flag)


@BITS.rule(I32, I64, weight=0.4)
def _find_bit(b: Builder, type: Type) -> Value:
    source = b.value(type)
    count = intrinsic(type, b.pick("ctlz", "cttz"), [source], ", i1 true")
    return b.emit(
        type,
        f"$r.n = {count}\n$r.z = icmp eq {type} $0, 0\n"
        f"select i1 $r.z, {type} {b.pick(-1, type.bits)}, {type} $r.n",
        source,
    )


@BITS.rule(I16, I32, I64, weight=0.5)
def _funnel(b: Builder, type: Type) -> Value:
    return b.call(type, b.pick("fshl", "fshr"), *b.operands(type, 2), b.operand(type))


@PARTS.rule(I16, I32, I64, V2I16, weight=0.4)
def _swap_bytes(b: Builder, type: Type) -> Value:
    return b.call(type, "bswap", b.value(type))


@PARTS.rule(*INTEGERS, weight=3)
def _resize(b: Builder, type: Type) -> Value:
    source = b.value(b.pick(*(x for x in (I1, *INTEGERS) if x != type)))
    wider = source.type.bits > type.bits
    return b.cast("trunc" if wider else b.pick("zext", "sext"), source, type)


@PARTS.rule(I16, I32, weight=3)
def _byte_or_word(b: Builder, type: Type) -> Value:
    width = b.pick(8, type.bits // 2)
    offset = b.random.randrange(0, type.bits, width)
    text = b.pick(
        f"{b.pick(*_SHIFTS)} {type} $0, {type.bits - width}",
        f"$r.s = lshr {type} $0, {offset}\n$r.t = trunc {type} $r.s to i{width}\n"
        f"{b.pick('zext', 'sext')} i{width} $r.t to {type}",
    )
    return b.emit(type, text, b.value(type))


@PARTS.rule(I16, I32, I64, weight=1.5)
def _merge(b: Builder, type: Type) -> Value:
    """Replace a byte, word or half of one value with the low end of another."""
    width = b.pick(8, type.bits // 2)
    offset = b.random.randrange(0, type.bits, width)
    mask = (1 << width) - 1
    return b.emit(
        type,
        f"$r.k = and {type} $0, {constant(type, ~(mask << offset)).text}\n"
        f"$r.l = and {type} $1, {mask}\n"
        f"$r.s = shl {type} $r.l, {offset}\n"
        f"or {type} $r.k, $r.s",
        *b.operands(type, 2),
    )


@PARTS.rule(*(x for x in DATA if x != I8), weight=2.5)
def _reinterpret(b: Builder, type: Type) -> Value:
    source = b.pick(*(x for x in DATA if x.size == type.size and x != type))
    return b.cast("bitcast", b.value(source), type)


@PARTS.rule(*dict.fromkeys(x.element for x in VECTORS), weight=1.5)
def _extract(b: Builder, type: Type) -> Value:
    vector = b.value(b.pick(*(x for x in VECTORS if x.element == type)))
    text, count = f"extractelement {vector.type} $0, i32", vector.type.count
    if b.chance(0.85):
        return b.emit(type, f"{text} {b.random.randrange(count)}", vector)
    text = f"$r.i = and i32 $1, {count - 1}\n{text} $r.i"
    return b.emit(type, text, vector, b.value(I32))


@PARTS.rule(*VECTORS, weight=4)
def _insert(b: Builder, type: Type) -> Value:
    index = b.random.randrange(type.count)
    text = f"insertelement {type} $0, {type.element} $1, i32 {index}"
    return b.emit(type, text, b.operand(type), b.value(type.element))


@PARTS.rule(*VECTORS, weight=2)
def _shuffle(b: Builder, type: Type) -> Value:
    indices = b.random.choices(range(2 * type.count), k=type.count)
    mask = constant(Type("i", 32, type.count), *indices)
    text = f"shufflevector {type} $0, {type} $1, {mask.type} {mask.text}"
    return b.emit(type, text, *b.operands(type, 2))


@CONDITIONS.rule(I1, weight=8)
def _compare(b: Builder, type: Type) -> Value:
    compared = b.pick(I32, I32, I64, *INTEGERS)
    predicate = b.pick(*"eq ne ult ule ugt uge slt sle sgt sge".split())
    return b.emit(I1, f"icmp {predicate} {compared} $0, $1", *b.operands(compared, 2))


@CONDITIONS.rule(I1, weight=4)
def _test_bits(b: Builder, type: Type) -> Value:
    tested = b.pick(I32, I32, I64, I16)
    bit = constant(tested, 1 << b.random.randrange(tested.bits))
    masked = b.binary("and", b.value(tested), b.pick(bit, b.constant(tested)))
    text = f"icmp {b.pick('eq', 'ne')} {tested} $0, $1"
    return b.emit(I1, text, masked, b.pick(bit, *[constant(tested, 0)] * 3))


@CONDITIONS.rule(I1)
def _low_bit(b: Builder, type: Type) -> Value:
    return b.cast("trunc", b.value(b.pick(*INTEGERS)), I1)


@CONDITIONS.rule(I1, *DATA, weight=2.5)
def _select(b: Builder, type: Type) -> Value:
    text = f"select i1 $0, {type} $1, {type} $2"
    return b.emit(type, text, b.value(I1), b.operand(type), b.operand(type))
