import subprocess
import sys

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from euchre import (
    BID_EUCHRE,
    STANDARD,
    TOURNAMENT,
    CallPartner,
    Play,
    deck,
    legal_actions,
    new_game,
    new_hand,
    next_hand,
    testing,
    view,
)
from euchre._actions.actions import face_down
from euchre._engine.tables import Tables
from euchre.analysis import sample
from euchre.learning import action_mask, all_actions, encode, layout
from tests.learning.decoding import decode
from tests.learning.pins import pins
from tests.support import ROOT, course, every_preset, examples, played_out, scripted


@given(testing.hands(testing.rules()), st.data())
@examples(300)
def test_a_view_can_be_decoded_from_its_vector(hand, data):
    auction = hand.rules.auction
    assume(not (auction and auction.repeat and auction.moon_raises))  # as the guide says
    for seat in hand.turn or 0, data.draw(st.integers(0, hand.rules.players - 1)):
        seen = view(data.draw(st.sampled_from([hand, *course(hand)])), seat)
        assert decode(encode(seen), hand.rules, seat) == seen


@given(testing.hands(testing.rules()), st.sampled_from([0, 1, None]))
def test_swapping_hidden_cards_changes_nothing(hand, seat):
    other = sample(view(hand, seat), seed=1)
    vector = encode(view(hand, seat))
    assert (vector == encode(view(other, seat))).all()
    assert (vector.dtype, len(vector)) == (np.int8, [*layout(hand.rules).values()][-1].stop)


@given(testing.hands(testing.rules()))
def test_the_mask_marks_the_legal_actions_of_the_seat_to_act(hand):
    actions = all_actions(hand.rules)
    assert len(set(actions)) == len(actions)
    for state in course(hand):
        for seen in view(state, state.turn), view(state, 0):
            marked = {actions[number] for number in np.flatnonzero(action_mask(seen))}
            assert marked == set(legal_actions(seen))


@every_preset
def test_every_action_is_offered_at_some_stage(rules):
    tables, actions = Tables(rules), all_actions(rules)
    tables.open_from(tables.start(card if rules.auction is None else None) for card in deck(rules))
    offered = {action for action in actions if isinstance(action, Play)}
    offered |= {face_down(actions[number]) for number in tables.written().edges["action"]}
    if any(isinstance(action, CallPartner) for action in offered):  # one edge stands for them all
        offered |= set(map(CallPartner, deck(rules)))
    assert [action for action in actions if face_down(action) not in offered] == []


def test_the_numbers_the_layout_and_seeded_batches_are_as_promised():
    assert list(pins()) == (ROOT / "tests/promises/learning.txt").read_text().splitlines()


def test_seats_are_counted_from_the_viewer():
    vector = encode(view(scripted("pass", "order alone"), 2))
    parts = {name: vector[place].tolist() for name, place in layout().items()}
    assert (parts["dealer"], parts["maker"]) == ([0, 1, 0, 0], [0, 0, 0, 1])


def test_a_game_fills_in_the_scores_and_the_hands_that_are_left():
    game = next_hand(new_game(TOURNAMENT, scores=(3, 7, 3, 7)), seed=1)
    game = next_hand(played_out(game, lambda actions: actions[0]), seed=1)
    whole, part, places = encode(view(game, 1)), encode(view(game.hand, 1)), layout(TOURNAMENT)
    assert whole[places["scores"]].tolist() == [*game.scores[1:], game.scores[0]]
    assert whole[places["hands_left"]].tolist() == [7]
    assert (whole[: places["scores"].start] == part[: places["scores"].start]).all()
    far = encode(view(new_game(BID_EUCHRE, scores=(-500, 500, -500, 500)), 0))
    assert far[far != 0].tolist() == [-128, 127, -128, 127]


def test_results_are_read_only_and_a_whole_hand_is_refused():
    seen = view(new_hand(seed=1), 1)
    assert not encode(seen).flags.writeable and not action_mask(seen).flags.writeable
    for call in encode, action_mask, all_actions, layout:
        with pytest.raises(TypeError):
            call(new_hand(seed=1))
    with pytest.raises(TypeError):
        layout(STANDARD)["holding"] = None


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import euchre.learning"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=False
    )
    assert (
        'needs pettingzoo: install the extra, as in pip install "euchre[learning]"' in result.stderr
    )
