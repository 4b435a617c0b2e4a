"""Rules of thumb for everything before the first lead."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from .._actions import Action, Bid, Call, GoAlone, GoUnder, Moon, OrderUp, Pass, Redeal
from .._auction import Bidding
from .._cards import Suit, Trump, trump_name
from .._masks import Mask, deck_mask
from .._preparing import AloneOrNot, Discarding, Giving
from .._ranking import is_right_bower
from .._rules import Rules, holding_size
from .._seats import left_of, partner_of, team_of
from .._stage import Stage, trumps_on_offer
from .._turn_up import turned_suit
from ._advice import Advice
from ._exchanging import by_value, discard, give, go_under
from ._worth import expected_tricks, suits_in_order, worth_for

# The expected tricks at which each step pays, tuned by duels.
TO_ORDER = {"opponent": 3.15, "partner": 3.25, "dealer": 2.95}
TO_CALL = 2.6
TO_GO_ALONE = 3.45
TO_DEFEND_ALONE = 4.0
TO_SHOOT_THE_MOON = 5.9
BID_MARGIN = 0.3


class Stakes(NamedTuple):
    """How the score bends the bidding."""

    caution: float = 0.0  # in tricks
    needs_no_loner: bool = False
    note: str = ""


def stakes_at(scores: tuple[int, ...], seat: int, rules: Rules) -> Stakes:
    if rules.hands_per_game or rules.auction:
        return Stakes()
    ours = scores[seat]
    theirs = max(score for other, score in enumerate(scores) if other not in team_of(seat, rules))

    def wins(score: int, points: int, against: int) -> bool:
        return score + points >= max(rules.target_score, against + rules.win_by)

    needs_no_loner = wins(ours, rules.scoring.march, theirs)
    if wins(theirs, rules.scoring.made, ours):
        return Stakes(-0.2, needs_no_loner, ", and any make would win them the game")
    if wins(theirs, rules.scoring.euchre, ours):
        return Stakes(0.15, needs_no_loner, ", and a euchre would lose the game")
    return Stakes(0.0, needs_no_loner)


def before_play(stage: Stage, holding: Mask, stakes: Stakes) -> Advice:
    """What to do at any stage but trick play. A blind dealer's holding is never looked at."""
    if stage.is_blind:
        return Advice(stage.choices(0)[0], "you cannot see your cards, so any suit will do")
    if isinstance(stage, Discarding):
        return discard(stage, holding)
    if isinstance(stage, Giving):
        return give(stage, holding)
    if isinstance(stage, AloneOrNot):
        return _alone_or_not(stage, holding, stakes)
    if isinstance(stage, Bidding):
        return _bid(stage, holding)

    legal = stage.always or stage.choices(holding)
    if isinstance(legal[-1], Redeal | GoUnder):
        if Redeal() in legal:
            return Advice(Redeal(), "with nothing above a ten, almost any other deal is better")
        if advice := go_under(stage, holding, turned_suit(stage.setting)):
            return advice
    return _make_trump(stage, holding, legal, stakes)


def outlook(stage: Stage, holding: Mask, trump: Trump, alone: bool = False) -> float:
    """The tricks that the seat to act expects for its side, if it makes this trump."""
    rules, dealer, upcard = stage.setting
    live, seat, worth = deck_mask(rules), stage.seat, worth_for(rules, alone)
    has_lead = bool(rules.auction) or seat == left_of(dealer, rules)
    if upcard and stage.shows_upcard:
        if seat == dealer:
            holding |= upcard._bit
            holding ^= by_value(holding, trump, live)[0][-1]
        elif dealer not in team_of(seat, rules):
            return expected_tricks(holding, trump, live, worth, rival_takes=upcard._bit)
        elif not alone:
            return expected_tricks(holding, trump, live, worth, ally_takes=upcard._bit)
    if upcard and not stage.contract:
        live &= ~upcard._bit | holding  # it is turned down, or its dealer sits out
    return expected_tricks(holding, trump, live, worth, has_lead=has_lead)


def trump_of(action: OrderUp | Call, stage: Stage) -> Trump:
    return action.trump if isinstance(action, Call) else turned_suit(stage.setting)


def _offers(stage: Stage, legal: tuple[Action, ...]) -> Iterable[Trump]:
    return dict.fromkeys(trump_of(a, stage) for a in legal if isinstance(a, (Call, OrderUp)))


def best_trump(
    stage: Stage, holding: Mask, legal: tuple[Action, ...]
) -> tuple[float, Trump | None]:
    """The most tricks that any trump on offer promises, and that trump."""
    return max(
        ((outlook(stage, holding, trump), trump) for trump in _offers(stage, legal)),
        key=lambda offer: offer[0],
        default=(0.0, None),
    )


def tricks_to_make(stage: Stage) -> float:
    rules, dealer, _ = stage.setting
    if not stage.shows_upcard:
        return TO_CALL
    if stage.seat == dealer:
        return TO_ORDER["dealer"]
    return TO_ORDER["partner" if dealer in team_of(stage.seat, rules) else "opponent"]


