import pytest

from euchre import Deal, Rules, adjust, apply, forfeit, new_game, next_hand, view, void_hand
from tests.support import FARMER


def test_a_hand_that_is_dealt_again_keeps_its_number():
    game = new_game(Rules(farmers_hand=True), dealer=3)
    numbers = [game.hand_number]
    for step in (
        lambda game: next_hand(game, Deal(FARMER, "9H")),
        lambda game: apply(game, "redeal"),
        lambda game: next_hand(game, seed=1),
        lambda game: apply(game, *["pass"] * 8),
        lambda game: adjust(game, points=(1, 0)),
        lambda game: next_hand(game, seed=1),
    ):
        game = step(game)
        numbers.append(view(game, 0).hand_number)
    assert numbers == [0, 1, 1, 1, 1, 1, 2] and game.hand_number == 2


@pytest.mark.parametrize(
    "ruling", [void_hand, lambda g: forfeit(g, seat=1), lambda g: adjust(g, points=(10, 0))]
)
def test_a_hand_that_a_ruling_ends_leaves_the_number_with_the_hand_that_is_shown(ruling):
    first = apply(next_hand(new_game(), seed=1), *["pass"] * 8)
    game = ruling(next_hand(first, seed=1))
    assert (game.hand, game.hand_number) == (first.hand, 1)
