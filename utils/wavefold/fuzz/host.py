"""The program that computes the expected results, one lane at a time.

It reads the pool and a plan from stdin, and writes the results to stdout. Where IR
allows an operation several results, a function @when.* marks the lane unspecified.
"""

import functools
from typing import Sequence

from wavefold.fuzz import dispatch, inputs, render
from wavefold.fuzz.program import Kernel, constant
from wavefold.fuzz.types import F64, FLOAT_VECTORS, FLOATS, I32, I64, Type, float_bits


def _check(name: str, type: Type, body: str, parameters: str = "x") -> str:
    """A function that marks the lane if `body` sets %hit in any element."""
    flags = Type("i", 1, type.count)
    return f"""\
define void @when.{name}.{type.suffix}({", ".join(f"{type} %{x}" for x in parameters)})
{{
  {body}
  %any = bitcast {flags} %hit to i{type.count}
  %now = zext i{type.count} %any to i8
  %before = load i8, ptr @unspecified
  %after = or i8 %before, %now
  store i8 %after, ptr @unspecified
  ret void
}}
"""


def _float_checks(type: Type) -> list[str]:
    bits = Type("i", type.bits, type.count)
    sign = 1 << (type.bits - 1)
    infinity = float_bits(type.bits, float("inf"))
    smallest_normal = infinity & -infinity

    def magnitude(name: str, low: int, high: int) -> str:
        return _check(
            name,
            type,
            f"%bits = bitcast {type} %x to {bits}\n"
            f"%size = and {bits} %bits, {constant(bits, sign - 1).text}\n"
            f"%above = sub {bits} %size, {constant(bits, low).text}\n"
            f"%hit = icmp ule {bits} %above, {constant(bits, high - low).text}",
        )

    opposite_zeros = (
        f"%a = bitcast {type} %x to {bits}\n%b = bitcast {type} %y to {bits}\n"
        f"%either = or {bits} %a, %b\n%both = and {bits} %a, %b\n"
        f"%off = xor {bits} %either, {constant(bits, sign).text}\n"
        f"%rest = or {bits} %off, %both\n"
        f"%hit = icmp eq {bits} %rest, zeroinitializer"
    )
    return [
        magnitude("nan", infinity + 1, sign - 1),
        magnitude("signalling", infinity + 1, infinity + smallest_normal // 2 - 1),
        # A result can be flushed before it is rounded up to the smallest normal.
        magnitude("tiny", 1, smallest_normal),
        magnitude("zero", 0, 0),
        _check("zeros", type, opposite_zeros, "xy"),
    ]


def _permute(type: Type) -> str:
    """What a lane gets from a move within rows of 16. See lanes.py."""
    return f"""\
define {type} @permute.{type}(ptr addrspace(1) %own, i32 %lane, {type} %old,
    i64 %sources, i32 %in.row, i32 %flip, i64 %writes, i1 %zero.fill) {{
  %column = and i32 %lane, 15
  %columns = bitcast i64 %sources to <2 x i32>
  %half = lshr i32 %column, 3
  %eight = extractelement <2 x i32> %columns, i32 %half
  %shift = shl i32 %column, 2
  %nibbles = call i32 @llvm.fshr.i32(i32 %eight, i32 %eight, i32 %shift)
  %source.column = and i32 %nibbles, 15
  %row = and i32 %lane, 48
  %source.row = xor i32 %row, %flip
  %source = or i32 %source.row, %source.column
  %distance = sub i32 %source, %lane
  %offset = mul i32 %distance, {inputs.RECORD_BYTES}
  %theirs = getelementptr i8, ptr addrspace(1) %own, i32 %offset
  %moved = load {type}, ptr addrspace(1) %theirs
  %active = load i64, ptr @active
  %source.active = call i1 @bit(i64 %active, i32 %source)
  %in.row.wide = zext i32 %in.row to i64
  %source.exists = call i1 @bit(i64 %in.row.wide, i32 %column)
  %valid = and i1 %source.active, %source.exists
  %missing = select i1 %zero.fill, {type} 0, {type} %old
  %new = select i1 %valid, {type} %moved, {type} %missing
  %written = call i1 @bit(i64 %writes, i32 %lane)
  %result = select i1 %written, {type} %new, {type} %old
  ret {type} %result
}}
"""


_OUTSIDE = (
    "%below = fcmp ult double %x, %l\n%above = fcmp oge double %x, %h\n"
    "%hit = or i1 %below, %above"
)
_SUPPORT = """\
@unspecified = internal global i8 0
@active = internal global i64 0
@stdin = external global ptr
@stdout = external global ptr
declare i64 @fread(ptr, i64, i64, ptr)
declare i64 @fwrite(ptr, i64, i64, ptr)
declare ptr @calloc(i64, i64)

define i1 @bit(i64 %mask, i32 %index) {
  %wide = zext i32 %index to i64
  %shifted = lshr i64 %mask, %wide
  %bit = trunc i64 %shifted to i1
  ret i1 %bit
}
"""


def _main(wave_size: int, runs: int) -> str:
    pool_bytes = inputs.RECORDS * inputs.RECORD_BYTES
    input_bytes = pool_bytes + runs * inputs.PLAN_ENTRY.size
    items = runs * wave_size
    prepare = """\
  %local = addrspacecast ptr addrspace(1) %shared to ptr addrspace(3)
  store i64 %active, ptr @active
  store i8 0, ptr @unspecified"""
    return f"""\
define i32 @main() {{
entry:
  %input = call ptr @calloc(i64 {input_bytes}, i64 1)
  %output = call ptr @calloc(i64 {items}, i64 {inputs.LANE_BYTES})
  %stdin = load ptr, ptr @stdin
  call i64 @fread(ptr %input, i64 {input_bytes}, i64 1, ptr %stdin)
  %pool = addrspacecast ptr %input to ptr addrspace(1)
  %rest = getelementptr i8, ptr %input, i32 {pool_bytes}
  %plan = addrspacecast ptr %rest to ptr addrspace(4)
  %results = addrspacecast ptr %output to ptr addrspace(1)
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %done]
  %run = udiv i32 %i, {wave_size}
  %lane = urem i32 %i, {wave_size}
{dispatch.call_kernel(wave_size, prepare)}
  %mark = load i8, ptr @unspecified
  %mark.p = getelementptr i8, ptr addrspace(1) %out, i32 {inputs.LANE_BYTES - 1}
  store i8 %mark, ptr addrspace(1) %mark.p
  br label %done
done:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, {items}
  br i1 %more, label %loop, label %exit
exit:
  %stdout = load ptr, ptr @stdout
  call i64 @fwrite(ptr %output, i64 {items}, i64 {inputs.LANE_BYTES}, ptr %stdout)
  ret i32 0
}}
"""


@functools.cache
def _helpers() -> dict[str, str]:
    """Their definitions, by name."""
    texts = [x for type in (*FLOATS, *FLOAT_VECTORS) for x in _float_checks(type)]
    texts += [_check("outside", F64, _OUTSIDE, "xlh"), _permute(I32), _permute(I64)]
    return {text[text.index("@") : text.index("(") + 1]: text for text in texts}


def host_module(kernels: Sequence[Kernel]) -> str:
    functions = "\n".join(render.function(kernel, for_host=True) for kernel in kernels)
    return "\n".join(
        [
            _SUPPORT,
            *(text for name, text in _helpers().items() if name in functions),
            functions,
            dispatch.table(kernels),
            _main(kernels[0].machine.wave_size, len(kernels) * inputs.RUNS),
        ]
    )
