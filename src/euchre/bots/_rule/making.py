"""Rules of thumb for making trump, going alone and staying in."""

from collections.abc import Iterable
from typing import Any

from ... import (
    Action,
    Call,
    Contract,
    Drop,
    GoAlone,
    Moon,
    OrderUp,
    Pass,
    Rank,
    Stay,
    Suit,
    Trump,
)
from ..._kernel import (
    Course,
    Form,
    Mask,
    Naming,
    Result,
    cards_in,
    moon_is_alone,
    result_of_makers_tricks,
    result_of_tricks,
    trump_name,
)
from .._advice import Advice
from .exchanging import by_value
from .stakes import GameStakes, Stakes
from .tables import STAYING, worth_for
from .worth import Worth, expected_tricks, suits_in_order

# The expected tricks at which each step pays, tuned by duels.
TO_ORDER = {"opponent": 3.15, "partner": 3.25, "dealer": 2.95}
TO_CALL = 2.6
TO_GO_ALONE = 3.45
TO_DEFEND_ALONE = 4.0
DUMMY_HELP = 0.3  # more, if going alone gives up the dummy
TO_MAKE_AT_BUCK = 3.0
TO_STAY = 1.0  # where a set costs very much
TRICKS_A_CHANCE = 2.5  # a tenth more chance of making a contract takes a quarter of a trick


def caution(stakes: Stakes, course: Course, won: Result, lost: Result, *others: Result) -> float:
    """How many more tricks the score asks for before a risk is taken, or how many fewer.

    The risk is either won or lost, and the others are equally likely results of not taking it.
    """
    seat, form = course.stage.seat, course.stage.form

    def break_even(stakes: Stakes) -> float:
        high, low, *rest = stakes.worths([won, lost, *others], seat, form)
        return (sum(rest) / len(rest) - low) / max(high - low, 1e-9)

    # Until the game is at stake, the estimate of the chances is too rough to beat plain points.
    if not any(map(stakes.ends_game, (won, lost, *others))):
        return 0.0
    return max(-0.6, min(0.6, TRICKS_A_CHANCE * (break_even(stakes) - break_even(Stakes()))))


def score_note(caution: float, is_taken: bool) -> str:
    """The part of a reason that tells of the score, if it leans the way of the choice."""
    if is_taken:
        return ", and at this score the risk is worth taking" * (caution < -0.1)
    return ", and at this score it pays to be careful" * (caution > 0.1)


def result_if(course: Course, is_ours: bool, won: int, target: int = 3, **terms: Any) -> Result:
    """The result if the seat to act, or else the next, makes trump and takes so many tricks."""
    seat, form = course.stage.seat, course.stage.form
    contract = Contract(seat if is_ours else form.left_of(seat), Suit.SPADES, target, **terms)
    if not form.scores_apart:
        return result_of_makers_tricks(won, contract, form)
    each = round((form.tricks - won) / (len(form.sides) - 1))
    tricks = [won if s in form.side_of(contract.maker) else each for s in form.seats]
    return result_of_tricks(tricks, contract, form)


def _caution_to_make(course: Course, stakes: Stakes) -> float:
    if course.stage.form.bids or not isinstance(stakes, GameStakes):
        return 0.0
    made, short = result_if(course, True, 3), result_if(course, True, 2)
    theirs = result_if(course, False, 3)
    return caution(stakes, course, made, short, theirs, theirs, result_if(course, False, 2), made)


def worth_of_moon(moon: Moon, form: Form) -> Worth:
    return worth_for(form, moon_is_alone(moon, form), moon.calls)


def outlook(course: Course, holding: Mask, trump: Trump, alone: bool = False) -> float:
    """The tricks that the seat to act expects for its side, if it makes this trump."""
    (form, dealer, _), upcard = course.stage.setting, course.upcard
    live, seat, worth = form.deck, course.stage.seat, worth_for(form, alone)
    if isinstance(course.stage, Naming) and isinstance(course.stage.bid, Moon):
        worth = worth_of_moon(course.stage.bid, form)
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
    return expected_tricks(holding, trump, live, worth, has_lead=would_lead(course))


def would_lead(course: Course) -> bool:
    form, dealer, _ = course.stage.setting
    return form.maker_leads or course.stage.seat == form.left_of(dealer)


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
    if form.offers_drop:
        return TO_MAKE_AT_BUCK
    if not course.stage.shows_upcard:
        return TO_CALL
    if course.stage.seat == dealer:
        return TO_ORDER["dealer"]
    return TO_ORDER["partner" if dealer in form.side_of(course.stage.seat) else "opponent"]


