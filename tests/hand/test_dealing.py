import hashlib
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import euchre
from euchre import (
    BID_EUCHRE,
    BRITISH,
    STANDARD,
    THREE_HANDED,
    TWO_HANDED,
    Deal,
    EuchreError,
    HandState,
    InvalidDeal,
    Rules,
    analysis,
    bots,
    cut,
    deal_cards,
    deck,
    new_hand,
    new_seed,
    shuffle,
    testing,
    tournament,
)
from tests.support import HOLDINGS, spelt

BIGGEST = Rules(lowest_rank=7, joker=True)


def test_the_deck_order_never_changes():
    assert (
        spelt(deck()) == "AS KS QS JS TS 9S AH KH QH JH TH 9H AD KD QD JD TD 9D AC KC QC JC TC 9C"
    )
    assert spelt(deck(Rules(lowest_rank=8))[5:8]) == "9S 8S AH"
    assert spelt(deck(BIGGEST)[-3:]) == "8C 7C JK"


@pytest.mark.parametrize(
    ("seed", "number", "rules", "order"),
    [
        (0, 0, STANDARD, "AD TS TH QS AH QD KH AS TC 9S KC KD KS 9C TD 9D JD 9H QH QC JC AC JH JS"),
        (1, 0, STANDARD, "9H QC 9S JS TD AC TH KS AD 9D KH TC 9C QD QS KC QH JH AS TS JD AH JC KD"),
        (
            1,
            17,
            STANDARD,
            "TD 9S 9D TS JH AD 9H QD KH QH JC JS AH AS TH QC KS KD JD AC QS 9C TC KC",
        ),
        (
            -1,
            0,
            STANDARD,
            "JS QD TS 9D TD KH 9C AS JC QH 9H JH AC TC QC AD JD AH KC TH KD QS 9S KS",
        ),
        (
            2**128 - 1,
            0,
            BRITISH,
            "AC TC 9D JS KH AS KD QH JD QC 9H TS TH AD QD QS JC JH 9S 9C TD KC AH KS JK",
        ),
        (
            42,
            0,
            BIGGEST,
            "8C AH AS AD 8S TC KS QC 7D TS 9H TH KD QD 7H 7C 9C "
            "KH 7S JD QS 8H JC TD AC 9S 9D JS JH 8D JK QH KC",
        ),
    ],
)
def test_a_seed_keeps_its_order_for_good(seed, number, rules, order):
    assert spelt(shuffle(seed, rules=rules, number=number)) == order


@given(st.integers(), st.integers(0, 10**6), testing.rules())
def test_the_shuffle_is_the_one_that_the_manual_describes(seed, number, rules):
    hash_of = hashlib.sha256 if len(deck(rules)) <= 33 else hashlib.sha512
    digest = hash_of(f"euchre shuffle {seed:x} {number:x}".encode()).digest()
    order, cards = int.from_bytes(digest, "big"), list(deck(rules))
    for last in range(len(cards) - 1, 0, -1):
        order, place = divmod(order, last + 1)
        cards[place], cards[last] = cards[last], cards[place]
    assert shuffle(seed, rules=rules, number=number) == tuple(cards)


@pytest.mark.parametrize(
    "order_for", [shuffle, lambda n: shuffle(5, number=n)], ids=["seeds", "numbers"]
)
def test_every_card_is_as_likely_in_every_place_and_after_every_other(order_for):
    orders = [order_for(n) for n in range(12_000)]
    places = Counter(pair for order in orders for pair in enumerate(order))
    neighbours = Counter(order[10:12] for order in orders)
    for counts, cells in (places, 24 * 24), (neighbours, 24 * 23):
        expected = counts.total() / cells
        chi_squared = sum((n - expected) ** 2 / expected for n in counts.values())
        assert len(counts) == cells
        assert 420 < chi_squared < 690  # 551, give or take four deviations


def test_any_int_is_a_seed():
    assert len({shuffle(seed) for seed in (0, 1, -1, 2**128, 10**5000)}) == 5
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert max(seeds).bit_length() in range(124, 129)


