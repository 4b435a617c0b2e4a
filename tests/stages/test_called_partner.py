"""Five and six at the table, and the partner who is called by a card."""

import pickle

import attrs
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import euchre
from euchre import (
    FIVE_HANDED,
    STANDARD,
    CallPartner,
    Card,
    Contract,
    Deal,
    Decision,
    EuchreError,
    HouseRule,
    IllegalAction,
    InvalidDeal,
    Outcome,
    ParseError,
    Phase,
    Rank,
    Reason,
    Renege,
    Rules,
    Scoring,
    Unsupported,
    apply,
    concede,
    deck,
    events,
    from_json,
    legal_actions,
    new_endgame,
    new_game,
    new_hand,
    new_view,
    next_hand,
    renege,
    score_contract,
    sort_cards,
    svg,
    testing,
    to_json,
    undo,
    view,
    words,
)
from euchre.analysis import claim, sample, solve
from euchre.bots import SearchBot, advise, card_odds, evaluate
from tests.promises.surface import CAN_LEARN
from tests.support import PASTED, course, examples, offered, played_out, refusal

FIVE = ["JH AH KH 9C 8C", "JD TH 9S AC 9D", "KS QS KC QC AD", "QH TS TC KD QD", "AS JS 8S 8D TD"]
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def five(*actions, **options):
    """Seat 4 deals, so seat 0 speaks first. The kitty is JC and 8H."""
    rules = attrs.evolve(FIVE_HANDED, **options)
    return apply(new_hand(Deal(FIVE, "9H"), dealer=4, rules=rules), *actions)


def called(card, *plays, **options):
    return five("order", "discard 8S", f"partner {card}", *plays, **options)


def teams(hand, seat):
    return (seen := view(hand, seat)).makers, seen.defenders


def test_the_maker_calls_after_the_discard_any_card_that_may_be_in_another_holding():
    hand = five("order", "discard 8S")
    assert (hand.turn, hand.decision, hand.phase) == (0, Decision.CALL_PARTNER, Phase.PREPARING)
    assert {a.card for a in legal_actions(hand)} == set(deck(FIVE_HANDED)) - set(hand.holdings[0])
    assert apply(hand, "JD") == apply(hand, "call the left bower") == apply(hand, CallPartner("JD"))
    assert "jd" in legal_actions(hand) and apply(hand, "JD").contract.called == "JD"
    assert five("order alone", "discard 8S").phase is Phase.PLAYING


@pytest.mark.parametrize(
    ("hand", "card", "why"),
    [
        (five("order", "8S"), "AH", "which it holds"),
        (five(*["pass"] * 4, "order", "8S"), "8S", "or has laid away"),
        (five(*["pass"] * 5, "call S"), "9H", "turned down"),
        (five("order", "8S", called_partner="not_trump"), "JD", "which is a trump"),
    ],
)
def test_what_cannot_be_called(hand, card, why):
    seen = view(hand, hand.turn)
    assert f"partner {card}" not in offered(hand) and offered(hand) == offered(seen)
    for state in hand, seen:
        error = refusal(state, f"partner {card}")
        assert error.reason is Reason.CANNOT_BE_PARTNER and why in str(error)
    history = [*seen.history, f"partner {card}"]
    with pytest.raises(EuchreError, match=r"cannot (call|hold)"):
        new_view(
            seen.holding, seat=seen.seat, dealer=4, upcard="9H", rules=hand.rules, history=history
        )


def test_cards_that_went_under_cannot_be_called():
    deal = Deal(["9S TS 9C JH AH", "KH TH JS AC 9D", "KS QS KC QC AD", "QH TC JC KD QD"], "9H")
    hand = new_hand(deal, dealer=3, rules=Rules(called_partner="any", go_under=True))
    hand = apply(hand, "go under 9S TS 9C", "order", "TC")
    assert "9S" not in legal_actions(hand) and "TC" in legal_actions(hand)


def test_who_knows_what():
    hand = called("JD")
    assert (hand.makers, hand.defenders, hand.contract.partner) == ((0, 1), (2, 3, 4), None)
    known = [teams(hand, seat) for seat in (0, 1, 2, None)]
    assert known == [((0,), ()), ((0, 1), (2, 3, 4)), ((0,), (2,)), ((0,), ())]
    assert teams(called("8S"), 4) == ((0,), (1, 2, 3, 4)) and teams(called("8S"), 3) == ((0,), (3,))
    shown = apply(hand, "KH", "JD")
    assert {teams(shown, seat) for seat in (0, 2, None)} == {((0, 1), (2, 3, 4))}
    assert events.since(shown, shown.step - 1)[-1] == events.PartnerShown(1, step=5)
    assert shown.contract.partner == 1 and undo(undo(shown)) == hand


