"""Programs and their cases, read from the headers of piglit's cl-program-tester."""

import re
import shlex
from dataclasses import dataclass, field, replace
from pathlib import Path

from wavefold.piglit import arguments, sections
from wavefold.piglit.arguments import Argument
from wavefold.piglit.values import parse_integer
from wavefold.process import Error

SUFFIXES = (".cl", ".program_test")


@dataclass
class Case:
    name: str = ""  # PROGRAM:CASE, unique
    kernel: str | None = None
    dimensions: int = 1
    global_size: tuple[int, ...] = (1, 1, 1)
    local_size: tuple[int, ...] | None = None  # None leaves the choice to the runner
    global_offset: tuple[int, ...] | None = None
    expect_fail: bool = False
    inputs: dict[int, Argument] = field(default_factory=dict)
    outputs: dict[int, Argument] = field(default_factory=dict)


@dataclass
class Program:
    name: str
    folder: Path
    source: str = ""
    build_options: list[str] = field(default_factory=list)
    expect_build_fail: bool = False
    version_min: int = 10  # of OpenCL C, times ten
    version_max: int | None = None
    extensions: list[str] = field(default_factory=list)
    device_regex: re.Pattern[str] = re.compile("")
    platform_regex: re.Pattern[str] = re.compile("")
    cases: list[Case] = field(default_factory=list)


def load(path: Path, name: str) -> Program:
    text = _read(path)
    program = Program(name, path.absolute().parent)
    header, first_line = text, 1
    if path.suffix == ".cl":
        program.source = text
        comment = re.search(r"/\*!(.*?)!\*/", text, re.S)
        if not comment:
            raise Error(f"{path}: there is no /*! ... !*/ header")
        header, first_line = comment[1], text.count("\n", 0, comment.start()) + 1
    try:
        _apply_sections(program, sections.split(header, first_line))
    except Error as error:
        raise Error(f"{path}:{error}") from error
    if not program.source:
        raise Error(f"{path}: there is no program_source_file or [program source]")
    _name_cases(program)
    return program


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise Error(f"cannot read {path}: {error.strerror}") from error


def _apply_sections(program: Program, found: list[sections.Section]) -> None:
    if not found or found[0].title != "config":
        raise Error(f"{found[0].line if found else 1}: [config] must come first")
    defaults = Case()
    for section in found:
        if section is found[0]:
            case = defaults
        elif section.title == "test" and not program.expect_build_fail:
            case = replace(defaults, name="", inputs={}, outputs={})
            program.cases.append(case)
        elif section.title == "program source":
            program.source = section.text
        else:
            raise Error(f"{section.line}: [{section.title}] is not supported here")
        for line, key, value in section.settings:
            try:
                if case is defaults:
                    known = _set_program(program, key, value)
                else:
                    known = _add_argument(case, key, value)
                if not known and not _set_launch(case, key, value):
                    raise Error(f"not a key of [{section.title}]")
            except (Error, ValueError, re.error) as error:
                raise Error(f"{line}: {key}: {error}") from error
        if section.title == "test":
            _check(case, section.line)


def _set_program(program: Program, key: str, value: str) -> bool:
    match key:
        case "build_options":
            program.build_options = shlex.split(value)
        case "program_source_file":
            program.source = _read(program.folder / value)
        case "expect_build_fail":
            program.expect_build_fail = _boolean(value)
        case "clc_version_min":
            program.version_min = parse_integer(value)
        case "clc_version_max":
            program.version_max = parse_integer(value)
        case "require_device_extensions" | "require_platform_extensions":
            program.extensions += value.split()
        case "device_regex":
            program.device_regex = re.compile(value)
        case "platform_regex":
            program.platform_regex = re.compile(value)
        case "need_image_support":  # Image cases count as failures, not as skipped.
            _boolean(value)
        case _:
            return False
    return True


def _set_launch(case: Case, key: str, value: str) -> bool:
    """Keys of a [test], whose defaults [config] may give."""
    null = value.lower() == "null"
    match key:
        case "name":
            case.name = value
        case "kernel_name":
            case.kernel = None if null else value
        case "expect_test_fail":
            case.expect_fail = _boolean(value)
        case "dimensions":
            case.dimensions = parse_integer(value)
        case "global_size":
            case.global_size = _three_integers(value)
        case "local_size":
            case.local_size = None if null else _three_integers(value)
        case "global_offset":
            case.global_offset = None if null else _three_integers(value)
        case _:
            return False
    return True


def _add_argument(case: Case, key: str, value: str) -> bool:
    if key not in ("arg_in", "arg_out"):
        return False
    index, argument = arguments.parse(value, is_output=key == "arg_out")
    known = case.outputs if key == "arg_out" else case.inputs
    if index in known:
        raise Error(f"argument {index} is given twice")
    known[index] = argument
    return True


def _check(case: Case, line: int) -> None:
    given = case.inputs.keys() | case.outputs.keys()
    sizes = case.global_size[: case.dimensions]
    sizes += (case.local_size or ())[: case.dimensions]
    if not case.kernel:
        raise Error(f"{line}: the test has no kernel_name")
    if not 1 <= case.dimensions <= 3 or min(sizes) < 1:
        raise Error(f"{line}: the test needs 1 to 3 dimensions, of positive sizes")
    if missing := set(range(len(given))) - given:
        raise Error(f"{line}: the test has no argument {min(missing)}")


def _name_cases(program: Program) -> None:
    """A program with no [test] has one case, without a kernel: that it builds."""
    program.cases = program.cases or [Case("build")]
    seen: dict[str, int] = {}
    for position, case in enumerate(program.cases, 1):
        name = case.name or str(position)
        seen[name] = seen.get(name, 0) + 1
        repeat = f" #{seen[name]}" if seen[name] > 1 else ""
        case.name = f"{program.name}:{name}{repeat}"


def _boolean(text: str) -> bool:
    if text.lower() not in ("true", "false", "1", "0"):
        raise Error(f"'{text}' is neither true nor false")
    return text.lower() in ("true", "1")


def _three_integers(text: str) -> tuple[int, ...]:
    if len(text.split()) != 3:
        raise Error(f"expected three numbers, found '{text}'")
    return tuple(parse_integer(word) for word in text.split())
