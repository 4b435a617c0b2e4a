"""A table's whole game, for somebody who has never played."""

from __future__ import annotations

import attrs

from .. import Contract, Rank, Rules, Suit
from .._base.arguments import instance
from .._base.wording import counted
from .._house.asking import description
from .._rules.form import Form, form_of
from .._stages.contract import seated, tricks_needed
from . import _describing as told
from ._english import alone, capital, number, sentences, so_many
from ._stakes import Paymaster, in_words


def how_to_play(rules: Rules) -> tuple[str, ...]:
    """Teach a table's game to a newcomer. Unlike `describe`, it takes nothing as known.

    :param rules: The table's rules.
    :returns: Short paragraphs on the table, a trick, making trump, the points and the game's end.

    >>> print(how_to_play(STANDARD)[-1])
    The deal passes to the left after each hand. The game is to 10 points.
    """
    form = form_of(instance(rules, Rules, "rules"))
    paragraphs = [
        _table(rules, form),
        _tricks(rules, form),
        _making_trump(rules, form),
        _points(rules, form),
        sentences("The deal passes to the left after each hand.", *told.ending(rules, True)),
        sentences(*map(description, rules.house)),
    ]
    return tuple(filter(None, paragraphs))


def _table(rules: Rules, form: Form) -> str:
    partners = "Partners share a score, and do not sit side by side."
    dealt = f"In each hand, everybody is dealt {so_many(form.tricks, 'card')}."
    return sentences(*told.table(rules, True), partners * form.has_partners, dealt)


def _tricks(rules: Rules, form: Form) -> str:
    lowest = Rank(rules.lowest_rank).name.lower()
    return sentences(
        "A hand is played in tricks. One player leads a card, and each of the others adds one, "
        "going to the left. You must follow the suit that was led if you can, and otherwise you "
        "may play any card. One suit is trump. The highest trump wins the trick, or else the "
        "highest card of the suit led, and its player leads next.",
        f"Cards rank from the ace down to the {lowest}, except in trump. There the jack, or right "
        "bower, is above the ace. So is the other jack of that color, the left bower, which "
        "counts as a trump and not as its own suit.",
        "With no trump there are no bowers." * (rules.no_trump or rules.low_no_trump),
    )


def _making_trump(rules: Rules, form: Form) -> str:
    extras = told.options(rules)
    if rules.auction:
        opening = (
            "Trump is settled by bidding, from the dealer's left. A bid is the number of tricks "
            "that you promise to win, and each must be higher than the last. The highest bidder "
            "is the maker."
        )
        thrown_in = "If everybody passes, the hand is thrown in." * (not rules.stick_the_dealer)
        return sentences(opening, *told.bidding(rules.auction, rules), thrown_in, *extras)
    is_thrown_in = not (rules.stick_the_dealer or form.trump_if_all_pass)
    lone = f"The maker may go {alone(rules)}, for a bigger prize"
    lone += ", and the rest of that side then sits out." if form.has_partners else "."
    return sentences(
        "After the deal one card is turned up. From the dealer's left, each player may order it "
        "up, which makes its suit trump, or pass. If it is ordered, the dealer takes it and "
        "discards a card. If all pass, each in turn may name another suit, or pass again.",
        "If all pass again, the hand is thrown in." * is_thrown_in,
        "Whoever chooses trump is the maker. The player on the dealer's left leads first.",
        lone * form.offers_alone,
        *told.turn_up(rules),
        *(told.staying(rules.buck, rules) if rules.buck else ()),
        *extras,
    )


def _points(rules: Rules, form: Form) -> str:
    if form.scores_tricks:
        return sentences(*told.trick_points(rules))
    counts = range(form.tricks + 1)
    contract = Contract(0, Suit.SPADES, form.tricks // 2 + 1)
    partnered = attrs.evolve(contract, partner=1 if form.calls_partner else None)
    usual = Paymaster(form).payoffs(partnered, 0, counts)
    parts = [f"The points go by the tricks that the makers take. {capital(in_words(usual, form))}"]
    if form.offers_alone:
        lone_contract = attrs.evolve(contract, alone=True, target=tricks_needed(True, rules))
        lone = Paymaster(form).payoffs(seated(lone_contract, form), 0, counts)
        if extra := [payoff for payoff in lone if payoff not in usual]:
            parts.append(f"{capital(alone(rules))}, {in_words(extra, form)}")
    parts.append(f"Makers who fall short are euchred, and all {number(form.tricks)} is a march.")
    scoring = rules.scoring
    if rules.defend_alone != "never" and (scoring.lone_defender or 0) > scoring.euchre:
        prize = counted(scoring.lone_defender or 0, "point")
        parts.append(f"A lone defender who takes three tricks wins at least {prize}.")
    return sentences(*parts)
