"""Concessions, claims and rulings: what a table does outside the turn order."""

import pickle
from contextlib import suppress

import attrs
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import euchre
from euchre import (
    BRITISH,
    BUCK,
    THREE_HANDED_DUMMY,
    Contract,
    EuchreError,
    HouseRule,
    IllegalAction,
    ParseError,
    Reason,
    Rules,
    Unsupported,
    adjust,
    apply,
    concede,
    deal_with,
    events,
    forfeit,
    from_dict,
    from_json,
    hand_of,
    json_schema,
    legal_actions,
    new_endgame,
    new_game,
    new_hand,
    new_view,
    next_hand,
    records,
    score_contract,
    side_of,
    submit,
    svg,
    testing,
    to_dict,
    to_json,
    undo,
    view,
    void_hand,
    words,
)
from euchre.analysis import claim, sample, solve
from euchre.bots import RuleBot, card_odds, review
from tests.support import (
    PASTED,
    any_options,
    examples,
    makers_tricks,
    played_out,
    refusal,
    scripted,
)

SCHEMA = Draft202012Validator(json_schema())
GAME = next_hand(new_game(), seed=1)
PLAYING = apply(GAME, "pass", "order", "TS", "KH")


def reason(call, *arguments, **keywords):
    with pytest.raises(IllegalAction) as caught:
        call(*arguments, **keywords)
    return caught.value.reason


@given(testing.hands(any_options(), phase="playing"), st.integers(0, 5))
def test_a_concession_scores_as_if_the_rest_had_been_lost(hand, number):
    rules, contract = hand.rules, hand.contract
    playing = [seat for seat in range(rules.players) if seat not in contract.sitting_out]
    seat = playing[number % len(playing)]
    if (rules.auction or rules.buck) and len({side_of(each, rules) for each in playing}) > 2:
        with pytest.raises(Unsupported, match="teams count tricks"):
            concede(hand, seat=seat)
        return
    assume(not contract.called or contract.partner is not None)  # or else it is unsupported
    ended = concede(hand, seat=seat)
    assert (ended.conceded_by, ended.step, undo(ended)) == (seat, hand.step + 1, hand)
    assert ended.tricks_won[seat] == hand.tricks_won[seat] and ended.holdings == hand.holdings
    assert ended.points == score_contract(contract, ended.tricks_won, rules=rules) == solve(ended)
    assert (ended.outcome == "euchred") == (makers_tricks(ended) < contract.target)
    for viewer in seat, hand.turn, None:
        seen = view(ended, viewer)
        assert concede(view(hand, viewer), seat=seat) == seen == view(sample(seen, 0), viewer)
        assert events.since(seen, hand.step)[0] == events.Conceded(seat, step=ended.step)
        assert card_odds(seen, samples=1) is not None
        for state in ended, seen:
            assert {
                from_json(to_json(state)),
                eval(repr(state), PASTED),
                pickle.loads(pickle.dumps(state)),
            } == {state}


def test_who_may_concede_and_when():
    assert reason(concede, PLAYING, seat=None) is Reason.OUT_OF_TURN
    assert reason(concede, GAME, seat=1) is Reason.WRONG_PHASE
    assert reason(concede, new_game(), seat=1) is Reason.NEEDS_DEAL
    assert reason(concede, concede(PLAYING.hand, seat=0), seat=1) is Reason.HAND_OVER
    assert concede(scripted("order alone", "TS"), seat=0).points == (0, 2, 0, 2)
    assert "concede()" in str(refusal(PLAYING, "concede 2"))
    with pytest.raises(ParseError, match="call concede"):
        apply(PLAYING, "I concede")
    dropped = scripted("order", "TS", "drop", "drop", "stay", rules=BUCK)
    assert concede(dropped, seat=3).points == (5, 0, 0, -5)
    assert reason(concede, dropped, seat=1) is Reason.NOT_IN_RULES


def test_a_refused_concession_tells_nothing_of_the_movers_cards():
    with pytest.raises(IllegalAction) as caught:
        concede(scripted("order"), seat=1)
    assert str(caught.value) == "seat 1 cannot concede now (it is time to lay a card away)"


