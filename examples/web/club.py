"""All the tables of one server."""

import secrets
import sys
from pathlib import Path

from table import Table

import euchre

DAMAGE = OSError, ValueError, KeyError, TypeError, RecursionError  # what a bad file may raise


class Club:
    """Each table that is started from the page has a file in one folder."""

    def __init__(self, folder: Path, most: int) -> None:
        self.folder, self.most = folder, most
        self.tables: list[Table] = []
        for path in sorted(folder.glob("*.json")):
            try:
                self.tables.append(Table.load(path))
            except DAMAGE as error:  # the file stays, and the other tables go on
                print(f"Cannot use {path}: {error}", file=sys.stderr)

    def start(self, people: list[str], rules: euchre.Rules, skill: float) -> Table:
        if len(self.tables) >= self.most:
            print(f"To make room, stop, and delete old files in {self.folder}", file=sys.stderr)
            raise ValueError("every table is taken, so ask the host to make room")
        self.folder.mkdir(mode=0o700, exist_ok=True)
        path = self.folder / f"{secrets.token_hex(8)}.json"
        self.tables.append(table := Table.new(path, people, rules, skill))
        return table

    def place_of(self, secret: str) -> tuple[Table, int] | None:
        return next(((t, t.seats[secret]) for t in self.tables if secret in t.seats), None)
