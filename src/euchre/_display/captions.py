"""What the printed table and the picture both say about a hand or a game."""

from typing import TypeAlias

from .._actions.actions import Claim, Renege, face_down
from .._actions.base import EarlyEnd
from .._base.wording import counted, listed
from .._cards.card import Card, Suit, trump_name
from .._cards.masks import cards_in
from .._cards.ranking import sort_cards
from .._course.history import is_unchosen
from .._rules.form import form_of
from .._stages.contract import Contract, tricks_needed
from .._states.facts import course_of, was_redealt
from .._states.game import Game, GameView
from .._states.hand import HandState
from .._states.view import View

Names: TypeAlias = tuple[str, ...]  # by seat, or empty for seat numbers


def who(seat: int, names: Names) -> str:
    """A seat, at the start of a sentence."""
    return names[seat] if names else f"Seat {seat}"


def shown_holdings(hand: HandState | View) -> list[tuple[Card | None, ...]]:
    """Each seat's cards, sorted for the trump, with None for a card that is face down."""
    trump = hand.contract.trump if hand.contract else None
    if isinstance(hand, HandState):
        return [sort_cards(holding, trump) for holding in hand.holdings]
    known: dict[int | None, tuple[Card, ...]] = {hand.seat: cards_in(hand._holding)}
    last = course_of(hand).action
    if isinstance(last, Claim):
        known[hand.claimed_by] = last.cards
    return [
        sort_cards(known[seat], trump) if known.get(seat) else (None,) * size
        for seat, size in enumerate(hand.holding_sizes)
    ]


def roles(hand: HandState | View, seat: int) -> str:
    words = {"dealer": seat == hand.dealer}
    if contract := hand.contract:
        words["maker"] = seat == contract.maker and not is_unchosen(course_of(hand))
        words["partner"] = bool(contract.called) and seat != contract.maker and seat in hand.makers
        words["alone"] = seat == contract.lone_defender or (words["maker"] and contract.alone)
        words["dropped" if form_of(hand.rules).offers_drop else "out"] = (
            seat in contract.sitting_out
        )
    return ", ".join(word for word, applies in words.items() if applies)


def has_play_begun(hand: HandState | View) -> bool:
    return bool(hand.trick) or any(hand.tricks_won)


def last_said(hand: HandState | View) -> dict[int, str]:
    said = [(seat, action) for seat, action in hand.history if not isinstance(action, EarlyEnd)]
    return {seat: str(face_down(action)).removesuffix(" ?") for seat, action in said}


def trump_caption(hand: HandState | View, names: Names = ()) -> str:
    if hand.contract:
        return _contract_caption(hand, hand.contract, names)
    if hand.upcard is None:
        return "Trump is not made."
    if course_of(hand).stage.shows_upcard or was_redealt(hand):
        suit = None if hand.upcard.suit else hand.upcard_suit
        return f"The up-card is {hand.upcard}{f', for {trump_name(suit)}' if suit else ''}."
    return f"{hand.upcard} was turned down."


def _contract_caption(hand: HandState | View, contract: Contract, names: Names) -> str:
    rules = hand.rules
    trump = trump_name(contract.trump).capitalize()
    trump += " are trump" if isinstance(contract.trump, Suit) else ""
    if is_unchosen(course_of(hand)):
        why = "one was turned up" if isinstance(contract.trump, Suit) else "everybody passed"
        return f"{trump}, because {why}."
    bid = " on a moon" if contract.moon else f" on a bid of {contract.target}"
    if contract.raises:
        bid += f" raised to {form_of(rules).moon_stake(0, contract.raises)}"
    if contract.calls:
        bid += f" that calls for {counted(contract.calls, 'card')}"
    alone = " without the dummy" if form_of(rules).has_dummy else " alone"
    how = alone if contract.alone else ""
    if rules.auction:
        how += bid
    elif contract.target != tricks_needed(contract.alone, rules):
        how += f", needing {counted(contract.target, 'trick')}"
    if contract.called:
        how += f", who called {contract.called}"
    return f"{trump}, made by {side_name((contract.maker,), names)}{how}."


def turn_caption(hand: HandState | View, names: Names = ()) -> str:
    if hand.turn is not None:
        return f"{who(hand.turn, names)} is to {course_of(hand).stage.task}."
    if (points := hand.points) is None:  # as it is shown to a house rule that is to score it
        return "The hand is over."
    gains = ", ".join(
        f"{counted(points[side[0]], 'point')} to {side_name(side, names)}"
        for side in form_of(hand.rules).sides
        if points[side[0]]
    )
    seat, last = hand.history[-1]
    if hand.contract is None:
        why = (
            f"{who(seat, names)} asked for a redeal."
            if was_redealt(hand)
            else "The hand is thrown in."
        )
        return f"{why} {gains}." if gains else why
    early = ""
    if isinstance(last, EarlyEnd):
        deed = "claimed the rest" if isinstance(last, Claim) else "conceded"
        if isinstance(last, Renege):
            deed = f"reneged with {last.card}"
        early = f"{who(seat, names)} {deed}. "
    return f"{early}{gains or 'No points'}."


def side_name(seats: tuple[int, ...], names: Names) -> str:
    if names:
        return listed((names[seat] for seat in seats), "and")
    return f"seats {listed(seats, 'and')}" if len(seats) > 1 else f"seat {seats[0]}"


def score_caption(game: Game | GameView, names: Names = ()) -> str:
    rules = game.rules
    scores = ", ".join(
        f"{game.scores[side[0]]} for {side_name(side, names)}" for side in form_of(rules).sides
    )
    if rules.hands_per_game is None:
        return f"Game to {rules.target_score}: {scores}."
    return f"Game of {counted(rules.hands_per_game, 'hand')}: {scores}."


def pause_caption(game: Game | GameView, names: Names = ()) -> str:
    """What a game waits for when no hand is in play."""
    if game.winners:
        return f"The game is won by {side_name(game.winners, names)}."
    if game.is_over:
        return "The game is drawn."
    return f"{who(game.dealer, names)} is to deal." if game.needs_deal else ""
