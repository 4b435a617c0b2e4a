"""An earlier release, taken from the git history and imported beside today's code."""

import atexit
import importlib.util
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMITS = {"0.1.0": "76e4fac", "0.2.0": "ac80927", "0.3.0": "6e529c1"}


class NoHistory(Exception):
    """This copy of the project is not a full clone."""


@cache
def release(version):
    """The package, whose solver and SearchBot stay plain Python."""
    commit, name = COMMITS[version], "euchre_" + version.replace(".", "_")
    command = ["git", "-C", Path(__file__).parents[2], "archive", f"{commit}:src/euchre"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistory(f"git cannot give commit {commit}") from error
    folder = Path(tempfile.mkdtemp(prefix="euchre-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            path = folder / name / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.extractfile(member).read())

    sys.path.append(str(folder))
    numba = sys.modules.get("numba")
    sys.modules["numba"] = None
    try:
        for part in "analysis", "bots", "records", "svg":
            if importlib.util.find_spec(f"{name}.{part}"):
                importlib.import_module(f"{name}.{part}")
    finally:
        del sys.modules["numba"]
        sys.modules.update({"numba": numba} if numba else {})
    return sys.modules[name]
