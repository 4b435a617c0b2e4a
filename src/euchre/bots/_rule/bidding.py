"""Rules of thumb for everything before the first lead."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ... import Action, Bid, Call, GoAlone, GoUnder, Moon, OrderUp, Pass, Rank, Redeal, Rules, Suit
from ..._kernel import (
    Bidding,
    Course,
    Decision,
    Form,
    Mask,
    Trump,
    cards_in,
    choices,
    form_of,
    trump_name,
)
from .._advice import Advice
from .exchanging import by_value, discard, give, go_under
from .worth import expected_tricks, suits_in_order, worth_for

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
    theirs = max(scores[side[0]] for side in form_of(rules).sides if seat not in side)

    def wins(score: int, points: int, against: int) -> bool:
        return score + points >= max(rules.target_score, against + rules.win_by)

    needs_no_loner = wins(ours, rules.scoring.march, theirs)
    if wins(theirs, rules.scoring.made, ours):
        return Stakes(-0.2, needs_no_loner, ", and any make would win them the game")
    if wins(theirs, rules.scoring.euchre, ours):
        return Stakes(0.15, needs_no_loner, ", and a euchre would lose the game")
    return Stakes(0.0, needs_no_loner)


def before_play(course: Course, holding: Mask, stakes: Stakes) -> Advice:
    """What to do at any stage but trick play. A blind dealer's holding is never looked at."""
    if course.stage.is_blind:
        return Advice(choices(course, 0)[0], "you cannot see your cards, so any suit will do")
    if course.stage.decision is Decision.DISCARD:
        return discard(course, holding)
    if course.stage.decision is Decision.GIVE:
        return give(course, holding)
    if course.stage.decision in (Decision.GO_ALONE, Decision.DEFEND_ALONE):
        return _alone_or_not(course, holding, stakes)
    if course.stage.decision is Decision.BID:
        return _bid(course, holding)

    legal = choices(course, holding)
    if isinstance(legal[-1], Redeal | GoUnder):
        if Redeal() in legal:
            return Advice(Redeal(), "with nothing above a ten, almost any other deal is better")
        if advice := go_under(course, holding, trump_of(OrderUp(), course)):
            return advice
    return _make_trump(course, holding, legal, stakes)


def outlook(course: Course, holding: Mask, trump: Trump, alone: bool = False) -> float:
    """The tricks that the seat to act expects for its side, if it makes this trump."""
    (form, dealer, _), upcard = course.stage.setting, course.upcard
    live, seat, worth = form.deck, course.stage.seat, worth_for(form.rules, alone)
    has_lead = bool(form.rules.auction) or seat == form.left_of(dealer)
    if upcard and course.stage.shows_upcard:
        if seat == dealer:
            holding |= upcard
            holding ^= by_value(holding, trump, live)[0][-1]
        elif dealer not in form.side_of(seat):
            return expected_tricks(holding, trump, live, worth, rival_takes=upcard)
        elif not alone:
            return expected_tricks(holding, trump, live, worth, ally_takes=upcard)
    if upcard and not course.stage.contract:
        live &= ~upcard | holding  # it is turned down, or its dealer sits out
    return expected_tricks(holding, trump, live, worth, has_lead=has_lead)


def trump_of(action: OrderUp | Call, course: Course) -> Trump:
    if isinstance(action, Call):
        return action.trump
    assert course.stage.setting.turned
    return course.stage.setting.turned


def _offers(course: Course, legal: tuple[Action, ...]) -> Iterable[Trump]:
    return dict.fromkeys(trump_of(a, course) for a in legal if isinstance(a, (Call, OrderUp)))


def best_trump(
    course: Course, holding: Mask, legal: tuple[Action, ...]
) -> tuple[float, Trump | None]:
    """The most tricks that any trump on offer promises, and that trump."""
    return max(
        ((outlook(course, holding, trump), trump) for trump in _offers(course, legal)),
        key=lambda offer: offer[0],
        default=(0.0, None),
    )


def tricks_to_make(course: Course) -> float:
    form, dealer, _ = course.stage.setting
    if not course.stage.shows_upcard:
        return TO_CALL
    if course.stage.seat == dealer:
        return TO_ORDER["dealer"]
    return TO_ORDER["partner" if dealer in form.side_of(course.stage.seat) else "opponent"]


