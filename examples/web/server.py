"""Euchre tables on the web. Open the address that it prints, and start a table there.

Or name a person for each seat of a first table, with - for a bot: server.py Ann - Bob
Every table is kept in a file, so that a restart goes on with it.
"""

import argparse
import io
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from club import DAMAGE, Club
from filelock import FileLock, Timeout
from routes import application
from table import BOT, Table

import euchre


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs="*", type=str.strip, help="clockwise round the table")
    parser.add_argument("--rules", type=str.upper, choices=euchre.PRESETS)
    parser.add_argument("--skill", type=float, default=1.0, help="of the bots, from 0 to 1")
    parser.add_argument("--save", type=Path, default=Path("euchre-table.json"), metavar="FILE")
    parser.add_argument("--tables", type=int, default=100, help="the most that may be in use")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--pause", type=float, default=1.0, help="seconds to show each move for")
    options = parser.parse_args()
    if not 0 <= options.pause <= 60:
        parser.error("--pause must be from 0 to 60")
    return options


def first_table(options: argparse.Namespace) -> Table | None:
    """The table of the command line, if there is one."""
    rules = euchre.PRESETS[options.rules or "STANDARD"]
    people = options.people
    if not options.save.exists():
        if not (people or options.rules):
            return None
        try:
            return Table.new(options.save, people or ["Guest"], rules, options.skill)
        except ValueError as error:
            sys.exit(f"No table was started: {error}.")

    table = Table.load(options.save)
    way_out = "Leave that out to go on with it, or name another file with --save for a new table."
    if options.rules and rules != table.game.rules:
        sys.exit(f"{options.save} has a game of {table.game.rules!r}, not {rules!r}. {way_out}")
    if people and people + [BOT] * (len(table.people) - len(people)) != table.people:
        sys.exit(
            f"{options.save} seats {' '.join(table.people)}, not {' '.join(people)}. {way_out}"
        )
    print(f"Going on with {options.save}.")
    return table


def serve(table: Table | None, listener: socket.socket, options: argparse.Namespace) -> None:
    host = f"[{options.host}]" if ":" in options.host else options.host
    address = f"http://{host}:{listener.getsockname()[1]}"
    club = Club(Path(f"{options.save}.tables"), options.tables)
    if table:
        club.add(table)
        for secret, seat in table.seats.items():
            print(f"{table.names[seat]}: {address}/seat/{secret}")
    print(f"Start a table at {address}/")
    if ip_address(listener.getsockname()[0]).is_loopback:
        print("These links work only on this computer. To let friends in, give --host.")
    sys.stdout.flush()
    config = uvicorn.Config(application(club, options.pause), log_level="warning")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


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
        table = first_table(options)
    except Timeout:
        sys.exit(f"Another server is using {options.save}. Stop it, or name another with --save.")
    except DAMAGE as error:
        sys.exit(f"Cannot use {options.save}: {error}")
    serve(table, listener, options)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may be beyond the terminal's encoding
    main()
