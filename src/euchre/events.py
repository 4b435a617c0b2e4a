"""What happened, in order, for a game to animate, narrate or send to its clients.

Events are worked out from a state, so there is nothing to store or to subscribe to. Each is a
frozen class that suits ``match``, and its fields after the ``*`` give its step and a little context
for wording it, which takes no part in comparisons.

>>> from euchre import apply, events, new_hand
>>> events.since(apply(new_hand(seed=1), "pass", "order"), 1)[-1]
PickedUp(step=2, seat=0, card=Card.parse('JD'))
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeAlias, final

import attrs

from . import (
    Action,
    ActionLike,
    Card,
    Claim,
    Concede,
    Contract,
    Decision,
    GameView,
    IllegalAction,
    Moon,
    Outcome,
    Play,
    Reason,
    State,
    Trick,
    Trump,
    Unsupported,
    View,
)
from ._actions.parsing import as_action
from ._base.arguments import integer, wrong_type
from ._base.values import Value
from ._cards.card import as_cards
from ._course.course import Course, Move
from ._course.history import is_unchosen, trick_just_won
from ._rules.form import form_of
from ._saves.schema import as_saved
from ._stages.auction import Bidding
from ._stages.stage import Pile
from ._states.any_state import as_seen, at_step, check_state
from ._states.facts import course_of, moves_of
from ._states.game import stretches_since
from ._states.log import Ruling
from ._states.view import step_in

__all__ = [
    "Acted",
    "Adjusted",
    "Claimed",
    "Conceded",
    "Dealt",
    "Event",
    "Forfeited",
    "GameEnded",
    "HandEnded",
    "HandVoided",
    "PartnerShown",
    "PickedUp",
    "SatOut",
    "TookWidow",
    "TrickWon",
    "TrumpMade",
    "TurnedDown",
    "since",
    "to_dict",
]


def _context(default: object) -> Any:
    return attrs.field(default=default, kw_only=True, eq=False)


def _card(card: Card | str) -> Card:
    return as_cards([card])[0]


def _action(action: ActionLike) -> Action:
    return as_action(action, Play)


@attrs.frozen
class _Event(Value):
    step: int = attrs.field(default=0, kw_only=True)
    """The ``step`` of the first state in which this had happened."""


@final
@attrs.frozen
class Dealt(_Event):
    """A hand was dealt."""

    dealer: int
    upcard: Card | None = attrs.field(converter=attrs.converters.optional(_card))


@final
@attrs.frozen
class Acted(_Event):
    """A seat made a move. As in a ``history``, cards that the viewer did not see are hidden."""

    seat: int
    action: Action = attrs.field(converter=_action)
    decision: Decision | None = _context(None)
    """What the seat had been asked."""
    dealer: int | None = _context(None)
    """The dealer of the hand."""
    raises: int = _context(0)
    """If the move took over a moon, how often that has now been done."""
    stake: int | None = _context(None)
    """What such a moon now wins or loses, unless a house rule may change the points."""


@final
@attrs.frozen
class TurnedDown(_Event):
    """Everybody passed in round one, so the up-card was turned down."""

    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class TrumpMade(_Event):
    """Trump was made. Whoever leaves the play after this is told of by `SatOut`."""

    contract: Contract
    makers: tuple[int, ...] = _context(())
    """The maker's side."""
    is_unchosen: bool = _context(False)
    """Whether nobody chose this trump, as can happen in Buck Euchre."""
    calls_partner: bool = _context(False)
    """Whether the maker is to call a card for a partner."""


@final
@attrs.frozen
class PickedUp(_Event):
    """The dealer took the up-card."""

    seat: int
    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class TookWidow(_Event):
    """The maker took the widow, or the dummy hand."""

    seat: int
    count: int


@final
@attrs.frozen
class SatOut(_Event):
    """A seat will play no cards, because it dropped or its partner went alone."""

    seat: int


@final
@attrs.frozen
class PartnerShown(_Event):
    """A seat played the called card, or the penalty for a renege showed that it held it."""

    seat: int
    maker: int | None = _context(None)
    """Whose partner it is."""
    card: Card | None = _context(None)
    """The card that was called."""


@final
@attrs.frozen
class TrickWon(_Event):
    """A trick was finished."""

    trick: Trick
    trump: Trump | None = _context(None)
    """The trump of the hand."""