def test_a_claim_scores_as_the_others_concession_would():
    ending = {"contract": Contract(0, "H", 3), "leader": 3, "tricks_won": (2, 1), "trick": "9C"}
    hand = new_endgame(["JH JD", "AH KC", "9S TS", "AD"], **ending)
    assert claim(hand, seat=0).points == concede(hand, seat=1).points == (1, 0, 1, 0)
    assert claim(view(hand, 0), seat=0) == view(claim(hand, seat=0), 0)
    assert reason(claim, hand, seat=1) is reason(claim, hand, seat=None) is Reason.OUT_OF_TURN
    # The jack of diamonds does lie in the kitty, but the seat cannot know that.
    assert (
        reason(claim, new_endgame(["JH AH", "KH KC", "9S TS", "AD"], **ending), seat=0)
        is Reason.FALSE_CLAIM
    )
    assert reason(claim, GAME, seat=1) is Reason.WRONG_PHASE
    with pytest.raises(Unsupported, match="give cards="):
        claim(view(hand, 1), seat=0)


def test_a_claim_where_each_counts_its_own_tricks():
    ending = {
        "contract": Contract(0, "H", 3),
        "leader": 2,
        "tricks_won": (2, 0, 1, 0),
        "rules": BUCK,
    }
    ended = claim(new_endgame(["9C TC", "AH KC", "JH JD", "AD KD"], **ending), seat=2)
    assert (ended.tricks_won, ended.points) == ((2, 0, 3, 0), (-5, -5, 3, -5))
    assert from_json(to_json(ended)) == eval(repr(ended), PASTED) == ended
    assert events.since(ended)[-2] == events.Claimed(2, "JH JD", step=1)
    given = concede(undo(ended), seat=3, to=2)
    assert words.narrate(events.since(given)[-2]) == "Seat 2 is given the rest of the tricks."


def test_points_may_be_added_at_any_time_and_can_end_the_game():
    game = adjust(PLAYING, points=(0, -1))
    assert (game.scores, game.hand, game.step) == ((0, -1, 0, -1), PLAYING.hand, PLAYING.step + 1)
    assert played_out(game).scores == (1, -1, 1, -1)
    assert reason(submit, game, "TD", seat=2, key=view(PLAYING, 2).key) is Reason.STALE
    won = adjust(game, points=(0, 11, 0, 11))
    assert (won.winners, won.turn, legal_actions(won), undo(won)) == ((1, 3), None, (), game)
    assert [type(event) for event in events.since(won, game.step)] == [
        events.Adjusted,
        events.GameEnded,
    ]
    for call, keywords in (adjust, {"points": (1, 0)}), (void_hand, {}), (forfeit, {"seat": 0}):
        assert reason(call, won, **keywords) is Reason.GAME_OVER


def test_the_dealer_is_set_between_hands():
    assert next_hand(adjust(new_game(), dealer=2), seed=1).hand.dealer == 2
    assert reason(adjust, GAME, dealer=2) is Reason.HAND_IN_PLAY
    with pytest.raises(TypeError, match="give points, a dealer or both"):
        adjust(GAME)
    with pytest.raises(TypeError, match="a Game or a GameView"):
        adjust(GAME.hand, points=(1, 0))
    with pytest.raises(EuchreError, match="points are by side or by seat: give 2 or 4, not 3"):
        adjust(GAME, points=(1, 0, 0))


def test_a_house_rule_on_the_ending_is_asked_about_an_adjustment():
    class ToFifteen(HouseRule):
        def winners(self, hand, scores, hands, usual):
            return usual if max(scores) >= 15 else None

    game = apply(next_hand(new_game(Rules(house=[ToFifteen()])), seed=1), *["pass"] * 8)
    assert [adjust(game, points=(n, 0)).winners for n in (12, 15)] == [(), (0, 2)]


def test_a_voided_hand_does_not_count_and_is_dealt_afresh():
    start = new_game(Rules(hands_per_game=1), dealer=2)
    game = void_hand(dealt := apply(next_hand(start, seed=1), "order"))
    assert (game.needs_deal, game.dealer, game.hands, game.hand, game.step) == (
        True,
        2,
        (),
        None,
        3,
    )
    assert next_hand(game, seed=1).hand.deal != dealt.hand.deal
    assert reason(void_hand, game) is Reason.NEEDS_DEAL


