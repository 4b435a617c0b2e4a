"""Where each fact lies in a table, and in a hand. Seat 0 always deals."""

from .._rules.sizes import MOST_PLAYERS

# A table begins with these. A card's number is its place in the deck.
PLAYERS, TRICKS, FACES, HAS_UPCARD, HAS_TWINS, NAMES_TRUMP, CALLS_PARTNER = range(7)
UNRANKED = 6  # comes after the trumps: until one is made, a card's bit is its number
DECKS = 7  # by trump, every card
BITS = DECKS + UNRANKED + 1  # by trump, 64 places for the bit of each number
NUMBERS = BITS + 64 * (UNRANKED + 1)  # by trump, 64 places for the number of each bit's `length`

# Nodes and edges follow, and each is known by its place. A node is a stage.
KIND, SEAT, DECISION, IS_BLIND, BARS_UPCARD, FIRST_EDGE, END_EDGE, TRUMP, ORDER = range(9)
SPEAKING, PARTING, CALLING, PLAYING, OVER = range(5)  # the kinds
# Its contract, or else the one that leads an auction. The maker is -1 if there is neither.
TERMS, MAKER, TARGET, ALONE, OUT, BID_TRUMP = range(9, 15)
MOON = 15  # 1 for a moon, and one more for each card that it calls for
CALLABLE = 16  # the cards that may be called for a partner
# By seat: a byte for each of its team, what its trick adds to a hand's WON, and the node that
# follows if it plays the called card, which is 0 where no partner is secret.
TEAM, CREDIT, SHOWN, NODE_LENGTH = range(17, 18 + 3 * MOST_PLAYERS, MOST_PLAYERS)

# An edge is an action that its stage has no objection to. From CARDS to SEEN_BY is what it demands.
ACTION, NEXT, CARDS, NONE_OF = range(4)
AT_LEAST = 4  # a count and its cards, twice over
SEEN_BY, TRANSFER_COUNT = 8, 9
TRANSFERS = 10  # a source, a target and a count for each
EDGE_LENGTH = TRANSFERS + 3 * 2
UPCARD, KITTY, DISCARDS = -1, -2, -3  # the sources and targets that are no seat

# A hand. The turn is -1 when it is over. From TURN to WINNER is what `tricks.play` gives.
NODE, TURN, COUNT, LED, BEST, WINNER = range(6)
LEFT = 6  # the tricks, with the one in progress
WON = 7  # a byte for each seat
CALLED = 8  # the card
HELD = 9  # for each seat, the cards that it holds, those that it holds twice, and those laid away

# A deal is the numbers of the up-card, of each seat's cards in turn, and of the kitty from the top.