@pytest.mark.parametrize(
    ("rules", "dealer", "places"),
    [
        (
            STANDARD,
            3,
            [[0, 1, 2, 10, 11], [3, 4, 12, 13, 14], [5, 6, 7, 15, 16], [8, 9, 17, 18, 19]],
        ),
        (THREE_HANDED, 0, [[5, 6, 7, 13, 14], [0, 1, 2, 8, 9], [3, 4, 10, 11, 12]]),
        (TWO_HANDED, 1, [[0, 1, 2, 5, 6], [3, 4, 7, 8, 9]]),
        (BID_EUCHRE, 3, [[n, n + 1, n + 2, n + 12, n + 13, n + 14] for n in (0, 3, 6, 9)]),
    ],
)
def test_cards_are_dealt_in_packets_from_the_dealers_left(rules, dealer, places):
    cards, deal = deck(), deal_cards(deck(), dealer=dealer, rules=rules)
    assert [[cards.index(card) for card in holding] for holding in deal.holdings] == places
    undealt = cards[sum(map(len, places)) :]
    assert (deal.upcard, deal.kitty) == (undealt[0] if undealt else None, undealt[1:])


@given(st.integers(), testing.rules(), st.integers(0, 1))
def test_a_seeded_hand_is_a_shuffle_and_a_deal(seed, rules, dealer):
    deal = deal_cards(shuffle(seed, rules=rules), dealer=dealer, rules=rules)
    hand = new_hand(seed=seed, dealer=dealer, rules=rules)
    assert hand == new_hand(deal, dealer=dealer, rules=rules)
    assert (hand.deal, hand.holdings) == (deal, deal.holdings)


def test_any_kind_of_integer_will_do():
    class Seven:
        def __index__(self):
            return 7

    assert new_hand(seed=Seven()) == new_hand(seed=7)


def test_a_cut_moves_the_top_to_the_bottom():
    assert cut(deck(), 5) == deck()[5:] + deck()[:5]
    assert cut(deck(), 0) == cut(deck(), 24) == deck()


def test_a_missing_kitty_is_filled_in_deck_order_and_a_given_one_keeps_its_order():
    assert spelt(new_hand(Deal(HOLDINGS, "9H")).deal.kitty) == "JS TD JC"
    assert spelt(new_hand(Deal(HOLDINGS, "9H", "JC JS TD")).deal.kitty) == "JC JS TD"


def test_the_order_of_a_holding_does_not_matter():
    assert Deal([holding.split()[::-1] for holding in HOLDINGS], "9H") == Deal(HOLDINGS, "9H")


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: Deal(HOLDINGS, "JH"), "JH is dealt twice: to seat 0 and as the up-card"),
        (lambda: Deal(HOLDINGS, "9H", "JS JS"), "JS is dealt twice: to the kitty$"),
        (lambda: new_hand(Deal(HOLDINGS, "7H")), "7H is not in this deck of 24"),
        (lambda: new_hand(Deal(HOLDINGS, "JK")), "JK is not in this deck"),
        (lambda: new_hand(Deal(HOLDINGS)), "no up-card"),
        (lambda: new_hand(Deal(HOLDINGS[:3], "9H")), "3 holdings, but the table seats 4"),
        (
            lambda: new_hand(Deal([*HOLDINGS[:3], "QH"], "9H")),
            "seat 3 is dealt 1 card, but needs 5",
        ),
        (lambda: new_hand(Deal(HOLDINGS, "9H", "JS")), "the kitty lacks TD JC"),
        (lambda: new_hand(Deal(HOLDINGS, "9H", "JS TD JC"), rules=BRITISH), "the kitty lacks JK"),
        (
            lambda: new_hand(
                Deal(deal_cards(deck(), rules=BID_EUCHRE).holdings, "7H"), rules=BID_EUCHRE
            ),
            "Bid Euchre has no up-card",
        ),
        (lambda: deal_cards(deck()[1:]), "24 cards, not 23"),
        (lambda: deal_cards(deck(), packets=[3, 2]), "give 3 cards to seat 1"),
        (lambda: deal_cards(deck(), packets=[0]), "a packet must be from 1 to 5"),
    ],
)
def test_a_bad_deal_names_the_cause(build, words):
    with pytest.raises(InvalidDeal, match=words):
        build()


