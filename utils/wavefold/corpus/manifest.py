"""The list of corpus files, read from kernels.json.

That file holds one group for each package. A group gives `package`, `version`,
`language` (opencl or hip), `directory` (inside the package; also searched for
headers), the `flags` of all its entries and, optionally, a `driver`: a file of
ours that instantiates the package's templates. An entry gives `name` and `files`,
which are included in order, and may add `flags` and targets to `skip`.
"""

import json
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Entry:
    name: str
    package: str
    version: str
    language: str
    source: str  # compiled in the root of the unpacked package
    flags: tuple[str, ...]


def entries(mcpu: str) -> list[Entry]:
    """The files that can be compiled for a target, sorted by name."""
    found = []
    for group in json.loads((HERE / "kernels.json").read_text()):
        directory = group["directory"]
        driver = (HERE / group["driver"]).read_text() if "driver" in group else ""
        for item in group["entries"]:
            if mcpu in item.get("skip", []):
                continue
            includes = [f'#include "{directory}/{name}"\n' for name in item["files"]]
            found.append(
                Entry(
                    name=item["name"],
                    package=group["package"],
                    version=group["version"],
                    language=group["language"],
                    source="".join(includes) + driver,
                    flags=(f"-I{directory}", *group["flags"], *item.get("flags", [])),
                )
            )
    return sorted(found, key=lambda entry: entry.name)
