"""What the analysis, the bots and the learning interface share in taking a state or a game."""

from typing import TypeVar

from .. import Game, GameView, HandState, Rules, View, hand_of
from .._base.arguments import wrong_type
from .._rules.form import form_of

H = TypeVar("H", HandState, View)


def hand_in(state: object, kind: type[H], name: str) -> H:
    """A hand or a view itself, or else a game's hand in play, or its last."""
    whole = Game if kind is HandState else GameView
    if not isinstance(state, (kind, whole)):
        error = wrong_type(name, f"a {kind.__name__} or a {whole.__name__}", state)
        if isinstance(state, HandState | Game):
            raise TypeError(f"{error}: take one with view(state, seat)")
        if isinstance(state, View | GameView):
            raise TypeError(f"{error}: guess the hidden cards with analysis.sample")
        raise error
    return hand_of(state)


def check_view(view: object) -> None:
    if not isinstance(view, View | GameView):
        hand_in(view, View, "view")


def most_hands(rules: Rules) -> int:
    """When to stop a game that nobody watches, since poor players can go on for ever."""
    return 200 + 2 * (rules.hands_per_game or 0)


def sharers_of_a_draw(scores: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """Those who tie for the lead, or everybody if a house rule may have called the draw."""
    is_for_all = bool(form_of(rules).house.winners)
    return tuple(seat for seat, score in enumerate(scores) if is_for_all or score == max(scores))


def winners_when_stopped(game: Game) -> tuple[int, ...]:
    """The winners of a game or the sharers of its draw, or else the seats that are ahead."""
    if game.is_over:
        return game.winners or sharers_of_a_draw(game.scores, game.rules)
    return tuple(seat for seat, score in enumerate(game.scores) if score == max(game.scores))
