"""A Euchre table on the web. Name a person for each seat, or - for a bot: server.py Ann - Bob

It prints each person's link, and keeps the game in a file, so that a restart goes on with it.
"""

import argparse
import io
import socket
import sys
from contextlib import suppress
from pathlib import Path

import uvicorn
from filelock import FileLock, Timeout
from routes import application
from table import BOT, Table

import euchre

LONGEST_NAME = 30


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs="*", type=str.strip, help="clockwise round the table")
    parser.add_argument("--rules", type=str.upper, choices=euchre.PRESETS)
    parser.add_argument("--save", type=Path, default=Path("euchre-table.json"), metavar="FILE")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--pause", type=float, default=1.0, help="seconds to show each move for")
    options = parser.parse_args()
    if not 0 <= options.pause <= 60:
        parser.error("--pause must be from 0 to 60")
    people = [name.casefold() for name in options.people if name != BOT]
    if options.people and not people:
        parser.error("name at least one person")
    for name in options.people:
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            parser.error(f"a name must have from 1 to {LONGEST_NAME} printable characters")
        if people.count(name.casefold()) > 1:
            parser.error(f"two people are named {name}: give them names that differ")
    return options


def open_table(options: argparse.Namespace) -> Table:
    rules, people = euchre.PRESETS[options.rules or "STANDARD"], options.people
    if not options.save.exists():
        if len(people) > rules.players:
            sys.exit(f"This game seats {rules.players}, but {len(people)} are named.")
        return Table.new(options.save, people or ["Guest"], rules)

    table = Table.load(options.save)
    way_out = "Leave that out to go on with it, or name another file with --save for a new table."
    if options.rules and rules != table.game.rules:
        sys.exit(f"{options.save} has a game of {table.game.rules!r}, not {rules!r}. {way_out}")
    if people and people + [BOT] * (len(table.people) - len(people)) != table.people:
        sys.exit(
            f"{options.save} seats {' '.join(table.people)}, not {' '.join(people)}. {way_out}"
        )
    print(f"Going on with {options.save}. For a new table, name another file with --save.")
    return table


def serve(table: Table, listener: socket.socket, options: argparse.Namespace) -> None:
    host = f"[{options.host}]" if ":" in options.host else options.host
    for secret, seat in table.seats.items():
        link = f"http://{host}:{listener.getsockname()[1]}/seat/{secret}"
        print(f"{table.names[seat]}: {link}", flush=True)
    app = application(table, options.pause, is_stopping=lambda: server.should_exit)
    server: uvicorn.Server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    with suppress(KeyboardInterrupt):
        server.run([listener])


def main() -> None:
    options = read_options()
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {options.port}: {error}. Choose another with --port.")
    lock = FileLock(f"{options.save.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
        table = open_table(options)
    except Timeout:
        sys.exit(f"Another server is using {options.save}. Stop it, or name another with --save.")
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        sys.exit(f"Cannot use {options.save}: {error}")
    serve(table, listener, options)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    main()
