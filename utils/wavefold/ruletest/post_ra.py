"""Cases for the rules that apply after register allocation."""

from itertools import product

from wavefold.ruletest.encode import Argument, Illegal
from wavefold.ruletest.mir import Line, Register, physical
from wavefold.ruletest.table import (
    DST,
    FLAG_IN,
    FLAG_OUT,
    SRC0,
    Instruction,
    Part,
)
from wavefold.ruletest.target import SCC, SGPRS, VCC, VGPRS, Words
from wavefold.ruletest.writer import CONSTANTS, Case, Writer

PAIRS = {x for bank in (VGPRS, SGPRS, VCC) for x in zip(bank, bank[1:])}


class PostRAWriter(Writer):
    def write(self) -> Case:
        self.places: dict[Part, Words | int] = {"exec": self.target.exec}
        self.places.update(self.constants.items())
        # The words that hold a result which the replacement does not keep.
        self.scratch: set[str] = set()
        self.has_vcc = False
        self.allocate()
        return super().write()

    def register(self, is_vector: bool, size: int, is_mask: bool = False) -> Words:
        odds = 0.6 if is_mask else 0.15
        shares = self.disturbs(0.7)
        may_be_vcc = not is_vector and size == self.target.mask_words
        if may_be_vcc and (shares or not self.has_vcc) and self.chance(odds):
            self.has_vcc = True
            return self.target.vcc
        words = self.take(is_vector, size)
        if shares:
            with self.disturbing():
                return self.take(is_vector, size, may_share=True)
        return words

    def kind_of(self, name: str) -> str:
        variable = self.entry.variables[name]
        if not variable.match_writes:
            return self.input_kind(variable)
        return "vector" if variable.kind == "vector" else "scalar"

    def are_inputs(self, names: list[str]) -> bool:
        return not any(self.entry.variables[x].match_writes for x in names)

    def allocate(self) -> None:
        """Give the halves of a pair adjacent registers, and a COPY's operands one."""
        entry, places = self.entry, self.places
        same = {}
        for each in entry.replacement:
            if each.op.kind == "copy" and not self.disturbs():
                same[each.operands[SRC0][0]] = each.operands[DST][0]
        wanted = [x for x in entry.replacement if not self.disturbs(0.3)]
        for each in entry.match + wanted:
            for parts in each.operands:
                names = [str(same.get(x, x)) for x in parts]
                free = {x for x in names if x in entry.variables and x not in places}
                if len(free) != 2:
                    continue
                if self.are_inputs(names) and self.chance(0.25):
                    places.update(zip(names, self.constant_halves()))
                else:
                    is_vector = self.kind_of(names[0]) == "vector"
                    for name, word in zip(names, self.register(is_vector, 2)):
                        places[name] = (word,)
        for name, variable in entry.variables.items():
            if name in places or name in same:
                continue
            kind = self.kind_of(name)
            if variable.kind == "scc":
                places[name] = SCC
            elif kind == "constant":
                places[name] = self.random.choice(CONSTANTS)
            else:
                size = variable.words(self.target)
                places[name] = self.register(kind == "vector", size, not variable.bits)
        for source, result in same.items():
            if result in places:
                places[source] = places[result]
        if not places.keys() >= entry.variables.keys():
            raise Illegal
        if self.disturbs(2):
            self.overwrite_an_input()

    def overwrite_an_input(self) -> None:
        """Put an input where a result goes, as register allocators like to."""
        variables = self.entry.variables.values()
        choices = [
            (source.name, self.places[result.name])
            for source, result in product(variables, variables)
            if result.match_writes and not source.match_writes
            if source.kind == "vector" or result.kind != "vector"
            if source.kind not in ("constant", "scc") and result.kind != "scc"
            if source.words(self.target) == result.words(self.target)
        ]
        if choices:
            self.places.update([self.dice.choice(choices)])

    def joined(self, halves: list[Words | int]) -> Argument:
        low, high = halves
        if isinstance(low, int) and isinstance(high, int):
            return low % (1 << 32) | high << 32
        if isinstance(low, int) or isinstance(high, int) or low + high not in PAIRS:
            raise Illegal
        is_odd = low[0][-1] in "13579"
        if is_odd and (low[0] in SGPRS or self.target.aligns_vgprs):
            raise Illegal
        return physical(low + high)

    def source(self, pattern: Instruction, slot: int) -> Argument:
        parts = [
            self.number(x) if isinstance(x, int) else self.places[x]
            for x in pattern.operands[slot]
        ]
        if len(parts) == 2:
            return self.joined(parts)
        place = parts[0]
        if isinstance(place, int):
            return place
        if place != SCC and self.disturbs(0.3):
            with self.disturbing():
                place = self.register(physical(place).is_vector, len(place))
        return physical(place)

    def result(self, pattern: Instruction, slot: int) -> Register:
        parts = pattern.operands[slot]
        is_vector = pattern.op.kind == "vector" and slot == DST
        places = [self.places.get(x) for x in parts]
        if pattern.op.kind == "scalar" and slot in (FLAG_OUT, FLAG_IN):
            words: Words = SCC
        elif not any(places):
            size = pattern.op.words(slot, self.target)
            words = self.register(is_vector, size, slot == FLAG_OUT)
        elif len(parts) == 1 and isinstance(places[0], tuple):
            words = places[0]
        else:
            words = self.pair_around(places)
        for part, own in zip(parts, zip(words) if len(parts) == 2 else [words]):
            if self.entry.is_kept(part):
                self.scratch.difference_update(own)
            else:
                self.scratch.update(own)
        return physical(words)

    def pair_around(self, halves: list[Words | int | None]) -> Words:
        """The pair that has these halves, of which one may be unread."""
        for low, high in sorted(PAIRS):
            if halves[0] in (None, (low,)) and halves[1] in (None, (high,)):
                self.joined([(low,), (high,)])
                return low, high
        raise Illegal

    def any_register(self, is_vector: bool, size: int = 1) -> Register:
        if not is_vector and self.has_vcc and self.chance(0.2):
            return physical(VCC[:size] if self.chance(0.7) else VCC[-size:])
        return physical(self.take(is_vector, size, self.chance(0.6)))

    def add_bystander(self) -> None:
        def add(text: str, defs: list[Register], *uses: Register) -> None:
            self.body.add(Line(text, defs, list(uses)))

        pick, target = self.any_register, self.target
        scc, vcc, exec_mask = map(physical, (SCC, target.vcc, target.exec))
        kind = self.random.randrange(12)
        if kind < 3:
            text = "{d0} = V_BFREV_B32_e32 {u0}, implicit $exec"
            add(text, [pick(True)], pick(kind != 0))
        elif kind < 5:
            add("{d0} = S_FF1_I32_B32 {u0}", [pick(False)], pick(False))
        elif kind == 5:
            text = "S_CMP_LT_I32 {u0}, {u1}, implicit-def {d0}"
            add(text, [scc], pick(False), pick(False))
        elif kind == 6:
            self.select_on_scc(pick(False))
        elif kind == 7:
            text = "V_CMP_LT_I32_e32 {u0}, {u1}, implicit-def {d0}, implicit $exec"
            add(text, [vcc], pick(True), pick(True))
        elif kind < 10:
            text = f"{{d0}} = S_MOV_B{target.wave_size} {{u0}}"
            add(text, [exec_mask], pick(False, target.mask_words))
        elif kind == 10:
            self.change_mode()
        else:
            self.body.start_block()

    def read_scc(self) -> None:
        """Leave SCC to a select, a branch or the caller."""
        if self.disturbs():
            self.body.start_block()
        kind = self.random.randrange(4)
        result = physical(self.take(False, 1))
        self.live_out.update(result.words)
        if kind == 0:
            self.live_out.update(SCC)
        elif kind == 1:
            self.select_on_scc(result)
        else:
            text = f"S_CBRANCH_SCC{kind - 2} %bb.{len(self.body.blocks) + 1}"
            self.body.add(Line(text + ", implicit {u0}", [], [physical(SCC)]))
            self.body.start_block()
            self.body.add(Line("{d0} = S_FF1_I32_B32 {u0}", [result], [result]))
            self.body.start_block()

    def finish(self) -> None:
        kept = {
            y
            for name, place in self.places.items()
            if self.entry.is_kept(name) and isinstance(place, tuple)
            for y in place
        }
        # Liveness does not cover inactive lanes, so the engine wants to see that a
        # VGPR is written again.
        for word in sorted(self.scratch.intersection(VGPRS)):
            if self.chance(0.9):
                text = "{d0} = V_BFREV_B32_e32 {u0}, implicit $exec"
                other = physical(self.take(True, 1))
                self.body.add(Line(text, [physical((word,))], [other]))
        self.take(True, 1)
        self.take(False, 1)
        for word in [*self.taken[True], *self.taken[False], *self.target.vcc, *SCC]:
            if word in self.scratch:
                is_read = self.disturbs(2)
            elif word in kept:
                is_read = not self.disturbs(0.2)
            else:
                is_read = self.dice.random() < (0.9 if "gpr" in word else 0.3)
            if is_read:
                self.live_out.add(word)
        if SCC[0] in self.live_out:
            self.live_out.remove(SCC[0])
            self.read_scc()
