"""Which cases are written for which target."""

from random import Random

from wavefold.ruletest.encode import Illegal
from wavefold.ruletest.post_ra import PostRAWriter
from wavefold.ruletest.ssa import SSAWriter
from wavefold.ruletest.table import Entry
from wavefold.ruletest.target import TARGETS, Target
from wavefold.ruletest.writer import Case

NOISE = 0.12
# A record in a loop is hundreds of entries, which share these among them.
NOISY_CASES_PER_LINE = 64
ATTEMPTS_PER_CASE = 40

Plan = dict[Target, list[Case]]


def _add(
    plan: Plan, entry: Entry, target: Target, noise: float, random: Random
) -> None:
    writer = SSAWriter if entry.is_ssa else PostRAWriter
    for _ in range(ATTEMPTS_PER_CASE):
        try:
            plan[target].append(writer(entry, target, random, noise).write())
            return
        except Illegal:
            continue


def plain_cases(entries: list[Entry], count: int, random: Random) -> Plan:
    """For each entry, cases in which it should fire, on one target after another."""
    plan: Plan = {x: [] for x in TARGETS}
    for entry in entries:
        targets = [x for x in TARGETS if entry.can_apply(x)]
        random.shuffle(targets)
        for n in range(count if targets else 0):
            # A few rules only pay where registers are shared, which is noise.
            noise = NOISE if n % 4 == 3 else 0
            _add(plan, entry, targets[n % len(targets)], noise, random)
    return plan


def add_noisy_cases(
    plan: Plan, entries: list[Entry], effort: int, random: Random
) -> None:
    """For each line of a rule file, cases in which it may or may not fire.

    They are for all targets that have the match, so also for those without the
    replacement.
    """
    lines: dict[tuple[str, int], list[Entry]] = {}
    for entry in entries:
        lines.setdefault((entry.file, entry.line), []).append(entry)
    for variants in lines.values():
        choices = {x: [y for y in variants if y.can_match(x)] for x in TARGETS}
        targets = [x for x in TARGETS if choices[x]]
        count = effort * (NOISY_CASES_PER_LINE + len(variants) // 4)
        for n in range(count if targets else 0):
            target = targets[n % len(targets)]
            _add(plan, random.choice(choices[target]), target, NOISE, random)
