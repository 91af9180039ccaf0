"""Which cases are written for which target."""

from itertools import cycle, islice
from random import Random
from typing import Iterable, TypeVar

from wavefold.ruletest.encode import Illegal
from wavefold.ruletest.post_ra import PostRAWriter
from wavefold.ruletest.ssa import SSAWriter
from wavefold.ruletest.table import Entry
from wavefold.ruletest.target import TARGETS, Target
from wavefold.ruletest.writer import Case

# A record in a loop is hundreds of entries, which share these among them.
PLAIN_CASES_PER_LINE = 16
NOISY_CASES_PER_LINE = 64
ATTEMPTS_PER_CASE = 40

Plan = dict[Target, list[Case]]
Item = TypeVar("Item")


def _by_line(items: Iterable[tuple[Entry, Item]]) -> Iterable[list[Item]]:
    lines: dict[tuple[str, int], list[Item]] = {}
    for entry, item in items:
        lines.setdefault((entry.file, entry.line), []).append(item)
    return lines.values()


class Planner:
    def __init__(self, seed: int, effort: int) -> None:
        self.random = Random(seed)
        self.effort = effort
        self.plan: Plan = {x: [] for x in TARGETS}

    def take(self) -> Plan:
        """The cases that were added since the last call."""
        plan, self.plan = self.plan, {x: [] for x in TARGETS}
        return plan

    def _add(self, entry: Entry, target: Target, model: Case | None = None) -> None:
        """Add a plain case, or `model` with about one thing disturbed."""
        writer = SSAWriter if entry.is_ssa else PostRAWriter
        noise = 1 / model.opportunities if model else 0
        for _ in range(ATTEMPTS_PER_CASE):
            seed = model.seed if model else self.random.getrandbits(32)
            try:
                case = writer(entry, target, seed, noise, self.random).write()
            except Illegal:
                continue
            if case.disturbances or not model:
                self.plan[target].append(case)
                return

    def add_for_entries(self, entries: list[Entry], count: int) -> None:
        """Cases in which each entry should fire, on one target after another."""
        for entry in entries:
            targets = [x for x in TARGETS if entry.can_apply(x)]
            self.random.shuffle(targets)
            for target in islice(cycle(targets), count * self.effort):
                self._add(entry, target)

    def add_for_lines(self, entries: list[Entry]) -> None:
        """Cases for all targets that have a match, with the replacement or without."""
        for variants in _by_line((x, x) for x in entries):
            choices = {x: [y for y in variants if y.can_match(x)] for x in TARGETS}
            targets = [x for x in TARGETS if choices[x]]
            for target in islice(cycle(targets), PLAIN_CASES_PER_LINE * self.effort):
                self._add(self.random.choice(choices[target]), target)

    def add_noisy(self, fired: list[tuple[Target, Case]]) -> None:
        """Cases that are one step from those in which a rule has fired."""
        for models in _by_line((case.entry, (x, case)) for x, case in fired):
            for _ in range(NOISY_CASES_PER_LINE * self.effort):
                target, model = self.random.choice(models)
                self._add(model.entry, target, model)
