"""Dealing: from a deck, from a seed or to order, for a single hand or for a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, cycle

from .._base.arguments import as_seed, in_seat_order, instance, short_list, within
from .._base.errors import InvalidDeal
from .._base.wording import counted
from .._cards.card import Card, CardLike, CardsLike, as_card, as_cards
from .._cards.masks import Mask, apart, bit_of, bits_in, cards_in, mask_of, without
from .._course.course import Course, Opening, first_course
from .._house.asking import rules_for_deal
from .._moving.games import check_ready_to_deal, with_hand
from .._moving.winning import as_scores, first_score
from .._rules.form import Form, as_seat, form_of
from .._rules.rules import STANDARD, Rules
from .._states.deal import (
    Deal,
    check_copies,
    check_in_deck,
    check_once,
    check_upcard,
    checked_kitty,
)
from .._states.game import Game, GameView, game_at_start, view_of_game
from .._states.hand import HandState, hand_dealt
from .shuffling import new_seed, shuffled


def new_hand(
    deal: Deal | None = None,
    *,
    seed: int | str | None = None,
    dealer: int = 0,
    rules: Rules = STANDARD,
) -> HandState:
    """Start a single hand. It is freshly shuffled, unless you give a deal or a seed.

    :param deal: Where the cards lie.
    :param seed: A number that always gives the same deal, for tests and replays.
    :param dealer: The seat that deals.
    :param rules: The table's rules.
    :returns: The hand, ready for its first bid.
    :raises InvalidDeal: If the deal does not fit the rules.

    >>> new_hand(seed=7) == new_hand(deal_cards(shuffle(7)))
    True
    """
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    return _dealt_hand(deal, seed, 0, dealer, form_of(rules))


def new_game(
    rules: Rules = STANDARD, *, dealer: int = 0, scores: Iterable[int] | None = None
) -> Game:
    """Start a game.

    :param rules: The table's rules.
    :param dealer: The seat that deals first.
    :param scores: The scores to start from, by seat or by side.
    :returns: A game that waits for `next_hand`, or is over if the scores decide it.
    :raises EuchreError: If the dealer or the scores do not fit the table.

    >>> new_game().needs_deal, new_game(scores=(10, 7)).winners
    (True, (0, 2))
    """
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    return game_at_start(first_score(rules, dealer, as_scores(scores, rules)))


def next_hand(game: Game, deal: Deal | None = None, *, seed: int | str | None = None) -> Game:
    """Deal a game's next hand. It is freshly shuffled, unless you give a deal or a seed.

    :param game: A game that needs a deal.
    :param deal: Where the cards lie.
    :param seed: A number for tests and replays. One serves a whole game, and gives each hand its
        own deal.
    :returns: The game, ready for the hand's first bid.
    :raises IllegalAction: If a hand is in play, or the game is over.
    :raises InvalidDeal: If the deal does not fit the rules.

    >>> next_hand(new_game(), seed=7).hand == new_hand(seed=7)
    True
    """
    if isinstance(game, GameView):
        raise TypeError("a view cannot deal: for the next hand, call new_view with these scores")
    check_ready_to_deal(instance(game, Game, "game"))
    form = form_of(game.rules)
    if form.house.before_deal:
        form = form_of(rules_for_deal(view_of_game(game, None)))
    return with_hand(game, _dealt_hand(deal, seed, game._log.deals, game.dealer, form))


def _dealt_hand(
    deal: Deal | None, seed: int | str | None, number: int, dealer: int, form: Form
) -> HandState:
    """The hand with this number in a game."""
    if deal is None:
        return _shuffled_hand(new_seed() if seed is None else as_seed(seed), number, dealer, form)
    if isinstance(deal, Rules):
        raise TypeError("the first argument is the deal: give the rules as rules=")
    if seed is not None:
        raise TypeError("give a deal or a seed, not both")
    kitty = checked_kitty(instance(deal, Deal, "deal"), form)
    masks = apart([*map(mask_of, deal.holdings), *map(bit_of, kitty)])
    start = first_course(Opening(form, dealer, deal.upcard))
    return hand_dealt(start, masks[: form.players], masks[form.players :])


def _shuffled_hand(seed: int, number: int, dealer: int, form: Form) -> HandState:
    """The hand of ``deal_cards(shuffle(seed))``. It needs no checks, so it makes no `Deal`."""
    pack = shuffled(_pack_of(form), seed, number)
    holdings = [0] * form.players
    for seat, card in zip(_usual_takers(form, dealer), pack, strict=False):
        holdings[seat] |= card
    kitty = pack[form.players * form.tricks :]
    upcard = kitty.pop(0) if form.has_upcard else 0
    return hand_dealt(_course_at_deal(form, dealer, upcard), holdings, kitty)


@lru_cache(maxsize=1024)
def _course_at_deal(form: Form, dealer: int, upcard: Mask) -> Course:
    return first_course(Opening(form, dealer, cards_in(upcard)[0] if upcard else None))


@lru_cache(maxsize=64)
def _pack_of(form: Form) -> tuple[Mask, ...]:
    return tuple(bits_in(form.deck))


@lru_cache(maxsize=256)
def _usual_takers(form: Form, dealer: int) -> tuple[int, ...]:
    return _takers(form, dealer, _usual_packets(form.players, form.tricks))


def _takers(form: Form, dealer: int, packets: Sequence[int]) -> tuple[int, ...]:
    """The seat that is dealt each card, from the top of the deck."""
    seats = form.round_from(dealer)
    takers: list[int] = []
    for seat, packet in zip(cycle(seats), short_list(packets, "packets")):
        takers += [seat] * within(packet, "a packet", 1, form.tricks, InvalidDeal)
    for seat in seats:
        if takers.count(seat) != form.tricks:
            found = counted(takers.count(seat), "card")
            raise InvalidDeal(
                f"these packets give {found} to seat {seat}, which needs {form.tricks}"
            )
    return tuple(takers)


def _usual_packets(players: int, size: int) -> list[int]:
    """Seeded deals depend on these, so they can never change."""
    if size == 5:
        first_time_round = [(3, 2)[turn % 2] for turn in range(players)]
        return first_time_round + [size - packet for packet in first_time_round]
    return [min(3, size - dealt) for dealt in range(0, size, 3) for _ in range(players)]


def deal_cards(
    cards: CardsLike,
    *,
    dealer: int = 0,
    rules: Rules = STANDARD,
    packets: Sequence[int] | None = None,
) -> Deal:
    """Deal a whole deck clockwise from the dealer's left, and turn any up-card.

    :param cards: The deck, from the top down.
    :param dealer: The seat that deals.
    :param rules: The rules, which give the deck and the seats.
    :param packets: How many cards each seat in turn is handed. The default is
        ``(3, 2, 3, 2, 2, 3, 2, 3)`` for four holdings of five. Other holdings are dealt in threes,
        and then whatever each still lacks.
    :returns: The deal, for `new_hand` or `next_hand`.
    :raises InvalidDeal: If the cards are not the whole deck, or the packets do not add up.

    >>> print(*deal_cards(deck(), dealer=3).holdings[0])
    AS KS QS TH 9H
    >>> print(*deal_cards(deck(), dealer=3, packets=[5] * 4).holdings[0])
    AS KS QS JS TS
    """
    pack = as_cards(cards)
    dealer = as_seat(dealer, instance(rules, Rules, "rules"), "dealer")
    form = form_of(rules)
    check_in_deck(pack, form)
    if len(pack) != form.deck.bit_count():
        raise InvalidDeal(
            f"a deal takes the whole deck of {form.deck.bit_count()} cards, not {len(pack)}"
        )
    takers = _usual_takers(form, dealer) if packets is None else _takers(form, dealer, packets)
    holdings: list[list[Card]] = [[] for _ in form.seats]
    for seat, card in zip(takers, pack, strict=False):
        holdings[seat].append(card)
    kitty = list(pack[len(takers) :])
    upcard = kitty.pop(0) if form.has_upcard else None
    deal = Deal(holdings, upcard, kitty)
    check_copies(deal, rules.copies)
    return deal


def deal_with(
    holdings: Mapping[int, CardsLike] | Iterable[CardsLike],
    *,
    upcard: CardLike | None = None,
    rules: Rules = STANDARD,
    seed: int | str | None = None,
) -> Deal:
    """Make a deal that has some chosen cards.

    :param holdings: Some or all of the cards of any seats, in a list by seat or a dict.
    :param upcard: The card to turn up, if it matters.
    :param rules: The rules, which give the deck and the seats.
    :param seed: It decides where the other cards go. Without it, each call is new.
    :returns: A deal, in which every way of placing the other cards is equally likely.
    :raises InvalidDeal: If a card is given twice or is not in the deck, or a seat has too many.

    >>> deal = deal_with({1: "JH JD AH"}, upcard="9H", seed=1)
    >>> "JD" in deal.holdings[1], len(deal.holdings[1]), deal.upcard == "9H"
    (True, 5, True)
    """
    form = form_of(instance(rules, Rules, "rules"))
    given = holdings_by_seat(holdings, form)
    upcards = [] if upcard is None else [as_card(upcard)]
    for seat, cards in enumerate(given):
        if len(cards) > form.tricks:
            raise InvalidDeal(f"seat {seat} is given {len(cards)} cards, but holds {form.tricks}")
    if upcards:
        check_upcard(upcards[0], form)
    check_once([*with_seats(given), ("as the up-card", upcards)], form)

    others = without(cards_in(form.deck), chain(upcards, *given))
    rest = shuffled(others, new_seed() if seed is None else as_seed(seed), 0)
    dealt = [list(cards) for cards in given]
    for holding in dealt:
        while len(holding) < form.tricks:
            holding.append(rest.pop())
    if not form.has_upcard:
        return Deal(dealt, None, rest)
    return Deal(dealt, upcards[0] if upcards else rest.pop(), rest)


def holdings_by_seat(
    holdings: Mapping[int, CardsLike] | Iterable[CardsLike], form: Form
) -> list[tuple[Card, ...]]:
    if isinstance(holdings, Mapping):
        given = {as_seat(seat, form.rules): cards for seat, cards in holdings.items()}
        return [as_cards(given.get(seat, ())) for seat in form.seats]
    in_order = in_seat_order(holdings, "holdings")
    if len(in_order) != form.players:
        raise InvalidDeal(
            f"there are {counted(len(in_order), 'holding')}, but the table seats {form.players}"
        )
    return list(map(as_cards, in_order))


def with_seats(holdings: list[tuple[Card, ...]]) -> list[tuple[str, tuple[Card, ...]]]:
    return [(f"with seat {seat}", cards) for seat, cards in enumerate(holdings)]
