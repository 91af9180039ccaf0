"""Costs as text. The first role is the one that the others are compared with."""

from typing import Iterator, Sequence

from wavefold.timing.measure import Costs


def shares(roles: Sequence[str], files: Sequence[Costs]) -> Iterator[str]:
    row = "{:<11}{:>12}{:>8}{:>10}{:>8}{:>13}".format
    yield row("", "cpu seconds", "share", "peak MiB", "share", "worst share")
    base = roles[0]
    seconds = {x: sum(file[x].cpu_seconds for file in files) for x in roles}
    peak = {x: max(file[x].peak_mib for file in files) for x in roles}
    for role in roles:
        worst = max(file[role].peak_mib / file[base].peak_mib for file in files)
        yield row(
            role,
            f"{seconds[role]:.2f}",
            f"{seconds[role] / seconds[base]:.3f}",
            f"{peak[role]:.0f}",
            f"{peak[role] / peak[base]:.3f}",
            f"{worst:.3f}",
        )


def growth(
    roles: Sequence[str], shapes: dict[str, tuple[Costs, Costs]]
) -> Iterator[str]:
    row = "{:<10}{:<11}{:>11}{:>9}{:>8}{:>9}{:>9}{:>8}".format
    yield row("", "", "seconds 1x", "10x", "growth", "MiB 1x", "10x", "growth")
    for name, sizes in shapes.items():
        for role in roles:
            small, large = (costs[role] for costs in sizes)
            yield row(
                name,
                role,
                f"{small.cpu_seconds:.2f}",
                f"{large.cpu_seconds:.2f}",
                f"{large.cpu_seconds / small.cpu_seconds:.1f}",
                f"{small.peak_mib:.0f}",
                f"{large.peak_mib:.0f}",
                f"{large.peak_mib / small.peak_mib:.2f}",
            )
