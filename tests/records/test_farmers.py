"""In a record, a farmer's hand may also trade three cards with the kitty."""

import pytest

from euchre import Deal, Rules, apply, legal_actions, new_hand
from euchre.records import dumps, loads, positions, replay
from tests.records.samples import changed, document, read, replayed


def played(farmer, rest):
    holdings = ["JH JD AH KH QH", farmer, "AS KS QS JS AC", f"KC QC JC AD {rest}"]
    hand = new_hand(Deal(holdings, "9H", "QD TD TH"), rules=Rules(go_under=True))
    hand = apply(hand, "go under 9C 9S 9D", "order")
    while not hand.is_over:
        hand = apply(hand, legal_actions(hand)[0])
    return hand


@pytest.mark.parametrize("is_recorded", [True, False])
def test_the_exchange_is_sound_only_for_a_farmer(is_recorded):
    def found(hand, farmers):
        changes = {} if is_recorded else {"cardExchanges": []}
        return changed(document(hand), go_under=False, farmers=farmers, **changes)

    hand = played("9C 9S 9D TC TS", "KD")
    record = read(found(hand, True))
    assert (replay(record).scores, replay(record).problems) == (hand.points, ())
    assert positions(record, 0)[-1].points == replay(loads(dumps(record))).scores == hand.points
    assert replayed(found(hand, False)).problems
    assert replayed(found(played("9C 9S 9D TC KD", "TS"), True)).problems
