"""How a table differs from the standard game."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from .. import STANDARD, Auction, Buck, Rank, Rules
from .._base.arguments import instance
from .._base.wording import counted, listed
from .._cards.card import trump_name
from .._house.asking import description
from .._rules.form import form_of
from ._english import capital, number, so_many

_WHEN_ON = {
    "stick_the_dealer": "If everybody else has passed, the dealer may not make the last pass.",
    "canadian_loner": "The dealer's partner may order up the card only by going alone.",
    "must_hold_trump": "A player must hold a card of a suit to make it trump.",
    "no_trump": "A hand may be played with no trump.",
    "low_no_trump": "A hand may be played with no trump and low cards winning.",
    "go_under": "One player a deal may go under, trading three tens or lower for spare cards.",
    "farmers_hand": "A player with nothing above a ten may ask for a new deal.",
    "ace_no_face": "A player with one ace and nothing else above a ten may ask for a new deal.",
    "partners_best": "A player who goes alone is given a card by their partner, and discards one.",
    "alone_must_take_five": "A maker who goes alone must take all five tricks, or is euchred.",
}
_POINTS = {
    "made": "Makers who take three or four tricks score {}.",
    "march": "Makers who take all five tricks score {}.",
    "lone_march": "A maker who takes all five tricks alone scores {}.",
    "euchre": "Euchring the makers scores {}.",
    "lone_euchre": "Euchring a lone maker scores {}.",
    "lone_defender": "A lone defender who takes three tricks scores {}.",
    "shutout": "Defenders who take every trick score {}.",
    "renege": "Failing to follow suit gives the other side {}.",
    "lone_renege": "Failing to follow suit against a lone player gives that side {}.",
}
_SPECIAL_EUCHRES = "lone_euchre", "lone_defender", "shutout"


def describe(rules: Rules) -> tuple[str, ...]:
    """Tell somebody who knows Euchre how a table differs from the standard game.

    :param rules: The table's rules.
    :returns: A sentence for each house rule, and for each option that can come into play there.

    >>> describe(STANDARD)
    ()
    >>> describe(Rules(lowest_rank=7, target_score=5))
    ('The deck has 32 cards, from the sevens up.', 'The game is to 5 points.')
    """
    instance(rules, Rules, "rules")
    return (
        *table(rules),
        *(_auction(rules.auction, rules) if rules.auction else turn_up(rules)),
        *(staying(rules.buck, rules) if rules.buck else ()),
        *options(rules),
        *(trick_points(rules) if form_of(rules).scores_tricks else _points(rules)),
        *ending(rules),
        *map(description, rules.house),
    )


def options(rules: Rules) -> list[str]:
    return [sentence for option, sentence in _WHEN_ON.items() if getattr(rules, option)]


def table(rules: Rules, in_full: bool = False) -> Iterator[str]:
    form, usual = form_of(rules), form_of(STANDARD)
    players = f"{capital(number(rules.players))} people play"
    if not form.has_partners:
        yield f"{players}, each for themselves."
    elif in_full or form.sides != usual.sides:
        yield f"{players}, in {number(len(form.sides))} sides of {number(len(form.sides[0]))}."
    if in_full or form.deck != usual.deck:
        cards = f"from the {Rank(rules.lowest_rank).name.lower()}s up"
        cards += ", with a joker among them" * rules.joker
        twins = "two of each " * form.has_twins
        yield f"The deck has {form.deck.bit_count()} cards, {twins}{cards}."
    if form.has_twins:
        yield "Of two equal cards in a trick, the first one played is the higher."
    if rules.joker:
        yield "The joker is always the highest trump."
    if rules.joker and form.has_upcard:
        if rules.joker_upcard == "blind":
            yield "A dealer who turns up the joker names trump before looking at their cards."
        else:
            yield f"A joker that is turned up stands for {trump_name(rules.joker_upcard)}."


def turn_up(rules: Rules) -> Iterator[str]:
    form = form_of(rules)
    if form.calls_partner:
        which = "a card" if rules.called_partner == "any" else "a card that is not a trump"
        yield (
            f"A maker who does not go alone calls {which}. Whoever holds it is their partner for "
            "the hand, in secret until it is played."
        )
        yield "Nobody sits out. If nobody holds the called card, the hand scores as a lone one."
    elif len(form.sides) > 2 and not form.scores_apart:
        others = number(rules.players - len(form.sides[0]))
        who = "makers play" if form.has_partners else "maker plays"
        yield f"The {who} against the other {others}, who count their tricks together."
    if rules.widow:
        yield (
            f"The maker takes a dummy hand of {so_many(rules.widow, 'card')} and keeps the best "
            "five cards, or does without it, which scores as going alone."
        )
    if not rules.discard_upcard:
        yield "The dealer must keep the card that was picked up."
    if rules.loner_lead == "left_of_any_loner" and rules.defend_alone == "always":
        yield "The player on a lone player's left leads. If two are alone, the defender does."
    elif rules.loner_lead != "left_of_dealer":
        yield "When a maker goes alone, the player on their left leads."
    if rules.defend_alone != "never":
        when = " against a lone maker" * (rules.defend_alone == "against_loner")
        yield f"A defender may play alone{when}."


def _auction(auction: Auction, rules: Rules) -> Iterator[str]:
    cards = so_many(form_of(rules).tricks, "card")
    yield f"Each player is dealt {cards}, and no card is turned up."
    yield from bidding(auction, rules)


def bidding(auction: Auction, rules: Rules) -> Iterator[str]:
    until = "until a bid is passed by all" if auction.repeat else "once each"
    lowest = so_many(auction.minimum, "trick")
    yield f"Players bid in turn, {until}. The lowest bid is {lowest}."
    yield "Every bid names its trump." if auction.names_trump else "The high bidder names trump."
    if rules.widow:
        widow = so_many(rules.widow, "spare card")
        yield f"The maker takes the widow, which is {widow}, and discards as many."
    yield "The maker leads." if auction.maker_leads else "The player left of the dealer leads."


def trick_points(rules: Rules) -> Iterator[str]:
    """The scoring of an auction, or of Buck Euchre."""
    form, auction = form_of(rules), rules.auction
    loss = "their bid" if form.set_points is None else counted(form.set_points, "point")
    if not auction:
        short = "a maker with fewer than three, or another player with none,"
        yield f"A trick is worth a point, but {short} is euchred and loses {loss} instead."
        return
    yield f"A trick is worth a point, but makers who fall short are euchred and lose {loss}."
    alone = ", played alone" * (auction.moon_alone and form.has_partners)
    stake = counted(auction.moon_points, "point")
    yield f"The moon is the highest bid, for every trick{alone}. It wins or loses {stake}."
    if auction.moon_raises:
        stakes = listed(auction.moon_raises, "and then")
        yield f"A later player may take the moon over by shooting it again, for {stakes} points."
    for calls, points in enumerate(auction.call_points, 1):
        yield (
            f"A lone moon that calls for {so_many(calls, 'card')} from each partner wins or loses "
            f"{counted(points, 'point')}."
        )
    if auction.call_points:
        when = "before" if auction.discard_first else "after"
        yield f"A player who calls for cards discards as many, {when} seeing them."


def staying(buck: Buck, rules: Rules) -> Iterator[str]:
    yield "Once trump is made, each other player stays in, or drops out and scores nothing."
    if buck.forced_suit:
        suits = trump_name(buck.forced_suit)
        yield f"If a {suits.removesuffix('s')} is turned up, {suits} are trump and everybody plays."
    if rules.no_trump and not rules.stick_the_dealer:
        yield "If everybody passes twice, everybody plays with no trump."


def _points(rules: Rules) -> Iterator[str]:
    scoring, may_go_alone = rules.scoring, form_of(rules).offers_alone
    can_happen = {
        **dict.fromkeys(["lone_march", "lone_euchre", "lone_renege"], may_go_alone),
        "lone_defender": rules.defend_alone != "never",
    }
    for option, points in attrs.asdict(scoring).items():
        usual = getattr(STANDARD.scoring, option)
        if points == usual or not can_happen.get(option, True):
            continue
        # The defenders score the largest value that applies, so a lesser one is never paid.
        paid = scoring.euchre
        if option == "lone_defender" and rules.defend_alone == "against_loner":
            paid = max(paid, scoring.lone_euchre or 0)
        is_lesser = option in _SPECIAL_EUCHRES and (points or 0) <= paid
        if not is_lesser:
            yield _POINTS[option].format(counted(points, "point"))
        elif usual is not None:
            yield _POINTS[option].format("no more than usual")


def ending(rules: Rules, in_full: bool = False) -> Iterator[str]:
    form = form_of(rules)
    if rules.hands_per_game is not None:
        yield f"The game lasts {so_many(rules.hands_per_game, 'hand')}, and the highest score wins."
    else:
        if in_full or rules.target_score != STANDARD.target_score:
            yield f"The game is to {counted(rules.target_score, 'point')}."
        if rules.win_by != STANDARD.win_by:
            yield f"The winner must lead by {counted(rules.win_by, 'point')}."
        # Between two sides of which one scores at a time, whoever reaches the target is ahead.
        can_be_behind = (
            rules.win_by > 1
            or len(form.sides) > 2
            or form.bids
            or form.house.points
            or form.house.winners
        )
        if rules.makers_go_out and can_be_behind:
            yield "Makers who reach the winning score by making their contract win, even if behind."
    can_sink = form.bids or form.set_points or form.house.points
    if rules.losing_score is not None and can_sink:
        yield f"The game also ends when a side sinks to minus {-rules.losing_score}."
