"""A kernel's statements as an IR function."""

import re

from wavefold.fuzz.inputs import FIELDS
from wavefold.fuzz.program import Block, Branch, Kernel, Loop, Operation
from wavefold.fuzz.types import I32, I64

# Nothing is inreg, so that stock LLVM 19, which misplaces those, can be checked.
PARAMETERS = (
    "ptr addrspace(1) %out, ptr addrspace(1) %mine, i32 %lane, i32 %a, i64 %b, "
    "ptr addrspace(1) %shared.v, ptr addrspace(3) %local.v"
)


def function(kernel: Kernel, for_host: bool) -> str:
    writer = _Writer(for_host)
    writer.block(kernel.body)
    body = "\n".join(writer.lines)
    for name, definition in _scalar_inputs(for_host).items():
        if re.search(rf"{name}\b", body):
            body = f"{definition}\n{body}"
    attributes = "" if for_host else f"#0 {kernel.attributes}".strip()
    head = f"define hidden void @{kernel.name}({PARAMETERS}) {attributes} {{"
    return f"{head}\nentry:\n{body}\n  ret void\n}}\n"


def _scalar_inputs(for_host: bool) -> dict[str, str]:
    """The values that start in SGPRs, each ahead of those it needs."""
    definitions = {
        name: f"  {name}.p = getelementptr i8, ptr addrspace(1) %shared, "
        f"i32 {FIELDS[type][0]}\n"
        f"  {name} = load {type}, ptr addrspace(1) {name}.p, !invariant.load !{{}}"
        for name, type in (("%u", I32), ("%w", I64))
    }
    for name, space in ("%local", 3), ("%shared", 1):
        type = f"ptr addrspace({space})"
        read = f"call {type} @llvm.amdgcn.readfirstlane.p{space}({type} {name}.v)"
        same = f"freeze {type} {name}.v"
        definitions[name] = f"  {name} = {same if for_host else read}"
    return definitions


class _Writer:
    def __init__(self, for_host: bool) -> None:
        self.lines: list[str] = []
        self._for_host = for_host
        self._label = "entry"

    def block(self, block: Block) -> None:
        for statement in block:
            if isinstance(statement, Operation):
                self._operation(statement)
            elif isinstance(statement, Branch):
                self._branch(statement)
            elif isinstance(statement, Loop):
                self._loop(statement)

    def _write(self, *lines: str) -> None:
        self.lines += [f"  {line}" for line in lines]

    def _start(self, label: str) -> None:
        self._label = label
        self.lines.append(f"{label}:")

    def _operation(self, operation: Operation) -> None:
        def name(match: re.Match[str]) -> str:
            if match[1] == "r":
                return operation.results[0].text
            return operation.operands[int(match[1])].text

        text = operation.host if self._for_host else operation.gpu
        self._write(*re.sub(r"\$([r\d])", name, text).splitlines())

    def _branch(self, branch: Branch) -> None:
        stem = branch.results[0].text[1:]
        condition, *incoming = branch.operands
        self._write(f"br i1 {condition.text}, label %{stem}.then, label %{stem}.else")
        ends = []
        for side, block in zip(("then", "else"), branch.blocks):
            self._start(f"{stem}.{side}")
            self.block(block)
            self._write(f"br label %{stem}.join")
            ends.append(self._label)
        self._start(f"{stem}.join")
        for result, x, y in zip(branch.results, incoming[::2], incoming[1::2]):
            self._write(
                f"{result.text} = phi {result.type} "
                f"[{x.text}, %{ends[0]}], [{y.text}, %{ends[1]}]"
            )

    def _loop(self, loop: Loop) -> None:
        counter, *carried = loop.results
        trips, leave, *incoming = loop.operands
        stem, before = counter.text[1:], self._label
        self._write(f"%{stem}.last = and i32 {trips.text}, 3", f"br label %{stem}.head")
        self._start(f"{stem}.head")
        first_phi = len(self.lines)
        self.block(loop.blocks[0])
        if leave.text != "false":
            self._write(f"br i1 {leave.text}, label %{stem}.exit, label %{stem}.tail")
            self._start(f"{stem}.tail")
        self.block(loop.blocks[1])
        self._write(
            f"%{stem}.next = add i32 %{stem}, 1",
            f"%{stem}.more = icmp ult i32 %{stem}, %{stem}.last",
            f"br i1 %{stem}.more, label %{stem}.head, label %{stem}.exit",
        )
        starts = ["0", *(x.text for x in incoming[::2])]
        successors = [f"%{stem}.next", *(x.text for x in incoming[1::2])]
        self.lines[first_phi:first_phi] = [
            f"  {phi.text} = phi {phi.type} [{x}, %{before}], [{y}, %{self._label}]"
            for phi, x, y in zip(loop.results, starts, successors)
        ]
        self._start(f"{stem}.exit")
