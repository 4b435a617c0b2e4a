"""The options that cannot go together."""

from collections.abc import Collection, Mapping
from typing import Any

from .._base.errors import InvalidRules
from .._base.wording import listed

_NO_TRUMPS = ("no_trump", "low_no_trump")
_END_THE_GAME = ("target_score", "win_by", "hands_per_game")
# An auction refuses every option that is not named here, a new one included.
_FIT_AN_AUCTION = ("auction", "stick_the_dealer", *_NO_TRUMPS, *_END_THE_GAME)
_NEED_PARTNERS = (
    "canadian_loner",
    "defend_alone",
    "partners_best",
    "alone_must_take_five",
    "loner_lead",
)


def refuse_clashes(changed: Mapping[str, Any]) -> None:
    """Check the options that differ from their defaults."""

    def refuse(option: str, others: Collection[str], why: str) -> None:
        if clashes := [name for name in changed if name in others]:
            raise InvalidRules(f"{option} clashes with {listed(clashes, 'and')}: {why}")

    if "auction" in changed:
        others = changed.keys() - _FIT_AN_AUCTION
        refuse("auction", others, "Bid Euchre has its own deal, bidding and scoring")
    if "joker" in changed:
        refuse("joker", _NO_TRUMPS, "the joker is always a trump")
    if players := changed.get("players"):
        refuse(f"players={players}", _NEED_PARTNERS, "without partners nobody goes alone")
