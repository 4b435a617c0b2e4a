import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from euchre import (
    EuchreError,
    Phase,
    Play,
    Rules,
    Unsupported,
    apply,
    legal_actions,
    legal_cards,
    testing,
    trick_winner,
    view,
)
from euchre.records import positions, replay, states
from tests.records.samples import HAND, PLAY, changed, document, read, replayed
from tests.support import FARMER, HOLDINGS, course, played_out, random_game, scripted, spelt

ROUND_TWO = ["Pass"] * 4
LISTED = [holding.split() for holding in HOLDINGS]


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        (
            {"tricks": "Jd 9d Qc 9h, Jh Kh"},
            (0, 1, "9D"),
            "1st hand, 1st trick: seat 1 reneges: it plays 9D to a lead of hearts, "
            "but later plays KH",
        ),
        (
            {"tricks": "9c Ac Qc Tc, Kh Ad Qh Jh, Ah Th Jd"},
            (1, 2, "AD"),
            "JD (JD is the left bower)",
        ),
        ({"tricks": "Jh Th Qc 9h, Jd Th"}, (1, 1, "TH"), "seen twice: seat 1 has already played"),
        ({"tricks": "Jh Th Qc Ts", "discard": "Ts"}, (0, 3, "TS"), "has already laid it away"),
        ({"tricks": "Jh 9h"}, (0, 1, "9H"), "the up-card, which seat 3 picked up"),
        ({"tricks": "Jh Th Qc 9h", "calls": [*ROUND_TWO, "s"]}, (0, 3, "9H"), "turned down"),
        ({"tricks": "7h"}, (0, 0, "7H"), "not in this deck"),
        ({"tricks": "Kh", "playerCards": LISTED}, (0, 0, "KH"), "which it does not hold"),
        ({"tricks": "Jd 9d", "playerCards": LISTED}, (0, 1, "9D"), "but holds KH and TH"),
        ({"tricks": "Jh Th Qc Tc", "discard": "Ts"}, (0, 3, "TC"), "but holds 9H"),
        (
            {"tricks": "Jh 9s 9c 9d", "kitty": ["Js", "Jc", "Td"]},
            (0, None, None),
            "somebody reneges: with seat 1's 'play 9S', seat 2's 'play 9C' or seat 3's 'play 9D'",
        ),
        (
            {
                "tricks": "Jh 9s",
                "playerCards": [LISTED[0], [], LISTED[2], ["Qh", "Ts", "Tc", "Kd"]],
                "kitty": ["Js", "Jc", "Td"],
            },
            (0, 1, "9S"),
            "but holds one, by the count of the other cards",
        ),
        (
            {
                "calls": ["Pass", "Order"],
                "isAlone": True,
                "tricks": "Ts Jc As, Td Ac Ad, Ah Th Js, 9c Qs 9s, Tc Ks Kc",
            },
            (3, 0, "9S"),
            "but later plays KC",
        ),
        ({"tricks": "Jd 9d Qc 9h, Jh 9s Qh Tc, Ah Kh"}, (0, 1, "9D"), "but later plays KH"),
        ({"calls": [*ROUND_TWO, "s"], "discard": "Ts"}, (0, 3, None), "was turned down"),
        (
            {"isAlone": True, "defend_alone": True, "aloneDefender": 2},
            (0, 2, None),
            "its side made trump",
        ),
        ({"discard": "As", "playerCards": LISTED}, (None, 3, "AS"), "parts with AS"),
        ({"calls": [*ROUND_TWO, "h"]}, (None, 0, None), "hearts, which were turned down"),
        ({"calls": ["s"]}, (None, 0, None), "cannot call S now"),
        ({"calls": [*ROUND_TWO, "n"]}, (None, 0, None), "no_trump is off"),
        ({"calls": ["Pass"] * 8}, (None, 3, None), "stick the dealer"),
        ({"calls": ["Pass", "Order"], "canadian": True}, (None, 1, None), "Canadian"),
        ({"calls": ["Order", "Pass"]}, (None, 3, None), "calls go on"),
        ({"calls": ["Pass"]}, (None, 1, None), "played before trump is made"),
        ({"calls": ["Pass"] * 8, "std": False}, (None, None, None), "after the hand has ended"),
        ({"calls": ["x"]}, (None, 0, None), "a call is not known"),
        ({"tricks": "Jh Xh"}, (0, 1, None), "not known (Xh)"),
        ({"upCard": "Xx"}, (None, None, None), "the up-card is not known"),
        ({"upCard": "B"}, (None, None, None), "JK is not in this deck"),
        ({"tricks": "Jh Th Qc, Jd"}, (0, 0, None), "3 cards, but 4 seats"),
        ({"isAlone": True}, (0, 0, None), "4 cards, but 3 seats"),
        ({"playerCards": [["Jh"], ["Jh"]]}, (None, None, None), "JH is dealt twice"),
        ({"playerCards": [[*LISTED[0], "Js"]]}, (None, 0, None), "dealt 6 cards"),
        ({"kitty": ["Js", "Jc", "Td", "Ts"]}, (None, None, None), "the kitty has more cards"),
        ({"cardExchanges": [{"receiver": 0, "cards": []}]}, (None, 0, None), "go_under is off"),
        (
            {"cardExchanges": [{"receiver": 0, "cards": ["Js"]}]},
            (None, 0, None),
            "other than three",
        ),
        (
            {"cardExchanges": [{"sender": 1, "receiver": 0, "cards": ["Js"]}]},
            (0, 0, None),
            "no rule",
        ),
        (
            {
                "cardExchanges": [{"sender": 2, "receiver": 0, "cards": ["Js", "Jc"]}],
                "partners_best": True,
                "isAlone": True,
            },
            (None, 2, None),
            "passes 2 cards",
        ),
        (
            {
                "cardExchanges": [{"receiver": 0, "cards": []}],
                "go_under": True,
                "playerCards": LISTED,
            },
            (None, 0, None),
            "cannot go under ?, given where the other cards are",
        ),
    ],
)
def test_each_fault_is_placed_and_named(changes, place, words):
    result = replayed(changed(document(shown=False), **changes))
    (problem,) = result.problems
    assert (problem.trick, problem.seat, problem.card and str(problem.card)) == place
    assert words in str(problem)
    assert (problem.hand, result.scores, result.hands[0].points) == (0, (0, 0, 0, 0), None)


