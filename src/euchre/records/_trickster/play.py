"""The play of a log. Its grid keeps each seat in one column, whoever leads the trick."""

from typing import NamedTuple

from ... import JOKER, Card, Contract, Suit, Trump, trick_winner
from ..._rules.form import Form
from .._record import UNKNOWN_CARD, Tricks, Written
from .grid import grid
from .notation import BLANK, CARDS, read_seat
from .pbn import Tag

_VOCABULARY = {BLANK, *CARDS}


class LoggedPlay(NamedTuple):
    first_seat: int  # the seat of the first column
    rows: list[dict[int, Card]]  # each trick's cards by seat


def read_play(tag: Tag, players: int) -> LoggedPlay:
    first_seat = read_seat(tag, tag.value, players)
    rows = []
    for row in grid(tag, _VOCABULARY, players):
        by_seat = {}
        for column, entry in enumerate(row.entries):
            if entry != BLANK:
                seat = (first_seat + column) % players
                by_seat[seat] = CARDS[entry]
        rows.append(by_seat)
    return LoggedPlay(first_seat, rows)


def _clockwise_from(first: int, form: Form) -> list[int]:
    """Every seat, beginning with this one."""
    return [(first + turn) % form.players for turn in range(form.players)]


def lone_defender(play: LoggedPlay, maker: int, form: Form) -> int | None:
    """No tag names a lone defender, but the first trick goes past their partner."""
    if not play.rows or not play.rows[0]:
        return None
    first_trick = play.rows[0]
    reached = _clockwise_from(play.first_seat, form)
    has_second_trick = len(play.rows) > 1 and bool(play.rows[1])
    if not has_second_trick:
        reached = _as_far_as_last_card(reached, first_trick)
    defenders = [seat for seat in reached if seat not in form.side_of(maker)]
    sitting_out = [seat for seat in defenders if seat not in first_trick]
    if not sitting_out:
        return None
    return form.partners_of(sitting_out[-1])[0]


def _as_far_as_last_card(seats: list[int], by_seat: dict[int, Card]) -> list[int]:
    """A trick may be unfinished, so the seats after the last that played may yet have a turn."""
    last = max(seats.index(seat) for seat in by_seat)
    return seats[: last + 1]


def in_order_of_play(play: LoggedPlay, contract: Contract, form: Form) -> Tricks:
    """The tricks, each from its leader on. That means working out who won the one before."""
    sitting_out = contract.sitting_out
    first_leader = play.first_seat
    if first_leader in sitting_out:
        first_leader = form.left_of(first_leader, skipping=sitting_out)

    leader = first_leader
    tricks: list[tuple[Written, ...]] = []
    for by_seat in play.rows:
        if not by_seat:
            continue
        reached = _as_far_as_last_card(_clockwise_from(leader, form), by_seat)
        # A card from a seat that should be sitting out is kept, for the referee to report.
        seats = [seat for seat in reached if seat in by_seat or seat not in sitting_out]
        tricks.append(tuple(by_seat.get(seat, UNKNOWN_CARD) for seat in seats))
        leader = _next_leader(leader, seats, by_seat, contract.trump)
    return Tricks(tuple(tricks), leader=first_leader)


def _next_leader(leader: int, seats: list[int], by_seat: dict[int, Card], trump: Trump) -> int:
    """The seat that wins a trick, given the seats in their order of play."""
    if JOKER in by_seat.values() and not isinstance(trump, Suit):
        # A joker has no rank at no-trump. The referee will stop at it, so any leader will do.
        return leader
    played = [seat for seat in seats if seat in by_seat]
    cards = [by_seat[seat] for seat in played]
    return played[trick_winner(cards, trump)]
