"""What the analysis, the bots and the learning interface share in taking a state or a game."""

from typing import TypeVar

from .. import Game, GameView, HandState, Rules, View, hand_of, side_of
from .._base.arguments import wrong_type

H = TypeVar("H", HandState, View)


def hand_in(state: object, kind: type[H], name: str) -> H:
    """A hand or a view itself, or else a game's hand in play, or its last."""
    whole = Game if kind is HandState else GameView
    if not isinstance(state, (kind, whole)):
        raise wrong_type(name, f"a {kind.__name__} or a {whole.__name__}", state)
    return hand_of(state)


def check_view(view: object) -> None:
    if not isinstance(view, View | GameView):
        raise wrong_type("view", "a View or a GameView", view)


def most_hands(rules: Rules) -> int:
    """When to stop a game that nobody watches, since poor players can go on for ever."""
    return 200 + 2 * (rules.hands_per_game or 0)


def winners_when_stopped(game: Game) -> tuple[int, ...]:
    """The winners of a game, or else the seats that are ahead."""
    leaders = tuple(seat for seat, score in enumerate(game.scores) if score == max(game.scores))
    if game.is_over and leaders == side_of(leaders[0], game.rules):  # a draw, by a house rule
        leaders = tuple(range(game.rules.players))
    return game.winners or leaders
