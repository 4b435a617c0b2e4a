"""Writing Euchre Game Notation."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

import attrs

from ... import EuchreError, Game, HandState, Rank, Rules
from ..._base.arguments import in_seat_order, instance, wrong_type
from ..._base.json_reading import Node
from ..._rules.form import form_of
from ..._rules.house_settings import GAME_METHODS, HAND_METHODS
from .._record import Record
from . import limits
from .limits import cannot_express
from .reading import read_egn
from .round_trip import loss
from .spelling import FILE_TYPE, Json
from .transcribing import transcribed
from .writing_deals import write_deal
from .writing_metadata import version_for, write_metadata

# A list is flat if it has no list or object in it, and no bracket or escape in its texts.
_FLAT_LIST = re.compile(r"\[\n[^\[\]{}\\]*+\]")
_BREAK_AFTER_COMMA = re.compile(r",\n *")
_BREAK = re.compile(r"\n *")


def dumps(value: Record | Game | HandState, *, players: Sequence[str] | None = None) -> str:
    """Write Euchre Game Notation, with every card that is known.

    Players, team names, comments and alternative lines are kept. A log's other tags become comments
    on its first call, and an overlong title or an unclear date moves to the description. The format
    has no place for the kitty or for a defender's pass.

    It cannot hold a renege, a concession, a claim, a ruling, an endgame, a redeal, a blind call,
    three players, more than four, four without fixed partners, a dummy, Bid Euchre, Buck Euchre, a
    `HouseRule`, logs that do not form one game, or more than its schema allows, such as 100 deals.

    Its one kind of exchange has a ``sender`` and a ``receiver``, and is read and written like this:

    - With no sender, the receiver took the three cards by going under.
    - From a seat to itself go the three that it put under.
    - From a lone player's partner comes partner's best, and back goes the discard for it. That is
      left out of a finished hand that would pass the schema's four exchanges, as the play fixes it.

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
    _refuse_other_forms(value.rules)
    _refuse_house_rules(value)
    if isinstance(value, Record):
        record = value
        for hand in record.hands:  # Each log has rules of its own.
            _refuse_other_forms(hand.rules)
    else:
        record = transcribed(value)
    if players is not None:
        record = _with_names(record, players)

    document = _document(record)
    read_back = read_egn(Node(document))
    if lost := loss(record, read_back):
        raise cannot_express(lost)
    return _laid_out(document)


def _refuse_other_forms(rules: Rules) -> None:
    """The format has only the game with an up-card, for two players or for two pairs."""
    form = form_of(rules)
    if not form.has_upcard:
        raise cannot_express("Bid Euchre (the auction option)")
    if form.offers_drop:
        raise cannot_express("Buck Euchre (the buck option)")
    if rules.widow:
        raise cannot_express("a dummy hand (the widow option)")
    if form.calls_partner:
        raise cannot_express("a called partner (the called_partner option)")
    if rules.players == 3:
        raise cannot_express("three players")
    if rules.players > 4:
        raise cannot_express("more than four players")
    if rules.sides:
        raise cannot_express("four players without partners (the sides option)")
    if rules.lowest_rank > Rank.NINE:
        raise cannot_express("a deck of under 24 cards")


def _refuse_house_rules(value: Record | Game | HandState) -> None:
    """A single hand can be written under house rules that bear only on a game."""
    house = form_of(value.rules).house
    if isinstance(value, HandState):
        house.refuse(FILE_TYPE, *HAND_METHODS)
    else:
        house.refuse(FILE_TYPE, *HAND_METHODS, *GAME_METHODS)


def _with_names(record: Record, players: Sequence[str]) -> Record:
    """The record with other names. Its ids go too, since they belong to the names it had."""
    by_seat = in_seat_order(players, "players")
    names = tuple(instance(name, str, "a player's name") for name in by_seat)
    if len(names) != record.rules.players:
        raise EuchreError(f"players must list {record.rules.players} names, one for each seat")
    return attrs.evolve(record, players=names, identities=())


def _document(record: Record) -> Json:
    limits.DEALS.check(record.hands)
    metadata = write_metadata(record)
    return {
        "fileType": FILE_TYPE,
        "version": version_for(metadata),
        "metadata": metadata,
        "deals": [write_deal(number, hand) for number, hand in enumerate(record.hands)],
    }


def _laid_out(document: Json) -> str:
    """Indented JSON, in which each flat list, such as a trick, is on one line."""
    indented = json.dumps(document, indent=2)
    return _FLAT_LIST.sub(_on_one_line, indented) + "\n"


def _on_one_line(flat_list: re.Match[str]) -> str:
    items_joined = _BREAK_AFTER_COMMA.sub(", ", flat_list[0])
    return _BREAK.sub("", items_joined)
