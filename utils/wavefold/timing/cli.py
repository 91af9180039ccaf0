"""The command line of utils/compile-time."""

import argparse
import functools
import shlex
import shutil
from pathlib import Path

from wavefold import ROOT, corpus
from wavefold.corpus.arguments import chosen_targets, fork_bin, tool_parser
from wavefold.process import Error
from wavefold.report.compiler import Compiler
from wavefold.report.inputs import IR, Input, from_corpus, from_files
from wavefold.timing import hot, tables
from wavefold.timing.measure import take_turns
from wavefold.timing.shapes import SHAPES

_DESCRIPTION = """\
Measure what compiling costs.

commands:
  bench   CPU time and peak memory on the corpus, as shares of stock LLVM 19's
  same    check that the fork emits the same bytes without its faster-* patches
  growth  time and memory on generated shapes, at one and ten times the size
  hot     print the source files that llc spends most time in, by perf
  shape   print the IR of the one shape that --filter matches
"""
_EPILOG = f"""\
shapes: {", ".join(SHAPES)}

examples:
  utils/compile-time bench
  utils/compile-time same --mcpu gfx942 --flags=-filetype=obj
  utils/compile-time shape --filter pressure --size 500 > pressure.ll

exit status: 0 done, 1 outputs differ, 2 an error
"""


def _parse() -> argparse.Namespace:
    parser = tool_parser(
        "compile-time",
        _DESCRIPTION,
        _EPILOG,
        files_help=".cl, .hip, .ll or .bc files to use instead of the corpus",
        filter_help="only the files or shapes whose name matches",
        commands=("bench", "same", "growth", "hot", "shape"),
    )
    add = parser.add_argument
    add("--flags", type=shlex.split, default=[], help="for every llc")
    add("--clang-flags", type=shlex.split, default=[], help="for .cl and .hip files")
    add("--size", type=int, metavar="N", help="of a shape; each has its own default")
    add(
        "--reference",
        default=str(ROOT / "build-reference/bin/llc"),
        metavar="LLC",
        help="the fork without its faster-* patches (default: in build-reference/)",
    )
    args = parser.parse_intermixed_args()
    if args.size is not None and args.size < 1:
        parser.error("--size must be at least 1")
    if args.files and args.command in ("growth", "shape"):
        parser.error(f"{args.command} takes no files; --filter chooses shapes")
    return args


def _compiler(args: argparse.Namespace, role: str, llc: object) -> Compiler:
    if not shutil.which(str(llc)):
        raise Error(f"cannot find the {role} compiler {llc}; see docs/compile-time.md")
    return Compiler.find(role, str(llc), args.flags)


def _stock_and_fork(args: argparse.Namespace) -> list[Compiler]:
    return [
        _compiler(args, "stock", corpus.STOCK_BIN / "llc"),
        _compiler(args, "default", fork_bin() / "llc"),
    ]


def _sizes(args: argparse.Namespace) -> dict[str, int]:
    return {
        name: args.size or shape.size
        for name, shape in SHAPES.items()
        if args.filter.search(name)
    }


def _shape_input(name: str, size: int, mcpu: str) -> Input:
    def make_ir(scratch: Path) -> IR:
        path = scratch / f"{name}.ll"
        path.write_text(SHAPES[name].module(size))
        return IR(path)

    return Input(name, mcpu, name, make_ir)


def _inputs(args: argparse.Namespace, mcpu: str, with_shapes: bool) -> list[Input]:
    if args.files:
        found = from_files(args.files, mcpu, args.filter, args.clang_flags)
    else:
        found = from_corpus(mcpu, args.filter)
        if with_shapes:
            found += [_shape_input(*shape, mcpu) for shape in _sizes(args).items()]
    if not found:
        raise Error(f"no file matches '{args.filter.pattern}'")
    return found


def _bench(args: argparse.Namespace) -> int:
    compilers = _stock_and_fork(args)
    twins = {"reference": args.reference, "release": ROOT / "build-release/bin/llc"}
    for role, llc in {**twins, "llvm-22": "llc-22"}.items():
        if shutil.which(llc):
            compilers.append(_compiler(args, role, llc))
    for compiler in compilers:
        print(f"{compiler.role + ':':<11}{compiler.llc} ({compiler.version})")
    for mcpu in chosen_targets(args):
        inputs = _inputs(args, mcpu, with_shapes=False)
        costs = take_turns(compilers, inputs, args.jobs or 1)
        print(f"\n{mcpu}: {len(costs)} {'file' if len(costs) == 1 else 'files'}")
        _show(*tables.shares([x.role for x in compilers], costs))
        for role in sorted(twins.keys() & costs[0].keys()):
            same = sum(x[role].digest == x["default"].digest for x in costs)
            _show(f"{role} and default emit the same bytes for {same} of {len(costs)}")
    return 0


def _same(args: argparse.Namespace) -> int:
    compilers = [
        _compiler(args, "reference", args.reference),
        _compiler(args, "default", fork_bin() / "llc"),
    ]
    targets = chosen_targets(args)
    inputs = [x for mcpu in targets for x in _inputs(args, mcpu, with_shapes=True)]
    failed = 0
    for file, costs in zip(inputs, take_turns(compilers, inputs, args.jobs)):
        if costs["reference"].digest != costs["default"].digest:
            print(f"FAIL: {file.name} ({file.mcpu}): the outputs differ")
            failed += 1
    print(f"{len(inputs) - failed} passed, {failed} failed")
    return int(failed > 0)


def _growth(args: argparse.Namespace) -> int:
    if not (sizes := _sizes(args)):
        raise Error(f"no shape matches '{args.filter.pattern}'")
    compilers = _stock_and_fork(args)
    for mcpu in chosen_targets(args):
        shapes = {}
        for name, size in sizes.items():
            inputs = [_shape_input(name, size * factor, mcpu) for factor in (1, 10)]
            small, large = take_turns(compilers, inputs, args.jobs or 1)
            shapes[name] = small, large
        _show(f"{mcpu}:", *tables.growth([x.role for x in compilers], shapes))
    return 0


def _hot(args: argparse.Namespace) -> int:
    llc = _compiler(args, "default", fork_bin() / "llc")
    inputs = [x for mcpu in chosen_targets(args) for x in _inputs(args, mcpu, False)]
    _show(*hot.hottest_files(llc, inputs, args.jobs))
    return 0


def _shape(args: argparse.Namespace) -> int:
    if len(sizes := _sizes(args)) != 1:
        raise Error(f"--filter must match one of {', '.join(SHAPES)}")
    name, size = sizes.popitem()
    print(SHAPES[name].module(size), end="")
    return 0


_show = functools.partial(print, sep="\n", flush=True)


def main() -> int:
    args = _parse()
    commands = {
        "bench": _bench,
        "same": _same,
        "growth": _growth,
        "hot": _hot,
        "shape": _shape,
    }
    return commands[args.command](args)
