"""Fetching a source tarball from the Debian archive that this system uses."""

import hashlib
import re
import shutil
import sys
from pathlib import Path

from ..cache import cache_dir, locked
from ..process import Error, run


def apt_path(key: str) -> Path:
    return Path(run("apt-config", "shell", "PATH", key).partition("=")[2].strip("'\n"))


def private_apt_state(state: Path) -> list[str]:
    """Return apt options that see the system's archives as source archives.

    Everything is written below state, so this needs no root and changes nothing.
    """
    parts = state / "sources"
    for folder in parts, state / "lists/partial", state / "cache":
        folder.mkdir(parents=True)
    system = [apt_path("Dir::Etc::sourcelist/f")]
    system += sorted(apt_path("Dir::Etc::sourceparts/d").glob("*"))
    for number, path in enumerate(system):
        if path.suffix in (".list", ".sources") and path.is_file():
            text = re.sub(r"(?mi)^Types:.*", "Types: deb-src", path.read_text())
            text = re.sub(r"(?m)^\s*deb\s", "deb-src ", text)
            (parts / f"{number}{path.suffix}").write_text(text)
    return [
        f"-oDir::Etc::sourceparts={parts}",
        "-oDir::Etc::sourcelist=/dev/null",
        f"-oDir::State::lists={state / 'lists'}",
        f"-oDir::Cache={state / 'cache'}",
    ]


def fetch(package: str, version: str, folder: Path) -> Path:
    options = private_apt_state(folder / "apt")
    # One archive without sources fails the update, though another has ours.
    trouble = ""
    try:
        run("apt-get", *options, "update")
    except Error as error:
        trouble = f"\n{error}"
    listing = run("apt-cache", *options, "showsrc", "--only-source", package)
    offered = re.findall(r"(?m)^Version: (\S+)", listing)
    # Debian withdraws old revisions; all revisions share one upstream tarball.
    usable = [v for v in offered if re.match(rf"(\d+:)?{re.escape(version)}-", v)]
    if not usable:
        raise Error(
            f"apt offers no source of {package} {version} "
            f"(it offers: {', '.join(offered) or 'none'}). Check the network, or "
            f"configure with -DWAVEFOLD_LLVM_SOURCE=DIR{trouble}"
        )
    wanted = f"{package}={usable[0]}"
    try:
        run("apt-get", *options, "source", "--download-only", wanted, cwd=folder)
    except Error as error:
        raise Error(
            f"the download of {package} did not finish; run again to retry\n{error}"
        ) from error
    return folder / f"{package}_{version}.orig.tar.xz"


def source_tarball(package: str, version: str, sha256: str) -> Path:
    """Return the verified upstream tarball, downloading it if it is not cached."""
    tarball = cache_dir() / "downloads" / f"{package}_{version}.orig.tar.xz"
    with locked(tarball):
        if not tarball.exists():
            print(f"Downloading {tarball.name}", file=sys.stderr, flush=True)
            # A fixed name lets this run remove what a killed one left.
            partial = tarball.with_name(f"{tarball.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            try:
                fetch(package, version, partial).rename(tarball)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
        with tarball.open("rb") as file:
            found = hashlib.file_digest(file, "sha256").hexdigest()
        if found != sha256:
            tarball.unlink()
            raise Error(
                f"wrong checksum for {tarball}: expected SHA-256 {sha256}, found "
                f"{found}. The file was removed; run again to download it anew"
            )
    return tarball
