"""What the printed table and the picture both say about a hand or a game."""

from typing import TypeAlias

from .._actions.actions import Action, Claim, Renege, face_down
from .._actions.base import EarlyEnd
from .._base.wording import counted, listed
from .._cards.card import Card, Suit, trump_name
from .._cards.ranking import sort_cards
from .._course.history import Trick, is_unchosen
from .._rules.form import form_of
from .._rules.rules import Rules
from .._stages.contract import Contract, tricks_needed
from .._states.facts import course_of, was_redealt
from .._states.game import Game, GameView
from .._states.hand import HandState
from .._states.view import View

Names: TypeAlias = tuple[str, ...]  # by seat, or empty for seat numbers


def who(seat: int, names: Names) -> str:
    """A seat, at the start of a sentence."""
    return names[seat] if names else f"Seat {seat}"


def side_name(seats: tuple[int, ...], names: Names) -> str:
    """One seat or several, in the middle of a sentence."""
    if names:
        return listed((names[seat] for seat in seats), "and")
    if len(seats) == 1:
        return f"seat {seats[0]}"
    return f"seats {listed(seats, 'and')}"


def shown_holdings(hand: HandState | View) -> list[tuple[Card | None, ...]]:
    """Each seat's cards, sorted for the trump, with None for a card that is face down."""
    trump = hand.contract.trump if hand.contract else None
    holdings: list[tuple[Card | None, ...]] = []
    for seat, size in enumerate(hand.holding_sizes):
        cards = _known_holding(hand, seat)
        if cards:
            holdings.append(sort_cards(cards, trump))
        else:
            holdings.append((None,) * size)
    return holdings


def _known_holding(hand: HandState | View, seat: int) -> tuple[Card, ...]:
    """A view knows only the cards of its own seat, and those that a claim has shown."""
    if isinstance(hand, HandState):
        return hand.holdings[seat]
    last_action = course_of(hand).action
    if isinstance(last_action, Claim) and seat == hand.claimed_by:
        return last_action.cards
    if seat == hand.seat:
        return hand.holding
    return ()


def shown_trick(hand: HandState | View) -> Trick | None:
    """The trick in progress, or else the last one that was won."""
    if hand.trick:
        return hand.trick
    if hand.tricks:
        return hand.tricks[-1]
    return None


def roles(hand: HandState | View, seat: int) -> str:
    """What a seat is in this hand, such as "dealer, maker, alone"."""
    words = []
    if seat == hand.dealer:
        words.append("dealer")
    if hand.contract:
        words += _roles_in_contract(hand, hand.contract, seat)
    return ", ".join(words)


def _roles_in_contract(hand: HandState | View, contract: Contract, seat: int) -> list[str]:
    words = []
    is_maker = seat == contract.maker and not is_unchosen(course_of(hand))
    if is_maker:
        words.append("maker")
    if contract.called and seat != contract.maker and seat in hand.makers:
        words.append("partner")
    if seat == contract.lone_defender or (is_maker and contract.alone):
        words.append("alone")
    if seat in contract.sitting_out:
        words.append("dropped" if form_of(hand.rules).offers_drop else "out")
    return words


def has_play_begun(hand: HandState | View) -> bool:
    return bool(hand.trick) or any(hand.tricks_won)


def last_said(hand: HandState | View) -> dict[int, str]:
    """The latest move of each seat that has moved, without any cards that it laid face down."""
    said = {}
    for seat, action in hand.history:
        if not isinstance(action, EarlyEnd):
            said[seat] = str(face_down(action)).removesuffix(" ?")
    return said


def is_upcard_face_up(hand: HandState | View) -> bool:
    """A call for a new deal ends the hand before the card can be turned down."""
    return course_of(hand).stage.shows_upcard or was_redealt(hand)


def trump_caption(hand: HandState | View, names: Names = ()) -> str:
    """The contract, or until there is one, what has become of the up-card."""
    if hand.contract:
        return _contract_caption(hand, hand.contract, names)
    if hand.upcard is None:
        return "Trump is not made."
    if not is_upcard_face_up(hand):
        return f"{hand.upcard} was turned down."
    if hand.upcard.suit is None and hand.upcard_suit:  # a joker that stands for a suit
        return f"The up-card is {hand.upcard}, for {trump_name(hand.upcard_suit)}."
    return f"The up-card is {hand.upcard}."


