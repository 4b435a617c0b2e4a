"""Writing Euchre Game Notation."""

from __future__ import annotations

import datetime as dates
import json
import re
from collections.abc import Sequence, Sized
from contextlib import suppress
from typing import Any, TypeVar

import attrs

from ... import (
    JOKER,
    Call,
    EuchreError,
    Game,
    HandState,
    NoTrump,
    OrderUp,
    Pass,
    Rank,
    Rules,
    Unsupported,
)
from ..._base.arguments import in_seat_order, instance, wrong_type
from ..._base.json_reading import Node
from ..._rules.form import form_of
from .._record import Calls, Comments, Identity, Record, RecordedHand, Said, Tricks, Written
from .reading import FILE_TYPE, read_egn
from .round_trip import loss
from .ruleset import write_ruleset
from .transcribing import MOST_EXCHANGES, transcribed

S = TypeVar("S", bound=Sized)

_DATE = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?", re.ASCII)
_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LONGEST_TITLE = 128
# A list with no object in it, and with no bracket or escape in its texts, is put on one line.
_FLAT_LIST = re.compile(r"\[\n[^\[\]{}\\]*+\]")


def dumps(value: Record | Game | HandState, *, players: Sequence[str] | None = None) -> str:
    """Write Euchre Game Notation, with every card that is known.

    :param value: A record, a game or a hand.
    :param players: The names by seat, in place of any that it has.
    :returns: JSON text of version 1.4, unless team names or a date with no time call for 1.6.
    :raises Unsupported: If the format cannot express it. A rule that the format lacks is refused
        only if it changed the play or the score.

    >>> '"upCard": "Jd"' in dumps(new_hand(seed=1))
    True
    >>> dumps(new_game(THREE_HANDED))
    Traceback (most recent call last):
    euchre.Unsupported: Euchre Game Notation cannot express three players
    """
    if not isinstance(value, Record | Game | HandState):
        raise wrong_type("value", "a record, a game or a hand", value)
    _check_form(value.rules)
    on_game = () if isinstance(value, HandState) else ("next_dealer", "counts", "winners")
    on_hand = "forbids", "forbids_with", "redeals", "target", "points"
    form_of(value.rules).house.refuse(FILE_TYPE, *on_hand, *on_game)
    for hand in value.hands if isinstance(value, Record) else ():
        _check_form(hand.rules)  # each log has its own
    record = value if isinstance(value, Record) else transcribed(value)
    if players is not None:
        names = tuple(
            instance(name, str, "a player's name") for name in in_seat_order(players, "players")
        )
        if len(names) != record.rules.players:
            raise EuchreError(f"players must list {record.rules.players} names, one for each seat")
        record = attrs.evolve(record, players=names, identities=())
    _at_most(100, record.hands, "deals")
    metadata = _metadata(record)
    is_new = "teamNames" in metadata or _DAY.fullmatch(metadata.get("date", ""))
    document = {
        "fileType": FILE_TYPE,
        "version": "1.6" if is_new else "1.4",
        "metadata": metadata,
        "deals": [_deal(number, hand) for number, hand in enumerate(record.hands)],
    }
    if lost := loss(record, read_egn(Node(document))):
        raise _cannot(lost)
    text = json.dumps(document, indent=2)
    return _FLAT_LIST.sub(lambda flat: re.sub(r"(,?)\n *", _on_one_line, flat[0]), text) + "\n"


def _check_form(rules: Rules) -> None:
    form = form_of(rules)
    beyond = {
        "Bid Euchre (the auction option)": not form.has_upcard,
        "Buck Euchre (the buck option)": form.offers_drop,
        "a dummy hand (the widow option)": rules.widow,
        "a called partner (the called_partner option)": form.calls_partner,
        "three players": rules.players == 3,
        "more than four players": rules.players > 4,
        "four players without partners (the sides option)": rules.sides,
        "a deck of under 24 cards": rules.lowest_rank > Rank.NINE,
    }
    for name, is_present in beyond.items():
        if is_present:
            raise _cannot(name)


def _on_one_line(line_break: re.Match[str]) -> str:
    return ", " if line_break[1] else ""


def _cannot(what: str) -> Unsupported:
    return Unsupported(f"{FILE_TYPE} cannot express {what}")


def _at_most(limit: int, value: S, what: str) -> S:
    if len(value) > limit:
        raise _cannot(f"more than {limit} {what}")
    return value