@pytest.mark.parametrize(
    ("build", "error", "words"),
    [
        (HandState, TypeError, "new_hand"),
        (lambda: new_hand(Deal(HOLDINGS, "9H"), seed=1), TypeError, "a deal or a seed, not both"),
        (lambda: new_hand(7), TypeError, "deal must be"),
        (lambda: new_hand(seed=7.0), TypeError, "seed must be an int"),
        (lambda: new_hand(seed="0x7"), EuchreError, "'0x7' is not a seed"),
        (lambda: new_hand(seed="7" * 10**6), EuchreError, "up to 1,000 digits"),
        (lambda: new_hand(seed=1, rules="STANDARD"), TypeError, "rules must be"),
        (lambda: new_hand(seed=1, dealer=True), TypeError, "dealer must be an int"),
        (lambda: new_hand(seed=1, dealer=4), EuchreError, "dealer must be from 0 to 3, not 4"),
        (lambda: new_hand(seed=1, dealer=-1), EuchreError, "dealer must be from 0 to 3"),
        (lambda: shuffle(1, number=-1), EuchreError, "number must be at least 0"),
        (lambda: cut(deck(), 25), EuchreError, "from 0 to 24"),
        (lambda: Deal(set(HOLDINGS)), TypeError, "holdings must be"),
        (lambda: Deal("JH JD"), TypeError, "holdings must be"),
    ],
)
def test_bad_arguments(build, error, words):
    with pytest.raises(error, match=words):
        build()


def test_the_repr_of_a_deal_leaves_out_what_was_not_given():
    assert repr(Deal(["JH", "AS"])) == "Deal(['JH', 'AS'])"
    assert repr(Deal(["JH", "AS"], "9H", "9C")) == "Deal(['JH', 'AS'], upcard='9H', kitty='9C')"


@pytest.mark.parametrize("rules", [euchre.STANDARD, euchre.DOUBLE_DECK])
def test_hands_are_equal_only_with_the_same_cards_and_pickle_as_themselves(rules):
    one, other = (euchre.new_hand(seed=seed, rules=rules) for seed in (1, 2))
    assert one != other
    assert pickle.dumps(one) == pickle.dumps(euchre.new_hand(one.deal, rules=rules))
    assert pickle.loads(pickle.dumps(one)) == one


def test_with_no_seed_every_deal_is_new():
    game = euchre.next_hand(euchre.new_game())
    again = [euchre.next_hand(euchre.undo(game)).hand for _ in range(20)]
    assert len({hand.deal for hand in (game.hand, *again, new_hand(), new_hand())}) == 23


@pytest.mark.parametrize("seed", [7, -7, 2**128 - 1])
def test_a_seed_may_be_its_decimal_text(seed):
    seen = euchre.view(new_hand(seed=1), 1)
    uses = [
        shuffle,
        lambda seed: new_hand(seed=seed),
        lambda seed: euchre.next_hand(euchre.new_game(), seed=seed),
        lambda seed: analysis.sample(seen, seed),
        lambda seed: (bots.RandomBot(seed), bots.SearchBot(seed)),
        lambda seed: bots.evaluate(seen, samples=2, seed=seed),
        lambda seed: bots.duel(bots.RandomBot(), bots.RandomBot(1), deals=2, seed=seed),
        lambda seed: tournament.schedule(9, 2, seed=seed),
    ]
    assert [use(f"{seed}\n") for use in uses] == [use(seed) for use in uses]


def test_a_small_deal_may_have_twins_if_it_has_no_low_card_and_no_upcard():
    assert euchre.Deal(["JS JS", "QS QS"], upcard=None).holdings[0] == ("JS", "JS")
    with pytest.raises(euchre.InvalidDeal, match="JS"):
        euchre.Deal(["JS JS", "QS 9S"], upcard=None)
