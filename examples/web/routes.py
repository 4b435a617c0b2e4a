"""The web application: the pages, a seat's scenes, and a way to move.

Every request is answered at once. A line that is held open would stall behind a proxy that
buffers, and a browser allows only six of them to a host.
"""

import json
from pathlib import Path

from club import Club
from scenes import scenes_since
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from table import BOT, Table

import euchre
import euchre.svg
from euchre import words

STATIC = Path(__file__).with_name("static")
# A seat's link is its password, so keep it out of caches and other sites' logs.
PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}
LONGEST_BODY = 10_000  # bytes
TOO_LATE = "The game had already moved on, so that choice was not made."
NO_SEAT = "This link is not for any seat. Ask the host for yours."


def page(name: str, status: int = 200) -> Response:
    headers = PRIVATE | {"Content-Security-Policy": "default-src 'self'"}
    return FileResponse(STATIC / name, status, headers)


def text(message: str, status: int) -> Response:
    return Response(message, status, PRIVATE, "text/plain")


async def forms(request: Request) -> Response:
    return JSONResponse(
        [
            {
                "name": name,
                "about": words.describe(rules) or words.how_to_play(rules),
                "sides": sorted({euchre.side_of(seat, rules) for seat in range(rules.players)}),
            }
            for name, rules in euchre.PRESETS.items()
        ]
    )


async def card(request: Request) -> Response:
    picture = euchre.svg.draw(request.path_params["name"])
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


async def refusal(request: Request, error: Exception) -> Response:
    is_late = isinstance(error, euchre.IllegalAction) and error.reason is euchre.Reason.STALE
    return text(TOO_LATE, 409) if is_late else text(str(error), 400)


async def unsaved(request: Request, error: Exception) -> Response:
    return text("The server cannot save the game, so that choice was not made. Try again.", 503)


async def lost(request: Request, error: Exception) -> Response:
    is_person = "text/html" in request.headers.get("accept", "")
    return page("lost.html", 404) if is_person else text(NO_SEAT, 404)


def links_of(table: Table) -> list[tuple[str, str]]:
    return [(table.names[seat], f"/seat/{secret}") for secret, seat in table.seats.items()]


def is_small_json(request: Request) -> bool:
    """Another site's page cannot send this type unasked, and so cannot fill the tables."""
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    length = int(request.headers.get("content-length", 0))
    return kind == "application/json" and 0 < length <= LONGEST_BODY


def application(club: Club, pause: float) -> Starlette:
    def place_of(request: Request) -> tuple[Table, int]:
        secret = request.path_params["secret"]
        table = club.table_with(secret)
        if table is None or secret not in table.seats:
            raise HTTPException(404)
        return table, table.seats[secret]

    def hosted(request: Request) -> Table:
        secret = request.path_params["secret"]
        table = club.table_with(secret)
        if table is None or secret != table.host:
            raise HTTPException(404)
        return table

    async def start(request: Request) -> Response:
        if not is_small_json(request):
            return text(f"Send JSON of up to {LONGEST_BODY:,} bytes.", 400)
        try:
            asked = await request.json()
            people = [str.strip(name) or BOT for name in asked["people"]]
            table = club.start(people, euchre.PRESETS[asked["form"]], asked["skill"])
        except (KeyError, TypeError, RecursionError):
            return text("Send the people, the form and the skill.", 400)
        except ValueError as error:
            return text(f"No table was started: {error}.", 400)
        return JSONResponse(links_of(table), headers=PRIVATE | {"Location": f"/host/{table.host}"})

    async def links_page(request: Request) -> Response:
        hosted(request)
        return page("links.html")

    async def links(request: Request) -> Response:
        return JSONResponse(links_of(hosted(request)), headers=PRIVATE)

    async def seat_page(request: Request) -> Response:
        place_of(request)
        return page("table.html")

    async def scenes(request: Request) -> Response:
        found = scenes_since(*place_of(request), request.query_params.get("key"))
        lines = "".join(f"{json.dumps(scene | {'pause': pause})}\n" for scene in found)
        return Response(lines, media_type="application/x-ndjson", headers=PRIVATE)

    async def act(request: Request) -> Response:
        # Nothing is awaited between reading the game and replacing it, so moves cannot race.
        table, seat = place_of(request)
        query = request.query_params
        table.act(query.get("action", ""), seat, query.get("key", ""))
        return Response(status_code=204)

    routes = [
        Route("/", lambda request: page("start.html")),
        Route("/forms", forms),
        Route("/tables", start, methods=["POST"]),
        Route("/host/{secret}", links_page),
        Route("/host/{secret}/links", links),
        Route("/seat/{secret}", seat_page),
        Route("/seat/{secret}/scenes", scenes),
        Route("/seat/{secret}/act", act, methods=["POST"]),
        Route("/card/{name}.svg", card),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    handlers = {euchre.EuchreError: refusal, OSError: unsaved, 404: lost}
    return Starlette(routes=routes, exception_handlers=handlers)
