"""The short cuts of `apply` and `legal_actions` give just what the plain functions do."""

from hypothesis import given

from euchre import apply, legal_actions, testing
from euchre._course.course import Course
from tests.support import course


def insides(hand):
    at = {name: getattr(hand._course, name, None) for name in Course.__slots__ if name != "stage"}
    stage = type(hand._course.stage), hand._course.stage.seat, hand.contract
    return at, stage, list(hand._layout.held), hand._unplayed, hand._playable, hand.is_over


@given(testing.hands(testing.rules(), phase="over"))
def test_the_tuned_paths_agree_with_the_plain_ones(end):
    for hand in course(end):
        assert legal_actions(hand) == legal_actions.__wrapped__(hand)
        for action in legal_actions(hand):
            assert insides(apply(hand, action)) == insides(apply.__wrapped__(hand, action))
