"""A rule on the winners is asked before any hand, and only the lack of one excuses a fault."""

import attrs
import pytest

from euchre import Auction, EuchreError, HouseRule, Rules, adjust, new_game


def ending(answer):
    class Ending(HouseRule):
        def winners(self, hand, scores, hands, usual):
            return answer(hand, scores, hands)

    return Rules(house=[Ending()])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda hand, scores, hands: 1 / 0, "raised ZeroDivisionError"),
        (lambda hand, scores, hands: hand.rules.players / 0, "raised ZeroDivisionError"),
        (lambda hand, scores, hands: hand.pionts, "raised AttributeError"),
        (lambda hand, scores, hands: hand.scores, "raised EuchreError"),
        (lambda hand, scores, hands: 7, "answered 7: .* the winning seats"),
        (lambda hand, scores, hands: (0,), "answered .* partners win together"),
    ],
)
def test_a_fault_names_the_rule_and_the_method(answer, cause):
    rules = ending(answer)
    with pytest.raises(EuchreError, match=f"Ending.*winners.* {cause}"):
        new_game(rules, scores=(3, 0))
    with pytest.raises(EuchreError, match=f"Ending.*winners.* {cause}"):
        adjust(new_game(rules), points=(3, 0))


@pytest.mark.parametrize(
    "answer",
    [
        lambda hand, scores, hands: hand.makers if hand.contract.alone else None,
        lambda hand, scores, hands: hand.makers if hand.tricks[-1].winner else None,
        lambda hand, scores, hands: () if sum(scores) / hands > 100 else None,
    ],
)
def test_the_usual_ending_stands_if_the_rule_needs_a_hand(answer):
    rules = ending(answer)
    assert not new_game(rules, scores=(3, 0)).is_over
    assert new_game(rules, scores=(10, 0)).winners == (0, 2)


@pytest.mark.parametrize("auction", [None, Auction()])
def test_the_hand_that_has_not_begun_has_an_upcard_only_if_the_game_does(auction):
    shown = []
    rules = ending(lambda hand, scores, hands: shown.append(hand.upcard))
    new_game(attrs.evolve(rules, auction=auction), scores=(3, 0))
    assert [upcard is None for upcard in shown] == [bool(auction)]
