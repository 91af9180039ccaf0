"""The command line of utils/piglit."""

import argparse
from pathlib import Path

from wavefold.corpus.arguments import fork_bin, tool_parser
from wavefold.piglit.known import COMPILERS

_DESCRIPTION = """\
Compile piglit's OpenCL programs, run them in wavefold-sim, and compare the
results with the values that piglit expects.
"""
_EPILOG = """\
examples:
  utils/piglit --sample
  utils/piglit --compiler stock --mcpu gfx1100 --filter atomic_add
  utils/piglit --rerun-failures --keep failures

exit status: 0 as expected, 1 an unlisted failure or a listed pass, 2 an error
"""


def parse() -> argparse.Namespace:
    parser = tool_parser(
        "piglit",
        _DESCRIPTION,
        _EPILOG,
        files_help=".cl or .program_test files to run instead of piglit's",
        filter_help="only cases whose name, PROGRAM:CASE, matches",
    )
    add = parser.add_argument
    add("--sample", action="store_true", help="only a fixed sample of the programs")
    add(
        "--rerun-failures",
        action="store_true",
        help="only cases that failed when they last ran",
    )
    add("--compiler", choices=COMPILERS, default="fork", help="default: fork")
    add(
        "--bin",
        type=Path,
        default=fork_bin(),
        metavar="DIR",
        help="the fork's programs (default: %(default)s)",
    )
    add("--sim", type=Path, metavar="PATH", help="default: wavefold-sim in --bin")
    add(
        "--known-failures",
        type=Path,
        metavar="FILE",
        help="default for piglit's programs: test/piglit/known-failures.toml",
    )
    add(
        "--keep",
        type=Path,
        metavar="DIR",
        help="keep the buffers of each failing case, with a script that reruns it",
    )
    add("--compile-only", action="store_true", help="check only that cases compile")
    return parser.parse_intermixed_args()
