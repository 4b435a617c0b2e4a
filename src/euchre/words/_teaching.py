"""A table's whole game, for somebody who has never played."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from .. import Rank, Rules
from .._base.arguments import instance
from .._course.scoring import score_turn_up
from .._rules.form import Form, form_of
from .._stages.contract import tricks_needed
from . import _describing as describing
from ._english import alone, cards, points, sentences, tricks_between


def how_to_play(rules: Rules) -> tuple[str, ...]:
    """Teach a table's game to a newcomer. Unlike `describe`, it takes nothing as known.

    :param rules: The table's rules.
    :returns: Short paragraphs on the table, a trick, making trump, the points and the game's end.

    >>> print(how_to_play(STANDARD)[-1])
    The deal passes to the left after each hand. The game is to 10 points.
    """
    form = form_of(instance(rules, Rules, "rules"))
    paragraphs = [
        _table(form),
        _tricks(form),
        _auction(form) if rules.auction else _turn_up(form),
        describing.trick_points(rules) if form.scores_tricks else _points(form),
        ["The deal passes to the left after each hand.", *describing.ending(rules, in_full=True)],
        describing.house_rules(rules),
    ]
    texts = [sentences(*paragraph) for paragraph in paragraphs]
    return tuple(filter(None, texts))


def _table(form: Form) -> Iterator[str]:
    yield from describing.table(form.rules, in_full=True)
    if form.has_partners:
        yield "Partners share a score, and do not sit side by side."
    yield f"In each hand, everybody is dealt {cards(form.tricks)}."


def _tricks(form: Form) -> Iterator[str]:
    rules = form.rules
    lowest = Rank(rules.lowest_rank).name.lower()
    yield "A hand is played in tricks."
    yield "One player leads a card, and each of the others adds one, going to the left."
    yield "You must follow the suit that was led if you can, and otherwise you may play any card."
    yield "One suit is trump."
    yield "The highest trump wins the trick, or else the highest card of the suit led."
    yield "Whoever wins a trick leads to the next."
    yield f"Cards rank from the ace down to the {lowest}, except in trump."
    yield "There the jack, or right bower, is best, and the other jack of that color is next."
    yield "That one is the left bower, and it counts as a trump and not as its own suit."
    if rules.no_trump or rules.low_no_trump:
        yield "With no trump there are no bowers."


def _auction(form: Form) -> Iterator[str]:
    rules = form.rules
    assert rules.auction
    yield "Trump is settled by bidding, from the dealer's left."
    yield "A bid is the number of tricks that you promise to win, and must be higher than the last."
    yield "The highest bidder is the maker."
    yield from describing.bidding(rules.auction, rules)
    if not rules.stick_the_dealer:
        yield "If everybody passes, the hand is thrown in."
    yield from describing.options(rules)


def _turn_up(form: Form) -> Iterator[str]:
    rules = form.rules
    yield "After the deal one card is turned up."
    yield "From the dealer's left, each player may pass, or order it up to make its suit trump."
    yield "If it is ordered, the dealer takes it and discards a card."
    yield "If all pass, each in turn may name another suit, or pass again."
    if not (rules.stick_the_dealer or form.trump_if_all_pass):
        yield "If all pass again, the hand is thrown in."
    yield "Whoever chooses trump is the maker."
    yield "The player on the dealer's left leads first."
    if form.offers_alone and form.has_partners and not form.has_dummy:
        yield "The maker may go alone for a bigger prize, and the rest of that side then sits out."
    elif form.calls_partner:
        yield "The maker may go alone for a bigger prize."
    yield from describing.turn_up(rules)
    if rules.buck:
        yield from describing.staying(rules.buck, rules)
    yield from describing.options(rules)


def _points(form: Form) -> Iterator[str]:
    rules = form.rules
    yield "The points go by the tricks that the makers take."
    usual = _results(form, is_alone=False)
    for count, to_makers, to_defenders in usual:
        if to_defenders:
            yield f"With {count} they are euchred, and the defenders win {points(to_defenders)}."
        else:
            yield f"With {count} they win {points(to_makers)}."
    lone = _results(form, is_alone=True) if form.offers_alone else []
    how = alone(rules)
    for count, to_makers, to_defenders in [each for each in lone if each not in usual]:
        if to_defenders:
            yield f"With {count} {how}, a maker gives the defenders {points(to_defenders)}."
        else:
            yield f"With {count} {how}, a maker wins {points(to_makers)}."
    yield "Taking every trick is called a march."
    prize = rules.scoring.lone_defender or 0
    if rules.defend_alone != "never" and prize > rules.scoring.euchre:
        yield f"A lone defender who takes three tricks wins at least {points(prize)}."


def _results(form: Form, is_alone: bool) -> list[tuple[str, int, int]]:
    """Some counts of tricks in words, with what they pay the makers and the defenders."""
    target = tricks_needed(is_alone, form.rules)

    def paid(won: int) -> tuple[int, int]:
        return score_turn_up(won, target, is_alone, False, form.rules.scoring)

    results = []
    for payment, run in groupby(range(form.tricks + 1), paid):
        counts = list(run)
        results.append((tricks_between(counts[0], counts[-1], form.tricks), *payment))
    return results
