"""What a hand is worth. Each function returns the makers' points, then the defenders'."""

from ._actions import MOST_TRICKS
from ._arguments import instance, within
from ._contract import Contract, makers
from ._errors import EuchreError
from ._rules import STANDARD, Auction, Rules, has_partners

MAJORITY = 3
MARCH = 5


def tricks_needed(alone: bool, rules: Rules) -> int:
    """The makers' target in a turn-up game."""
    return MARCH if alone and rules.alone_must_take_five else MAJORITY


def score_hand(
    tricks: int, *, alone: bool = False, lone_defender: bool = False, rules: Rules = STANDARD
) -> tuple[int, int]:
    """The points ``(makers, defenders)`` when the makers take ``tricks`` in a turn-up game.

    >>> score_hand(3), score_hand(5, alone=True), score_hand(2)
    ((1, 0), (4, 0), (0, 2))
    """
    tricks = within(tricks, "tricks", 0, MARCH)
    instance(alone, bool, "alone")
    instance(lone_defender, bool, "lone_defender")
    if instance(rules, Rules, "rules").auction:
        raise EuchreError("Bid Euchre is scored by its bid: read a finished hand's points")
    if (alone or lone_defender) and not has_partners(rules):
        raise EuchreError("without partners nobody goes alone")

    scoring = rules.scoring
    if tricks == MARCH:
        return scoring.lone_march if alone else scoring.march, 0
    if tricks >= tricks_needed(alone, rules):
        return scoring.made, 0
    penalties = [
        scoring.euchre,
        scoring.lone_euchre if alone else None,
        scoring.lone_defender if lone_defender and MARCH - tricks >= MAJORITY else None,
        scoring.shutout if tricks == 0 else None,
    ]
    return 0, max(points for points in penalties if points is not None)


def _score_bid(tricks: int, contract: Contract, auction: Auction) -> tuple[int, int]:
    if contract.moon:
        reward = penalty = auction.moon_points
    else:
        reward = tricks
        penalty = contract.target if auction.set_points is None else auction.set_points
    return reward if tricks >= contract.target else -penalty, MOST_TRICKS - tricks


def score_contract(tricks: int, contract: Contract, rules: Rules) -> tuple[int, int]:
    """The points when a contract is played out and the makers take ``tricks``."""
    if rules.auction:
        return _score_bid(tricks, contract, rules.auction)
    lone_defender = contract.lone_defender is not None
    return score_hand(tricks, alone=contract.alone, lone_defender=lone_defender, rules=rules)


def score_renege(offender: int, contract: Contract, rules: Rules) -> tuple[int, int]:
    by_makers = offender in makers(contract, rules)
    if rules.auction:
        return _score_bid(0 if by_makers else MOST_TRICKS, contract, rules.auction)
    wronged_alone = contract.lone_defender is not None if by_makers else contract.alone
    penalty = rules.scoring.renege
    if wronged_alone and rules.scoring.lone_renege is not None:
        penalty = rules.scoring.lone_renege
    return (0, penalty) if by_makers else (penalty, 0)
