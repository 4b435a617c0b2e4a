"""The columns of the arrays that `_tables` writes and `_loops` reads."""

from .._kernel import MOST_PLAYERS

# A node is a stage. Its edges are the actions that it has no objection to.
KIND, SEAT, DECISION, IS_BLIND, FIRST_EDGE, END_EDGE = range(6)
IS_FREE = 6  # every edge is legal, whatever the seat holds
TRUMP, MAKER, TARGET, OUT, TRICK_SIZE = range(7, 12)
LEFT = 12  # by seat, the next that plays
TEAM = LEFT + MOST_PLAYERS  # by seat, what its trick adds to a hand's WON
BARRED = TEAM + MOST_PLAYERS  # by up-card, the cards that may not be laid face down
SPEAKING, PARTING, PLAYING, OVER = range(4)  # the kinds

# An edge. From CARDS up to SEEN_BY is what the seat must hold for it.
ACTION, NEXT, CARDS, NONE_OF = range(4)
AT_LEAST = 4  # a count and its cards, twice over
SEEN_BY, TRANSFER_COUNT = 8, 9
TRANSFERS = 10  # a source, a target and a count for each
EDGE_LENGTH = TRANSFERS + 3 * 2
UPCARD, KITTY, DISCARDS = -1, -2, -3  # the sources and targets that are no seat

# The ranks, by trump and card.
FOLLOWERS, BEATEN_BY, SUIT = range(3)

# A hand in a batch. A card is -1 where there is none, and so is the turn when the hand is over.
NODE, TURN, STEPS, IN_TRICK, LED, BEST, WINNER = range(7)
WON = 7  # a byte for each seat
HELD = 8  # for each seat, the cards that it holds and then those that it holds twice

# A deal is the up-card, each seat's cards in turn, and the kitty from the top. A history has an
# entry for each move: its action, its seat, and a bit for each seat that saw its cards.
SEAT_SHIFT, SEEN_SHIFT = 12, 16

# The sizes of the table, followed by where each part of an observation starts.
PLAYERS, TRICKS, FACES, SPOKEN, HAS_UPCARD = range(5)
(
    AT_HOLDING,
    AT_UPCARD,
    AT_DEALER,
    AT_TURN,
    AT_DECISION,
    AT_TRUMP,
    AT_MAKER,
    AT_TARGET,
    AT_SITTING_OUT,
    AT_SAID,
    AT_WENT_UNDER,
    AT_LAID_BY,
    AT_LAID,
    AT_PLAYED,
    AT_TRICK,
    AT_LED,
    AT_WINNING,
    AT_ORDER,
    AT_TRICKS_WON,
    AT_VOIDS,
) = range(5, 25)
