"""A Euchre table on the web. Name a person for each seat, or - for a bot: server.py Ann - Bob

It prints each person's link, and keeps the game in a file, so that a restart goes on with it.
"""

import argparse
import asyncio
import json
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from operator import index
from pathlib import Path
from typing import Any, Self

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

import euchre
import euchre.svg
from euchre.bots import RuleBot

STATIC = Path(__file__).with_name("static")
# A seat's link is its password, so keep it out of caches and other sites' logs.
PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}


@dataclass
class Table:
    """All that the server knows. Only what `seen_by` returns ever leaves it."""

    path: Path
    names: list[str]
    seats: dict[str, int]  # the people's, by the secret in their link
    seed: int
    game: euchre.Game

    @classmethod
    def new(cls, path: Path, people: list[str], rules: euchre.Rules) -> Self:
        people = people + ["-"] * (rules.players - len(people))
        names = [f"Bot {seat}" if name == "-" else name for seat, name in enumerate(people)]
        seats = {secrets.token_urlsafe(): seat for seat, name in enumerate(people) if name != "-"}
        table = cls(path, names, seats, euchre.new_seed(), euchre.new_game(rules))
        table.deal()
        return table

    @classmethod
    def load(cls, path: Path) -> Self:
        saved = json.loads(path.read_bytes())
        game = euchre.from_dict(saved["game"], euchre.Game)
        names, seats = list(map(str, saved["names"])), dict(saved["seats"])
        taken = set(map(index, seats.values()))
        if not (game.hand and len(names) == game.rules.players and taken <= set(range(len(names)))):
            raise ValueError("its names, seats and game do not fit together")
        return cls(path, names, seats, index(saved["seed"]), game)

    def keep(self, game: euchre.Game) -> None:
        saved = {"names": self.names, "seats": self.seats, "seed": self.seed}
        draft = self.path.with_name(f"{self.path.name}.new")  # never leave half a save
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(saved | {"game": euchre.to_dict(game)}))
        draft.replace(self.path)
        self.game = game

    def deal(self) -> None:
        self.keep(euchre.next_hand(self.game, seed=self.seed))

    def seen_by(self, seat: int) -> dict[str, Any]:
        game = euchre.view(self.game, seat)
        assert game.hand
        trump = game.hand.contract.trump if game.hand.contract else None
        return {
            "names": self.names,
            "scores": game.scores,
            "needs_deal": game.needs_deal,
            "is_over": game.is_over,
            "winners": game.winners,
            "hand": euchre.to_dict(game.hand),
            "cards": [str(card) for card in euchre.sort_cards(game.hand.holding, trump)],
        }

    async def run_bots(self, pause: float) -> None:
        while True:
            await asyncio.sleep(pause)
            seat = self.game.turn
            if seat is not None and seat not in self.seats.values():
                action = RuleBot()(euchre.view(self.game, seat))
                try:
                    self.keep(euchre.apply(self.game, action, seat=seat))
                except OSError as error:  # the move is not made, and is tried again
                    print(f"Cannot save: {error}", file=sys.stderr)


def application(table: Table, pause: float) -> Starlette:
    # No handler awaits between reading the game and replacing it, so moves cannot race.
    def seat_of(request: Request) -> int:
        if (seat := table.seats.get(request.path_params["secret"])) is None:
            raise HTTPException(404, "No seat has this link.")
        return seat

    async def page(request: Request) -> Response:
        seat_of(request)
        policy = {"Content-Security-Policy": "default-src 'self'"}
        return FileResponse(STATIC / "index.html", headers=PRIVATE | policy)

    async def state(request: Request) -> Response:
        return JSONResponse(table.seen_by(seat_of(request)), headers=PRIVATE)

    async def act(request: Request) -> Response:
        seat, action = seat_of(request), request.query_params.get("action", "")
        if action == "deal":
            table.deal()
        else:
            table.keep(euchre.apply(table.game, action, seat=seat))
        return await state(request)

    async def card(request: Request) -> Response:
        picture = euchre.svg.draw(request.path_params["name"])
        return Response(
            picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"}
        )

    async def refusal(request: Request, error: Exception) -> Response:
        return JSONResponse({"error": str(error)}, 400, PRIVATE)

    async def unsaved(request: Request, error: Exception) -> Response:
        return JSONResponse({"error": "the server cannot save the game: try again"}, 503, PRIVATE)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        bots = asyncio.create_task(table.run_bots(pause))
        yield
        bots.cancel()

    routes = [
        Route("/seat/{secret}", page),
        Route("/seat/{secret}/state", state),
        Route("/seat/{secret}/act", act, methods=["POST"]),
        Route("/card/{name}.svg", card),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    handlers = {euchre.EuchreError: refusal, OSError: unsaved}
    return Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs="*", default=["Guest"], help="clockwise from seat 0")
    parser.add_argument("--rules", type=str.upper, choices=euchre.PRESETS, default="STANDARD")
    parser.add_argument("--save", type=Path, default=Path("euchre-table.json"), metavar="FILE")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--pause", type=float, default=1.0, help="seconds between bots' moves")
    options = parser.parse_args()
    rules = euchre.PRESETS[options.rules]
    if len(options.people) > rules.players or set(options.people) == {"-"}:
        parser.error(f"name from 1 to {rules.players} people")
    try:
        if options.save.exists():
            table = Table.load(options.save)
            print(f"Going on with {options.save}. For a new table, name another file with --save.")
        else:
            table = Table.new(options.save, options.people, rules)
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        sys.exit(f"Cannot use {options.save}: {error}")

    for secret, seat in table.seats.items():
        print(
            f"{table.names[seat]}: http://{options.host}:{options.port}/seat/{secret}", flush=True
        )
    app = application(table, options.pause)
    uvicorn.run(app, host=options.host, port=options.port, log_level="warning")


if __name__ == "__main__":
    main()
