"""Totals, means and changed functions for one target."""

from collections import Counter
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Sequence

from wavefold.report.measure import FileResult


@dataclass(frozen=True)
class Change:
    """One metric of one function under both compilers."""

    file: str
    function: str
    baseline: int
    candidate: int


@dataclass(frozen=True)
class Summary:
    baseline: int
    candidate: int
    geomean: float | None
    helped: int
    hurt: int


@dataclass(frozen=True)
class Target:
    mcpu: str
    files: Sequence[FileResult]

    def changes(self, metric: str) -> list[Change]:
        """One for each function that has the metric under both compilers."""
        found = []
        for file in self.files:
            for name, old in file.baseline.functions.items():
                new = file.candidate.functions.get(name)
                if new and metric in old.figures and metric in new.figures:
                    figures = old.figures[metric], new.figures[metric]
                    found.append(Change(file.name, name, *figures))
        return found

    def hurt(self, metric: str) -> list[Change]:
        """The functions that got worse, the largest relative loss first."""

        def loss(change: Change) -> float:
            growth = (change.candidate - change.baseline) / max(change.baseline, 1)
            return -growth if metric == "occupancy" else growth

        worse = [change for change in self.changes(metric) if loss(change) > 0]
        return sorted(worse, key=loss, reverse=True)

    def summary(self, metric: str) -> Summary:
        pairs = [(x.baseline, x.candidate) for x in self.changes(metric)]
        ratios = [new / old for old, new in pairs if old and new]
        hurt = len(self.hurt(metric))
        return Summary(
            baseline=sum(old for old, _ in pairs),
            candidate=sum(new for _, new in pairs),
            geomean=geometric_mean(ratios) if ratios else None,
            helped=sum(old != new for old, new in pairs) - hurt,
            hurt=hurt,
        )

    def cpu_seconds(self) -> tuple[float, float] | None:
        """The baseline's and the candidate's, if they were measured."""
        times = [(x.baseline.cpu_seconds, x.candidate.cpu_seconds) for x in self.files]
        pairs = [(a, b) for a, b in times if a is not None and b is not None]
        if not pairs:
            return None
        return sum(a for a, _ in pairs), sum(b for _, b in pairs)

    def rules(self) -> dict[str, int] | None:
        """How often each rule fired, the commonest first, if that was collected."""
        files = [x.rules for x in self.files if x.rules is not None]
        if not files:
            return None
        counts = (count for fired in files for count in fired.values())
        return dict(sum(counts, Counter[str]()).most_common())

    def unmatched(self) -> list[tuple[str, str]]:
        """File and name of the functions that only one compiler emitted."""
        return [
            (x.name, name)
            for x in self.files
            for name in sorted(x.baseline.functions.keys() ^ x.candidate.functions)
        ]