def _make_trump(stage: Stage, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Advice:
    tricks, trump = best_trump(stage, holding, legal)
    if trump is None:
        return Advice(Pass(), "you hold no suit that you may make trump")
    (partnered, alone), name = _ways_to_make(trump, stage.shows_upcard), trump_name(trump)

    if alone in legal:
        solo = outlook(stage, holding, trump, alone=True)
        if partnered not in legal and solo >= TO_GO_ALONE - 0.7:
            return Advice(
                alone, f"you may order only alone, and expect {min(solo, 5):.1f} tricks even so"
            )
        if _should_go_alone(stage, solo, stakes) and not _gives_away_top_trump(stage, trump):
            return Advice(
                alone, f"you expect {min(solo, 5):.1f} tricks in {name} by yourself: try for all"
            )
    if partnered not in legal:
        return Advice(Pass(), "you may order only alone, and are not strong enough for that")

    expected = _expecting(tricks, trump, stage)
    if tricks >= tricks_to_make(stage) + stakes.caution and not stage.setting.rules.auction:
        return Advice(partnered, expected + stakes.note * (stakes.caution < 0))
    if Pass() not in legal:
        return Advice(partnered, f"you must name trump, and {expected}")
    for offer in _offers(stage, legal):
        if _has_three_good_trumps(stage, holding, offer):
            why = f"three good trumps in {trump_name(offer)} are too many to pass"
            return Advice(_ways_to_make(offer, stage.shows_upcard)[0], why)
    too_few = f"your side can expect only {tricks:.1f} tricks in {name}"
    return Advice(Pass(), too_few + stakes.note * (stakes.caution > 0))


def _expecting(tricks: float, trump: Trump, stage: Stage) -> str:
    tricks = min(tricks, holding_size(stage.setting.rules))
    return f"your side can expect {tricks:.1f} tricks in {trump_name(trump)}"


@cache
def _ways_to_make(trump: Trump, by_ordering: bool) -> tuple[Action, Action]:
    return (OrderUp(), OrderUp(True)) if by_ordering else (Call(trump), Call(trump, True))


def _should_go_alone(stage: Stage, tricks: float, stakes: Stakes) -> bool:
    rules = stage.setting.rules
    needed = TO_GO_ALONE + 0.9 * rules.alone_must_take_five - 0.4 * rules.partners_best
    pays = rules.scoring.lone_march > rules.scoring.march
    return tricks >= needed and pays and not stakes.needs_no_loner


def _gives_away_top_trump(stage: Stage, trump: Trump) -> bool:
    """Whether an order hands the other side's dealer a card that stops a march for certain."""
    rules, dealer, upcard = stage.setting
    if not (upcard and stage.shows_upcard) or dealer in team_of(stage.seat, rules):
        return False
    return upcard.rank is None or is_right_bower(upcard, trump)


def _has_three_good_trumps(stage: Stage, holding: Mask, trump: Trump) -> bool:
    if not isinstance(trump, Suit):
        return False
    rules, dealer, upcard = stage.setting
    if upcard and stage.shows_upcard and stage.seat == dealer:
        holding |= upcard._bit
    trumps, order = suits_in_order(trump, deck_mask(rules))[trump]
    return (holding & trumps).bit_count() >= 3 and (holding & sum(order[:4])).bit_count() >= 2


def _alone_or_not(stage: Stage, holding: Mask, stakes: Stakes) -> Advice:
    assert stage.contract
    tricks = outlook(stage, holding, stage.contract.trump, alone=True)
    if stage.seat == stage.contract.maker:
        goes = _should_go_alone(stage, tricks, stakes)
    else:
        scoring = stage.setting.rules.scoring
        goes = tricks >= TO_DEFEND_ALONE and (scoring.lone_defender or 0) > scoring.euchre
    if goes:
        return Advice(GoAlone(), f"you expect {min(tricks, 5):.1f} tricks by yourself")
    return Advice(Pass(), "going alone is not worth losing your partner's help")


@lru_cache(maxsize=64)  # a search asks about the same few holdings many times
def _best_for_auction(holding: Mask, rules: Rules) -> tuple[float, Trump]:
    live, worth = deck_mask(rules), worth_for(rules, alone=False)
    tricks = {
        t: expected_tricks(holding, t, live, worth, has_lead=True) for t in trumps_on_offer(rules)
    }
    return max(tricks.values()), max(tricks, key=tricks.__getitem__)


def _bid(stage: Bidding, holding: Mask) -> Advice:
    rules, dealer, _ = stage.setting
    tricks, trump = _best_for_auction(holding, rules)
    expected = _expecting(tricks, trump, stage)
    if tricks >= TO_SHOOT_THE_MOON:
        return Advice(Moon(), f"{expected}: shoot the moon")

    legal = stage.always or stage.choices(holding)
    bids = [action for action in legal if isinstance(action, Bid)]
    margin = BID_MARGIN + (stage.bidder == partner_of(stage.seat))
    if safe := [bid for bid in bids if bid.tricks <= tricks - margin]:
        # A higher bid scores no more, but may shut out those still to speak.
        is_last = stage.seat == dealer and not stage.auction.repeat
        return Advice(safe[0] if is_last else safe[-1], expected)
    if Pass() not in legal:
        return Advice(bids[0], "you are stuck, so bid the least that you may")
    return Advice(Pass(), f"{expected}, which is too few to bid on")
