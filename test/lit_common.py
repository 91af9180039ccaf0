"""What the project's suite and upstream's suite both need from lit."""

import os
import subprocess
from pathlib import Path


def configure(config, lit_config, name):
    """Put the fork's tools first on PATH, and return stock's directory.

    -Dtools=DIR takes the compilers from DIR. Giving stock's directory shows which
    tests fail without the fork.
    """
    params = lit_config.params
    if "build" not in params:
        lit_config.fatal("run the tests with build/bin/wavefold-lit")
    own = str(Path(params["build"]) / "bin")
    tools = params.get("tools", own)
    if "tools" not in params:
        llc = Path(own) / "llc"
        if not llc.exists():
            lit_config.fatal(f"{llc} is not built")
        if b"Wavefold" not in subprocess.check_output([llc, "--version"]):
            lit_config.fatal(f"{llc} loads stock LLVM, not the fork")

    config.name = name
    config.test_exec_root = str(Path(params["build"]) / "test" / name)
    path = [tools, own, params["stock"], config.environment["PATH"]]
    config.environment["PATH"] = os.pathsep.join(path)
    for variable in "HOME", "XDG_CACHE_HOME", "WAVEFOLD_CACHE":
        if variable in os.environ:
            config.environment[variable] = os.environ[variable]
    return params["stock"]
