"""What happened, in order, for a game to animate, narrate or send to its clients.

Events are worked out from a state, so there is nothing to store or to subscribe to. Each is a
frozen class that suits ``match``, and its fields after the ``*`` give its step and a little context
for wording it, which takes no part in comparisons.

>>> from euchre import apply, events, new_hand
>>> events.since(apply(new_hand(seed=1), "pass", "order"), 1)[-1]
PickedUp(step=2, seat=0, card=Card.parse('JD'))
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeAlias, final

import attrs

from .. import (
    Action,
    ActionLike,
    Card,
    Claim,
    Concede,
    Contract,
    Decision,
    GameView,
    Outcome,
    Play,
    State,
    Trick,
    Trump,
    View,
)
from .._actions.parsing import as_action
from .._base.arguments import wrong_type
from .._base.values import Value
from .._cards.card import as_cards
from .._course.course import Course, Move
from .._course.history import is_unchosen, trick_just_won
from .._rules.form import form_of
from .._states.any_state import as_seen, check_state
from .._states.facts import course_of, moves_of
from .._states.game import stretches_since
from .._states.log import Ruling
from . import _changes
from ._steps import past_step
from ._writing import json_name, json_value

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

_BEFORE_ANY_STEP = -1


def _context(default: object) -> Any:
    """A field that helps to word an event, and takes no part in comparisons."""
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
        A whole hand or game takes the key of any seat, and checks only what was public.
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
    after = _BEFORE_ANY_STEP if step is None else past_step(state, step)
    if isinstance(seen, View):
        return tuple(_of_hand(seen, dealt_at=0, after=after))
    return tuple(_of_game(seen, after))


def _of_game(game: GameView, after: int) -> Iterator[Event]:
    for stretch in stretches_since(game, after):
        if stretch.hand:
            yield from _of_hand(stretch.hand, dealt_at=stretch.offset, after=stretch.since)
        if stretch.ruling:
            yield _of_ruling(stretch.ruling, game, stretch.last)
    if game.is_over and game.step > after:
        yield GameEnded(game.scores, game.winners, step=game.step)


def _of_ruling(ruling: Ruling, game: GameView, step: int) -> Event:
    if ruling.kind == "adjust":
        return Adjusted(ruling.points, ruling.dealer, sides=form_of(game.rules).sides, step=step)
    if ruling.seat is None:  # Only a forfeit names a seat, so this is a misdeal.
        return HandVoided(step=step)
    return Forfeited(ruling.seat, step=step)


def _of_hand(hand: View, dealt_at: int, after: int) -> Iterator[Event]:
    """The events after the step ``after``, of a hand that was dealt at the step ``dealt_at``."""
    course = course_of(hand)
    moves = moves_of(hand)
    if dealt_at > after:
        if not course.opening.midway:  # An endgame has no deal, and begins with its contract.
            yield Dealt(hand.dealer, hand.upcard, step=dealt_at)
        start = moves[0].before if moves else course
        yield from _of_contract(None, start, dealt_at)
    for step, move in enumerate(moves, dealt_at + 1):
        if step > after:
            yield from _of_move(move, hand, step)
    last_step = dealt_at + len(moves)
    if last_step > after and hand.outcome and hand.points:
        sides = form_of(hand.rules).sides
        makers = () if is_unchosen(course) else hand.makers
        yield HandEnded(hand.outcome, hand.points, sides=sides, makers=makers, step=last_step)


def _of_move(move: Move, hand: View, step: int) -> Iterator[Event]:
    if isinstance(move.action, Claim):
        yield Claimed(move.seat, move.action.cards, step=step)
    elif isinstance(move.action, Concede):
        yield Conceded(move.seat, to=move.action.to, step=step)
    else:
        yield _acted(move, hand.dealer, step)
        yield from _consequences(move, hand, step)


def _acted(move: Move, dealer: int, step: int) -> Acted:
    decision = move.before.stage.decision
    acted = Acted(move.seat, move.action, decision=decision, dealer=dealer, step=step)
    raises = _changes.moon_raises(move)
    if not raises:
        return acted
    form = move.before.form
    if form.house.points:  # A house rule may change the points, so no stake can be promised.
        return attrs.evolve(acted, raises=raises)
    stake = form.moon_stake(calls=0, raises=raises)
    return attrs.evolve(acted, raises=raises, stake=stake)


def _consequences(move: Move, hand: View, step: int) -> Iterator[Event]:
    """The events that follow a move's own `Acted`, in the order in which a table sees them."""
    if _changes.turns_upcard_down(move):
        assert hand.upcard
        yield TurnedDown(hand.upcard, step=step)
    contract = move.after.stage.contract
    if contract is None:
        return
    yield from _of_contract(move.before.stage.contract, move.after, step)
    if move.picks_up:
        assert hand.upcard
        yield PickedUp(hand.dealer, hand.upcard, step=step)
    if widow_size := _changes.widow_cards_taken(move):
        yield TookWidow(contract.maker, widow_size, step=step)
    if _changes.shows_partner(move):
        assert contract.partner is not None
        yield PartnerShown(contract.partner, maker=contract.maker, card=contract.called, step=step)
    if _changes.finishes_trick(move):
        yield TrickWon(trick_just_won(move.after), trump=contract.trump, step=step)


def _of_contract(before: Contract | None, course: Course, step: int) -> Iterator[Event]:
    """What is new in the contract of a course, given the contract as it stood before."""
    contract = course.stage.contract
    if contract is None:
        return
    if before is None:
        form = course.stage.form
        yield TrumpMade(
            contract,
            makers=form.side_of(contract.maker),
            is_unchosen=is_unchosen(course),
            calls_partner=form.calls_partner and not contract.alone,
            step=step,
        )
    for seat in _changes.newly_sitting_out(before, contract):
        yield SatOut(seat, step=step)


def to_dict(event: Event) -> dict[str, Any]:
    """Write an event as plain JSON values, to send to a client.

    :param event: Any event.
    :returns: Its kind under ``"event"``, and each field under its name. Cards, actions, contracts,
        tricks and very large numbers are written as :doc:`a save </saving>` has them. An `Acted`
        has ``"raises"`` and ``"stake"`` only if it took over a moon.

    >>> euchre.events.to_dict(since(new_hand(seed=1))[0])
    {'event': 'dealt', 'step': 0, 'dealer': 0, 'upcard': 'JD'}
    """
    if not isinstance(event, _Event):
        raise wrong_type("event", "an event", event)
    fields = attrs.asdict(event, recurse=False)
    if isinstance(event, Acted) and not event.raises:
        del fields["raises"]
        del fields["stake"]
    values = {name: json_value(value) for name, value in fields.items()}
    return {"event": json_name(type(event)), **values}
