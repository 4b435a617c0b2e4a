"""The options that cannot go together. Each refusal names the clash and a way out."""

from collections.abc import Collection
from typing import Any

from .._base.errors import InvalidRules
from .._base.wording import counted, listed
from .._cards.card import Rank
from .._cards.masks import deck_of
from .options import changes
from .sizes import FEWEST_TRICKS, MOST_TRICKS, MOST_WIDOW, TURN_UP_TRICKS, UNDER, Sizes

_NO_TRUMPS = ("no_trump", "low_no_trump")
_DECK = ("lowest_rank", "copies", "joker")
_FIT_ANY_GAME = (
    *("players", "lowest_rank", "stick_the_dealer", "no_trump", "house"),
    *("target_score", "win_by", "hands_per_game", "makers_go_out", "losing_score"),
)
# An auction and Buck Euchre refuse every option that is not named here, a new one included.
_FIT_AN_AUCTION = ("auction", "sides", "widow", "low_no_trump", *_DECK, *_FIT_ANY_GAME)
_FIT_BUCK = ("buck", "discard_upcard", *_FIT_ANY_GAME)
_NEED_ONE_PARTNER = ("canadian_loner", "defend_alone", "partners_best")
_NEED_PARTNERS = (*_NEED_ONE_PARTNER, "alone_must_take_five", "loner_lead")


def refuse_clashes(rules: Any) -> None:
    """Check a `Rules` whose options are each sound by themselves."""
    changed = changes(rules)
    sizes = Sizes(rules)

    def refuse(option: str, others: Collection[str], why: str, shown: str = "") -> None:
        clashes = [name for name in changed if name in others]
        if option in changed and clashes:
            message = f"{shown or option} clashes with {listed(clashes, 'and')}: {why}"
            raise InvalidRules(f"{message}, so leave one out", options=(option, *clashes))

    why = "Bid Euchre has its own deal, bidding and scoring"
    refuse("auction", changed.keys() - _FIT_AN_AUCTION, why)
    why = "in Buck Euchre everybody plays for themselves, and it has its own bidding and scoring"
    refuse("buck", changed.keys() - _FIT_BUCK, why)
    refuse("joker", _NO_TRUMPS, "the joker is always a trump")
    refuse("joker", ["copies"], "a double deck has no joker")
    refuse("widow", ["go_under"], "both take the top of the kitty")
    refuse("called_partner", ["widow"], "the maker has the help of a partner or of a dummy")
    refuse("called_partner", ["sides"], "with called partners every seat is its own side")
    refuse("called_partner", _NEED_PARTNERS, "with called partners nobody sits out")
    _check_seats(rules, sizes)
    if sizes.has_partners and rules.players > 4:
        why = "that is played only at a table of four"
        refuse("players", _NEED_ONE_PARTNER, why, f"players={rules.players}")
    if not sizes.has_partners:
        table = "sides" if rules.sides else "players"
        why = "without partners nobody sits out"
        refuse(table, _NEED_PARTNERS, why, f"{table}={getattr(rules, table)}")
    if rules.auction:
        _check_even_deal(rules, sizes)
        _check_bids(rules, sizes)
    else:
        _check_turn_up(rules, sizes)


def _check_seats(rules: Any, sizes: Sizes) -> None:
    players = rules.players
    if players % sizes.sides:
        ways = listed(f"sides={n}" for n in range(2, players + 1) if not players % n)
        message = f"sides={rules.sides} does not divide {players} players: use {ways}"
        raise InvalidRules(message, options=("sides", "players"))
    if rules.buck and players not in (3, 4):
        message = f"buck clashes with players={players}: Buck Euchre takes players=3 or players=4"
        raise InvalidRules(message, options=("buck", "players"))
    if rules.called_partner != "never" and players < 4:
        message = f"called_partner clashes with players={players}: it takes 4, 5 or 6 players"
        raise InvalidRules(message, options=("called_partner", "players"))