def test_each_seat_counts_its_own_tricks_and_the_makers_score_together():
    hand = called(
        "AS",
        "JH",
        "TH",
        "QS",
        "QH",
        "9H",
        "AH",
        "JD",
        "KS",
        "TS",
        "8D",
        "9S",
        "QC",
        "TC",
        "AS",
        "8C",
    )
    assert hand.tricks_won == (1, 1, 0, 0, 1)
    end = played_out(apply(hand, "JS", "KH", "9D", "KC", "QD"))
    assert (end.tricks_won, end.outcome, end.points) == (
        (2, 2, 0, 0, 1),
        Outcome.MADE,
        (1, 0, 0, 0, 1),
    )
    assert score_contract(end.contract, end.tricks_won, rules=FIVE_HANDED) == end.points


@pytest.mark.parametrize(
    ("terms", "tricks", "points"),
    [
        ({"partner": 2}, 5, (2, 0, 2, 0, 0)),
        ({"partner": 2}, 2, (0, 2, 0, 2, 2)),
        ({"partner": 2}, (1, 1, 2, 1, 0), (1, 0, 1, 0, 0)),
        ({"called": "AS"}, 5, (4, 0, 0, 0, 0)),
        ({"alone": True}, 1, (0, 2, 2, 2, 2)),
    ],
)
def test_scoring_with_a_pencil(terms, tricks, points):
    assert score_contract(Contract(0, "H", 3, **terms), tricks, rules=FIVE_HANDED) == points


@pytest.mark.parametrize(
    ("terms", "rules", "why"),
    [
        ({}, FIVE_HANDED, "either alone, or"),
        ({"partner": 0}, FIVE_HANDED, "their own partner"),
        ({"called": "7H"}, FIVE_HANDED, "not in this deck"),
        ({"called": "AS"}, STANDARD, "nobody calls a partner"),
    ],
)
def test_a_contract_that_cannot_be(terms, rules, why):
    with pytest.raises(EuchreError, match=why):
        score_contract(Contract(0, "H", 3, **terms), 3, rules=rules)


@pytest.mark.parametrize(
    ("card", "points", "last"),
    [
        ("AC", (0, 0, 2, 2, 2), "renege 9D partner 1"),
        ("AS", (2, 0, 0, 0, 2), "renege 9D partner 4"),
        ("JC", (4, 0, 0, 0, 0), "renege 9D partner 0"),
        ("9D", (0, 0, 2, 2, 2), "renege 9D"),
    ],
)
def test_a_renege_scores_against_the_true_team_and_shows_it(card, points, last):
    before = called(card, "JH", scoring=Scoring(lone_renege=4))
    hand = renege(before, "9D")
    assert (hand.points, hand.history[-1]) == (points, (1, last))
    for state in hand, view(hand, 2), view(hand, None):
        assert (state.points, state.makers) == (points, hand.makers)
        assert from_json(to_json(state)) == eval(repr(state), PASTED) == state
    assert {sample(view(hand, 2), seed).makers for seed in range(20)} == {hand.makers}
    assert renege(view(before, 2), hand.history[-1][1]) == view(hand, 2)


def test_a_renege_names_no_partner_unless_it_stands():
    hand = called("AS", "JH")
    with pytest.raises(Unsupported, match="does not know the partner"):
        renege(view(hand, 2), "9D")
    assert renege(hand, Renege("9D", partner=3)) == renege(hand, "9D")  # a guess learns nothing
    assert repr(renege(hand, "9D")).endswith(f", {renege(hand, '9D').history[-1][1]!r})")
    with pytest.raises(IllegalAction, match="no renege"):
        renege(view(hand, hand.turn), "TH")
    with pytest.raises(IllegalAction, match="no partner is secret"):
        renege(view(called("JD", "JH", "JD", "KS"), 2), Renege("TS", partner=1))
    forged = to_json(renege(hand, "9D")).replace("partner 4", "partner 3")
    with pytest.raises(ParseError, match="seat 3 is not the maker's partner"):
        from_json(forged)
    with pytest.raises(IllegalAction, match="no renege") as caught:
        renege(hand, "TH")
    assert caught.value.action.partner != 4