def test_a_sixth_trick_spoils_the_hand():
    found = document()
    found["deals"][0]["phases"][1]["tricks"].append(["Js"])
    result = replayed(found)
    assert "after the hand has ended" in result.problems[0].message
    assert result.scores == (0, 0, 0, 0)


def test_a_hand_is_kept_as_far_as_it_is_legal():
    (hand,) = replayed(changed(document(shown=False), tricks="Jd 9d Qc 9h, Jh Kh")).hands
    assert hand == view(scripted("order", "TS", "JD", rules=HAND.rules), None)


@pytest.mark.parametrize("shown", [True, False])
def test_a_void_does_not_bind_the_discard(shown):
    found = document(scripted("order", "TC", "9C", "AC", "QC", "9H"), shown)
    found["deals"][0]["phases"][0].pop("discard", None)
    assert replayed(found).problems == ()


def test_no_move_is_invented():
    (hand,) = replayed(document(scripted("order", "TS"), shown=False)).hands
    assert (hand.phase, len(hand.history)) == (Phase.PREPARING, 1)


def test_one_faulty_hand_does_not_stop_the_rest():
    game = random_game(Rules(target_score=100), seed=1, hands=14)
    found = document(game)
    found["deals"][1]["initialState"]["dealer"] = 3
    found["deals"][11]["phases"][0]["calls"] = ["s"]
    result = replayed(found)
    assert [str(problem)[:35] for problem in result.problems] == [
        "2nd hand: seat 3 deals out of turn,",
        "12th hand: seat 0 cannot call S now",
    ]
    sound = [hand.points for number, hand in enumerate(game.hands) if number not in (1, 11)]
    assert result.scores == tuple(map(sum, zip(*sound, strict=True)))


