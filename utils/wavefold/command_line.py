"""What the command lines of all the tools have in common."""

import argparse
from typing import Any

from . import VERSION


class Parser(argparse.ArgumentParser):
    """Prints its texts as they are written. Its subcommands are Parsers too."""

    def __init__(
        self,
        prog: str,
        description: str | None = None,
        epilog: str | None = None,
        allow_abbrev: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=allow_abbrev,
            **options,
        )

    def add_version(self, name: str | None = None) -> None:
        """Add --version, which prints the program's name unless given another."""
        text = f"{name or self.prog} {VERSION}"
        self.add_argument("--version", action="version", version=text)
