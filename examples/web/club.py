"""All the tables of one server."""

import json
import secrets
import sys
import time
from pathlib import Path

from table import Table

import euchre

DAMAGE = OSError, ValueError, KeyError, TypeError, RecursionError  # what a bad file may raise
IDLE = 24 * 60 * 60  # seconds without a move, after which a table gives up its room


class Club:
    """Each table that is started from the page has a file in one folder.

    A table is read when somebody asks for it. An idle one leaves the memory, but never the disk.
    """

    def __init__(self, folder: Path, most: int) -> None:
        self.folder = folder
        self.most = most
        self._files: dict[str, Path] = {}  # by each secret of their tables
        self._open: dict[Path, Table] = {}
        for path in sorted(folder.glob("*.json")):
            try:
                saved = json.loads(path.read_bytes())
                self._note(path, [*saved["seats"], saved.get("host")])
            except DAMAGE as error:  # the file stays, and the other tables go on
                print(f"Cannot use {path}: {error}", file=sys.stderr)

    def add(self, table: Table) -> None:
        self._open[table.path] = table
        self._note(table.path, [*table.seats, table.host])

    def start(self, people: list[str], rules: euchre.Rules, skill: float) -> Table:
        in_use = set(filter(_is_in_use, set(self._files.values())))
        if len(in_use) >= self.most:
            raise ValueError("every table is in use, so try later or ask the host for more")
        self._open = {path: table for path, table in self._open.items() if path in in_use}
        self.folder.mkdir(mode=0o700, exist_ok=True)
        table = Table.new(self.folder / f"{secrets.token_hex(8)}.json", people, rules, skill)
        self.add(table)
        return table

    def table_with(self, secret: str) -> Table | None:
        path = self._files.get(secret)
        if path is None:
            return None
        if path not in self._open:
            try:
                self._open[path] = Table.load(path)
            except DAMAGE as error:
                print(f"Cannot use {path}: {error}", file=sys.stderr)
        return self._open.get(path)

    def _note(self, path: Path, its_secrets: list[str | None]) -> None:
        self._files |= dict.fromkeys(filter(None, its_secrets), path)


def _is_in_use(path: Path) -> bool:
    return path.exists() and time.time() - path.stat().st_mtime < IDLE
