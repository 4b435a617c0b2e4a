import attrs
import pytest
from hypothesis import given

from euchre import (
    BID_EUCHRE,
    BRITISH,
    BUCK,
    DOUBLE_DECK,
    PEPPER,
    STANDARD,
    THREE_HANDED,
    Auction,
    Contract,
    EuchreError,
    HouseRule,
    InvalidDeal,
    Outcome,
    Rules,
    Suit,
    from_json,
    new_endgame,
    score_contract,
    testing,
    to_json,
    view,
)
from euchre._course.scoring import result_of_tricks
from euchre._rules.form import form_of
from tests.support import any_options, played_out

H = Suit.HEARTS
THREE_SIDES = Rules(players=3, auction=Auction())


class OneWillDo(HouseRule):
    def target(self, hand, usual):
        return 1


ONE_WILL_DO = attrs.evolve(BUCK, house=[OneWillDo()], makers_go_out=True)


@given(testing.hands(any_options()))
def test_it_agrees_with_every_hand_that_is_played_out(hand):
    hand = played_out(hand)
    if hand.contract and hand.outcome is not Outcome.RENEGED:
        assert score_contract(hand.contract, hand.tricks_won, rules=hand.rules) == hand.points


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "points"),
    [
        (STANDARD, Contract(0, H, 3), 4, (1, 0, 1, 0)),
        (STANDARD, Contract(3, H, 3, alone=True), 5, (0, 4, 0, 4)),
        (BRITISH, Contract(0, H, 3, lone_defender=1), 2, (0, 4, 0, 4)),
        (THREE_HANDED, Contract(1, H, 3), 2, (2, 0, 2)),
        (BID_EUCHRE, Contract(1, H, 4), 3, (3, -4, 3, -4)),
        (DOUBLE_DECK, Contract(0, H, 8, True, moon=True, calls=2), 8, (12, 0, 12, 0)),
        (THREE_SIDES, Contract(2, H, 4), 8, (0, 0, 8)),
        (THREE_SIDES, Contract(2, H, 4), [1, 2, 5], (1, 2, 5)),
        (BUCK, Contract(0, H, 3, sitting_out=(1, 2)), 2, (-5, 0, 0, 3)),
        (BUCK, Contract(0, H, 3, sitting_out=(1, 2, 3)), 5, (5, 0, 0, 0)),
        (BUCK, Contract(0, "hearts", 3, sitting_out=(1, 1, 2)), (1, 0, 0, 4), (-5, 0, 0, 4)),
        (BUCK, Contract(0, Suit.CLUBS, 1), (1, 4, 0, 0), (1, 4, -5, -5)),
        (BUCK, Contract(0, "NT", 1), (1, 4, 0, 0), (1, 4, -5, -5)),
        (ONE_WILL_DO, Contract(0, H, 1), (1, 4, 0, 0), (1, 4, -5, -5)),
    ],
)
def test_scores(rules, contract, tricks, points):
    assert score_contract(contract, tricks, rules=rules) == points


@pytest.mark.parametrize(
    ("rules", "contract", "tricks", "cause"),
    [
        (STANDARD, Contract(4, H, 3), 3, "the maker must be from 0 to 3"),
        (STANDARD, Contract(0, H, 4), 3, "the target is 3, not 4"),
        (STANDARD, Contract(0, H, 3), 6, "tricks must be from 0 to 5"),
        (STANDARD, Contract(0, H, 3), (3, 2), "give 4, not 2"),
        (STANDARD, Contract(0, H, 3), (2, 1, 1, 1), "seats 0 and 2 count their tricks together"),
        (STANDARD, Contract(0, H, 3), (3, 3, 3, 3), "these make 6 tricks, but a hand has 5"),
        (STANDARD, Contract(0, H, 3), (0, 0, 0, 0), "these make 0 tricks"),
        (STANDARD, Contract(0, H, 3, lone_defender=1), 3, "nobody defends alone"),
        (STANDARD, Contract(0, H, 5, moon=True), 5, "only in an auction"),
        (BRITISH, Contract(0, H, 3, lone_defender=2), 3, "seat 2 is a maker"),
        (THREE_HANDED, Contract(0, H, 3, alone=True), 3, "cannot play alone"),
        (BID_EUCHRE, Contract(0, H, 2), 3, "the target must be from 3 to 6"),
        (BID_EUCHRE, Contract(0, H, 5, moon=True), 3, "the target must be 6, not 5"),
        (DOUBLE_DECK, Contract(0, H, 8, True, moon=True, calls=3), 8, "called for must be from 0"),
        (THREE_SIDES, Contract(0, H, 4), 4, "give them by seat"),
        (BUCK, Contract(0, H, 3, sitting_out=(1,)), (3, 1, 1, 0), "seat 1 dropped"),
        (STANDARD, Contract(0, "low", 3), 3, "do not offer low no-trump"),
        (STANDARD, Contract(0, "banana", 3), 3, "'banana' is not a trump"),
        (STANDARD, Contract(0, H, 3, sitting_out=(2,)), 5, "only the partners of a lone player"),
        (
            Rules(defend_alone="against_loner"),
            Contract(0, H, 3, lone_defender=1),
            2,
            "nobody defends",
        ),
        (PEPPER, Contract(0, H, 6, True, moon=True), 6, "cannot play alone"),
        (BUCK, Contract(0, H, 1, sitting_out=(1,)), 3, "nobody chose trump"),
        (BUCK, Contract(0, H, 3, sitting_out=(0,)), 3, "the maker cannot drop"),
        (BUCK, Contract(0, H, 1), (1, 4, 0, 0), "somebody must choose hearts"),
        (BID_EUCHRE, Contract(0, H, 6, moon=True), 6, "this moon is played alone"),
    ],
)
def test_what_no_hand_could_end_in_is_refused(rules, contract, tricks, cause):
    with pytest.raises(EuchreError, match=cause):
        score_contract(contract, tricks, rules=rules)


@pytest.mark.parametrize(
    "arguments", [("H", 3), (Contract(0, H, 3), "3"), (Contract(0, H, 3), 3.0)]
)
def test_wrong_types(arguments):
    with pytest.raises(TypeError):
        score_contract(*arguments)


def test_text_and_arrays_serve():
    assert Contract(0, "hearts", 3).trump is H
    tricks = pytest.importorskip("numpy").array([3, 2, 3, 2])
    assert score_contract(Contract(0, H, 3), tricks) == score_contract(Contract(0, H, 3), tricks[0])


def test_an_endgame_with_a_trump_that_cannot_go_unchosen_is_refused_unless_it_was_saved():
    cards = ["JH", "AH", "9S", "AD"]
    ending = {"leader": 0, "tricks_won": (1, 1, 1, 1), "rules": BUCK}
    with pytest.raises(InvalidDeal, match="somebody must choose hearts"):
        new_endgame(cards, contract=Contract(0, H, 1), **ending)
    hand = new_endgame(cards, contract=Contract(0, H, 3), **ending)
    for state in hand, view(hand, 0):
        old_save = to_json(state).replace('"target":3', '"target":1')
        assert from_json(old_save).contract == Contract(0, H, 1)


@pytest.mark.parametrize(
    ("contract", "fulfilled"),
    [
        (Contract(0, H, 1), (0,)),
        (Contract(0, "NT", 1, sitting_out=[3]), (0,)),
        (Contract(0, Suit.CLUBS, 1), ()),
    ],
)
def test_a_maker_who_chose_trump_fulfils_a_house_target_of_one(contract, fulfilled):
    assert result_of_tricks((1, 4, 0, 0), contract, form_of(ONE_WILL_DO)).fulfilled == fulfilled
