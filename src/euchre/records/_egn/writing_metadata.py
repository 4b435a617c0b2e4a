"""Writing what Euchre Game Notation says of a game as a whole: its players, date and rules."""

import datetime
import re
from contextlib import suppress

from .._record import Account, Identity, Record
from . import limits
from .limits import cannot_express
from .ruleset import write_ruleset
from .spelling import Json

_TEAMS = 2
_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_DAY_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?", re.ASCII)
_DAY_WITH_DOTS_OR_SLASHES = re.compile(r"^(\d{4})[./](\d\d)[./](\d\d)")


def write_metadata(record: Record) -> Json:
    metadata = {key: value for key, value in _optional_metadata(record).items() if value}
    metadata["players"] = _players(record)
    metadata["initialScore"] = list(record.initial_scores[:_TEAMS])
    metadata["ruleset"] = write_ruleset(record.rules)
    return metadata


def version_for(metadata: Json) -> str:
    """The older version is written unless the metadata needs the newer."""
    has_day_without_time = _DAY.fullmatch(metadata.get("date", ""))
    if "teamNames" in metadata or has_day_without_time:
        return "1.6"
    return "1.4"


def _optional_metadata(record: Record) -> Json:
    """The keys that are left out if they are empty."""
    game_id = record._game_id or ""
    team_names = record.team_names or ()
    final_scores = record._final_scores or ()
    title = record.title if len(record.title) <= limits.LONGEST_TITLE else ""
    date = _date(record.date)
    description = _description(record, title, date)

    if team_names and len(team_names) != _TEAMS:
        raise cannot_express("other than two team names")
    limits.GAME_ID.check(game_id)
    limits.DESCRIPTION.check(description)
    for name in team_names:
        limits.TEAM_NAME.check(name)
    limits.FINAL_SCORES.check(final_scores)
    return {
        "gameId": game_id,
        "title": title,
        "description": description,
        "date": date,
        "teamNames": list(team_names),
        "finalScore": list(final_scores),
    }


def _description(record: Record, written_title: str, written_date: str) -> str:
    """The description also takes a title or a date that the schema has no other place for."""
    lines = []
    if record.description:
        lines.append(record.description)
    if record.title and not written_title:
        lines.append(record.title)
    if record.date and not written_date:
        lines.append(f"Date: {record.date}")
    return "\n".join(lines)


def _date(text: str) -> str:
    """A date in the schema's form, or no text if it cannot be put there without guessing."""
    if _DAY_AND_TIME.fullmatch(text) and len(text) <= limits.LONGEST_DATE:
        return text
    with_dashes = _DAY_WITH_DOTS_OR_SLASHES.sub(r"\1-\2-\3", text.strip())
    with suppress(ValueError):
        return datetime.date.fromisoformat(with_dashes).isoformat()
    with suppress(ValueError):
        moment = datetime.datetime.fromisoformat(with_dashes)
        if not _has_seconds_in_offset(moment):
            return moment.isoformat()
    return ""


def _has_seconds_in_offset(moment: datetime.datetime) -> bool:
    """The schema takes an offset from UTC only in hours and minutes."""
    offset = moment.strftime("%z")
    return len(offset) > len("+HHMM")


def _players(record: Record) -> list[str | Json]:
    limits.PLAYERS.check(record.players)
    identities = record._identities
    if not identities:
        identities = (Identity(),) * len(record.players)
    return list(map(_player, record.players, identities))


def _player(name: str, identity: Identity) -> str | Json:
    """A player is written as a bare name, unless there are ids to go with it."""
    limits.NAME_OR_ID.check(name)
    if identity == Identity():
        return name
    player: Json = {"name": name}
    if identity.id:
        limits.NAME_OR_ID.check(identity.id)
        player["id"] = identity.id
    if identity.accounts:
        limits.ACCOUNTS.check(identity.accounts)
        player["playerIds"] = [_account(account) for account in identity.accounts]
    return player


def _account(account: Account) -> Json:
    limits.NAME_OR_ID.check(account.id)
    limits.NAME_OR_ID.check(account.source)
    return {"id": account.id, "source": account.source}