def test_a_forfeit_goes_to_the_leading_side_among_the_others():
    def winners(*scores):
        return forfeit(next_hand(new_game(BUCK, scores=scores), seed=1), seat=0).winners

    assert [winners(20, 3, 5, 4), winners(20, 5, 5, 4)] == [(2,), ()]
    assert forfeit(PLAYING, seat=1).winners == (0, 2) and forfeit(PLAYING, seat=1).turn is None
    assert reason(forfeit, PLAYING, seat=None) is Reason.OUT_OF_TURN


def test_each_is_narrated():
    game = next_hand(adjust(void_hand(PLAYING), points=(0, 2), dealer=3), seed=1)
    names = ["Ann", "Bob", "Cy", "Di"]
    told = [
        *events.since(forfeit(game, seat=3), PLAYING.step),
        *events.since(concede(PLAYING, seat=0), PLAYING.step),
    ]
    assert [
        words.narrate(e, names=names, you=0) for e in told if not isinstance(e, events.Dealt)
    ] == [
        "It is a misdeal: the hand does not count, and will be dealt again.",
        "The score is adjusted: 2 points to Bob and Di. The deal passes to Di.",
        "Di forfeits the game.",
        "You and Cy win the game.",
        "You concede the rest of the tricks.",
        "You and Cy are euchred: 2 points to Bob and Di.",
    ]
    assert events.to_dict(told[1]) == {
        "event": "adjusted",
        "step": 7,
        "points": [0, 2, 0, 2],
        "dealer": 3,
        "sides": [[0, 2], [1, 3]],
    }


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (concede(PLAYING, seat=0), "a concession"),
        (adjust(PLAYING, points=(1, 0)), "an adjustment"),
        (void_hand(PLAYING), "a misdeal"),
        (forfeit(PLAYING, seat=0), "a forfeit"),
    ],
    ids=range(4),
)
def test_a_record_says_what_it_cannot_hold(game, name):
    with pytest.raises(Unsupported, match=f"cannot express {name}"):
        records.dumps(game)


@pytest.mark.parametrize(
    "change",
    [
        {"step": 99},
        {"step": 0},
        {"step": 3},
        {"ruling": "pardon"},
        {"ruling": "adjust"},
        {"ruling": "forfeit"},
    ],
    ids=str,
)
def test_a_saved_ruling_must_fit(change):
    save = to_dict(void_hand(PLAYING))
    save["rulings"][0] |= change
    with pytest.raises(ParseError, match=r"rulings|hands"):
        from_dict(save)


def happen(game, kind, number):
    seat = number % game.rules.players
    if kind == "adjust":
        return adjust(
            game,
            points=[number * (s in side_of(seat, game.rules)) for s in range(game.rules.players)],
        )
    if kind in ("concede", "forfeit"):
        return (concede if kind == "concede" else forfeit)(game, seat=seat)
    if kind != "move":
        return void_hand(game) if kind == "void" else adjust(game, dealer=seat)
    return (
        next_hand(game, seed=1)
        if game.turn is None
        else apply(game, RuleBot()(view(game, game.turn)))
    )


KINDS = st.sampled_from([*["move"] * 4, "adjust", "adjust", "concede", "concede", "void", "dealer"])


@given(
    testing.rules(),
    st.lists(st.tuples(KINDS, st.integers(0, 5)), max_size=14),
    st.booleans(),
    st.sampled_from([0, 1, None]),
)
def test_a_game_with_any_rulings_is_a_game_like_any_other(rules, happenings, is_forfeited, seat):
    line = [new_game(attrs.evolve(rules, target_score=rules.target_score + 10))]
    for kind, number in [*happenings, *[("forfeit", 0)] * is_forfeited]:
        for _ in range(1 + 2 * number * (kind == "move")):
            with suppress(IllegalAction, Unsupported):
                line.append(happen(line[-1], kind, number))
    game, seen = line[-1], view(line[-1], seat)
    assert [each.step for each in line] == list(range(len(line))) and len(set(line)) == len(line)
    assert eval(repr(game), PASTED) == game and to_dict(seen) == to_dict(from_json(to_json(seen)))
    for state in game, seen:
        for twin in from_json(to_json(state)), pickle.loads(pickle.dumps(state)):
            assert (twin, hash(twin), twin.scores, twin.step) == (
                state,
                hash(state),
                game.scores,
                game.step,
            )
        assert all([str(state), svg.draw(state), words.prompt(state), words.explain(state)])
    assert all(words.narrate(event) for event in events.since(seen))
    back, seen_back = from_json(to_json(game)), seen
    for earlier in reversed(line[:-1]):
        back, seen_back, had = undo(back), undo(seen_back), view(earlier, seat)
        assert (back, back.hand, seen_back, seen_back.key) == (earlier, earlier.hand, had, had.key)
        assert events.since(had) + events.since(seen, had.key) == events.since(seen)


