from hypothesis import given
from hypothesis import strategies as st

from euchre import DOUBLE_DECK, deck
from euchre._cards.masks import apart, both_copies, mask_of, tidy

PACK = deck(DOUBLE_DECK)
two_holdings = st.permutations(PACK).map(lambda cards: (cards[:8], cards[8:16]))


@given(two_holdings)
def test_holdings_apart_share_no_bit_and_are_still_the_same_cards(holdings):
    one, other = apart(masks := list(map(mask_of, holdings)))
    assert not one & other
    assert [tidy(one), tidy(other)] == masks


@given(st.lists(st.sampled_from(PACK), unique=True))
def test_both_copies_of_some_cards(cards):
    assert both_copies(mask_of(cards)) == mask_of(cards * 2)
