"""Release 0.1.0, taken from the git history and imported beside today's code."""

import atexit
import importlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMIT = "76e4fac"
NAME = "euchre_0_1_0"


class NoHistory(Exception):
    """This copy of the project is not a full clone."""


@cache
def first_release(is_compiled=False):
    """The package. Its bots and solver are plain Python unless the first call asks otherwise."""
    command = ["git", "-C", Path(__file__).parents[2], "archive", f"{COMMIT}:src/euchre"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistory(f"git cannot give commit {COMMIT}") from error
    folder = Path(tempfile.mkdtemp(prefix="euchre-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            path = folder / NAME / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.extractfile(member).read())

    sys.path.append(str(folder))
    numba = importlib.import_module("numba") if is_compiled else sys.modules.get("numba")
    sys.modules["numba"] = numba if is_compiled else None
    try:
        for part in "analysis", "bots", "records", "svg":
            importlib.import_module(f"{NAME}.{part}")
    finally:
        del sys.modules["numba"]
        sys.modules.update({"numba": numba} if numba else {})
    return sys.modules[NAME]
