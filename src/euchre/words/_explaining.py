"""Why a hand scored what it did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from .. import Card, Concede, Contract, Game, GameView, Give, HandState, Outcome, State, Suit, View
from .._actions.actions import cards_of
from .._cards.card import trump_name
from .._course.history import is_unchosen
from .._course.scoring import usual_points
from .._house.asking import description
from .._rules.form import form_of
from .._stages.contract import MAJORITY, all_dropped, makers_tricks, team_of
from .._states.facts import course_of, moves_of
from ._english import (
    People,
    all_of,
    alone,
    awards,
    bid_in_words,
    cards,
    latest_hand,
    number,
    points,
    sentences,
    the,
    tricks,
)


def explain(hand: State, *, names: Iterable[str] | None = None, you: int | None = None) -> str:
    """Say why a hand scored what it did, or how it stands so far.

    :param hand: A hand or a view. A game gives its latest hand.
    :param names: The players' names by seat.
    :param you: The seat to address as "you".
    :returns: A few sentences, with the rule that gave the score.
    :raises EuchreError: If the names do not fit the table.

    >>> hand = apply(new_hand(seed=1), "order")
    >>> while not hand.is_over:
    ...     hand = apply(hand, legal_actions(hand)[0])
    >>> print(explain(hand, names=["South", "West", "North", "East"], you=0))
    West chose diamonds. West and East took one trick, and needed three.
    Euchred: 2 points to you and North.
    """
    latest = latest_hand(hand)
    people = People(names, you, hand.rules.players)
    if latest is None:
        return "No hand was finished." if hand.step else "No hand has been dealt yet."
    goes_on = why_play_goes_on(hand) if isinstance(hand, Game | GameView) else ""
    if latest.contract is None:
        return sentences(_without_trump(latest, people), goes_on)
    contract = latest.contract
    return sentences(
        _undertaking(latest, contract, people),
        _called_card(latest, contract, people),
        _claim_or_concession(latest, people),
        _makers_tricks(latest, contract, people),
        _gifts(latest, people),
        *_of_the_others(latest, contract, people),
        _renege(latest, people),
        _score(latest, contract, people),
        goes_on,
    )


def _without_trump(hand: HandState | View, people: People) -> str:
    by_house_rule = _by_house_rule(hand, people)
    if hand.outcome is Outcome.THROWN_IN:
        if by_house_rule:
            return sentences("Everybody passed, so the hand is thrown in.", by_house_rule)
        return "Everybody passed, so the hand is thrown in and nobody scores."
    if hand.outcome is Outcome.REDEALT:
        asker = people.subject(hand.history[-1][0])
        told = [f"{asker} asked for a new deal.", by_house_rule or "Nobody scores."]
        if not form_of(hand.rules).house.next_dealer:
            told.append(people.say(hand.dealer, "{who} deals again.", "{who} deal again."))
        return sentences(*told)
    if hand.high_bid:
        seat, bid = hand.high_bid
        one = "{who} has the highest bid: {bid}."
        return people.say(seat, one, "{who} have the highest bid: {bid}.", bid=bid_in_words(bid))
    return "Trump has not been made yet."


def _undertaking(hand: HandState | View, contract: Contract, people: People) -> str:
    trump = trump_name(contract.trump)
    if is_unchosen(course_of(hand)):
        if isinstance(contract.trump, Suit):
            return f"The up-card allowed no bidding, so {trump} are trump."
        return "Everybody passed, so there is no trump."
    who = people.subject(contract.maker)
    if contract.calls and len(form_of(hand.rules).partners_of(contract.maker)) > 1:
        called = cards(contract.calls)
        return f"{who} shot the moon in {trump}, calling for {called} from each partner."
    if contract.calls:
        return f"{who} shot the moon in {trump}, calling for {cards(contract.calls)}."
    if contract.moon and contract.alone:
        return f"{who} shot the moon in {trump}, alone."
    if contract.moon:
        return f"{who} shot the moon in {trump}."
    if hand.high_bid:
        return f"{who} won the bidding and chose {trump}."
    if contract.alone:
        return f"{who} chose {trump}, {alone(hand.rules)}."
    return f"{who} chose {trump}."


def _called_card(hand: HandState | View, contract: Contract, people: People) -> str:
    if not contract.called:
        return ""
    card = the(contract.called)
    if contract.partner is not None:
        return f"The called card was {card}, which {people.named(contract.partner)} held."
    if hand.is_over:
        return f"The called card was {card}, which nobody held, so it scores as a lone hand."
    if isinstance(hand, View) and hand.seat == people.you:
        return secret_partner(hand, people)
    return f"The called card is {card}, and it has not been played."


def secret_partner(hand: View, people: People) -> str:
    """What a seat knows of a called partner who has not been shown."""
    contract = hand.contract
    if not contract or not contract.called or contract.partner is not None:
        return ""
    card = the(contract.called)
    if hand.seat == contract.maker or hand.seat is None:
        if contract.called == hand.upcard and hand.dealer != contract.maker:
            return f"The called card is {card}, which {people.named(hand.dealer)} picked up."
        return f"The called card is {card}, and it has not been played."
    if hand.seat in hand.makers:
        return f"The called card is {card}, which you hold, so you are the maker's partner."
    if contract.called in _laid_by(hand, hand.seat):
        return f"The called card is {card}, which you laid away, so the maker has no partner."
    return f"The called card is {card}, which you do not hold, so you defend."


def _laid_by(hand: View, seat: int) -> list[Card]:
    return [card for mover, action in hand.history if mover == seat for card in cards_of(action)]


def _makers_tricks(hand: HandState | View, contract: Contract, people: People) -> str:
    form = form_of(hand.rules)
    is_secret = contract.called and contract.partner is None and not hand.is_over
    if is_unchosen(course_of(hand)) or is_secret:
        return ""
    if form.offers_drop and all_dropped(contract, form):
        return "Everybody else dropped out, which gives up every trick."
    side = [
        seat for seat in team_of(contract.maker, contract, form) if seat not in contract.sitting_out
    ]
    won = makers_tricks(hand.tricks_won, contract)
    if hand.is_over:
        return _in_the_end(people.subject(*side), won, contract.target, form.tricks)
    say = partial(people.say, side, won=tricks(won), needed=tricks(contract.target))
    if won >= contract.target:
        return say("{who} has {won}, which is enough.", "{who} have {won}, which is enough.")
    if won:
        return say("{who} needs {needed}, and has {won}.", "{who} need {needed}, and have {won}.")
    if hand.tricks:
        return say("{who} needs {needed}, and has none.", "{who} need {needed}, and have none.")
    return say("{who} needs {needed}.", "{who} need {needed}.")


def _in_the_end(who: str, won: int, target: int, in_a_hand: int) -> str:
    if won == in_a_hand:
        return f"{who} took all {tricks(won)}."
    if won == target:
        return f"{who} took {tricks(won)}, which was just enough."
    return f"{who} took {tricks(won)}, and needed {number(target)}."


def _gifts(hand: HandState | View, people: People) -> str:
    """The cards that a lone player was given, until their first trick is over."""
    if not isinstance(hand, View) or hand.seat is None or hand.seat != people.you or hand.tricks:
        return ""
    moves = [move for move in moves_of(hand) if move.seat != hand.seat]
    gifts = [move.action.card for move in moves if isinstance(move.action, Give)]
    return f"You were given {all_of(gifts)}." if gifts else ""


def _of_the_others(hand: HandState | View, contract: Contract, people: People) -> Iterator[str]:
    form = form_of(hand.rules)
    if contract.lone_defender is not None:
        yield f"{people.subject(contract.lone_defender)} chose to defend alone."
    if not (form.scores_tricks and hand.is_over and any(hand.tricks_won)):
        return
    for side in form.sides:  # each scores its own tricks, so each is told
        if form.offers_drop and side[0] in contract.sitting_out:
            yield f"{people.subject(*side)} dropped out."
        elif side != hand.makers or is_unchosen(course_of(hand)):
            yield f"{people.subject(*side)} took {tricks(hand.tricks_won[side[0]])}."


def _claim_or_concession(hand: HandState | View, people: People) -> str:
    if hand.claimed_by is not None:
        return f"{people.subject(hand.claimed_by)} claimed the rest of the tricks."
    if hand.conceded_by is None:
        return ""
    _, concession = hand.history[-1]
    if isinstance(concession, Concede) and concession.to is not None:
        return f"The rest of the tricks were given to {people.named(concession.to)}."
    return f"{people.subject(hand.conceded_by)} conceded the rest of the tricks."


def _renege(hand: HandState | View, people: People) -> str:
    if hand.outcome is Outcome.RENEGED:
        seat, renege = hand.history[-1]
        return f"Then {people.named(seat)} failed to follow suit, with {all_of(cards_of(renege))}."
    return ""


def _score(hand: HandState | View, contract: Contract, people: People) -> str:
    if hand.points is None:
        return ""
    form = form_of(hand.rules)
    if by_house_rule := _by_house_rule(hand, people):
        return by_house_rule
    awarded = awards(hand.points, form.sides, people)
    if hand.outcome is Outcome.RENEGED:
        return f"A renege: {awarded}."
    if form.offers_drop:
        return _score_of_buck(hand.points, form.set_points or 0, awarded)
    if form.scores_tricks:
        return _score_of_an_auction(hand, contract, awarded)
    return _score_with_an_upcard(hand, contract, awarded)


def _score_of_buck(scored: tuple[int, ...], set_points: int, awarded: str) -> str:
    if min(scored) < 0:
        return f"A trick is a point, but falling short loses {points(set_points)}: {awarded}."
    return f"A trick is a point: {awarded}."


def _score_of_an_auction(hand: HandState | View, contract: Contract, awarded: str) -> str:
    form = form_of(hand.rules)
    if hand.outcome is not Outcome.EUCHRED:
        return (
            f"The moon is made: {awarded}." if contract.moon else f"A trick is a point: {awarded}."
        )
    if contract.moon:
        loss = f"the moon's {points(form.moon_stake(contract.calls, contract.raises))}"
    else:
        loss = "their bid" if form.set_points is None else points(form.set_points)
    return f"Euchred, so the makers lose {loss}, and the others score their tricks: {awarded}."


def _score_with_an_upcard(hand: HandState | View, contract: Contract, awarded: str) -> str:
    """The verdict. The scoring pays the largest value that applies, so the amount tells which."""
    scoring = hand.rules.scoring
    paid = max(hand.points or ())
    won = makers_tricks(hand.tricks_won, contract)
    if hand.outcome is Outcome.MARCH:
        return f"A march: {awarded}." if paid == scoring.march else f"A lone march: {awarded}."
    if hand.outcome is Outcome.MADE:
        return f"Made: {awarded}."
    if paid == scoring.euchre:
        return f"Euchred: {awarded}."
    if paid == scoring.lone_defender and contract.lone_defender is not None and won < MAJORITY:
        return f"Euchred by a lone defender: {awarded}."
    if paid == scoring.shutout and not won:
        return f"Euchred without a trick: {awarded}."
    return f"A lone maker is euchred: {awarded}."


def _by_house_rule(hand: HandState | View, people: People) -> str:
    """The points of a finished hand, if they are not the usual ones."""
    if hand.points is None or hand.points == usual_points(course_of(hand)):
        return ""
    form = form_of(hand.rules)
    awarded = f"By a house rule: {awards(hand.points, form.sides, people)}."
    return sentences(awarded, *map(description, form.house.points))


def why_play_goes_on(game: Game | GameView) -> str:
    """When the target has been reached and nobody has won."""
    rules = game.rules
    first, second, *_ = sorted(
        (game.scores[side[0]] for side in form_of(rules).sides), reverse=True
    )
    if not game.needs_deal or rules.hands_per_game is not None or first < rules.target_score:
        return ""
    if first - second >= rules.win_by:
        return "By a house rule, the game is not over yet."
    if rules.win_by > 1:
        return f"Play goes on until somebody is ahead by {points(rules.win_by)}."
    return f"The top score is shared at {points(first)}, so play goes on until somebody is ahead."
