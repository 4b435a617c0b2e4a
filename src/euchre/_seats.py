"""Who sits where."""

from collections.abc import Container

from ._arguments import within
from ._rules import Rules, has_partners


def as_seat(seat: object, rules: Rules, name: str = "seat") -> int:
    return within(seat, name, 0, rules.players - 1)


def left_of(seat: int, rules: Rules, skipping: Container[int] = ()) -> int:
    """The next seat clockwise that is not being skipped."""
    seat = (seat + 1) % rules.players
    return left_of(seat, rules, skipping) if seat in skipping else seat


def clockwise_after(seat: int, rules: Rules) -> tuple[int, ...]:
    """Every seat, from the left of this one round to itself."""
    return tuple((seat + step + 1) % rules.players for step in range(rules.players))


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def team_of(seat: int, rules: Rules) -> tuple[int, ...]:
    """The seats that share this seat's score."""
    return (seat % 2, seat % 2 + 2) if has_partners(rules) else (seat,)


def teams(rules: Rules) -> tuple[tuple[int, ...], ...]:
    return tuple(dict.fromkeys(team_of(seat, rules) for seat in range(rules.players)))