def _metadata(record: Record) -> dict[str, Any]:
    # A title or a date that the schema would refuse goes into the description.
    title, date, notes = record.title, _date(record.date), [record.description]
    if len(title) > _LONGEST_TITLE:
        notes.append(title)
        title = ""
    if record.date and not date:
        notes.append(f"Date: {record.date}")
    if len(teams := record.team_names or ()) not in (0, 2):
        raise _cannot("other than two team names")
    identities = record._identities or (Identity(),) * len(record.players)
    metadata = {
        "gameId": _at_most(64, record._game_id or "", "characters in a game's id"),
        "title": title,
        "description": _at_most(1024, "\n".join(filter(None, notes)), "characters of description"),
        "date": date,
        "teamNames": [_at_most(64, name, "characters in a team's name") for name in teams],
        "finalScore": list(_at_most(2, record._final_scores or (), "final scores")),
    }
    return {key: value for key, value in metadata.items() if value} | {
        "players": list(map(_player, _at_most(10, record.players, "players"), identities)),
        "initialScore": list(record.initial_scores[:2]),
        "ruleset": write_ruleset(record.rules),
    }


def _date(text: str) -> str:
    """A date in the schema's form, if it can be put there without guessing."""
    if _DATE.fullmatch(text) and len(text) <= 64:
        return text
    iso = re.sub(r"^(\d{4})[./](\d\d)[./](\d\d)", r"\1-\2-\3", text.strip())
    with suppress(ValueError):
        return dates.date.fromisoformat(iso).isoformat()
    with suppress(ValueError):
        moment = dates.datetime.fromisoformat(iso)
        if moment.tzinfo is None or not moment.strftime("%z")[5:]:
            return moment.isoformat()
    return ""


def _player(name: str, identity: Identity) -> str | dict[str, Any]:
    def short(text: str) -> str:
        return _at_most(64, text, "characters in a player's name or id")

    if identity == Identity():
        return short(name)
    player: dict[str, Any] = {"name": short(name)}
    if identity.id:
        player["id"] = short(identity.id)
    if accounts := _at_most(10, identity.accounts, "ids for a player"):
        player["playerIds"] = [{"id": short(key), "source": short(at)} for key, at in accounts]
    return player


def _deal(number: int, hand: RecordedHand) -> dict[str, Any]:
    assert hand._upcard
    start: dict[str, Any] = {"dealer": hand.dealer, "upCard": _card(hand._upcard)}
    if any(hand._holdings):
        start["playerCards"] = list(map(_cards, hand._holdings))
    tags = tuple((0, f"{name}: {value}") for name, value in hand.tags)
    calls = hand._calls._replace(comments=tags + hand._calls.comments)
    has_play = hand._tricks.tricks or hand._tricks.comments
    deal = {
        "dealNumber": number,
        "initialState": start,
        "phases": [_phase(calls), _phase(hand._tricks)] if has_play else [_phase(calls)],
    }
    if lines := _at_most(50, hand._alternatives, "alternative lines in a deal"):
        if not all(line.phases for line in lines):
            raise _cannot("an alternative line with no phases")
        deal["alternativeLines"] = [
            {"branchIndex": line.branch, "phases": list(map(_phase, line.phases))} for line in lines
        ]
    return deal


def _phase(phase: Calls | Tricks) -> dict[str, Any]:
    if isinstance(phase, Tricks):
        tricks = list(map(_cards, _at_most(10, phase.tricks, "tricks")))
        found = {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks}
        found |= {"isAlone": True} if phase.alone else {}
        return found | _comments("playAnnotations", phase.comments)

    found = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": list(map(_call, _at_most(16, phase.calls, "calls"))),
        "isAlone": phase.alone,
    }
    if phase.lone_defender is not None:
        found["aloneDefender"] = phase.lone_defender
    if phase.discard:
        found["discard"] = _card(phase.discard)
    if exchanges := _at_most(MOST_EXCHANGES, phase.exchanges, "exchanges of cards in a deal"):
        found["cardExchanges"] = [
            ({} if sender is None else {"sender": sender})
            | {"receiver": receiver, "cards": _cards(cards)}
            for sender, receiver, cards in exchanges
        ]
    return found | _comments("callAnnotations", phase.comments)


def _comments(key: str, comments: Comments) -> dict[str, Any]:
    by_index: dict[str, list[str]] = {}
    for index, text in comments:
        texts = by_index.setdefault(str(index), [])
        texts.append(_at_most(1024, text, "characters in a comment"))
        _at_most(50, texts, "comments on one move")
    return {key: by_index} if by_index else {}


def _call(call: Said) -> str:
    match call:
        case Pass():
            return "Pass"
        case OrderUp():
            return "Order"
        case Call(NoTrump.LOW):
            raise _cannot("a call of low_no_trump")
        case Call(trump):
            return trump[0].lower()
    return "x"


def _card(card: Written) -> str:
    if isinstance(card, str):
        return card
    return "B" if card == JOKER else str(card).capitalize()


def _cards(cards: tuple[Written, ...]) -> list[str]:
    return list(map(_card, _at_most(10, cards, "cards in a list")))
