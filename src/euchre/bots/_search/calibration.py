"""What a solved result is worth to players who cannot see the cards."""

from ... import Contract
from ..._kernel import Form

# Row n is for hands in which the makers take n tricks face up. It gives the percentage in which
# they took 0 to 5 in real play, as measured by `tests/benchmarks/calibrate.py`.
WITH_PARTNER = (
    (9, 36, 45, 10, 0, 0),
    (0, 32, 53, 14, 1, 0),
    (0, 6, 59, 31, 4, 0),
    (0, 1, 17, 62, 18, 1),
    (0, 0, 3, 23, 64, 10),
    (0, 0, 0, 5, 30, 64),
)
WITHOUT_PARTNER = (
    (17, 50, 33, 0, 0, 0),
    (0, 30, 59, 10, 1, 0),
    (0, 2, 55, 35, 8, 1),
    (0, 0, 5, 66, 25, 3),
    (0, 0, 0, 8, 74, 18),
    (0, 0, 0, 0, 8, 91),
)


def in_real_play(worths: list[float], contract: Contract, form: Form, doubt: float) -> list[float]:
    """From the worth of each count of the makers' tricks, to that of taking so many face up.

    ``doubt`` runs from 0, to trust the solved result, to 1 for a whole hand of real play.
    """
    if form.tricks not in (5, 6):  # the tables say nothing of such a hand
        return worths
    rows = WITH_PARTNER if form.has_partners and not contract.alone else WITHOUT_PARTNER
    expected = []
    for solved, exact in enumerate(worths):
        extra = max(0, min(solved, len(worths) - len(rows)))  # a sixth trick shifts the table
        row = rows[solved - extra]
        real = sum(share * worths[won + extra] for won, share in enumerate(row)) / sum(row)
        expected.append(exact + doubt * (real - exact))
    return expected
