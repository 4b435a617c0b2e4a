"""`new_view`: a position from one's own cards, with the score if it is known."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias, overload

from .._actions.actions import ActionLike
from .._base.arguments import in_seat_order, instance, within
from .._base.errors import InvalidDeal
from .._cards.card import CardLike, CardsLike, as_card, as_cards
from .._course.course import opening
from .._course.midway import checked_midway
from .._hand.deal import check_upcard
from .._rules.form import as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._seen.own_cards import view_from_cards
from .._seen.view import View
from .._stages.contract import Contract
from .game import GameView, starting, with_hand
from .score import as_scores, first_score

History: TypeAlias = Iterable[ActionLike | tuple[int, ActionLike]] | str


@overload
def new_view(
    holding: CardsLike,
    *,
    seat: int | None,
    dealer: int = 0,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    history: History = (),
    taken: CardsLike = (),
    scores: None = None,
    contract: Contract | None = None,
    leader: int | None = None,
    tricks_won: Iterable[int] | None = None,
    trick: CardsLike = (),
    played: CardsLike = (),
    holding_sizes: Iterable[int] | None = None,
) -> View: ...
@overload
def new_view(
    holding: CardsLike,
    *,
    seat: int | None,
    dealer: int = 0,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    history: History = (),
    taken: CardsLike = (),
    scores: Iterable[int],
    contract: Contract | None = None,
    leader: int | None = None,
    tricks_won: Iterable[int] | None = None,
    trick: CardsLike = (),
    played: CardsLike = (),
    holding_sizes: Iterable[int] | None = None,
) -> GameView: ...
def new_view(
    holding: CardsLike,
    *,
    seat: int | None,
    dealer: int = 0,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    history: History = (),
    taken: CardsLike = (),
    scores: Iterable[int] | None = None,
    contract: Contract | None = None,
    leader: int | None = None,
    tricks_won: Iterable[int] | None = None,
    trick: CardsLike = (),
    played: CardsLike = (),
    holding_sizes: Iterable[int] | None = None,
) -> View | GameView:
    """Make a view from one's own cards, when the rest of the deal is unknown.

    To begin in mid-play, give no up-card, and at least ``contract``, ``leader`` and ``tricks_won``.

    :param holding: What the seat holds now.
    :param seat: The viewer, or ``None`` for a spectator.
    :param dealer: The seat that dealt.
    :param upcard: The card that was turned up, where the rules have one.
    :param rules: The table's rules.
    :param history: The actions so far. Write ``discard ?``, ``give ?`` or ``go under ?`` for a move
        whose cards the seat did not see.
    :param taken: Any cards that the seat took from the kitty, so that `undo` and a review can go
        back past that moment.
    :param scores: The scores before this hand, by seat or by side. Advice then plays for the game.
    :param contract: In mid-play, who made which trump.
    :param leader: In mid-play, the seat that leads to the trick.
    :param tricks_won: In mid-play, the tricks taken so far, by seat or by side.
    :param trick: In mid-play, the cards on the table, from the leader's.
    :param played: In mid-play, any other cards that everybody saw go.
    :param holding_sizes: In mid-play, how many cards each seat had at that start. Without it, a
        seat that sits out has none.
    :returns: A `GameView` if there are scores, and otherwise a `View`.
    :raises IllegalAction: If no deal allows one of the moves.
    :raises InvalidDeal: If no deal leaves the seat with these cards.

    >>> seen = new_view("JH AH 9H AS KC", seat=2, upcard="TH", history="pass")
    >>> legal_actions(seen)
    (Pass(), OrderUp(), OrderUp(alone=True))
    >>> new_view("JH AH 9H AS KC", seat=1, upcard="TH", scores=(9, 6)).scores
    (9, 6, 9, 6)
    >>> new_view("JH AH TH AS KC", seat=2, upcard="TH")
    Traceback (most recent call last):
    euchre.InvalidDeal: seat 2 cannot hold TH: it is the up-card, which nobody has taken
    """
    cards, form = as_cards(holding), form_of(instance(rules, Rules, "rules"))
    seat = None if seat is None else as_seat(seat, rules)
    turned, midway = None if upcard is None else as_card(upcard), None
    trick, played = as_cards(trick), as_cards(played)
    if contract is not None and leader is not None and tricks_won is not None:
        if turned:
            raise InvalidDeal("a view that begins in mid-play has no up-card: list it in played")
        sizes: list[int | None] = [None] * form.players
        if holding_sizes is not None:
            sizes = [
                within(n, "a holding's size", 0)
                for n in in_seat_order(holding_sizes, "holding_sizes")
            ]
        midway = checked_midway(form, contract, leader, tricks_won, trick, played, sizes)
    elif (
        trick or played or any(x is not None for x in (contract, leader, tricks_won, holding_sizes))
    ):
        raise TypeError("to begin in mid-play, give all of contract, leader and tricks_won")
    else:
        check_upcard(turned, form)
    dealer = as_seat(dealer, rules, "dealer")
    seen = view_from_cards(opening(form, dealer, turned, midway), seat, cards, history, taken)
    if scores is None:
        return seen
    game = starting(GameView, first_score(rules, dealer, as_scores(scores, rules)), seat)
    if game.is_over:
        raise InvalidDeal(f"at {game.scores} the game is over, so no hand is dealt")
    return with_hand(game, seen)