def test_a_bare_card_calls_a_partner_in_any_seats_view():
    hand = called("AS")
    assert apply(view(undo(hand), 3), "AS") == view(hand, 3)


def test_nobody_concedes_or_claims_until_the_partner_is_shown():
    for hand in called("JD"), called("JC"):
        with pytest.raises(Unsupported, match="not yet known"):
            concede(hand, seat=2)
    shown = called("TH", "JH", "TH", "QS", "QH", "9H")
    assert concede(shown, seat=2).points == (2, 2, 0, 0, 0)
    assert concede(shown, seat=1).points == (0, 0, 2, 2, 2)
    cards = ["JH JD", "9S 9C", "TS TC", "QS QC", "KS KC"]
    contract = Contract(0, "H", 3, called="AS", partner=3)
    ending = new_endgame(
        cards, contract=contract, leader=0, tricks_won=(1, 1, 0, 1, 0), rules=FIVE_HANDED
    )
    assert claim(ending, seat=0).tricks_won == (3, 1, 0, 1, 0)


def endgame(cards=("AH 9C", "AS KC", "9S TS", "AD KD", "QD TD"), trick="", played="", **terms):
    contract = Contract(0, "H", 3, **{"called": "AS"} | terms)
    position = {"leader": 0, "tricks_won": (1, 1, 1, 0, 0), "trick": trick, "played": played}
    return new_endgame(cards, contract=contract, rules=FIVE_HANDED, **position)


ON_THE_TABLE = "9C", "KC", "9S TS", "AD KD", "QD TD"  # seats 0 and 1 have played


def test_an_endgame_keeps_the_secret_too():
    hand = endgame()
    assert (hand.makers, teams(hand, 2), solve(hand)) == ((0, 1), ((0,), (2,)), (1, 1, 0, 0, 0))
    assert all("AS" not in sample(view(hand, 2), seed).holdings[0] for seed in range(30))
    assert card_odds(view(hand, 2), samples=200)[Card.parse("AS")][0] == 0
    on_table = endgame(ON_THE_TABLE, trick="KS AS")
    assert teams(on_table, 2) == ((0, 1), (2, 3, 4))
    assert endgame(ON_THE_TABLE, trick="KS AS", partner=1) == on_table
    shown = endgame(called="JS", partner=2, played="JS")
    assert view(shown, 3).key != view(endgame(called="JS", partner=1, played="JS"), 3).key
    for state in hand, on_table, view(on_table, 3), shown, view(shown, 3):
        assert from_json(to_json(state)) == eval(repr(state), PASTED) == state


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"called": "AH"}, "seat 0 cannot hold AH: it called"),
        ({"partner": 2}, "seat 1 cannot hold AS: the partner has played"),
        ({"called": "JS", "played": "JS"}, "must name the partner"),
        ({"called": None, "partner": 2}, "must name the called card"),
        ({"cards": ON_THE_TABLE, "trick": "AS KS"}, "seat 0 cannot have played AS"),
        ({"cards": ON_THE_TABLE, "trick": "KS AS", "partner": 2}, "seat 1 cannot have played AS"),
    ],
)
def test_an_endgame_that_cannot_be(changes, why):
    with pytest.raises(InvalidDeal, match=why):
        endgame(**changes)


def test_of_two_makers_who_reach_the_target_only_the_higher_goes_out():
    def winners(scores):
        game = next_hand(
            new_game(
                attrs.evolve(FIVE_HANDED, makers_go_out=True, win_by=5), dealer=4, scores=scores
            ),
            Deal(FIVE, "9H"),
        )
        return concede(apply(game, "order", "8S", "TH", "JH", "TH"), seat=2).winners

    assert [winners((n, 8, 9, 0, 0)) for n in (0, 8, 9)] == [(1,), (), (0,)]


def test_the_words_for_a_called_partner():
    def told(hand, seat):
        return words.prompt(view(hand, seat), names=NAMES)

    assert "Whoever holds it is your partner" in told(five("order", "8S"), 0)
    assert "the jack of diamonds, which you hold, so you are the maker's partner." in told(
        called("JD"), 1
    )
    assert "which you do not hold, so you defend" in told(called("JD"), 2)
    assert "which you laid away, so the maker has no partner" in told(called("8S"), 4)
    shown = events.since(called("JD", "KH", "JD"))[-1]
    assert (
        words.narrate(shown, names=NAMES, you=0)
        == "Bob has the jack of diamonds, so you and Bob are partners."
    )
    assert "which nobody held, so it scores as a lone hand" in words.explain(
        played_out(called("JC"))
    )
    assert "which Bob held. Ann and Bob took" in words.explain(
        played_out(called("JD")), names=NAMES
    )


