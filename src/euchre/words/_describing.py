"""How a table differs from the standard game."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from .. import STANDARD, Auction, Buck, Rank, Rules
from .._base.arguments import instance
from .._base.wording import listed
from .._cards.card import trump_name
from .._house.asking import description
from .._rules.form import form_of
from .._rules.house_settings import METHODS, overrides
from .._stages.auction import moon_is_alone
from ._english import capital, cards, figure, number, one_of_the_suit, points, tricks

_WHEN_ON = {
    "stick_the_dealer": "If everybody else has passed, the dealer may not make the last pass.",
    "canadian_loner": "The dealer's partner may order up the card only by going alone.",
    "must_hold_trump": "A player must hold a card of a suit to make it trump.",
    "no_trump": "A hand may be played with no trump.",
    "low_no_trump": "A hand may be played with no trump and low cards winning, so an ace is worst.",
    "go_under": "One player a deal may go under, trading three cards below a jack for spare ones.",
    "farmers_hand": "A player with nothing above a ten may ask for a new deal.",
    "ace_no_face": "A player with one ace and nothing else above a ten may ask for a new deal.",
    "partners_best": "A player who goes alone is given a card by their partner, and discards one.",
    "alone_must_take_five": "A maker who goes alone must take all five tricks, or is euchred.",
}
_POINTS = {
    "made": "Makers who take three or four tricks score {points}.",
    "march": "Makers who take all five tricks score {points}.",
    "lone_march": "A maker who takes all five tricks alone scores {points}.",
    "euchre": "Euchring the makers scores {points}.",
    "lone_euchre": "Euchring a lone maker scores {points}.",
    "lone_defender": "A lone defender who takes three tricks scores {points}.",
    "shutout": "Defenders who take every trick score {points}.",
    "renege": "Failing to follow suit gives the other side {points}.",
    "lone_renege": "Failing to follow suit against a lone player gives that side {points}.",
}
_SPECIAL_EUCHRES = "lone_euchre", "lone_defender", "shutout"


def describe(rules: Rules) -> tuple[str, ...]:
    """Tell somebody who knows Euchre how a table differs from the standard game.

    :param rules: The table's rules.
    :returns: A sentence for each house rule and each option that can come into play there.

    >>> describe(STANDARD)
    ()
    >>> describe(Rules(lowest_rank=7, target_score=5))
    ('The deck has 32 cards, from the sevens up.', 'The game is to 5 points.')
    """
    form = form_of(instance(rules, Rules, "rules"))
    told = list(table(rules))
    if rules.auction:
        told.append(f"Each player is dealt {cards(form.tricks)}, and no card is turned up.")
        told += bidding(rules.auction, rules)
    else:
        told += turn_up(rules)
    if rules.buck:
        told += staying(rules.buck, rules)
    told += options(rules)
    told += trick_points(rules) if form.scores_tricks else _points(rules)
    told += ending(rules)
    told += house_rules(rules)
    return tuple(told)


def house_rules(rules: Rules) -> Iterator[str]:
    """A rule on nothing but the target is left out where no rule is asked for that."""
    is_target_asked = bool(form_of(rules).house.target)
    for rule in rules.house:
        methods = [method for method in METHODS if overrides(rule, method)]
        if is_target_asked or methods != ["target"]:
            yield description(rule)


def options(rules: Rules) -> list[str]:
    return [sentence for option, sentence in _WHEN_ON.items() if getattr(rules, option)]


def table(rules: Rules, in_full: bool = False) -> Iterator[str]:
    form = form_of(rules)
    usual = form_of(STANDARD)
    players = capital(number(rules.players))
    if not form.has_partners:
        yield f"{players} people play, each for themselves."
    elif in_full or form.sides != usual.sides:
        sides = number(len(form.sides))
        yield f"{players} people play, in {sides} sides of {number(len(form.sides[0]))}."
    if in_full or form.deck != usual.deck:
        yield _deck(rules)
    if form.has_twins:
        yield "Of two equal cards in a trick, the first one played is the higher."
    if rules.joker:
        yield "One of the cards is a joker, which is always the highest trump."
    if rules.joker and form.has_upcard:
        if rules.joker_upcard == "blind":
            yield "A dealer who turns up the joker names trump before looking at their cards."
        else:
            yield f"A joker that is turned up stands for {trump_name(rules.joker_upcard)}."


def _deck(rules: Rules) -> str:
    form = form_of(rules)
    size = form.deck.bit_count()
    lowest = Rank(rules.lowest_rank).name.lower()
    if form.has_twins:
        return f"The deck has {size} cards, two of each from the {lowest}s up."
    return f"The deck has {size} cards, from the {lowest}s up."


def turn_up(rules: Rules) -> Iterator[str]:
    form = form_of(rules)
    others = number(rules.players - len(form.sides[0]))
    if form.calls_partner:
        yield from _called_partner(rules)
    elif len(form.sides) > 2 and not form.scores_apart:
        if form.has_partners:
            yield f"The makers play against the other {others}, who count their tricks together."
        else:
            yield f"The maker plays against the other {others}, who count their tricks together."
        yield "If they euchre the maker, they all score."
    if rules.widow:
        yield f"The maker takes a dummy hand of {cards(rules.widow)} and discards as many."
        yield "A maker may do without the dummy, which scores as going alone."
    if not rules.discard_upcard:
        yield "The dealer must keep the card that was picked up."
    if rules.defend_alone == "against_loner":
        yield "A defender may play alone against a lone maker."
    elif rules.defend_alone == "always":
        yield "A defender may play alone."
    if rules.loner_lead == "left_of_any_loner" and rules.defend_alone == "always":
        yield "The player on a lone player's left leads. If two are alone, the defender leads."
    elif rules.loner_lead != "left_of_dealer":
        yield "When a maker goes alone, the player on their left leads."


def _called_partner(rules: Rules) -> Iterator[str]:
    if rules.called_partner == "any":
        yield "A maker who does not go alone calls a card."
    else:
        yield "A maker who does not go alone calls a card that is not a trump."
    yield "Whoever holds it is their partner for the hand, and says nothing until it is played."
    yield "If the makers win points, both score them. If the defenders do, all of those score."
    yield "Nobody sits out. If nobody holds the called card, the hand scores as a lone one."


def bidding(auction: Auction, rules: Rules) -> Iterator[str]:
    if auction.repeat:
        yield "Players bid in turn, until all the others pass a bid."
    else:
        yield "Players bid in turn, once each."
    yield f"The lowest bid is {tricks(auction.minimum)}."
    yield "Every bid names its trump." if auction.names_trump else "The high bidder names trump."
    if rules.widow:
        yield f"The maker takes the widow, {cards(rules.widow)} not dealt, and discards as many."
    yield "The maker leads." if auction.maker_leads else "The player left of the dealer leads."


def trick_points(rules: Rules) -> Iterator[str]:
    """The scoring of an auction, or of Buck Euchre."""
    form = form_of(rules)
    loss = "their bid" if form.set_points is None else points(form.set_points)
    if rules.auction:
        yield f"A trick is worth a point, but makers who fall short are euchred and lose {loss}."
        yield from _moon(rules.auction, rules)
    else:
        yield "A trick is worth a point, but the maker needs three, and each other player one."
        yield f"Whoever falls short is euchred, and loses {loss} instead."


def _moon(auction: Auction, rules: Rules) -> Iterator[str]:
    stake = points(auction.moon_points)
    if moon_is_alone(0, form_of(rules)):
        yield f"The moon is a bid to take every trick alone, and it wins or loses {stake}."
    else:
        yield f"The moon is a bid to take every trick, and it wins or loses {stake}."
    yield "Having its own stake, it beats any number, even that of every trick."
    if auction.moon_raises:
        stakes = listed(auction.moon_raises, "and then")
        yield f"A later player may take the moon over by shooting it again, for {stakes} points."
    for calls, stake_if_helped in enumerate(auction.call_points, 1):
        called = cards(calls)
        stake = points(stake_if_helped)
        yield f"A lone moon that calls for {called} from each partner wins or loses {stake}."
    if not auction.call_points:
        return
    yield "The fewer cards a moon calls for, the higher it is."
    if auction.discard_first:
        yield "To make room for the called cards, the maker discards as many before seeing them."
    else:
        yield "To make room for the called cards, the maker discards as many after seeing them."


def staying(buck: Buck, rules: Rules) -> Iterator[str]:
    yield "Once trump is made, each other player stays in, or drops out and scores nothing."
    if suit := buck.forced_suit:
        card = one_of_the_suit(suit)
        yield f"If {card} is turned up, {trump_name(suit)} are trump and everybody plays."
    if rules.no_trump and not rules.stick_the_dealer:
        yield "If everybody passes twice, everybody plays with no trump."


def _points(rules: Rules) -> Iterator[str]:
    for option, score in attrs.asdict(rules.scoring).items():
        usual = getattr(STANDARD.scoring, option)
        if score == usual or not _can_happen(option, rules):
            continue
        if option not in _SPECIAL_EUCHRES or (score or 0) > _least_paid(option, rules):
            yield _POINTS[option].format(points=points(score))
        elif usual is not None:
            yield _POINTS[option].format(points="no more than usual")


def _can_happen(option: str, rules: Rules) -> bool:
    if option == "lone_defender":
        return rules.defend_alone != "never"
    return not option.startswith("lone_") or form_of(rules).offers_alone


def _least_paid(special_euchre: str, rules: Rules) -> int:
    """The defenders score the largest value that applies, so a lesser one is never paid."""
    scoring = rules.scoring
    if special_euchre == "lone_defender" and rules.defend_alone == "against_loner":
        return max(scoring.euchre, scoring.lone_euchre or 0)
    return scoring.euchre


def ending(rules: Rules, in_full: bool = False) -> Iterator[str]:
    form = form_of(rules)
    if rules.hands_per_game == 1:
        yield "The game lasts one hand, and the highest score wins."
    elif rules.hands_per_game:
        yield f"The game lasts {number(rules.hands_per_game)} hands, and the highest score wins."
    else:
        yield from _race(rules, in_full)
    can_sink = form.bids or form.set_points or form.house.points
    if rules.losing_score is not None and can_sink:
        yield f"The game also ends when a side sinks to {figure(rules.losing_score)}."


def _race(rules: Rules, in_full: bool) -> Iterator[str]:
    form = form_of(rules)
    # Between two sides of which one scores at a time, whoever reaches the target is ahead.
    can_be_level = len(form.sides) > 2 or form.scores_tricks or form.house.points
    if in_full or rules.target_score != STANDARD.target_score:
        yield f"The game is to {points(rules.target_score)}."
    if rules.win_by != STANDARD.win_by:
        yield f"The winner must lead by {points(rules.win_by)}."
    elif in_full and can_be_level:
        yield "If the top score is then shared, play goes on until somebody is ahead."
    if rules.makers_go_out and (can_be_level or rules.win_by > 1 or form.house.winners):
        yield "Makers who take enough tricks and so reach the winning score win, even if behind."
