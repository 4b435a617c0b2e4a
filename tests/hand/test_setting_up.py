"""`deal_with` and `new_endgame`."""

import pickle
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import validate

from euchre import (
    BID_EUCHRE,
    BUCK,
    DOUBLE_DECK,
    PEPPER,
    Contract,
    IllegalAction,
    InvalidDeal,
    Rules,
    Unsupported,
    apply,
    deal_with,
    events,
    from_json,
    hand_of,
    is_trump,
    json_schema,
    legal_actions,
    new_endgame,
    new_hand,
    new_view,
    records,
    svg,
    testing,
    to_dict,
    to_json,
    undo,
    view,
    words,
)
from euchre.analysis import can_claim, sample, solve
from euchre.bots import RuleBot, SearchBot, advise, card_odds, evaluate, review
from euchre.house import MustTrump, TrumpMustBeBroken
from tests.support import PASTED, any_options, examples, spelt


@given(testing.hands(testing.rules()), st.data())
def test_a_deal_has_the_cards_that_were_asked_for(hand, data):
    rules, real = hand.rules, hand.deal
    asked = {
        seat: held[: data.draw(st.integers(0, len(held)))]
        for seat, held in enumerate(real.holdings)
    }
    upcard = data.draw(st.sampled_from([None, real.upcard]))
    deal = deal_with(asked, upcard=upcard, rules=rules, seed=1)
    assert (
        new_hand(deal, rules=rules).deal
        == deal
        == deal_with(asked, upcard=upcard, rules=rules, seed="1")
    )
    assert all(Counter(asked[seat]) <= Counter(held) for seat, held in enumerate(deal.holdings))
    assert upcard in (None, deal.upcard)


def test_the_rest_is_placed_uniformly():
    deals = [deal_with({0: "JH JD AH"}, seed=seed) for seed in range(4200)]
    places = [[*deal.holdings, (deal.upcard,), deal.kitty[:1], deal.kitty[1:]] for deal in deals]
    for card in "AS", "9C":
        found = Counter(n for each in places for n, cards in enumerate(each) if card in cards)
        assert [found[n] / 200 for n in range(7)] == pytest.approx([2, 5, 5, 5, 1, 1, 2], abs=0.4)
    assert deal_with({}) != deal_with({})


@pytest.mark.parametrize(
    ("holdings", "keywords", "cause"),
    [
        ({0: "JH", 2: "JH"}, {}, "JH is there twice: with seat 0 and with seat 2"),
        ({0: "JH"}, {"upcard": "JH"}, "with seat 0 and as the up-card"),
        ({0: "7H"}, {}, "7H is not in this deck"),
        ({0: "AH KH QH JH TH 9H"}, {}, "given 6 cards, but holds 5"),
        ({0: "JH JH JH"}, {"rules": DOUBLE_DECK}, "3 times"),
        ({}, {"rules": PEPPER, "upcard": "JH"}, "no up-card"),
        (["JH"], {}, "the table seats 4"),
    ],
)
def test_a_deal_that_cannot_be(holdings, keywords, cause):
    with pytest.raises(InvalidDeal, match=cause):
        deal_with(holdings, **keywords)


def cut(hand, shows_played=True):
    trick = hand.trick
    return new_endgame(
        hand.holdings,
        contract=hand.contract,
        leader=trick.leader if trick else hand.turn,
        tricks_won=hand.tricks_won,
        trick=trick.cards if trick else (),
        played=[card for each in hand.tricks for card in each.cards if shows_played],
        dealer=hand.dealer,
        rules=hand.rules,
    )


def with_no_memory(rules):
    """An endgame has no past for a rule to look back on."""
    return attrs.evolve(rules, house=[r for r in rules.house if r != TrumpMustBeBroken()])


IN_PLAY = testing.hands(testing.rules().map(with_no_memory), phase="playing")
FACTS = (
    "turn decision holdings holding_sizes trick tricks_won contract makers outcome points".split()
)


