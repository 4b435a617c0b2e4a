"""The short cuts give just what the stages' own rules do."""

from hypothesis import given

from euchre import (
    Card,
    HouseRule,
    Play,
    Reason,
    apply,
    from_json,
    legal_actions,
    new_game,
    next_hand,
    testing,
    to_json,
    view,
)
from euchre._cards.masks import bit_of
from euchre._course.course import Course
from euchre._hand.state import movers_holding
from euchre._stages.stage import Demand, Objection
from euchre._stages.trick_play import TrickPlay
from tests.support import offered, refusal, scripted

FACTS = set(Course.__slots__) - {"stage", "transfers", "told", "points"}


def insides(hand):
    at = {name: getattr(hand._course, name, None) for name in FACTS}
    stage = type(hand._course.stage), hand._course.stage.seat, hand.contract
    cards = list(hand._layout.held), hand._unplayed, hand._playable
    return at, stage, cards, len(hand._course.transfers), hand.is_over


@given(testing.hands(testing.rules(), phase="over"))
def test_the_short_cuts_agree_with_the_long_way(end):
    game = next_hand(new_game(end.rules, dealer=end.dealer), end.deal)
    for _, move in end.history:
        hand, at = game.hand, game.hand._course
        if not hand.rules.house:
            assert legal_actions(hand) == at.stage.choices(movers_holding(hand), at.upcard, at.led)
        for action in legal_actions(hand):
            long_way = insides(apply.__wrapped__(hand, action))
            assert insides(apply(hand, action)) == long_way
            assert insides(apply(game, str(action), seat=hand.turn).hand) == long_way
        game = apply(game, move)


def test_no_action_changes_nothing():
    for state in scripted(), new_game(), next_hand(new_game(), seed=1):
        assert apply(state) is apply(state, seat=0) is state


def test_where_the_form_has_no_short_cut_every_state_obeys_a_demand_of_trick_play(monkeypatch):
    class Idle(HouseRule):
        def forbids(self, hand, action):
            return None

    usual, nine = TrickPlay.demand, bit_of(Card.parse("9C"))
    kept = Demand(Objection(Reason.NOT_IN_RULES, "must be rid of 9C first"), none_of=nine)
    monkeypatch.setattr(
        TrickPlay,
        "demand",
        lambda self, a, led=None: kept if a == Play("AS") else usual(self, a, led),
    )
    hand = scripted("order", "TS", house=[Idle()])
    game = apply(next_hand(new_game(hand.rules, dealer=3), hand.deal), "order", "TS")
    for state in hand, game, view(hand, 0), view(game, 0):
        assert "play AS" not in offered(state) and len(offered(state)) == 4
        assert "must be rid of 9C" in str(refusal(state, "AS"))
        assert from_json(to_json(state), house=[Idle]) == state
