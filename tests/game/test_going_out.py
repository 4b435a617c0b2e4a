"""Who wins when makers may go out from behind, and what a renege does to that."""

import random

import attrs
import pytest

from euchre import (
    BID_EUCHRE,
    BUCK,
    STANDARD,
    ParseError,
    Phase,
    apply,
    from_dict,
    legal_actions,
    new_game,
    next_hand,
    renege,
    to_dict,
)
from tests.support import played_out


def reneges(rules, scores):
    """Random games that are each ended by a renege in the first hand, with the offender."""
    start = new_game(attrs.evolve(rules, makers_go_out=True), scores=scores)
    for seed in range(60):
        rng, game = random.Random(seed), next_hand(start, seed=seed)
        while legal := legal_actions(game):
            if game.hand.phase is Phase.PLAYING:
                wrong = set(game.hand.holdings[game.turn]) - {play.card for play in legal}
                if wrong:
                    yield renege(game, min(wrong, key=str)), game.turn
            game = apply(game, rng.choice(legal))


@pytest.mark.parametrize("rules", [STANDARD, BID_EUCHRE])
def test_makers_go_out_from_behind_when_a_defender_reneges_but_not_when_they_do(rules):
    rules, offenders = attrs.evolve(rules, win_by=20), set()
    for game, offender in reneges(rules, [rules.target_score + 12] * 4):
        makers = game.hand.makers
        assert game.winners == (() if offender in makers else makers)
        assert game.is_over == (offender not in makers)
        offenders.add(offender in makers)
    assert offenders == {True, False}


def test_in_buck_euchre_a_maker_still_needs_the_tricks_after_a_defenders_renege():
    results = set()
    for game, offender in reneges(attrs.evolve(BUCK, win_by=20), [40] * 4):
        maker, target = game.hand.contract.maker, game.hand.contract.target
        has_them = offender != maker and target == 3 and game.hand.tricks_won[maker] >= target
        assert game.winners == ((maker,) if has_them else ())
        results.add(has_them)
    assert results == {True, False}


def test_nobody_goes_out_in_a_hand_that_nobody_chose():
    rules = attrs.evolve(BUCK, makers_go_out=True)
    clubs = played_out(next_hand(new_game(rules, scores=[24] * 4), seed=0))
    assert (clubs.scores, clubs.winners) == ((25, 25, 26, 25), (2,))
    no_trump = played_out(next_hand(new_game(rules, scores=[21, 0, 29, 29]), seed=1))
    assert (no_trump.scores, no_trump.winners) == ((25, -5, 30, 24), (2,))


def test_makers_who_fall_short_of_the_target_score_do_not_go_out():
    assert not any(game.is_over for game, _ in reneges(STANDARD, [0] * 4))


def test_a_save_cannot_say_that_a_dealer_went_out_who_is_short_of_the_target_score():
    save = to_dict(played_out(next_hand(new_game(attrs.evolve(BUCK, makers_go_out=True)), seed=0)))
    with pytest.raises(ParseError, match="winners"):
        from_dict(save | {"winners": [0]})


def test_an_old_save_in_which_the_dealer_went_out_unchosen_loads_as_a_game_that_goes_on():
    rules = attrs.evolve(BUCK, makers_go_out=True, win_by=20)
    game = played_out(next_hand(new_game(rules, scores=[24] * 4), seed=0))
    ending = {"winners": [0], "is_over": True, "needs_deal": False}
    assert game.needs_deal and from_dict(to_dict(game) | ending) == game
