"""The web application: a page for each seat, a stream of its scenes, and a way to move."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path

from scenes import scenes_since
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from table import Table

import euchre
import euchre.svg

STATIC = Path(__file__).with_name("static")
HEARTBEAT = 1.5  # seconds of silence at most, so that a browser can tell when the line is dead
# A seat's link is its password, so keep it out of caches and other sites' logs.
PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
TOO_LATE = "The game had already moved on, so that choice was not made."


def application(table: Table, pause: float, is_stopping: Callable[[], bool]) -> Starlette:
    changed = asyncio.Condition()

    def seat_of(request: Request) -> int:
        if (seat := table.seats.get(request.path_params["secret"])) is None:
            raise HTTPException(404, "This link is not for any seat. Ask the host for yours.")
        return seat

    async def page(request: Request) -> Response:
        seat_of(request)
        policy = {"Content-Security-Policy": "default-src 'self'"}
        return FileResponse(STATIC / "index.html", headers=PRIVATE | policy)

    async def lines(seat: int, key: str | None) -> AsyncIterator[str]:
        """A line of JSON for each scene that the browser lacks, and an empty line for none."""
        while not is_stopping():
            scenes, key = scenes_since(table.game, seat, table.names, key), table.key(seat)
            yield "".join(f"{json.dumps(scene | {'pause': pause})}\n" for scene in scenes) or "\n"
            async with changed:
                if key == table.key(seat):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), HEARTBEAT)

    async def stream(request: Request) -> Response:
        found = lines(seat_of(request), request.query_params.get("key"))
        return StreamingResponse(found, media_type="application/x-ndjson", headers=PRIVATE)

    async def act(request: Request) -> Response:
        # Nothing is awaited between reading the game and replacing it, so moves cannot race.
        seat, query = seat_of(request), request.query_params
        action, key = query.get("action", ""), query.get("key", "")
        if action not in ("deal", "again"):
            table.move(action, seat, key)
        elif key != table.key(seat):
            raise HTTPException(409, TOO_LATE)
        elif action == "again" and table.game.is_over:
            table.start_game()
        else:
            table.deal()
        async with changed:
            changed.notify_all()
        return Response(status_code=204)

    async def card(request: Request) -> Response:
        picture = euchre.svg.draw(request.path_params["name"])
        headers = {"Cache-Control": "max-age=3600"}
        return Response(picture, media_type="image/svg+xml", headers=headers)

    async def refusal(request: Request, error: Exception) -> Response:
        if isinstance(error, euchre.IllegalAction) and error.reason is euchre.Reason.STALE:
            return Response(TOO_LATE, 409, PRIVATE, "text/plain")
        return Response(str(error), 400, PRIVATE, "text/plain")

    async def unsaved(request: Request, error: Exception) -> Response:
        words = "The server cannot save the game, so that choice was not made. Try again."
        return Response(words, 503, PRIVATE, "text/plain")

    routes = [
        Route("/seat/{secret}", page),
        Route("/seat/{secret}/scenes", stream),
        Route("/seat/{secret}/act", act, methods=["POST"]),
        Route("/card/{name}.svg", card),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    handlers = {euchre.EuchreError: refusal, OSError: unsaved}
    return Starlette(routes=routes, exception_handlers=handlers)