def _contract_caption(hand: HandState | View, contract: Contract, names: Names) -> str:
    is_a_suit = isinstance(contract.trump, Suit)
    trump = trump_name(contract.trump).capitalize()
    if is_a_suit:
        trump += " are trump"
    if is_unchosen(course_of(hand)):
        why = "one was turned up" if is_a_suit else "everybody passed"
        return f"{trump}, because {why}."
    maker = side_name((contract.maker,), names)
    return f"{trump}, made by {maker}{_how_made(contract, hand.rules)}."


def _how_made(contract: Contract, rules: Rules) -> str:
    """The words that follow the maker's name. A plain contract needs none."""
    words = ""
    if contract.alone:
        words += " without the dummy" if form_of(rules).has_dummy else " alone"
    if rules.auction:
        words += f" on {_winning_bid(contract, rules)}"
    elif contract.target != tricks_needed(contract.alone, rules):
        words += f", needing {counted(contract.target, 'trick')}"
    if contract.called:
        words += f", who called {contract.called}"
    return words


def _winning_bid(contract: Contract, rules: Rules) -> str:
    words = "a moon" if contract.moon else f"a bid of {contract.target}"
    if contract.raises:
        words += f" raised to {form_of(rules).moon_stake(0, contract.raises)}"
    if contract.calls:
        words += f" that calls for {counted(contract.calls, 'card')}"
    return words


def turn_caption(hand: HandState | View, names: Names = ()) -> str:
    """Who is to do what, or else how the hand ended."""
    if hand.turn is not None:
        return f"{who(hand.turn, names)} is to {course_of(hand).stage.task}."
    if hand.points is None:  # as it is shown to a house rule that is to score it
        return "The hand is over."

    sentences = []
    ending = _unusual_ending(hand, names)
    if ending:
        sentences.append(ending)
    gains = _gains(hand.points, hand.rules, names)
    if gains:
        sentences.append(f"{gains}.")
    elif hand.contract:
        sentences.append("No points.")
    return " ".join(sentences)


def _unusual_ending(hand: HandState | View, names: Names) -> str | None:
    """Why a hand is over, unless it is because every trick has been played."""
    seat, last_action = hand.history[-1]
    player = who(seat, names)
    if hand.contract is None:
        if was_redealt(hand):
            return f"{player} asked for a redeal."
        return "The hand is thrown in."
    if isinstance(last_action, EarlyEnd):
        return f"{player} {_deed(last_action)}."
    return None


def _deed(early_end: Action) -> str:
    if isinstance(early_end, Claim):
        return "claimed the rest"
    if isinstance(early_end, Renege):
        return f"reneged with {early_end.card}"
    return "conceded"


def _gains(points: tuple[int, ...], rules: Rules, names: Names) -> str:
    """The points of each side that won or lost any."""
    gains = []
    for side in form_of(rules).sides:
        side_points = points[side[0]]
        if side_points:
            gains.append(f"{counted(side_points, 'point')} to {side_name(side, names)}")
    return ", ".join(gains)


def score_caption(game: Game | GameView, names: Names = ()) -> str:
    rules = game.rules
    scores = ", ".join(
        f"{game.scores[side[0]]} for {side_name(side, names)}" for side in form_of(rules).sides
    )
    if rules.hands_per_game is None:
        return f"Game to {rules.target_score}: {scores}."
    return f"Game of {counted(rules.hands_per_game, 'hand')}: {scores}."


def pause_caption(game: Game | GameView, names: Names = ()) -> str | None:
    """What a game waits for when no hand is in play."""
    if game.winners:
        return f"The game is won by {side_name(game.winners, names)}."
    if game.is_over:
        return "The game is drawn."
    if game.needs_deal:
        return f"{who(game.dealer, names)} is to deal."
    return None
