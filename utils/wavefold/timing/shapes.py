"""IR of any size, in the shapes on which compile time tends to grow too fast."""

from dataclasses import dataclass
from typing import Callable, Iterable, Iterator

from wavefold.corpus import TRIPLE

_GLOBAL = "ptr addrspace(1)"


def _kernel(name: str, body: Iterable[str]) -> Iterator[str]:
    """The body has the work-item's %id, and its words %src and %dst."""
    arguments = f"{_GLOBAL} noalias %in, {_GLOBAL} noalias %out"
    yield f"define amdgpu_kernel void @{name}({arguments}) {{"
    yield "entry:"
    yield "  %id = call i32 @llvm.amdgcn.workitem.id.x()"
    yield f"  %src = getelementptr i32, {_GLOBAL} %in, i32 %id"
    yield f"  %dst = getelementptr i32, {_GLOBAL} %out, i32 %id"
    yield from (line if line.endswith(":") else f"  {line}" for line in body)
    yield "  ret void"
    yield "}"


def _load(row: int) -> Iterator[str]:
    yield f"%from{row} = getelementptr [1024 x i32], {_GLOBAL} %src, i32 {row}"
    yield f"%x{row} = load i32, {_GLOBAL} %from{row}"


def _store(row: int, value: str) -> Iterator[str]:
    yield f"%to{row} = getelementptr [1024 x i32], {_GLOBAL} %dst, i32 {row}"
    yield f"store i32 {value}, {_GLOBAL} %to{row}"


def _mix(name: str, state: str, value: str, salt: int) -> Iterator[str]:
    yield f"{name}.sum = add i32 {state}, {value}"
    yield f"{name}.product = mul i32 {name}.sum, {2 * salt + 1001}"
    yield f"{name} = xor i32 {name}.product, {value}"


def _unrolled(steps: int, salt: int = 0) -> Iterator[str]:
    state = "%id"
    for i in range(steps):
        yield from _load(i)
        yield from _mix(f"%s{i}", state, f"%x{i}", salt + i)
        state = f"%s{i}"
        yield from _store(i, state)


def _branches(count: int) -> Iterator[str]:
    """A row of if-else diamonds, of which every fourth can leave the kernel."""
    state = "%id"
    for i in range(count):
        yield from _load(i)
        yield f"%less{i} = icmp ult i32 %x{i}, {state}"
        yield f"br i1 %less{i}, label %then{i}, label %else{i}"
        yield f"then{i}:"
        yield from _mix(f"%t{i}", state, f"%x{i}", i)
        yield from _store(i, f"%t{i}")
        yield f"br label %join{i}"
        yield f"else{i}:"
        yield f"%e{i} = sub i32 %x{i}, {state}"
        if i % 4 == 3:
            yield f"%stop{i} = icmp eq i32 %e{i}, {i}"
            yield f"br i1 %stop{i}, label %exit, label %join{i}"
        else:
            yield f"br label %join{i}"
        yield f"join{i}:"
        state = f"%s{i}"
        yield f"{state} = phi i32 [ %t{i}, %then{i} ], [ %e{i}, %else{i} ]"
    yield "br label %exit"
    yield "exit:"


def _pressure(values: int) -> Iterator[str]:
    """Every value is used on the way to a sum, and again once that is known."""
    state = "%id"
    for i in range(values):
        yield from _load(i)
        yield from _mix(f"%s{i}", state, f"%x{i}", i)
        state = f"%s{i}"
    for i in range(values):
        yield f"%r{i} = xor i32 %s{i}, {state}"
        yield from _store(i, f"%r{i}")


def _loop(name: str, after: str, state: str, taps: int) -> Iterator[str]:
    """Adds up neighbours at an index that may wrap. The sum is %NAME.end."""
    v = f"%{name}."
    yield f"br label %{name}"
    yield f"{name}:"
    yield f"{v}i = phi i32 [ 0, %{after} ], [ {v}next, %{name} ]"
    yield f"{v}s0 = phi i32 [ {state}, %{after} ], [ {v}end, %{name} ]"
    yield f"{v}row = mul i32 {v}i, %count"
    yield f"{v}first = add i32 {v}row, %id"
    for i in range(taps):
        yield f"{v}index{i} = add i32 {v}first, {i * 3}"
        yield f"{v}wide{i} = zext i32 {v}index{i} to i64"
        yield f"{v}at{i} = getelementptr inbounds i32, {_GLOBAL} %in, i64 {v}wide{i}"
        yield f"{v}x{i} = load i32, {_GLOBAL} {v}at{i}"
        yield from _mix(f"{v}s{i + 1}", f"{v}s{i}", f"{v}x{i}", i)
    yield f"{v}end = add i32 {v}s{taps}, 1"
    yield f"{v}next = add nuw i32 {v}i, 1"
    yield f"{v}more = icmp ult i32 {v}next, %count"
    yield f"br i1 {v}more, label %{name}, label %{name}.done"
    yield f"{name}.done:"


def _loops(count: int, taps: int) -> Iterator[str]:
    yield f"%count = load i32, {_GLOBAL} %in"
    after, state = "entry", "%id"
    for i in range(count):
        yield from _loop(f"loop{i}", after, state, taps)
        after, state = f"loop{i}.done", f"%loop{i}.end"
    yield from _store(0, state)


def _kernels(count: int) -> Iterator[str]:
    for i in range(count):
        yield from _kernel(f"kernel{i}", _unrolled(8, salt=i))


@dataclass(frozen=True)
class Shape:
    size: int  # the smaller of the two that are measured
    lines: Callable[[int], Iterable[str]]

    def module(self, size: int) -> str:
        return "\n".join([f'target triple = "{TRIPLE}"', *self.lines(size), ""])


SHAPES = {
    "block": Shape(100, lambda size: _kernel("block", _unrolled(size))),
    "branches": Shape(60, lambda size: _kernel("branches", _branches(size))),
    "pressure": Shape(60, lambda size: _kernel("pressure", _pressure(size))),
    "loops": Shape(20, lambda size: _kernel("loops", _loops(size, taps=4))),
    "taps": Shape(40, lambda size: _kernel("taps", _loops(1, taps=size))),
    "kernels": Shape(20, _kernels),
}
