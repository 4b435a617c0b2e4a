"""Trickster logs of games with an up-card."""

import re

import pytest

from euchre import Card, ParseError, Rules, apply, view
from euchre.records import loads, replay, states
from tests.records.samples import HAND, LOG
from tests.support import scripted


def test_a_log_gives_the_whole_hand():
    record = loads(LOG)
    assert states(record, 0)[-1] == HAND
    assert (record.title, record.date, record.players[1]) == (
        "Kitchen table",
        "2026.03.14 19:30:00",
        "Bot E",
    )
    assert dict(record.hands[0].tags)["GameScores"] == "N:1 0 1 0"
    assert repr(record.hands[0]) == "<RecordedHand dealer=3 upcard='9H'>"


@pytest.mark.parametrize(
    "variant",
    [
        LOG.lower(),
        LOG.upper().replace("TRUE", "true"),
        LOG.replace('\\"', '"').replace('"]', '"'),
        re.sub(r"\b([SHDC])T\b", r"\g<1>10", LOG).replace("KT.", "K10."),
        LOG.replace("♥", "♥\ufe0f"),
        LOG.replace("♥", "H"),
        LOG.encode().decode("cp1252"),
        LOG.replace("9.KT.9.A", "-"),
        re.sub(r"\[(UTC|North|GameS).*\n", "", LOG),
    ],
    ids=range(9),
)
def test_logs_in_other_spellings(variant):
    assert states(loads(variant), 0)[-1] == HAND


def test_a_log_with_no_options_has_the_standard_rules():
    assert loads(re.sub(r"\[GameOptions.*\n", "", LOG)).rules == Rules()


def test_logs_in_one_file_need_not_follow_each_other():
    other = LOG.replace("stickTheDealer", "allowNotrump")
    record = loads(f"{LOG}\nAnd the next one went:\n\ufeff{other}")
    assert [hand.rules.no_trump for hand in record.hands] == [False, True]
    assert (replay(record).scores, replay(record).problems) == ((2, 0, 2, 0), ())


@pytest.mark.parametrize("start", ["%", "[Event"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_logs_may_be_joined_with_no_line_break(start, mark):
    assert loads(LOG.rstrip() + mark + LOG[LOG.index(start) :]) == loads(LOG * 2)


def test_a_log_may_start_after_words_on_the_same_line():
    assert loads("Look: " + LOG[LOG.index("[Event") :]) == loads(LOG)


def test_a_log_that_is_cut_inside_any_row_is_refused():
    calls = log("allowNotrump", "Pass Pass Pass Pass\nPass NTalone - -", "").rstrip()
    for text, first_row in (LOG.rstrip(), "HJ HT"), (calls, "Pass"):
        for end in range(text.index(first_row) + 1, len(text)):
            if "\n" not in text[end - 1 : end + 1]:
                with pytest.raises(ParseError, match="cut short"):
                    loads(text[:end])


def log(options, auction, rest):
    head = LOG[: LOG.index("[Contract")].replace("stickTheDealer", options)
    return f'{head}[Auction "N"]\n{auction}\n{rest}'


def test_the_columns_of_a_log_are_seats_and_not_the_order_of_play():
    text = log(
        "allowLowNotrump", "Pass Pass Pass Pass\nPass NT↓ - -", '[Play "N"]\nSA S9 SK ST\n- D9 DA -'
    )
    hand = scripted(*["pass"] * 5, "LOW", "AS", "9S", "KS", "TS", "9D", "AD", low_no_trump=True)
    assert states(loads(text), 0)[-1] == hand


def test_partners_best_going_under_and_the_joker_in_a_log():
    rest = '[CardsRemoved "W:ST"]\n[CardsPassed "S:N:DA"]\n[CardsPassed "N:S:C9"]'
    hand = scripted("order alone", "TS", "AD", "9C", partners_best=True)
    assert states(loads(log("callForBest", "♥ alone - - -", rest)), 0)[-1] == hand

    rest = '[CardsAdded "E:SJDTCJ"]\n[CardsRemoved "E:S9HTD9"]'
    hand = scripted("pass", "go under 9S TH 9D", "pass", go_under=True)
    assert states(loads(log("goUnder", "Pass Pass - -", rest)), 0)[-1] == hand

    text = log("withJoker", "♠ - - -", "").replace("H9SJ", "JHH9SJ")
    assert replay(loads(text)).hands == (view(scripted("order", upcard="JK", joker=True), None),)
    text = log("withJoker", "", "").replace("A.AJ.J.9", "A.AJ.J..H").replace("H9SJ", "H9C9SJ")
    assert Card.parse("JK") in loads(text).hands[0].holdings[0]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('[Play "N"]', '[Play "E"]', "seat 1 leads out of turn"),
        ("HJ HT CQ H9", "HJ - CQ H9", "seat 1's card is not known"),
        ("♥ - - -", "♠ - - -", "cannot call S now"),
    ],
)
def test_faults_in_a_log(old, new, words):
    (problem,) = replay(loads(LOG.replace(old, new))).problems
    assert words in problem.message
    assert problem.seat == (0 if "call" in words else 1)