@final
@attrs.frozen
class Claimed(_Event):
    """A seat showed its cards to everybody, and took the tricks that were left."""

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=as_cards)


@final
@attrs.frozen
class Conceded(_Event):
    """A seat gave up the tricks that were left."""

    seat: int
    to: int | None = _context(None)
    """The seat that everybody else gave them to, where more than two teams count tricks."""


@final
@attrs.frozen
class Adjusted(_Event):
    """Points by seat were added, or the next dealer was set. What was not is ``None``."""

    points: tuple[int, ...] | None
    dealer: int | None
    sides: tuple[tuple[int, ...], ...] = _context(())
    """The seats of each side."""


@final
@attrs.frozen
class HandVoided(_Event):
    """The hand in play was a misdeal, and will be dealt again."""


@final
@attrs.frozen
class Forfeited(_Event):
    """A seat left the game, which ends it."""

    seat: int


@final
@attrs.frozen
class HandEnded(_Event):
    """A hand ended, with these points by seat."""

    outcome: Outcome
    points: tuple[int, ...]
    sides: tuple[tuple[int, ...], ...] = _context(())
    """The seats of each side."""
    makers: tuple[int, ...] = _context(())
    """Those who chose trump, if any did, with their partners."""


@final
@attrs.frozen
class GameEnded(_Event):
    """The game ended, with these scores by seat. A drawn game has no winners."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


Event: TypeAlias = (
    Dealt
    | Acted
    | TurnedDown
    | TrumpMade
    | PickedUp
    | TookWidow
    | SatOut
    | PartnerShown
    | TrickWon
    | Claimed
    | Conceded
    | HandEnded
    | Adjusted
    | HandVoided
    | Forfeited
    | GameEnded
)


def since(state: State, step: int | str | None = None) -> tuple[Event, ...]:
    """List what has happened. The cost depends on how much that is, and not on the game's length.

    :param state: A view gives what its seat saw, and a whole hand or game what a spectator saw.
    :param step: The ``step`` or the ``key`` of an earlier view. Without it, every event is listed.
    :returns: The events after that moment, in order.
    :raises IllegalAction: With `Reason.STALE` if the step is still to come, or the key is not of
        this state's past, as after an undo or a new game. The client should then draw its table
        afresh.

    >>> hand = apply(new_hand(seed=1), "pass", "order alone")
    >>> [type(event).__name__ for event in since(hand)]
    ['Dealt', 'Acted', 'Acted', 'TrumpMade', 'SatOut']
    >>> since(hand, 1)[-1]
    SatOut(step=2, seat=0)
    >>> since(view(hand, 3), view(undo(hand), 3).key) == since(view(hand, 3), 1)
    True
    """
    check_state(state)
    seen = as_seen(state, None)
    after = -1 if step is None else _past_step(state, step)
    if isinstance(seen, View):
        return tuple(_of_hand(seen, 0, after))
    found: list[Event] = []
    for stretch in stretches_since(seen, after):
        if stretch.hand:
            found += _of_hand(stretch.hand, stretch.offset, stretch.since)
        if stretch.ruling:
            found.append(_of_ruling(stretch.ruling, seen, stretch.last))
    if seen.is_over and seen.step > after:
        found.append(GameEnded(seen.scores, seen.winners, step=seen.step))
    return tuple(found)


def _past_step(state: State, given: int | str) -> int:
    step = step_in(given) if isinstance(given, str) else integer(given, "step")
    seat = getattr(state, "seat", None)
    if step is not None and step <= state.step:
        if not isinstance(given, str):
            return step
        seats = (
            [seat] if isinstance(state, View | GameView) else [None, *range(state.rules.players)]
        )
        with suppress(Unsupported):  # a view that has lost its past cannot vouch for a key
            if any(at_step(as_seen(state, each), step).key == given for each in seats):
                return step
    message = "the table has not been in that position: draw it afresh from a new view"
    raise IllegalAction(message, Reason.STALE, seat)


def _of_ruling(ruling: Ruling, game: GameView, step: int) -> Event:
    if ruling.kind == "adjust":
        return Adjusted(ruling.points, ruling.dealer, sides=form_of(game.rules).sides, step=step)
    return HandVoided(step=step) if ruling.seat is None else Forfeited(ruling.seat, step=step)


def _of_hand(hand: View, first: int, after: int) -> Iterator[Event]:
    """The events after some step, of a hand that was dealt at the step ``first``."""
    past = moves_of(hand)
    if first > after:
        if not course_of(hand).opening.midway:  # an endgame begins with its contract
            yield Dealt(hand.dealer, hand.upcard, step=first)
        yield from _of_contract(None, past[0].before if past else course_of(hand), first)
    for step, move in enumerate(past, first + 1):
        if step > after:
            yield from _of_move(move, hand, step)
    if (last := first + len(past)) > after and (outcome := hand.outcome) and hand.points:
        form = form_of(hand.rules)
        makers = () if is_unchosen(course_of(hand)) else hand.makers
        yield HandEnded(outcome, hand.points, sides=form.sides, makers=makers, step=last)


def _of_move(move: Move, hand: View, step: int) -> Iterator[Event]:
    before, seat, action, course = move
    contract = before.stage.contract
    if isinstance(action, Claim):
        yield Claimed(seat, action.cards, step=step)
        return
    if isinstance(action, Concede):
        yield Conceded(seat, to=action.to, step=step)
        return
    yield _acted(move, hand.dealer, step)
    if before.stage.decision is Decision.ORDER and course.stage.decision is Decision.CALL:
        assert hand.upcard
        yield TurnedDown(hand.upcard, step=step)
    yield from _of_contract(contract, course, step)
    for transfer in course.transfers:
        if transfer.source is Pile.UPCARD:
            assert hand.upcard
            yield PickedUp(hand.dealer, hand.upcard, step=step)
        elif transfer.source is Pile.KITTY and course.stage.contract:  # else it is going under
            yield TookWidow(course.stage.contract.maker, transfer.count, step=step)
    now = course.stage.contract
    if contract and now and now.partner is not None and contract.partner is None:
        yield PartnerShown(now.partner, maker=now.maker, card=now.called, step=step)
    if contract and isinstance(action, Play) and course.stage.decision is not Decision.FOLLOW:
        yield TrickWon(trick_just_won(course), trump=contract.trump, step=step)


def _acted(move: Move, dealer: int, step: int) -> Acted:
    stage, form = move.before.stage, move.before.form
    acted = Acted(move.seat, move.action, decision=stage.decision, dealer=dealer, step=step)
    if isinstance(move.action, Moon) and isinstance(stage, Bidding) and stage.next_raise:
        stake = None if form.house.points else form.moon_stake(0, stage.next_raise)
        return attrs.evolve(acted, raises=stage.next_raise, stake=stake)
    return acted


def _of_contract(before: Contract | None, course: Course, step: int) -> Iterator[Event]:
    contract, form = course.stage.contract, course.stage.form
    if contract is None or contract == before:
        return
    if before is None:
        makers, unchosen = form.side_of(contract.maker), is_unchosen(course)
        calls = form.calls_partner and not contract.alone
        yield TrumpMade(
            contract, makers=makers, is_unchosen=unchosen, calls_partner=calls, step=step
        )
    for seat in contract.sitting_out:
        if before is None or seat not in before.sitting_out:
            yield SatOut(seat, step=step)


def to_dict(event: Event) -> dict[str, Any]:
    """Write an event as plain JSON values, to send to a client.

    :param event: Any event.
    :returns: Its kind under ``"event"``, and each field under its name. Cards, actions, contracts
        and tricks are written as :doc:`a save </saving>` has them. An `Acted` has ``"raises"`` and
        ``"stake"`` only if it took over a moon.

    >>> euchre.events.to_dict(since(new_hand(seed=1))[0])
    {'event': 'dealt', 'step': 0, 'dealer': 0, 'upcard': 'JD'}
    """
    if not isinstance(event, _Event):
        raise wrong_type("event", "an event", event)
    kind = "_".join(re.findall("[A-Z][a-z]+", type(event).__name__)).lower()
    fields = attrs.asdict(event, recurse=False)
    if isinstance(event, Acted) and not event.raises:
        del fields["raises"], fields["stake"]
    return {"event": kind} | {name: _plain(value) for name, value in fields.items()}


def _plain(value: object) -> object:
    if isinstance(value, Contract | Trick):
        return as_saved(value)
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value if value is None or isinstance(value, int) else str(value)
