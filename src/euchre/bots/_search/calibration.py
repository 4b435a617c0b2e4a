"""What a solved result is worth to players who cannot see the cards."""

from ... import Contract
from ..._kernel import Form

# Row n is for hands in which the makers take n tricks face up. It gives the percentage in which
# they took 0 to 5 in real play, as measured by `tests/benchmarks/calibrate.py`.
WITH_PARTNER = (
    (47, 36, 15, 2, 0, 0),
    (6, 53, 35, 6, 0, 0),
    (0, 11, 59, 26, 3, 0),
    (0, 1, 15, 65, 17, 1),
    (0, 0, 2, 23, 66, 9),
    (0, 0, 0, 7, 29, 64),
)
WITHOUT_PARTNER = (
    (80, 20, 0, 0, 0, 0),
    (0, 43, 47, 11, 0, 0),
    (0, 6, 61, 29, 4, 0),
    (0, 0, 8, 68, 21, 3),
    (0, 0, 0, 14, 70, 16),
    (0, 0, 0, 0, 2, 98),
)


def in_real_play(
    worths: list[float], contract: Contract, form: Form, won: int, left: int
) -> list[float]:
    """From the worth of each count of the makers' tricks, to that of taking so many face up.

    They have won some already, and so many are left.
    """
    if form.tricks not in (5, 6):  # the tables say nothing of such a hand
        return worths
    rows = WITH_PARTNER if form.has_partners and not contract.alone else WITHOUT_PARTNER
    # The fewer the tricks left, the nearer real play comes to the solver's.
    doubt = max(0, left - 1) / (form.tricks - 1)
    possible = [worths[max(won, min(count, won + left))] for count in range(len(worths))]
    expected = []
    for solved, exact in enumerate(worths):
        extra = max(0, min(solved, len(worths) - len(rows)))  # a sixth trick shifts the table
        row = rows[solved - extra]
        real = sum(share * possible[count + extra] for count, share in enumerate(row)) / sum(row)
        expected.append(exact + doubt * (real - exact))
    return expected