def test_the_same_dealer_may_follow_an_unfinished_hand_only():
    found = document()
    found["deals"] = document(scripted("pass"))["deals"] + found["deals"] * 2
    assert [problem.hand for problem in replayed(found).problems] == [2]


@pytest.mark.parametrize("ending", [{"winning_score": 1}, {"winning_score": 0, "num_deals": 1}])
def test_a_hand_after_the_end_is_a_problem(ending):
    found = changed(document(), **ending)
    found["deals"] += document(scripted(dealer=0))["deals"]
    (problem,) = replayed(found).problems
    assert (problem.hand, "after the game was won" in problem.message) == (1, True)


@given(testing.hands(Rules(joker=True), phase="over"), st.booleans(), st.data())
def test_a_planted_renege_is_found_once_a_later_card_proves_it(end, shown, data):
    chances = [
        (hand, card)
        for hand in course(end)
        if hand.trick
        for card in hand.holdings[hand.turn]
        if Play(card) not in legal_actions(hand)
    ]
    assume(chances)
    hand, wrong = data.draw(st.sampled_from(chances))
    trump, holdings = hand.contract.trump, [list(holding) for holding in hand.holdings]
    seats = [seat for seat in range(4) if seat not in hand.contract.sitting_out]
    tricks = [list(trick.cards) for trick in (*hand.tricks, hand.trick)]
    leader, card = seats.index(hand.trick.leader), wrong

    # The table plays on as if nothing had happened, until the offender shows the suit.
    while True:
        if len(tricks[-1]) == len(seats):
            leader += trick_winner(tricks[-1], trump)
            tricks.append([])
        seat = seats[(leader + len(tricks[-1])) % len(seats)]
        led = tricks[-1][0] if tricks[-1] else None
        card = card or data.draw(st.sampled_from(legal_cards(holdings[seat], led, trump)))
        holdings[seat].remove(card)
        tricks[-1].append(card)
        if seat == hand.turn and Play(card) in legal_actions(hand):
            break
        card = None

    found = changed(document(end, shown), tricks=",".join(map(spelt, tricks)))
    (problem,) = replayed(found).problems
    assert "reneges" in problem.message
    assert (problem.trick, problem.seat, problem.card) == (len(hand.tricks), hand.turn, wrong)

    # Before the proof, the count may already show a renege, but never an innocent seat's.
    tricks[-1].pop()
    found = changed(found, tricks=",".join(map(spelt, tricks)))
    assert {problem.seat for problem in replayed(found).problems} <= {hand.turn, None}


def test_cards_played_after_a_renege_still_fix_the_holdings():
    tricks = "Jh 9d Qc 9h, Jd Kh Qs Qh, Ah Th Kc Tc, As 9s Ks Qd, 9c Ac Ad Kd"
    legal = course(scripted("order", "TS", "JH", rules=HAND.rules))
    record = read(changed(document(shown=False), tricks=tricks))
    for seat in range(3):
        assert positions(record, 0, seat=seat) == tuple(view(hand, seat) for hand in legal)
    record = read(changed(document(shown=False), tricks=tricks, discard="Ts"))
    assert states(record, 0) == tuple(legal)


def test_a_lone_defender_means_nothing_where_the_rules_have_none():
    assert replayed(changed(document(), aloneDefender=0)).problems == ()


def test_a_spectator_steps_through_any_hand():
    assert positions(read(document(shown=False)), 0) == tuple(view(h, None) for h in course(HAND))