@given(testing.rules(), st.integers(0, 5))
@examples(20)
def test_rulings_are_in_the_schema_and_leave_a_review_whole(rules, number):
    game = new_game(rules)
    for kind in "dealer", "move", "move", "adjust", "move", "void", "move", "move", "forfeit":
        with suppress(IllegalAction):
            game = happen(game, kind, number)
    assert SCHEMA.is_valid(to_dict(game)) and SCHEMA.is_valid(to_dict(view(game, 0)))
    assert all(move.action in legal_actions(move.view) for move in review(view(game, 1), samples=1))


class ToFifteen(HouseRule):
    def winners(self, hand, scores, hands, usual):
        return side_of(scores.index(max(scores)), hand.rules) if max(scores) >= 15 else None


class BigHandWins(HouseRule):
    def winners(self, hand, scores, hands, usual):
        return hand.makers if max(hand.points) >= 4 else usual


def test_a_house_ending_judges_the_score_before_any_hand_has_finished():
    rules = Rules(house=[ToFifteen()])
    assert not new_game(rules, scores=(12, 6)).is_over
    assert not adjust(new_game(rules), points=(10, 0)).is_over
    assert adjust(new_game(rules), points=(0, 15)).winners == (1, 3)
    assert new_view("JH JD AH AS 9C", seat=1, upcard="9H", scores=(12, 6), rules=rules).turn == 1
    needs_a_result = Rules(house=[BigHandWins()])
    assert [new_game(needs_a_result, scores=(s, 0)).winners for s in (9, 10)] == [(), (0, 2)]


def test_a_view_of_one_hand_pastes_back_with_its_rulings():
    seen = new_view("JH JD AH AS 9C", seat=1, upcard="9H", scores=(5, 6), history="pass")
    seen = apply(adjust(seen, points=(1, 0)), "order", "discard ?", "JH")
    for ruled in seen, void_hand(seen), forfeit(seen, seat=0), concede(seen, seat=0):
        assert eval(repr(ruled), vars(euchre)) == ruled


def test_the_words_for_a_first_hand_that_was_forfeited():
    game = forfeit(next_hand(new_game(scores=(5, 6)), seed=1), seat=1)
    assert words.explain(game) == "No hand was finished."
    assert words.prompt(view(game, 1)) == "You forfeit. Seat 0 and seat 2 win the game."
    with pytest.raises(EuchreError, match="ended before one was finished"):
        hand_of(game)


def test_a_seat_that_dropped_has_nothing_to_concede():
    hand = apply(new_hand(seed=131, rules=BUCK), "order", "discard 9D", "stay", "drop", "stay")
    with pytest.raises(IllegalAction, match="no part"):
        concede(hand, seat=3)


def test_the_repr_of_a_view_is_no_script_if_that_could_not_run():
    dummy = adjust(next_hand(new_game(THREE_HANDED_DUMMY), seed=4), points=(1, 0, 0))
    assert repr(view(apply(dummy, "order", "discard JS"), 1)).startswith("<GameView")
    deal = deal_with({}, upcard="JK", seed=1, rules=BRITISH)
    blind = adjust(next_hand(new_game(BRITISH), deal), points=(1, 0))
    assert repr(view(apply(blind, "call S"), 0)).startswith("<GameView")
    assert eval(repr(seen := view(apply(blind, "call S"), 1)), PASTED) == seen