def make_trump(course: Course, holding: Mask, legal: tuple[Action, ...], stakes: Stakes) -> Advice:
    tricks, trump = best_trump(course, holding, legal)
    if trump is None:
        return Advice(Pass(), "there is no suit that you may make trump")
    (partnered, alone), name = _ways_to_make(trump, course.stage.shows_upcard), trump_name(trump)

    if alone in legal:
        solo = outlook(course, holding, trump, alone=True)
        if partnered not in legal and solo >= TO_GO_ALONE - 0.7:
            return Advice(
                alone, f"you may order only alone, and expect {min(solo, 5):.1f} tricks even so"
            )
        if _should_go_alone(course, solo, stakes) and not _gives_away_top_trump(course):
            how = _unaided(course)
            return Advice(
                alone,
                f"you expect {min(solo, 5):.1f} tricks in {name} {how}: try for all five",
            )
    if partnered not in legal:
        return Advice(Pass(), "you may order only alone, and are not strong enough for that")

    expected = expecting(tricks, trump, course)
    care = _caution_to_make(course, stakes)
    if tricks >= tricks_to_make(course) + care and course.stage.form.has_upcard:
        return Advice(partnered, expected + score_note(care, is_taken=True))
    if Pass() not in legal:
        return Advice(partnered, f"you must name trump, and {expected}")
    for offer in () if course.stage.form.offers_drop else _offers(course, legal):
        if _has_three_good_trumps(course, holding, offer):
            why = f"three good trumps in {trump_name(offer)} are too many to pass"
            return Advice(_ways_to_make(offer, course.stage.shows_upcard)[0], why)
    too_few = expecting(tricks, trump, course, "only ")
    return Advice(Pass(), too_few + score_note(care, is_taken=False))


def expecting(tricks: float, trump: Trump, course: Course, only: str = "") -> str:
    form = course.stage.form
    who, tricks = "your side" if form.has_partners else "you", max(0, min(tricks, form.tricks))
    widow = f" with the {'dummy' if form.has_upcard else 'widow'}" * bool(form.rules.widow)
    return f"{who} can expect {only}{tricks:.1f} tricks in {trump_name(trump)}{widow}"


def _ways_to_make(trump: Trump, by_ordering: bool) -> tuple[Action, Action]:
    return (OrderUp(), OrderUp(True)) if by_ordering else (Call(trump), Call(trump, True))


def _should_go_alone(course: Course, tricks: float, stakes: Stakes) -> bool:
    rules = course.stage.rules
    needed = TO_GO_ALONE + 0.9 * rules.alone_must_take_five - 0.4 * rules.partners_best
    needed += DUMMY_HELP * bool(rules.widow)
    return tricks >= needed and does_alone_pay(course, stakes)


def does_alone_pay(course: Course, stakes: Stakes) -> bool:
    """Whether a lone march is worth more than another. It is not if either would win the game."""
    marches = [result_if(course, True, 5, alone=alone) for alone in (False, True)]
    partnered, alone = stakes.worths(marches, course.stage.seat, course.stage.form)
    return alone > partnered + 0.1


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


def alone_or_not(course: Course, holding: Mask, stakes: Stakes) -> Advice:
    assert course.stage.contract
    tricks = outlook(course, holding, course.stage.contract.trump, alone=True)
    if course.stage.seat == course.stage.contract.maker:
        goes = _should_go_alone(course, tricks, stakes)
    else:
        scoring = course.stage.rules.scoring
        goes = tricks >= TO_DEFEND_ALONE and (scoring.lone_defender or 0) > scoring.euchre
    if goes:
        return Advice(GoAlone(), f"you expect {min(tricks, 5):.1f} tricks {_unaided(course)}")
    helper = "the dummy's" if course.stage.rules.widow else "your partner's"
    return Advice(Pass(), f"you are not strong enough to do without {helper} help")


def _unaided(course: Course) -> str:
    return "without the dummy" if course.stage.rules.widow else "by yourself"


def stay_or_drop(course: Course, holding: Mask) -> Advice:
    contract, form = course.stage.contract, course.stage.form
    assert contract
    tricks = max(0.0, expected_tricks(holding, contract.trump, form.deck, STAYING))
    cost = form.set_points or 0
    if tricks >= TO_STAY * cost / (cost + 1):
        return Advice(Stay(), f"you can expect {tricks:.1f} tricks, and need only one")
    why = f"you can expect only {tricks:.1f} tricks, and taking none would cost you {cost}"
    return Advice(Drop(), why)
