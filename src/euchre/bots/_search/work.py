"""How much a search has done, so that it answers in time at any table.

It counts work and not time, so that every machine makes the same choice, with numba or without.
A unit is about a microsecond of plain Python.
"""

ALLOWANCE = 350_000  # for a call with the default number of samples

TO_PLAY_A_CARD = 14
TO_SOLVE_A_CARD = 3
TO_SET_UP_PLAY = 250
TO_DEAL_A_CARD = 2
TO_MOVE = 12
TO_ASK_THE_HOUSE = 40  # more for each move, under house rules
TO_WEIGH_A_HOLDING = 12  # for each card in it


class Work:
    def __init__(self, allowance: float) -> None:
        self.left = allowance
