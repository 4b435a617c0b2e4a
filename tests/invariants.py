"""What must hold of every hand. The property tests and the soak share these."""

from collections import Counter

from euchre import (
    Call,
    Discard,
    GoAlone,
    GoUnder,
    Phase,
    Play,
    Renege,
    deck,
    from_json,
    legal_actions,
    legal_cards,
    to_json,
    trick_winner,
)
from euchre.events import Acted, since

LONGEST_HAND = 200  # in actions; an open auction for sixteen tricks has the most


def widow_taken(hand):
    """How many cards the maker has taken from the kitty, as the rules put it."""
    rules, contract = hand.rules, hand.contract
    if not contract or (contract.alone and not rules.auction) or GoAlone() in legal_actions(hand):
        return 0
    said = [action for _, action in hand.history]
    has_picked_up = hand.upcard and Call not in map(type, said[hand.upcard_suit is None :])
    return 0 if has_picked_up and Discard not in map(type, said) else rules.widow


def cards_are_conserved(hand):
    actions = [action for _, action in hand.history]
    cards = [card for holding in hand.holdings for card in holding]
    cards += [action.card for action in actions if isinstance(action, Play | Renege | Discard)]
    under = [card for action in actions if isinstance(action, GoUnder) for card in action.cards]
    cards += under + list(hand.deal.kitty[len(under) or widow_taken(hand) :])
    if hand.upcard and hand.upcard not in cards:
        cards.append(hand.upcard)
    assert Counter(cards) == Counter(deck(hand.rules))
    assert hand.holding_sizes == tuple(map(len, hand.holdings))


def somebody_can_act_until_the_end(hand):
    actions = legal_actions(hand)
    assert len(set(actions)) == len(actions)
    assert hand.is_over == (not actions) == (hand.turn is None) == (hand.phase is Phase.OVER)
    assert hand.is_over == (hand.points is not None)
    assert hand.is_over or (hand.contract is None) == (hand.phase is Phase.BIDDING)


def play_follows_the_plain_rules(hand):
    """The tuned trick play agrees with the functions that state the rules."""
    contract, trick, tricks = hand.contract, hand.trick, hand.tricks
    for each in filter(None, (*tricks, trick)):
        assert each.winner == each.seats[trick_winner(each.cards, contract.trump)]
        assert not set(each.seats) & set(contract.sitting_out)
    for earlier, later in zip(tricks, filter(None, (*tricks[1:], trick)), strict=False):
        assert later.leader == earlier.winner
    if hand.phase is Phase.PLAYING:
        cards = legal_cards(hand.holdings[hand.turn], trick and trick.cards[0], contract.trump)
        usual = tuple(map(Play, dict.fromkeys(cards)))
        assert set(legal_actions(hand)) <= set(usual)
        assert legal_actions(hand) == usual or hand.rules.house


def check(hand):
    cards_are_conserved(hand)
    somebody_can_act_until_the_end(hand)
    play_follows_the_plain_rules(hand)


def check_view(seen, later):
    """A view, and the same seat's at some later moment."""
    assert from_json(to_json(seen)) == seen
    assert since(later) == since(seen) + since(later, seen.step)
    assert [(e.seat, e.action) for e in since(seen) if isinstance(e, Acted)] == list(seen.history)
