"""The GoogleTest programs of rocPRIM, hipCUB and rocThrust."""

import functools
import itertools
import re
import string
from pathlib import Path

from wavefold.later_debian import Pin, unpack
from wavefold.process import Error, run
from wavefold.suites.program import Case, Program, Toolchain

_HEADERS = (
    Pin(
        "r/rocprim/librocprim-dev_6.4.3-2_all.deb",
        "d8af1b39b28dbb812441f17aef456722534f4837c996415fa160c2434629522c",
    ),
    Pin(
        "h/hipcub/libhipcub-dev_6.4.3-2_all.deb",
        "e450e4c090a519e6de81fad726d91c8429a24dc5d7cdca3568d092182a328cee",
    ),
    Pin(
        "r/rocthrust/librocthrust-dev_6.4.4-1_all.deb",
        "2f5ea09ac67ab71fce706e7c6480dcd2866a5d7495b5b4ba12b30dd78950ee00",
    ),
)
# Each library's source, and the folder of its tests.
SOURCES = {
    "rocprim": (
        Pin(
            "r/rocprim/rocprim_6.4.3.orig.tar.gz",
            "b66feed30fe53aa8f2f8902604394c72f156b6517f8e5174d5b9d0b3dfcbb3c1",
        ),
        "test/rocprim",
    ),
    "hipcub": (
        Pin(
            "h/hipcub/hipcub_6.4.3.orig.tar.gz",
            "1246f2d23665e4c4ec58a923d96b35cbfa4079adeda8bac47ba8fad3f85437bf",
        ),
        "test/hipcub",
    ),
    "rocthrust": (
        Pin(
            "r/rocthrust/rocthrust_6.4.4.orig.tar.gz",
            "38c5dcb42878acff734bae37e7e05e4f02ade8b0e5aaedcb1b257d57b2bbda66",
        ),
        "test",
    ),
}


def _slices(template: Path) -> dict[str, str]:
    """A large test is a template that is compiled in parts. Returns their text."""
    text = template.read_text()

    def values(kind: str) -> list[int]:
        # One of rocPRIM's has parts under hipCUB's macro, which are never built.
        own = re.findall(rf"#cmakedefine (\w+_TEST_{kind}SLICE) ", text)
        found = (x for name in own for x in re.findall(rf"{name} == (\d+)", text))
        return sorted(set(map(int, found)))

    parts = {}
    for whole, suite, kind in (
        *((x, -1, -1) for x in values("")),
        *itertools.product([-1], values("SUITE_"), values("TYPE_")),
    ):
        part = text
        for word, value in ("", whole), ("SUITE_", suite), ("TYPE_", kind):
            pattern = rf"#cmakedefine (\w+_TEST_{word}SLICE) .*"
            part = re.sub(pattern, rf"#define \1 {value}", part)
        parts["-".join(str(x) for x in (whole, suite, kind) if x >= 0)] = part
    return parts


def _configure_thrust(tests: Path, folder: Path) -> None:
    """Write the headers that rocThrust's CMake would, with its default seeds."""
    (folder / "include").mkdir(parents=True, exist_ok=True)
    version = folder / "include/rocthrust_version.hpp"
    version.write_text("#include <thrust/rocthrust_version.hpp>\n")
    seeds = string.Template((tests / "test_seed.in.hpp").read_text())
    text = seeds.substitute(RNG_SEED_COUNT=0, PRNG_SEEDS_INITIALIZER=1)
    (folder / "test_seed.hpp").write_text(text)


def _build(name: str, source: Path, tests: Path, tools: Toolchain) -> list[Case]:
    includes = [f"-I{unpack(x) / 'usr/include'}" for x in _HEADERS]
    includes += [f"-I{x}" for x in (tests, tests.parent, tests.parent / "testing")]
    includes.append(f"-I{tools.folder / 'thrust'}")
    flags = "-O2", "-std=c++17", "-D__HIP_PLATFORM_AMD__", *includes, "-xhip"
    more = tests.glob("detail/get_*.cpp") if name == "test_basic" else ()
    libraries = "-lgtest_main", "-lgtest", "-lsqlite3"
    program = tools.compile(tools.folder / name, *flags, source, *more, *libraries)
    cases, suite = [], ""
    for line in run(*tools.simulated(program, "--gtest_list_tests")).splitlines():
        word = line.partition("#")[0].strip()
        if not line.startswith(" "):
            suite = word
        elif "DISABLED_" not in suite + word:
            only = f"--gtest_filter={suite}{word}"
            cases.append(Case(f"{name} {suite}{word}", [program, only]))
    return cases


def programs(library: str, tools: Toolchain) -> list[Program]:
    if not all(Path("/usr/include", x).exists() for x in ("gtest", "sqlite3.h")):
        raise Error("these tests need: apt-get install libgtest-dev libsqlite3-dev")
    pin, folder = SOURCES[library]
    tests = unpack(pin) / folder
    sources = {x.stem: x for x in tests.glob("test_*.cpp")}
    tools.folder.mkdir(parents=True, exist_ok=True)
    if library == "rocthrust":
        _configure_thrust(tests, tools.folder / "thrust")
    for template in tests.glob("test_*.cpp.in"):
        for part, text in _slices(template).items():
            name = f"{template.name.partition('.')[0]}-{part}"
            sources[name] = tools.folder / f"{name}.cpp"
            sources[name].write_text(text)
    return [
        Program(name, functools.partial(_build, name, source, tests, tools))
        for name, source in sorted(sources.items())
    ]