@given(IN_PLAY, st.booleans(), st.randoms())
def test_cut_from_a_real_hand_it_plays_the_same(hand, shows_played, rng):
    start = endgame = cut(hand, shows_played)
    assert (endgame.history, endgame.tricks, endgame.step, endgame.upcard) == ((), (), 0, None)
    while True:
        assert [getattr(endgame, fact) for fact in FACTS] == [getattr(hand, fact) for fact in FACTS]
        legal = legal_actions(hand)
        assert legal_actions(endgame) == legal
        if not legal:
            break
        action = rng.choice(legal)
        hand, endgame = apply(hand, action), apply(endgame, action)
    assert endgame.tricks == hand.tricks[-len(endgame.tricks) :]
    while endgame.step:
        endgame = undo(endgame)
    assert endgame == start
    with pytest.raises(IllegalAction, match="nothing to undo"):
        undo(endgame)


@given(IN_PLAY, st.booleans(), st.integers(0, 5), st.sampled_from([0, 1, None]))
def test_an_endgame_is_a_hand_like_any_other(hand, shows_played, moves, seat):
    endgame = cut(hand, shows_played)
    for _ in range(moves):
        endgame = apply(endgame, *legal_actions(endgame)[-1:])
    seen = view(endgame, seat)
    guess = sample(seen, moves)
    assert (view(guess, seat), view(guess, seat).key) == (seen, seen.key)
    for state in endgame, seen, guess:
        twins = (
            from_json(to_json(state)),
            eval(repr(state), PASTED),
            pickle.loads(pickle.dumps(state)),
        )
        assert {state, *twins} == {state}
        assert all([str(state), svg.draw(state), words.prompt(state), words.explain(state)])
    assert all(words.narrate(event) for event in events.since(seen))
    if endgame.step:
        assert apply(undo(seen), endgame.history[-1][1]) == seen


@given(IN_PLAY)
@examples(40)
def test_the_bots_advise_on_an_endgame(hand):
    seen = view(endgame := cut(hand), hand.turn)
    chosen = RuleBot()(seen), SearchBot(samples=2)(seen), evaluate(seen, samples=2)[0].action
    assert set(chosen) <= set(legal_actions(hand))
    assert set(seen.unseen) <= set(card_odds(seen, samples=2))
    after = view(apply(endgame, chosen[0]), hand.turn)
    assert len(review(after, samples=1)) == (len(legal_actions(hand)) > 1)


@given(
    testing.hands(any_options(), phase="playing").filter(lambda hand: sum(hand.holding_sizes) < 18)
)
@examples(40)
def test_an_endgame_solves_as_its_hand_does(hand):
    def solved(hand):
        try:
            return solve(hand)
        except Unsupported:
            return None

    assert solved(cut(hand)) == solved(hand)


