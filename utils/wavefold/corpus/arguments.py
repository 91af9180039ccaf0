"""Command-line options shared by the tools that compile many kernels."""

import argparse
import re

from wavefold.corpus.frontend import check_target

DEFAULT_TARGETS = ("gfx90a", "gfx1100")


def add_targets(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mcpu",
        type=lambda text: text.split(","),
        action="extend",
        metavar="MCPU[,MCPU...]",
        help=f"targets; may be repeated (default: {','.join(DEFAULT_TARGETS)})",
    )


def chosen_targets(args: argparse.Namespace) -> list[str]:
    targets = list(dict.fromkeys(args.mcpu or DEFAULT_TARGETS))
    for mcpu in targets:
        check_target(mcpu)
    return targets


def add_jobs(parser: argparse.ArgumentParser) -> None:
    def count(text: str) -> int:
        if not text.isdecimal() or int(text) < 1:
            raise argparse.ArgumentTypeError(f"'{text}' is not a positive number")
        return int(text)

    parser.add_argument(
        "-j", "--jobs", type=count, metavar="N", help="default: one for each core"
    )


def regex(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"bad pattern '{text}': {error}") from error
