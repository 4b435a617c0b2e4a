"""Seeded numbers that are the same in plain Python and compiled."""

from .compiling import Bytes, compilable, ones, wrapped


@compilable
def scrambled(number: int) -> int:
    """As SplitMix64 does it, so that near numbers give unrelated states."""
    state = number * 0x1E3779B97F4A7C15
    state = (state ^ state >> 30 & 0x3FFFFFFFF) * -0x40A7B892E31B1A47
    state = (state ^ state >> 27 & 0x1FFFFFFFFF) * -0x6B2FB644ECCEEE15
    return wrapped(state ^ state >> 31 & 0x1FFFFFFFF)


@compilable
def advanced(state: int) -> int:
    return wrapped(state * 6364136223846793005 + 1442695040888963407)


@compilable
def below(count: int, state: int) -> int:
    """A number below a count, from the top bits of a state, which are the good ones."""
    return (state >> 24 & 0xFFFFFFFFFF) * count >> 40


@compilable
def any_card(cards: int, most: int, state: int) -> int:
    """One of at most so many cards. No branch depends on chance."""
    skipped = below(ones(cards), state)
    for place in range(most - 1):
        cards &= cards - (skipped > place)
    return cards & -cards


@compilable
def shuffle(cards: Bytes, pack: Bytes, size: int, state: int) -> None:
    for count in range(size):  # Fisher-Yates, inside out
        state = advanced(state)
        place = below(count + 1, state)
        cards[count] = cards[place]
        cards[place] = pack[count]
