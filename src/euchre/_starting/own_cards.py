"""`new_view`: a position from one's own cards, with the score if it is known."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import TypeAlias, overload

from .._actions.actions import Action, ActionLike, actor
from .._actions.choices import heard, split_history
from .._actions.parsing import Misreading
from .._actions.refusal import IllegalAction, Reason
from .._base.arguments import in_seat_order, instance, short_list, short_text, within, wrong_type
from .._base.errors import InvalidDeal, ParseError
from .._cards.card import CardLike, CardsLike, as_card, as_cards
from .._course.course import Course, Opening, first_course
from .._house.asking import rules_for_deal
from .._moving.following import Follower, having_taken
from .._moving.games import with_hand
from .._moving.winning import as_scores, first_score
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._stages.contract import Contract
from .._states.deal import check_upcard
from .._states.game import GameView, game_view_at_start
from .._states.view import View
from .endgames import checked_midway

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
        whose cards the seat did not see. In text, commas or new lines part the actions. Players'
        words such as ``spades, alone`` are one action, but ``call S, alone`` and ``order, alone``
        are two, as ``str`` writes them: the second is a lone defence.
    :param taken: Any cards that the seat took from the kitty, so that `undo` and a review can go
        back past that moment.
    :param scores: The scores before this hand, by seat or by side. Advice then plays for the game,
        and a house rule's ``before_deal`` is shown them.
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
    cards = as_cards(holding)
    form = form_of(instance(rules, Rules, "rules"))
    seat = None if seat is None else as_seat(seat, rules)
    card_up = None if upcard is None else as_card(upcard)
    trick = as_cards(trick)
    played = as_cards(played)
    keywords_of_midway = contract, leader, tricks_won, holding_sizes
    midway = None
    if contract is not None and leader is not None and tricks_won is not None:
        if card_up:
            raise InvalidDeal("a view that begins in mid-play has no up-card: list it in played")
        sizes = _sizes(holding_sizes, form)
        midway = checked_midway(form, contract, leader, tricks_won, trick, played, sizes)
    elif trick or played or any(given is not None for given in keywords_of_midway):
        raise TypeError("to begin in mid-play, give all of contract, leader and tricks_won")
    else:
        check_upcard(card_up, form)
    dealer = as_seat(dealer, rules, "dealer")
    game = None
    if scores is not None:
        score = first_score(rules, dealer, as_scores(scores, rules))
        if score.winners is not None:
            raise InvalidDeal(f"at {score.scores} the game is over, so no hand is dealt")
        game = game_view_at_start(score, seat)
        form = form_of(rules_for_deal(game_view_at_start(score, None)))
    follower = _after_history(Opening(form, dealer, card_up, midway), seat, history)
    seen = having_taken(follower.view(cards), as_cards(taken))
    return with_hand(game, seen) if game else seen


def _sizes(given: Iterable[int] | None, form: Form) -> list[int | None]:
    if given is None:
        return [None] * form.players
    return [within(size, "a holding's size", 0) for size in in_seat_order(given, "holding_sizes")]


def _after_history(opening: Opening, seat: int | None, told: object) -> Follower:
    follower = Follower(first_course(opening), seat)
    for number, entry in enumerate(_entries(told), 1):
        try:
            follower.follow_as_seen(_action_at(follower.course, entry, seat))
        except IllegalAction as error:
            message = f"move {number} of the history: {error}"
            raise IllegalAction(
                message, error.reason, error.seat, error.action, error.rule
            ) from None
        except ParseError as error:
            raise ParseError(f"move {number} of the history: {error}") from None
    return follower


def _entries(history: object) -> Sequence[object]:
    if isinstance(history, str):
        return split_history(short_text(history, "history"))
    if isinstance(history, bytes | Set | Mapping) or not isinstance(history, Iterable):
        raise wrong_type("history", "text or a list of actions", history)
    return short_list(history, "actions")


def _action_at(course: Course, entry: object, viewer: int | None) -> Action:
    """The action that an entry of a history means. It may come after its seat."""
    named = None
    if isinstance(entry, tuple | list) and len(entry) == 2:
        named = as_seat(entry[0], course.form.rules)
        entry = entry[1]
    action = heard(entry, course.stage.bare_card_for(course.turn == viewer), course.stage)
    if isinstance(action, Misreading):
        raise action.error()
    if course.turn is None:
        raise IllegalAction("the hand is over", Reason.HAND_OVER, named, action)
    seat = actor(action, course.turn)
    if named not in (None, seat):
        message = f"seat {named} is out of turn: seat {seat} is to act"
        raise IllegalAction(message, Reason.OUT_OF_TURN, named, action)
    return action
