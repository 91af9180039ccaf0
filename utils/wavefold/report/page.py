"""The report as one HTML page.

The page holds the JSON report and the compressed listings as data. Its scripts, in
assets/, draw everything, and compare two listings only when they are shown.
"""

import base64
import hashlib
import json
from pathlib import Path
from string import Template
from typing import Sequence

from wavefold.corpus import llvm_tool
from wavefold.process import run
from wavefold.report.summary import Target

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = "dom", "table", "plot", "align", "diff", "main"


def render(document: dict[str, object], targets: Sequence[Target]) -> str:
    files = [file for target in targets for file in target.files]
    data = {
        "report": document,
        "demangled": _demangle({name for x in files for name in x.listings}),
        "listings": {
            target.mcpu: {x.name: x.listings for x in target.files}
            for target in targets
        },
    }
    style = _asset("page.css")
    script = '"use strict";\n' + "\n".join(_asset(f"{x}.js") for x in _SCRIPTS)
    return Template(_asset("page.html")).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        # Without a "<", no name can end the element or open a comment.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8-sig")


def _hash(text: str) -> str:
    """How the page's security policy names the only code that may run."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _demangle(symbols: set[str]) -> dict[str, str]:
    mangled = sorted(x for x in symbols if x.startswith("_Z"))
    lines = "".join(f"{x}\n" for x in mangled)
    names = run(llvm_tool("llvm-cxxfilt"), "--no-params", stdin=lines)
    return dict(zip(mangled, names.split("\n")))
