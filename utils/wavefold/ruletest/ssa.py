"""Cases for the rules that apply in SSA form."""

from dataclasses import replace

from wavefold.ruletest.encode import Argument, signed
from wavefold.ruletest.mir import Line, Register, physical
from wavefold.ruletest.table import DST, FLAG_IN, FLAG_OUT, Instruction, Part
from wavefold.ruletest.target import SCC
from wavefold.ruletest.writer import CONSTANTS, Case, Writer

MASK_CLASSES = {1: "sreg_32_xm0_xexec", 2: "sreg_64_xexec"}


def half(register: Register, index: int) -> Register:
    return Register(f"{register.text}.sub{index}", register.is_vector, 1)


class SSAWriter(Writer):
    def write(self) -> Case:
        self.sizes: dict[str, int] = {}
        # EXEC before it was first narrowed, and how many results there were then.
        self.wide_exec: tuple[Register, int] | None = None
        self.values: dict[Part, Argument] = dict(self.constants.items())
        # Each result, and whether the program may read it when the rule has applied.
        self.results: list[tuple[Register, bool]] = []
        # Physical registers are copied first, so that nothing is in their way.
        self.spare_mask = self.argument(False, self.target.mask_words)
        self.spare_word = self.argument(True, 1)
        self.define_inputs()
        return super().write()

    def new(self, is_vector: bool, size: int, is_mask: bool = False) -> Register:
        if is_vector:
            aligned = "_align2" * self.target.aligns_vgprs
            name = "vgpr_32" if size == 1 else f"vreg_{32 * size}{aligned}"
        elif is_mask:
            name = MASK_CLASSES[size]
        else:
            name = f"{'sreg' if size < 4 and self.chance(0.7) else 'sgpr'}_{32 * size}"
        text = f"%{len(self.sizes)}"
        self.sizes[text] = size
        return Register(text, is_vector, size, (), name)

    def define(self, result: Register, text: str, *uses: Register) -> Register:
        self.body.add(Line("{d0} = " + text, [result], list(uses)))
        return result

    def copy(self, source: Register, is_vector: bool) -> Register:
        return self.define(self.new(is_vector, source.size), "COPY {u0}", source)

    def argument(self, is_vector: bool, size: int) -> Register:
        if size == 1 and self.chance(0.2):
            return half(self.argument(is_vector, 2), self.random.randrange(2))
        return self.copy(physical(self.take(is_vector, size)), is_vector)

    def define_inputs(self) -> None:
        inputs = {n: x for n, x in self.entry.variables.items() if not x.match_writes}
        inputs = {n: x for n, x in inputs.items() if not x.replacement_writes}
        for each in self.entry.replacement + self.entry.match:
            for parts in each.operands:
                free = {x for x in parts if x in inputs and x not in self.values}
                if len(free) == 2 and self.chance(0.7):
                    kinds = {self.input_kind(inputs[str(x)]) for x in parts}
                    # The middle of four words is a pair that is not aligned.
                    first = int(self.chance(0.2))
                    whole = self.argument(kinds == {"vector"}, 2 + 2 * first)
                    for n, part in enumerate(parts, first):
                        self.values[part] = half(whole, n)
        for name, variable in inputs.items():
            if name in self.values:
                continue
            kind = self.input_kind(variable)
            self.values[name] = (
                self.random.choice(CONSTANTS)
                if kind == "constant"
                else self.argument(kind == "vector", variable.words(self.target))
            )

    def in_register(self, value: Argument, is_vector: bool, size: int) -> Register:
        """A vector stays one."""
        if isinstance(value, Register):
            return self.copy(value, True) if is_vector > value.is_vector else value
        if size == 2 and self.chance(0.5):
            return self.pair(value, value >> 32, is_vector)
        value = signed(value, size)
        if is_vector:
            opcode = "V_MOV_B32_e32" if size == 1 else "V_MOV_B64_PSEUDO"
            text = f"{opcode} {value}, implicit $exec"
        else:
            is_long = size == 2 and not -16 <= value <= 64
            text = f"S_MOV_B{32 * size}{'_IMM_PSEUDO' * is_long} {value}"
        return self.define(self.new(is_vector, size), text)

    def pair(self, low: Argument, high: Argument, is_vector: bool) -> Register:
        halves = [low, high]
        is_vector |= any(isinstance(x, Register) and x.is_vector for x in halves)
        words = [self.in_register(x, is_vector, 1) for x in halves]
        whole, _, index = words[0].text.partition(".")
        is_whole = index == "sub0" and words[1].text == f"{whole}.sub1"
        if is_whole and self.sizes[whole] == 2 and self.chance(0.8):
            return Register(whole, is_vector, 2)
        text = "REG_SEQUENCE {u0}, %subreg.sub0, {u1}, %subreg.sub1"
        return self.define(self.new(is_vector, 2), text, *words)

    def source(self, pattern: Instruction, slot: int) -> Argument:
        parts = [
            self.number(x) if isinstance(x, int) else self.values[x]
            for x in pattern.operands[slot]
        ]
        size = pattern.op.words(slot, self.target)
        may_be_vector = pattern.op.kind == "vector" and slot != FLAG_IN
        to_vector = may_be_vector and self.chance(0.3)
        value = parts[0]
        if len(parts) == 2:
            value = self.pair(parts[0], parts[1], to_vector)
        elif isinstance(value, int):
            if self.chance(0.7) and slot != FLAG_IN:
                return value
        elif self.disturbs(0.3):
            with self.disturbing():
                value = self.altered(value)
        value = self.in_register(value, to_vector, size)
        if self.chance(0.15):
            value = self.copy(value, value.is_vector)
        if slot == FLAG_IN and value.register_class != MASK_CLASSES[size]:
            return self.define(self.new(False, size, True), "COPY {u0}", value)
        return value

    def altered(self, value: Register) -> Register:
        """Another value, which looks much like this one."""
        if value.size == 2:
            return self.pair(half(value, 1), half(value, 0), False)
        if "." in value.text:
            other = "1" if value.text.endswith("0") else "0"
            return replace(value, text=value.text[:-1] + other)
        return self.scrambled(value)

    def scrambled(self, value: Register) -> Register:
        if value.is_vector:
            text = "V_BFREV_B32_e32 {u0}, implicit $exec"
        else:
            text = "S_BREV_B32 {u0}"
        word = half(value, self.random.randrange(2)) if value.size == 2 else value
        return self.define(self.new(value.is_vector, 1), text, word)

    def result(self, pattern: Instruction, slot: int) -> Register:
        is_vector = pattern.op.kind == "vector"
        if slot == FLAG_OUT and not is_vector:
            return physical(SCC)
        size = pattern.op.words(slot, self.target)
        whole = self.new(is_vector and slot == DST, size, slot == FLAG_OUT)
        parts = pattern.operands[slot]
        for index, part in enumerate(parts):
            self.values[part] = value = half(whole, index) if parts[1:] else whole
            self.results.append((value, self.entry.is_kept(part)))
        return whole

    def narrow_exec(self) -> None:
        """A value is undefined in lanes that were inactive, so none is woken."""
        exec_mask = physical(self.target.exec)
        if not self.wide_exec:
            self.wide_exec = self.copy(exec_mask, False), len(self.results)
        text = f"{{d0}} = S_AND_B{self.target.wave_size} {{u0}}, {{u1}}"
        defs, uses = [exec_mask, physical(SCC)], [exec_mask, self.spare_mask]
        self.body.add(Line(text + ", implicit-def {d1}", defs, uses))

    def read_in_all_lanes(self, wide: Register, count: int) -> None:
        """Make lane masks of the first results, under the EXEC that they had."""
        exec_mask = physical(self.target.exec)
        narrow = self.copy(exec_mask, False)
        move = f"S_MOV_B{self.target.wave_size} {{u0}}"
        self.define(exec_mask, move, wide)
        for value, is_kept in self.results[:count]:
            if is_kept and value.is_vector:
                word = half(value, 0) if value.size == 2 else value
                mask = self.new(False, wide.size, is_mask=True)
                text = "V_CMP_LT_I32_e64 {u0}, {u1}, implicit $exec"
                self.define(mask, text, word, self.spare_word)
                self.results.append((mask, True))
        self.define(exec_mask, move, narrow)

    def add_bystander(self) -> None:
        kind = self.random.randrange(8)
        if kind < 3 and self.results:
            read = self.random.choice(self.results)[0]
            self.results.append((self.scrambled(read), True))
        elif kind < 4:
            self.results.append((self.scrambled(self.spare_word), True))
        elif kind == 4:
            result = self.new(False, 1)
            self.select_on_scc(result)
            self.results.append((result, True))
        elif kind == 5:
            self.narrow_exec()
        elif kind == 6:
            self.change_mode()
        else:
            self.body.start_block()

    def finish(self) -> None:
        if self.wide_exec:
            self.read_in_all_lanes(*self.wide_exec)
        self.taken = {False: [], True: []}
        for value, is_kept in self.results:
            if is_kept or self.disturbs(2):
                words = self.take(value.is_vector, value.size)
                self.define(physical(words), "COPY {u0}", value)
                self.live_out.update(words)
