"""What a seat is told to do, or whom it is waiting for."""

from __future__ import annotations

from collections.abc import Iterable

from .. import Decision, Game, GameView, HandState, Pass, State, View
from .. import view as view_of
from .._base.arguments import instance
from .._moving.legality import public_objection
from .._states.facts import course_of
from .._states.game import stretches_since
from ._english import People, alone, game_result, latest_hand, sentences
from ._explaining import secret_partner, why_play_goes_on
from ._questions import question_for
from ._stakes import of_the_question

_WAITING = {
    Decision.ORDER: "Waiting for {who} to order it up or pass.",
    Decision.CALL: "Waiting for {who} to name a suit or pass.",
    Decision.BID: "Waiting for {who} to bid.",
    Decision.NAME_TRUMP: "Waiting for {who} to name trump.",
    Decision.DISCARD: "Waiting for {who} to discard.",
    Decision.GIVE: "Waiting for {who} to give a card.",
    Decision.GO_ALONE: "Waiting for {who} to choose whether to go {alone}.",
    Decision.DEFEND_ALONE: "Waiting for {who} to choose whether to defend alone.",
    Decision.STAY: "Waiting for {who} to stay in or drop out.",
    Decision.LEAD: "Waiting for {who} to lead.",
    Decision.FOLLOW: "Waiting for {who} to play.",
    Decision.CALL_PARTNER: "Waiting for {who} to call a card for a partner.",
}
_WAITING_WITH_NO_PASS = {
    Decision.ORDER: "Waiting for {who} to order it up.",
    Decision.CALL: "Waiting for {who} to name a suit.",
}
_WAITING_FOR_THE_DEALER = "Waiting for {who} to pick it up or turn it down."


def prompt(view: State, *, names: Iterable[str] | None = None, stakes: bool = True) -> str:
    """Say what a seat is asked, or whom it waits for.

    :param view: That seat's view. A whole hand or game speaks to the seat to act.
    :param names: The players' names by seat.
    :param stakes: Whether a question comes with its details and its `stakes`. Without them it has
        one or two short sentences.
    :returns: The words.
    :raises EuchreError: If the names do not fit the table.

    >>> hand = apply(new_hand(seed=1, rules=TOURNAMENT), *["pass"] * 7)
    >>> prompt(view(hand, 0), stakes=False)
    'Diamonds were turned down. Name another suit: the dealer may not pass.'
    >>> prompt(view(hand, 1), names=["South", "West", "North", "East"])
    'Waiting for South to name a suit.'
    """
    hand = latest_hand(view)
    you = view.seat if isinstance(view, View | GameView) else view.turn
    people = People(names, you, view.rules.players)
    instance(stakes, bool, "stakes")
    if isinstance(view, Game | GameView) and view.is_over:
        return _at_the_end(view, people)
    if isinstance(view, Game | GameView) and view.needs_deal:
        return sentences(why_play_goes_on(view), _for_the_deal(view, people))
    if hand is None or hand.turn is None:
        return "The hand is over."

    seen = view_of(hand, you) if isinstance(hand, HandState) else hand
    secret = secret_partner(seen, people) if stakes else ""
    if seen.turn != you:
        waiting = _waiting(seen).format(who=people.named(hand.turn), alone=alone(seen.rules))
        return sentences(secret, waiting)
    question = question_for(seen, people)
    if not stakes:
        return question.asked
    return sentences(secret, question.asked, question.details, of_the_question(seen))


def _waiting(hand: View) -> str:
    assert hand.decision
    if hand.decision in _WAITING_WITH_NO_PASS and public_objection(course_of(hand), Pass()):
        return _WAITING_WITH_NO_PASS[hand.decision]
    if hand.decision is Decision.ORDER and hand.turn == hand.dealer:
        return _WAITING_FOR_THE_DEALER
    return _WAITING[hand.decision]


def _at_the_end(game: Game | GameView, people: People) -> str:
    rulings = [each.ruling for each in stretches_since(game, game.step - 1) if each.ruling]
    leavers = [ruling.seat for ruling in rulings if ruling.seat is not None]
    forfeit = people.say(leavers, "{who} forfeits.", "{who} forfeit.") if leavers else ""
    return sentences(forfeit, game_result(game.scores, game.winners, people))


def _for_the_deal(game: Game | GameView, people: People) -> str:
    if game.dealer == people.you:
        return "It is your deal."
    return f"Waiting for {people.named(game.dealer)} to deal."
