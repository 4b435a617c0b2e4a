"""The words for what a hand pays, which fill the slot of that name in the sentences on stakes."""

from collections.abc import Collection

from ._english import points
from ._prospects import Payoff, Prospect


def result_of(payoff: Payoff) -> str:
    if payoff.ours and payoff.theirs:
        return f"{_of_ours(payoff.ours)} and {_of_theirs(payoff.theirs)}"
    if payoff.ours:
        return _of_ours(payoff.ours)
    if payoff.theirs:
        return _of_theirs(payoff.theirs)
    return "you score nothing" if payoff.theirs is None else "nobody scores"


def _of_ours(score: int) -> str:
    return f"you win {points(score)}" if score > 0 else f"you lose {points(-score)}"


def _of_theirs(score: int) -> str:
    return f"the others win {points(score)}" if score > 0 else f"the others lose {points(-score)}"


def _lead(payoff: Payoff) -> tuple[int, int]:
    """What is gained on the others. Of equal gains, the one with more points is the better."""
    return payoff.ours - (payoff.theirs or 0), payoff.ours


def _with_its_condition(payoff: Payoff, found: Collection[Prospect]) -> str:
    """A result that only a loner or a moon can bring says so, if that may be a partner's."""
    result = result_of(payoff)
    ways = {each.gamble for each in found if each.payoff == payoff}
    gambles = [gamble for gamble in ways if gamble is not None]
    partners = [gamble for gamble in gambles if gamble.is_a_partners]
    if None in ways or not partners or is_settled(found):
        return result
    who = "a partner" if partners == gambles else "one of you"
    if partners[0].is_moon:
        return f"{result} if {who} shoots the moon"
    return f"{result} if {who} plays alone"


def best_of(found: Collection[Prospect]) -> str:
    best = max((each.payoff for each in found), key=_lead)
    return _with_its_condition(best, found)


def worst_of(found: Collection[Prospect]) -> str:
    """Beside the worst on balance, a bigger loss or a bigger gain for the others is told too."""
    payoffs = sorted({each.payoff for each in found}, key=_lead)
    worst = payoffs[0]
    told = [worst]
    most_lost = min(payoffs, key=lambda payoff: payoff.ours)
    if most_lost.ours < min(worst.ours, 0):
        told.append(most_lost)
    most_given = max(payoffs, key=lambda payoff: payoff.theirs or 0)
    if (most_given.theirs or 0) > max(worst.theirs or 0, 0) and most_given not in told:
        told.append(most_given)
    return ", or ".join(_with_its_condition(payoff, found) for payoff in told)


def is_settled(found: Collection[Prospect]) -> bool:
    return len({each.payoff for each in found}) == 1


def best_and_worst(found: Collection[Prospect]) -> str:
    if not is_settled(found):
        return f"At best {best_of(found)}. At worst {worst_of(found)}."
    if all(each.won is None for each in found):
        return f"The hand ends, and {best_of(found)}."
    return f"Whatever happens, {best_of(found)}."
