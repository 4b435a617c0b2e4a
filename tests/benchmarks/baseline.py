"""The simple player that the bots are measured against."""

from euchre import (
    Call,
    CallPartner,
    Discard,
    OrderUp,
    Pass,
    Phase,
    deck,
    effective_suit,
    legal_actions,
    sort_cards,
)


def baseline(view):
    """Makes its longest suit with three or more, discards its lowest card, plays its highest.

    For a partner it calls the highest card that it may.
    """
    legal = legal_actions(view)
    if view.phase is Phase.BIDDING:
        offers = {
            action.trump if isinstance(action, Call) else view.upcard.suit: action
            for action in legal
            if isinstance(action, Call | OrderUp) and not action.alone
        }
        lengths = {s: sum(effective_suit(card, s) is s for card in view.holding) for s in offers}
        longest = max(lengths, key=lengths.get)
        return offers[longest] if lengths[longest] >= 3 or Pass() not in legal else Pass()

    trump = view.contract.trump
    cards = deck(view.rules) if isinstance(legal[0], CallPartner) else view.holding
    trumps = sort_cards([c for c in cards if effective_suit(c, trump) is trump], trump)

    def height(action):
        return 100 - trumps.index(action.card) if action.card in trumps else action.card.rank

    return min(legal, key=height) if isinstance(legal[0], Discard) else max(legal, key=height)