def _check_turn_up(rules: Any, sizes: Sizes) -> None:
    if rules.copies > 1:
        message = "copies=2 needs an auction, as a turn-up game takes 1 at most"
        raise InvalidRules(f"{message}: add auction=Auction()", options=("copies", "auction"))
    if sizes.kitty < 0:
        needed = rules.players * TURN_UP_TRICKS + 1
        decks = {
            rank: deck_of(rank, 1, rules.joker).bit_count() for rank in Rank if rank <= Rank.JACK
        }
        rank = max(rank for rank, cards in decks.items() if cards >= needed)
        raise InvalidRules(
            f"{rules.players} players need {needed} cards, five each and one to turn up, but this "
            f"deck has {sizes.deck.bit_count()}: use lowest_rank={rank.value}, for {decks[rank]}",
            options=("players", "lowest_rank"),
        )
    if rules.go_under and sizes.kitty < UNDER:
        message = f"go_under takes {UNDER} cards from the kitty, which here has {sizes.kitty}"
        way_out = "leave it out, or use a bigger deck or fewer players"
        raise InvalidRules(f"{message}: {way_out}", options=("go_under", "lowest_rank", "players"))
    if rules.widow and sizes.has_partners:
        message = "widow is a dummy hand in a turn-up game, and needs a table without partners"
        way_out = f"add players=3, sides={rules.players} or auction=Auction()"
        raise InvalidRules(f"{message}: {way_out}", options=("widow", "players", "sides"))
    if rules.widow > sizes.kitty:
        message = f"widow={rules.widow} is more than the kitty of {sizes.kitty}"
        smaller = f"widow={sizes.kitty} or less, " if sizes.kitty else ""
        way_out = f"use {smaller}a bigger deck or fewer players"
        raise InvalidRules(f"{message}: {way_out}", options=("widow", "lowest_rank", "players"))


def _check_even_deal(rules: Any, sizes: Sizes) -> None:
    cards = sizes.deck.bit_count()
    players = rules.players
    fitting = [
        widow
        for widow in range(MOST_WIDOW + 1)
        if not (cards - widow) % players
        and FEWEST_TRICKS <= (cards - widow) // players <= MOST_TRICKS
    ]
    if rules.widow in fitting:
        return
    deck = f"{cards} cards{f' less a widow of {rules.widow}' if rules.widow else ''}"
    if (cards - rules.widow) % players:
        message = f"{deck} do not deal evenly to {players} players"
    else:
        message = f"{deck} give {players} players {sizes.tricks} each"
        message += f", but a holding has {FEWEST_TRICKS} to {MOST_TRICKS}"
    if fitting:
        way_out = f"use {listed(f'widow={widow}' for widow in fitting)}"
    elif sizes.tricks < FEWEST_TRICKS:
        way_out = "no widow would do, so use a bigger deck or fewer players"
    else:
        way_out = "no widow would do, so use a smaller deck or more players"
    deck_options = [name for name in changes(rules) if name in _DECK]
    raise InvalidRules(f"{message}: {way_out}", options=("widow", "players", *deck_options))


def _check_bids(rules: Any, sizes: Sizes) -> None:
    auction = rules.auction
    tricks = sizes.tricks
    if auction.minimum > tricks:
        message = f"the auction's minimum={auction.minimum} is more than the {tricks} tricks"
        way_out = f"use minimum={tricks} or less"
        raise InvalidRules(f"{message} of a hand: {way_out}", options=("auction", "minimum"))
    if not auction.call_points:
        return
    partners = rules.players // sizes.sides - 1
    if not partners:
        message = "call_points needs partners to call cards from: leave it out, or seat partners"
        raise InvalidRules(message, options=("auction", "call_points", "players", "sides"))
    if (called := len(auction.call_points) * partners) > tricks:
        message = f"call_points would call for {called} cards, more than a holding of {tricks}"
        way_out = f"give it {counted(tricks // partners, 'stake')} at most"
        raise InvalidRules(f"{message}: {way_out}", options=("auction", "call_points"))
