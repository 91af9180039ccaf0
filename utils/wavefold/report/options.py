"""The command line of wavefold-report."""

import argparse
import math
import re
import shlex
import sys
from pathlib import Path

from wavefold.corpus import STOCK_BIN
from wavefold.corpus.arguments import fork_bin, tool_parser
from wavefold.report.assembly import METRICS

_DESCRIPTION = """\
Compare the code that two builds of llc emit for the same IR at -O3: by default
stock LLVM 19 against Wavefold, on a corpus of real kernels.
"""
_EPILOG = """\
examples:
  wavefold-report
  wavefold-report --mcpu gfx1100 kernel.cl --html report.html
  wavefold-report --filter hashcat --baseline llc-22
  wavefold-report --verify --max-instruction-ratio 0.995 --no-occupancy-loss

exit status: 0 success, 1 a file or a threshold failed, 2 an error
"""
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_FLAG_OPTIONS = {
    "--baseline-flags": "extra flags for the baseline",
    "--candidate-flags": "extra flags for the candidate, such as -wavefold=false",
    "--clang-flags": "extra flags for compiling .cl and .hip files",
}


def parse() -> argparse.Namespace:
    parser = tool_parser(
        "wavefold-report",
        _DESCRIPTION,
        _EPILOG,
        files_help=".cl, .hip, .ll or .bc files to use instead of the corpus",
        filter_help="only files whose name matches",
    )
    add = parser.add_argument_group("compilers").add_argument
    for option, folder in ("--baseline", STOCK_BIN), ("--candidate", fork_bin()):
        add(option, default=f"{folder}/llc", metavar="LLC", help="default: %(default)s")
    for option, text in _FLAG_OPTIONS.items():
        add(
            option, type=_flags, action="extend", default=[], metavar="FLAGS", help=text
        )
    add(
        "--reuse-baseline",
        action="store_true",
        help="cache the baseline's output; compile time is not measured",
    )

    add = parser.add_argument_group("output").add_argument
    add(
        "--cycles",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="run each kernel in the simulator for its modelled time",
    )
    add(
        "--executed",
        action="store_true",
        help="add the instructions that each kernel executes in the simulator",
    )
    add("--json", type=Path, metavar="FILE", help="also write every figure as JSON")
    add(
        "--html",
        type=Path,
        metavar="FILE",
        help="also write a page with a plot, the rules that fired and assembly diffs",
    )
    add("--keep-asm", type=Path, metavar="DIR", help="keep both compilers' assembly")
    add(
        "--worst",
        type=_count,
        default=5,
        metavar="N",
        help="how many hurt functions to name (default: 5)",
    )

    add = parser.add_argument_group("checks").add_argument
    add(
        "--verify",
        action="store_true",
        help="run the candidate with -verify-machineinstrs, and time nothing",
    )
    add(
        "--max-instruction-ratio",
        type=_ratio_limit,
        action="append",
        default=[],
        metavar="[MCPU=]RATIO",
        help="fail if the geometric mean is higher on a target; may be repeated",
    )
    add(
        "--max-growth",
        type=_growth_limit,
        action="append",
        default=[],
        metavar="METRIC=PERCENT",
        help="fail if one function grows more, as in scratch=0; may be repeated",
    )
    add(
        "--no-occupancy-loss",
        action="store_true",
        help="fail if a kernel loses occupancy",
    )
    return parser.parse_intermixed_args(_attach_flag_values(sys.argv[1:]))


def _attach_flag_values(arguments: list[str]) -> list[str]:
    """argparse takes a value that starts with a dash only as --option=value."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in _FLAG_OPTIONS:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _flags(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{error}: {text}") from error


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a count")
    return int(text)


def _ratio_limit(text: str) -> tuple[str, float]:
    """The target, empty for all of them, and the limit."""
    mcpu, _, number = text.rpartition("=")
    if not _NUMBER.fullmatch(number) or not 0 < float(number) < math.inf:
        raise argparse.ArgumentTypeError(f"'{number}' is not a ratio such as 0.995")
    return mcpu, float(number)


def _growth_limit(text: str) -> tuple[str, float]:
    metric, _, number = text.removesuffix("%").partition("=")
    metrics = [x for x in METRICS if x != "occupancy"]
    if metric not in metrics:
        known = ", ".join(metrics)
        raise argparse.ArgumentTypeError(f"'{metric}' is not one of {known}")
    if not _NUMBER.fullmatch(number):
        raise argparse.ArgumentTypeError(f"expected a percentage, as in {metric}=5")
    return metric, float(number)