def test_the_cards_played_fix_a_holding_but_not_an_unseen_discard():
    record = read(document(shown=False))
    assert positions(record, 0, seat=1) == tuple(view(hand, 1) for hand in course(HAND))
    for call in lambda: positions(record, 0, seat=3), lambda: states(record, 0):
        with pytest.raises(Unsupported, match="does not fix the cards of seat 3"):
            call()
    with pytest.raises(Unsupported, match="seat 1"):
        positions(read(document(scripted("order", "TS", *PLAY[:8]), shown=False)), 0, seat=1)


def test_a_dealer_who_never_played_the_upcard_discarded_it():
    hand = scripted(
        "order", "9H", *"JH TH QC QH JD KH QS TS AH 9D KC TC AS 9S KS QD 9C AC AD KD".split()
    )
    assert states(read(document(hand, shown=False)), 0) == tuple(course(hand))


def test_a_discard_follows_from_the_holdings_and_the_play():
    found = document()
    del found["deals"][0]["phases"][0]["discard"]
    assert states(read(found), 0)[-1] == HAND


def test_going_under_needs_the_cards_dealt_or_the_cards_taken():
    holdings = ["9C 9D 9S AS AC", "TH TS TC KH JD", "KS QS KC QC AD", "QH JH AH KD QD"]
    hand = scripted("go under 9C 9D 9S", *["pass"] * 4, "spades", holdings=holdings, go_under=True)
    while not hand.is_over:
        hand = apply(hand, legal_actions(hand)[0])
    found = changed(document(hand), playerCards=[])
    assert spelt(positions(read(found), 0, seat=0)[0].holding) == "AS 9S 9D AC 9C"
    with pytest.raises(Unsupported, match="seat 0"):
        positions(read(document(hand, shown=False)), 0, seat=0)


def test_bad_arguments():
    record = read(document())
    for call in (
        lambda: positions(record, 1),
        lambda: positions(record, 0, seat=4),
        lambda: positions(read(document() | {"deals": []}), 0),
        lambda: states(read(changed(document(), upCard="Xx")), 0),
    ):
        with pytest.raises(EuchreError):
            call()
    with pytest.raises(TypeError, match="Record"):
        replay(HAND)


@pytest.mark.parametrize(("final", "is_wrong"), [([3, 5], False), ([1, 0], True), ([], False)])
def test_the_final_score_is_checked_and_the_last_hand_still_scores(final, is_wrong):
    found = document()
    found["metadata"] |= {"initialScore": [2, 5], "finalScore": final}
    result = replayed(found)
    assert (result.scores, result.hands[0].points) == ((3, 5, 3, 5), (1, 0, 1, 0))
    words = "1st hand: the record's finalScore is 1 to 0, but the play gives 3 to 5"
    assert list(map(str, result.problems)) == [words] * is_wrong
    assert replayed(changed(found, tricks="Jh Th Qc 9h")).problems == ()  # it is unfinished


def test_going_under_that_was_not_recorded_is_no_problem_if_it_explains_the_cards():
    hand = scripted("go under 9C 9D 9S", "pass", "order", holdings=FARMER, go_under=True)
    hand = played_out(hand)
    found = changed(document(hand), cardExchanges=[])
    result = replayed(found)
    assert (result.problems, result.hands[0]) == ((), view(hand, None))
    assert states(read(found), 0)[-1].history == hand.history
    assert "which it does not hold" in str(replayed(changed(found, go_under=False)).problems[0])

    # Seat 1 was not dealt three low cards, so no exchange can explain a card from the kitty.
    found = changed(document(), go_under=True, tricks="Jh Td")
    assert "seat 1 plays TD, which it does not hold" in str(replayed(found).problems[0])


def test_a_starting_score_by_side_serves_six_players():
    found = changed(document(), num_players=6, min_rank=7)
    found["metadata"] |= {"initialScore": [1, 0], "players": list("ABCDEF")}
    assert replayed(found | {"deals": []}).scores == (1, 0) * 3
