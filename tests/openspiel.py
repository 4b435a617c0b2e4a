"""Translation to and from OpenSpiel's Euchre, an independent implementation."""

from euchre import Call, Card, Discard, GoAlone, OrderUp, Pass, Play, Rules

RULES = Rules(stick_the_dealer=True, discard_upcard=False)
CARDS = [Card.parse(rank + suit) for rank in "9TJQKA" for suit in "CDHS"]
PASS, ALONE, PARTNER = 24, 29, 30


def suit_number(suit):
    return 25 + "CDHS".index(suit)


def dealt_like(game, hand):
    """OpenSpiel's state for the same deal. It deals singly, starting with the dealer."""
    state = game.new_initial_state()
    state.apply_action(hand.dealer)
    holdings = hand.deal.holdings
    for place in range(20):
        state.apply_action(CARDS.index(holdings[(hand.dealer + place) % 4][place // 4]))
    state.apply_action(CARDS.index(hand.upcard))
    return state


def number_of(action, hand):
    """OpenSpiel's number for an action. It asks the maker about going alone separately."""
    match action:
        case Pass():
            return PARTNER if hand.contract else PASS
        case GoAlone():
            return ALONE
        case OrderUp():
            return suit_number(hand.upcard.suit)
        case Call(trump):
            return suit_number(trump)
        case Play(card) | Discard(card):
            return CARDS.index(card)
    raise ValueError(action)
