"""The cards that change hands after the auction of a Bid Euchre log."""

from collections import Counter

from ... import Card, Contract, Rules, Unsupported
from ..._rules.form import form_of
from .._record import Exchange
from .notation import read_moved_cards, read_undealt
from .pbn import Log, Tag, refusal_at


def read_kitty(
    log: Log, undealt: Tag | None, contract: Contract | None, rules: Rules
) -> tuple[Card, ...]:
    """A log may show the kitty as the undealt cards, as those that the maker took, or as both."""
    taken = _widow_taken(log, contract, rules)
    listed = read_undealt(undealt)
    if undealt is None or not listed:
        return taken
    if taken and Counter(taken) != Counter(listed):
        raise refusal_at(undealt, "the maker's CardsAdded are not the Undealt cards")
    return listed


def _widow_taken(log: Log, contract: Contract | None, rules: Rules) -> tuple[Card, ...]:
    widow: tuple[Card, ...] = ()
    for tag in log.all("CardsAdded"):
        (seat,), cards = read_moved_cards(tag, rules.players)
        is_maker = contract is not None and seat == contract.maker
        is_taken_already = bool(widow)
        if is_taken_already or not is_maker or len(cards) != rules.widow:
            raise refusal_at(
                tag, f"{tag.name} is not the maker taking a widow, as the rules have it"
            )
        widow = cards
    return widow


def read_exchanges(log: Log, contract: Contract | None, rules: Rules) -> tuple[Exchange, ...]:
    """Each card that the maker discarded or was given, as an exchange of its own.

    The maker is the receiver of them all, even of a discard that the log has passed to a partner.
    """
    exchanges = []
    allowance = _allowance_by_seat(contract, rules) if contract else {}
    for tag in log.tags:
        if not (tag.is_named("CardsRemoved") or tag.is_named("CardsPassed")):
            continue
        seats, cards = read_moved_cards(tag, rules.players)
        if contract is None or contract.maker not in seats:
            raise _not_allowed(tag)
        sender = seats[0]
        is_within_team = all(seat in allowance for seat in seats)
        if not is_within_team or len(cards) > allowance[sender]:
            raise _not_allowed(tag)
        allowance[sender] -= len(cards)
        exchanges += [Exchange(sender, contract.maker, (card,)) for card in cards]
    return tuple(exchanges)


def _allowance_by_seat(contract: Contract, rules: Rules) -> dict[int, int]:
    """How many cards each seat of the maker's team may part with."""
    partners = form_of(rules).partners_of(contract.maker)
    allowance = dict.fromkeys(partners, contract.calls)
    gifts = sum(allowance.values())
    allowance[contract.maker] = rules.widow + gifts
    return allowance


def _not_allowed(tag: Tag) -> Unsupported:
    return refusal_at(tag, f"{tag.name} is no discard or gift that the rules here allow")
