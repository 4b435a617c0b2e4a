"""What the analysis, the bots and the learning interface share in taking a state or a game."""

from typing import TypeVar

from .. import Game, GameView, HandState, Rules, View, hand_of
from .._base.arguments import wrong_type
from .._rules.form import form_of

HandKind = TypeVar("HandKind", HandState, View)

_MOST_HANDS = 200  # in a game that is played to a score


def hand_in(state: object, kind: type[HandKind], name: str) -> HandKind:
    """A hand or a view itself, or else a game's hand in play, or its last."""
    game_kind = Game if kind is HandState else GameView
    if isinstance(state, (kind, game_kind)):
        return hand_of(state)
    error = wrong_type(name, f"a {kind.__name__} or a {game_kind.__name__}", state)
    if isinstance(state, HandState | Game):
        raise TypeError(f"{error}: take one with view(state, seat)")
    if isinstance(state, View | GameView):
        raise TypeError(f"{error}: guess the hidden cards with analysis.sample")
    raise error


def check_view(view: object) -> None:
    """Refuse anything but a view, as `hand_in` does. A game's view need not have a hand yet."""
    if not isinstance(view, View | GameView):
        hand_in(view, View, "view")


def most_hands(rules: Rules) -> int:
    """When to stop a game that nobody watches, since poor players can go on for ever."""
    if rules.hands_per_game is None:
        return _MOST_HANDS
    return _MOST_HANDS + 2 * rules.hands_per_game  # some hands may be thrown in and not count


def sharers_of_a_draw(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """Those who tie for the lead, or everybody if a house rule may have called the draw."""
    if form_of(rules).house.winners:
        return tuple(range(len(scores)))
    return _seats_ahead(scores)


def winners_when_stopped(game: Game) -> tuple[int, ...]:
    """The winners of a game or the sharers of its draw, or else the seats that are ahead."""
    if not game.is_over:
        return _seats_ahead(game.scores)
    if game.winners:
        return game.winners
    return sharers_of_a_draw(game.scores, game.rules)


def _seats_ahead(scores: tuple[int, ...]) -> tuple[int, ...]:
    highest = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == highest)