def everything_seen(hand, seat):
    seen, tries = view(hand, seat), []
    for action in "pass", "play AS", "partner KS":
        for attempt in (
            (lambda a=action: apply(hand, a, seat=seat)),
            (lambda: concede(hand, seat=seat)),
        ):
            try:
                tries.append(view(attempt(), seat))
            except EuchreError as error:
                tries.append((type(error), str(error), getattr(error, "action", None)))
    told = [(event, events.to_dict(event), words.narrate(event)) for event in events.since(seen)]
    found = [
        seen,
        seen.key,
        to_json(seen),
        repr(seen),
        str(seen),
        svg.draw(seen),
        pickle.dumps(seen),
    ]
    found += [
        told,
        events.since(hand),
        words.prompt(seen),
        words.explain(seen),
        words.explain(hand),
        tries,
    ]
    found += [
        seen.makers,
        seen.defenders,
        hand.contract,
        hand.tricks_won,
        card_odds(seen, samples=2),
    ]
    if CAN_LEARN:
        found.append(euchre.learning.encode(seen).tobytes())
    if hand.turn == seat:
        found += [advise(seen), SearchBot(samples=2)(seen), evaluate(seen, samples=2)]
    return found


CALLING = testing.rules().map(
    lambda rules: rules if rules.called_partner != "never" else FIVE_HANDED
)


@given(testing.hands(CALLING, phase="over"), st.data())
@examples(50)
def test_who_holds_the_called_card_changes_nothing_for_a_third_seat(end, data):
    secret = [
        h
        for h in course(end)[:-1]
        if h.contract and h.contract.called and h.contract.partner is None
    ]
    assume(secret)
    hand = data.draw(st.sampled_from(secret))
    unaware = [s for s in range(hand.rules.players) if len(view(hand, s).defenders) < 2]
    seat = hand.turn if hand.turn in unaware else data.draw(st.sampled_from(unaware))
    others = [sample(view(hand, seat), seed) for seed in range(8)]
    assert all(hand.contract.called not in other.holdings[hand.contract.maker] for other in others)
    other = next((other for other in others if other.makers != hand.makers), None)
    assume(other)
    assert everything_seen(hand, seat) == everything_seen(other, seat)


@pytest.mark.parametrize("sides", [2, 3])
def test_six_in_fixed_sides(sides):
    rules = Rules(players=6, lowest_rank=7, sides=sides)
    hand = apply(new_hand(seed=1, rules=rules), *["pass"] * (sides - 1), "order alone")
    assert hand.contract.sitting_out == {2: (0, 4), 3: (0,)}[sides]
    assert hand.phase is Phase.PLAYING  # the dealer sits out, and so does not pick up
    points = score_contract(Contract(1, "H", 3), 2, rules=rules)
    assert points == {2: (2, 0, 2, 0, 2, 0), 3: (2, 0, 2, 2, 0, 2)}[sides]


def test_the_bot_calls_the_best_trump_that_it_lacks():
    advice = advise(view(five("order", "8S"), 0))
    assert (advice.action, advice.kind) == (CallPartner("JD"), "strongest_partner")


class NoCallingAces(HouseRule):
    def forbids(self, hand, action):
        is_ace = isinstance(action, CallPartner) and action.card.rank is Rank.ACE
        return "may not call an ace" if is_ace else None


def test_a_view_refuses_a_call_that_a_house_rule_forbids_whatever_the_maker_holds():
    rules = attrs.evolve(FIVE_HANDED, house=[NoCallingAces()])
    hand = apply(new_hand(seed=1, rules=rules), "order", "discard JS")
    with pytest.raises(IllegalAction, match="may not call an ace"):
        apply(view(hand, 3), "partner AS")


def test_a_refusal_lists_the_cards_to_call_with_the_trumps_first():
    hand = five("order", "discard 8S")
    with pytest.raises(IllegalAction) as caught:
        apply(hand, "pass")
    callable_cards = sort_cards([action.card for action in legal_actions(hand)], hand.trump)
    assert f"one of {', '.join(map(str, callable_cards[:-1]))}" in str(caught.value)
