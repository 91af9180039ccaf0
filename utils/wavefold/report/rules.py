"""The rules and other rewrites that fired, read from the fork's remarks."""

import re
from collections import Counter, defaultdict

# Two rewrites run inside upstream's passes, and remark in their name.
FLAG = "-pass-remarks=^(wavefold|si-insert-waitcnts$|amdgpu-insert-delay-alu$)"

Fired = dict[str, Counter[str]]  # by function, then by rule

_REMARK = re.compile(r"^remark: .*?:\d+:\d+: ([a-z0-9-]+) in (.*)$", re.M)


def parse(remarks: str) -> Fired:
    fired: Fired = defaultdict(Counter)
    for rule, function in _REMARK.findall(remarks):
        fired[function.removeprefix("\1")][rule] += 1  # an asm label has this prefix
    return dict(fired)