def _make_trump(course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Advice:
    tricks, trump = best_trump(course, holding, legal)
    if trump is None:
        return Advice(Pass(), "you hold no suit that you may make trump")
    (partnered, alone), name = _ways_to_make(trump, course.stage.shows_upcard), trump_name(trump)

    if alone in legal:
        solo = outlook(course, holding, trump, alone=True)
        if partnered not in legal and solo >= TO_GO_ALONE - 0.7:
            return Advice(
                alone, f"you may order only alone, and expect {min(solo, 5):.1f} tricks even so"
            )
        if _should_go_alone(course, solo, stakes) and not _gives_away_top_trump(course):
            return Advice(
                alone, f"you expect {min(solo, 5):.1f} tricks in {name} by yourself: try for all"
            )
    if partnered not in legal:
        return Advice(Pass(), "you may order only alone, and are not strong enough for that")

    expected = _expecting(tricks, trump, course)
    if tricks >= tricks_to_make(course) + stakes.caution and not course.stage.rules.auction:
        return Advice(partnered, expected + stakes.note * (stakes.caution < 0))
    if Pass() not in legal:
        return Advice(partnered, f"you must name trump, and {expected}")
    for offer in _offers(course, legal):
        if _has_three_good_trumps(course, holding, offer):
            why = f"three good trumps in {trump_name(offer)} are too many to pass"
            return Advice(_ways_to_make(offer, course.stage.shows_upcard)[0], why)
    too_few = f"your side can expect only {tricks:.1f} tricks in {name}"
    return Advice(Pass(), too_few + stakes.note * (stakes.caution > 0))


def _expecting(tricks: float, trump: Trump, course: Course) -> str:
    tricks = min(tricks, course.stage.form.tricks)
    return f"your side can expect {tricks:.1f} tricks in {trump_name(trump)}"


def _ways_to_make(trump: Trump, by_ordering: bool) -> tuple[Action, Action]:
    return (OrderUp(), OrderUp(True)) if by_ordering else (Call(trump), Call(trump, True))


def _should_go_alone(course: Course, tricks: float, stakes: Stakes) -> bool:
    rules = course.stage.rules
    needed = TO_GO_ALONE + 0.9 * rules.alone_must_take_five - 0.4 * rules.partners_best
    pays = rules.scoring.lone_march > rules.scoring.march
    return tricks >= needed and pays and not stakes.needs_no_loner


def _gives_away_top_trump(course: Course) -> bool:
    """Whether an order hands the other side's dealer a card that stops a march for certain."""
    (form, dealer, _), upcard = course.stage.setting, course.upcard
    if not (upcard and course.stage.shows_upcard) or dealer in form.side_of(course.stage.seat):
        return False
    return cards_in(upcard)[0].rank in (None, Rank.JACK)


def _has_three_good_trumps(course: Course, holding: Mask, trump: Trump) -> bool:
    if not isinstance(trump, Suit):
        return False
    (form, dealer, _), upcard = course.stage.setting, course.upcard
    if upcard and course.stage.shows_upcard and course.stage.seat == dealer:
        holding |= upcard
    trumps, order = suits_in_order(trump, form.deck)[trump]
    return (holding & trumps).bit_count() >= 3 and (holding & sum(order[:4])).bit_count() >= 2


def _alone_or_not(course: Course, holding: Mask, stakes: Stakes) -> Advice:
    assert course.stage.contract
    tricks = outlook(course, holding, course.stage.contract.trump, alone=True)
    if course.stage.seat == course.stage.contract.maker:
        goes = _should_go_alone(course, tricks, stakes)
    else:
        scoring = course.stage.rules.scoring
        goes = tricks >= TO_DEFEND_ALONE and (scoring.lone_defender or 0) > scoring.euchre
    if goes:
        return Advice(GoAlone(), f"you expect {min(tricks, 5):.1f} tricks by yourself")
    return Advice(Pass(), "going alone is not worth losing your partner's help")


@lru_cache(maxsize=64)  # a search asks about the same few holdings many times
def _best_for_auction(holding: Mask, form: Form) -> tuple[float, Trump]:
    live, worth = form.deck, worth_for(form.rules, alone=False)
    tricks = {t: expected_tricks(holding, t, live, worth, has_lead=True) for t in form.trumps}
    return max(tricks.values()), max(tricks, key=tricks.__getitem__)


def _bid(course: Course, holding: Mask) -> Advice:
    stage = course.stage
    assert isinstance(stage, Bidding)
    form, dealer, _ = stage.setting
    tricks, trump = _best_for_auction(holding, form)
    expected = _expecting(tricks, trump, course)
    if tricks >= TO_SHOOT_THE_MOON:
        return Advice(Moon(), f"{expected}: shoot the moon")

    legal = choices(course, holding)
    bids = [action for action in legal if isinstance(action, Bid)]
    margin = BID_MARGIN + (stage.bidder in form.partners_of(course.stage.seat))
    if safe := [bid for bid in bids if bid.tricks <= tricks - margin]:
        # A higher bid scores no more, but may shut out those still to speak.
        is_last = course.stage.seat == dealer and not stage.auction.repeat
        return Advice(safe[0] if is_last else safe[-1], expected)
    if Pass() not in legal:
        return Advice(bids[0], "you are stuck, so bid the least that you may")
    return Advice(Pass(), f"{expected}, which is too few to bid on")
