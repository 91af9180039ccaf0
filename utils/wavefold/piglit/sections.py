"""The outer syntax of a test header: sections of "key: value" lines."""

import re
from dataclasses import dataclass, field

from wavefold.process import Error


@dataclass
class Section:
    title: str
    line: int
    settings: list[tuple[int, str, str]] = field(default_factory=list)  # line first
    text: str = ""  # of [program source], which has no settings


def split(header: str, first_line: int = 1) -> list[Section]:
    """Errors start with a line number."""
    sections: list[Section] = []
    lines = enumerate(header.split("\n"), first_line)
    for number, raw in lines:
        line = _without_comment(raw).strip()
        if title := re.fullmatch(r"\[\s*([a-z ]+?)\s*\]", line):
            sections.append(Section(title[1], number))
        elif sections and sections[-1].title.startswith("program "):
            sections[-1].text += raw + "\n"
        elif line:
            while line.endswith("\\"):
                line = line[:-1] + _without_comment(next(lines, (0, ""))[1])
            setting = re.fullmatch(r"(\w+)\s*:\s*(.*)", line)
            if not setting or not sections:
                raise Error(f"{number}: expected [section] or, in one, 'key: value'")
            sections[-1].settings.append((number, setting[1], setting[2].strip()))
    return sections


def _without_comment(line: str) -> str:
    return line.partition("#")[0].rstrip()
