"""Run the commands of a Markdown page, in a copy of the repository.

usage: run_page.py PAGE FOLDER

docs/testing.md says what the word after a block's fence means.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BLOCK = re.compile(r"(?ms)^( *)```([^\n]*)\n(.*?)^\1```$")
COMMAND = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*\n)((?:(?!\$ ).*\n)*)")


def copy_repository(folder):
    """In build/, the programs are the real ones, and new files stay in the copy."""
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "build").mkdir(parents=True)
    for entry in ROOT.iterdir():
        if not entry.name.startswith((".", "build")) and entry not in folder.parents:
            (shutil.copytree if entry.is_dir() else shutil.copy)(
                entry, folder / entry.name
            )
    for entry in Path(shutil.which("wavefold-lit")).parents[1].iterdir():
        if entry.is_dir() or entry.name == "cmake_install.cmake":
            (folder / "build" / entry.name).symlink_to(entry)


def pattern(shown):
    """Spaces may vary, "..." is any text, and a line of "..." is any lines."""
    lines = [re.escape(" ".join(line.split())) for line in shown.splitlines()]
    dots = re.escape("...")
    return "".join(
        r"(.*\n)*?" if line == dots else line.replace(dots, ".*") + "\n"
        for line in lines
    )


def main(page, folder):
    copy_repository(folder)
    logs = folder / "build/logs"
    logs.mkdir()
    script, shown = ["set -euo pipefail"], []
    text = page.read_text()
    for block in BLOCK.finditer(text):
        where = f"{page}:{text.count(chr(10), 0, block.start()) + 1}"
        body = re.sub(rf"(?m)^{block[1]}", "", block[3])
        match block[2].split():
            case []:
                sys.exit(f"{where}: the block names no language")
            case ["sh", "setup"]:
                for name in re.findall(r"(?m)^(?:utils|build/bin)/\S+", body):
                    if not os.access(folder / name, os.X_OK):
                        sys.exit(f"{where}: {name} is not a program")
            case ["sh"]:
                script += [f"trap 'echo \"{where}: failed: $BASH_COMMAND\"' ERR", body]
            case ["console"]:
                for command, output in COMMAND.findall(body):
                    log = logs / str(len(shown))
                    shown.append((f"{where}: {command}", output, log))
                    script.append(f"{{ {command}}} &> '{log}' || touch '{log}.failed'")
            case ["sh" | "console" | "bash" | "shell", *_]:
                sys.exit(f"{where}: use 'sh', 'sh setup' or 'console'")
            case [_, name]:
                script.append(f"cat > {name} <<'END OF FILE'\n{body}END OF FILE")
    if len(script) == 1:
        sys.exit(f"{page} has no commands")

    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    command = ["bash", "-c", "\n".join(script)]
    if subprocess.call(command, cwd=folder, env=env, stdin=subprocess.DEVNULL):
        sys.exit(1)
    for title, output, log in shown:
        found = log.read_text()
        lines = "".join(" ".join(line.split()) + "\n" for line in found.splitlines())
        if not re.fullmatch(pattern(output), lines):
            sys.exit(f"{title}prints something else:\n{found}")
        if log.with_suffix(".failed").exists() and "error" not in output:
            sys.exit(f"{title}fails, and the page shows no error")


main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
