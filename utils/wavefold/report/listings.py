"""Each function's instructions under both compilers, packed for the HTML page."""

import base64
import gzip
import re

from wavefold.report.assembly import FUNCTION, unescaped

_BEFORE_COMMENT = re.compile(r'(?:[^;"]+|"(?:\\.|[^"\\])*")*')


def pack(baseline: str, candidate: str) -> dict[str, str]:
    """By function: the two listings with a NUL between, as gzip in base64."""
    old, new = _listings(baseline), _listings(candidate)
    packed = {}
    for name in old | new:
        text = "\0".join("\n".join(side.get(name, [])) for side in (old, new))
        compressed = gzip.compress(text.encode(), compresslevel=6, mtime=0)
        packed[name] = base64.b64encode(compressed).decode()
    return packed


def _listings(assembly: str) -> dict[str, list[str]]:
    """Instructions and the labels of blocks, without comments or directives."""
    listings: dict[str, list[str]] = {}
    name = None
    for line in assembly.split("\n"):
        if match := FUNCTION.match(line):
            name = unescaped(match[1])
            listings[name] = []
        elif line.startswith(".Lfunc_end"):
            name = None
        elif name and (match := _BEFORE_COMMENT.match(line)):
            statement = " ".join(match[0].split())
            if _is_shown(statement, name):
                listings[name].append(statement)
    return listings


def _is_shown(statement: str, function: str) -> bool:
    if statement.startswith("."):
        return statement.startswith(".LBB")
    own_labels = function, f"{function}$local"
    return bool(statement) and unescaped(statement.strip('":')) not in own_labels