TWO_TRICKS = {
    "holdings": ["JD 9C", "AH KC", "9S TS", "AD KD"],
    "contract": Contract(0, "H", 3),
    "leader": 0,
    "tricks_won": (1, 2),
}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"holdings": ["JD", "AH KC", "9S TS", "AD KD"]},
            "seat 0 holds 1 card, but with 3 tricks won it should hold 2",
        ),
        (
            {"holdings": ["JD 9C", "AH 9C", "9S TS", "AD KD"]},
            "9C is there twice: with seat 0 and with seat 1",
        ),
        ({"played": "JD"}, "JD is there twice: with seat 0 and in played"),
        ({"played": "7C"}, "7C is not in this deck"),
        ({"tricks_won": (2, 2)}, "with 4 tricks won it should hold 1"),
        ({"tricks_won": (3, 2)}, "none is left to play"),
        ({"tricks_won": (1, 2, 0, 2)}, "seats 0 and 2 count their tricks together"),
        ({"tricks_won": (0, 3)}, "seat 0 has the lead, so it won the last trick"),
        ({"trick": "QS"}, "and its card on the table it should hold 1"),
        ({"trick": "QS KS AS JS"}, "3 cards at most"),
        (
            {"holdings": ["9C", "JD", "9S TS", "AD KD"], "trick": "QH KC"},
            r"KC cannot be on the table, because seat 1 must follow hearts \(JD is the left",
        ),
        ({"contract": Contract(2, "H", 3, alone=True)}, "seat 0 sits out, so it cannot lead"),
        ({"contract": Contract(0, "NT", 3)}, "do not offer no-trump"),
        ({"contract": Contract(0, "H", 4)}, "the target is 3"),
        ({"leader": 4}, "the leader must be from 0 to 3"),
        (
            {
                "rules": BUCK,
                "contract": Contract(0, "H", 3, sitting_out=(1, 2, 3)),
                "tricks_won": (3, 0, 0, 0),
            },
            "everybody else has dropped",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_no_hand_could_reach_is_refused_with_the_cause(change, cause):
    with pytest.raises(InvalidDeal, match=cause):
        new_endgame(**TWO_TRICKS | change)


def test_what_is_seen_of_an_endgame():
    alone = {
        "holdings": {0: "9C", 1: "KC", 3: "AD KD"},
        "contract": Contract(0, "H", 3, alone=True),
    }
    hand = new_endgame(**TWO_TRICKS | alone, trick="JH QS", played="AH KH")
    seen = view(hand, 3)
    assert (hand.contract.sitting_out, hand.turn, seen.voids) == ((2,), 3, ((), ("H",), (), ()))
    assert len(seen.unseen) == 18 and "AH" not in seen.unseen and not can_claim(seen)
    assert {"H" in spelt(sample(seen, seed).holdings[1]) for seed in range(30)} == {False}
    assert [type(event).__name__ for event in events.since(seen)] == ["TrumpMade", "SatOut"]
    for state in hand, seen:
        validate(to_dict(state), json_schema())
    with pytest.raises(Unsupported, match="an endgame"):
        records.dumps(hand)


def test_a_view_may_begin_in_mid_play_and_know_the_score():
    terms = {key: value for key, value in TWO_TRICKS.items() if key != "holdings"}
    assert new_view("JD 9C", seat=0, **terms) == view(new_endgame(**TWO_TRICKS), 0)
    game = new_view("JD 9C", seat=0, scores=(9, 9), played="JH", **terms)
    assert from_json(to_json(game)) == eval(repr(game), PASTED) == game
    assert apply(game, "JD", "AH", "9S", "KD", "9C", "KC", "TS", "AD").winners == (1, 3)
    with pytest.raises(IllegalAction, match="cannot hold JH: it has been played"):
        apply(game, "JD", "JH")
    with pytest.raises(TypeError, match="all of contract, leader and tricks_won"):
        new_view("JD 9C", seat=0, contract=terms["contract"])


def test_advice_at_a_real_table_minds_the_score():
    table = {"seat": 0, "dealer": 3, "upcard": "9H"}
    hand, game = (new_view("JH JD AH AS 9C", **table, scores=scores) for scores in (None, (9, 6)))
    assert (advise(hand).action, advise(game).action) == ("order alone", "order")
    assert hand_of(game) == hand_of(hand) == hand and game.scores == (9, 6, 9, 6)
    with pytest.raises(InvalidDeal, match="the game is over"):
        new_view("JH JD AH AS 9C", **table, scores=(10, 6))


def test_the_cards_on_the_table_obey_the_house_rules():
    rules, hearts = Rules(house=[MustTrump()]), Contract(0, "H", 3)
    position = {"contract": hearts, "leader": 0, "tricks_won": (1, 2), "trick": "9S KC"}
    with pytest.raises(InvalidDeal, match="KC cannot be on the table, because seat 1 must play a"):
        new_endgame(["JH", "AH", "AS 9C", "TD TC"], rules=rules, **position)
    seen = new_view("AS 9C", seat=2, rules=rules, **position)
    guesses = [sample(seen, seed=seed).holdings[1] for seed in range(50)]
    assert not any(is_trump(card, "H") for (card,) in guesses)


def test_a_moon_that_is_played_alone_has_no_partner_in_an_endgame():
    moon, cards = Contract(0, "H", 6, moon=True), ["JH 9S", "AH KS", "AS 9C", "TD TC"]
    with pytest.raises(InvalidDeal, match="played alone"):
        new_endgame(cards, contract=moon, leader=0, tricks_won=(4, 0), rules=BID_EUCHRE)