@pytest.mark.parametrize(
    ("tags", "words"),
    [
        ('[Contract " ♥ "]\n[Declarer "north"]', None),
        ('[Contract "?"]\n[Declarer ""]', None),
        ('[Contract "♦"]', "the Contract is '♦', which disagrees with the auction"),
        ('[Contract "♥ Alone"]', "the Contract is '♥ Alone'"),
        ('[Declarer "S"]', "the Declarer is 'S', which disagrees"),
    ],
)
def test_the_contract_and_the_declarer_of_a_log_are_checked(tags, words):
    result = replay(loads(LOG.replace('[Contract "♥"]', tags)))
    assert [words in str(problem) for problem in result.problems] == [True] * bool(words)
    assert result.scores == ((0, 0, 0, 0) if words else HAND.points)


def test_a_log_with_no_dealer_tag_is_dealt_by_the_first_seat_of_its_deal():
    text = LOG.replace('[Dealer "W"]\n', "")
    text = re.sub(r'E:(\S+ \S+) (\S+ \S+)"', r'W:\2 \1"', text)
    assert states(loads(text), 0)[-1] == HAND


def test_a_log_needs_no_event_and_may_spell_out_its_table():
    bare = LOG.replace('[Event "Kitchen table"]\n', "")
    table = 'players\\":4,\\"isPartnership\\":true,\\"deckSize\\":24,\\"noWatching'
    (hand,) = replay(loads(LOG)).hands
    for text in bare, f"Look at this:\n{bare}", LOG.replace("noWatching", table):
        assert replay(loads(text)).hands == (hand,)
    for text in bare + bare, LOG + bare, bare + LOG:
        assert replay(loads(text)).hands == (hand, hand)
    assert loads(LOG.replace("noWatching", table.replace("24", "32"))).rules.lowest_rank == 7


def test_a_lone_defender_shows_by_their_partners_empty_column():
    text = log(
        "defendAlone", "♥alone - - -", '[CardsRemoved "W:ST"]\n[Play "N"]\nHJ - - H9\nSA - - -'
    )
    hand = scripted("order alone", "TS", "pass", "alone", "JH", "9H", defend_alone="against_loner")
    assert states(loads(text), 0)[-1] == apply(hand, "AS")


@pytest.mark.parametrize(
    ("auction", "skipped"),
    [
        ("- ♥ - -", 0),
        ("Pass - ♥ -", 1),
        ("Pass Pass - -\nPass ♥ - -", 2),
        ("- - - -\nPass Pass Pass Pass\n- ♠ - -", 0),
    ],
)
def test_a_call_after_a_blank_is_not_given_to_the_seat_that_was_skipped(auction, skipped):
    with pytest.raises(
        ParseError, match=rf"line \d+: the auction skips the turn of seat {skipped}"
    ):
        loads(log("stickTheDealer", auction, ""))


def test_a_call_after_trump_is_made_is_a_problem_in_any_column():
    (problem,) = replay(loads(log("stickTheDealer", "♥ - Pass -", ""))).problems
    assert "the calls go on after the bidding has ended" in problem.message


@pytest.mark.parametrize(
    ("old", "new", "seat", "words"),
    [
        ('"W:H9"', '"E:H9"', 1, "seat 1 picks up 9H, but only the dealer may"),
        ('"W:H9"', '"W:SJ"', 3, "seat 3 picks up JS, but the up-card is 9H"),
        ('"W:ST"', '"E:ST"', 1, "seat 1 discards TS, but only the dealer may"),
        ('"W:ST"', '"E:S9"', 1, "seat 1 discards 9S, but only the dealer may"),
        ('"W:ST"', '"W:DK"]\n[CardsRemoved "W:ST"', 3, "seat 3 discards more than one card"),
    ],
)
def test_the_pick_up_and_the_discard_of_a_log_are_checked(old, new, seat, words):
    result = replay(loads(LOG.replace(old, new)))
    (problem,) = result.problems
    assert (problem.message, problem.seat) == (f"1st hand: {words}", seat)
    assert result.scores == (0, 0, 0, 0)
