"""Following a hand of which one seat's cards are all that is known.

A move is taken on trust if some deal allows it. `Whereabouts` decides that, and this file finds
the words for a refusal.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from math import comb

from .._actions.actions import Action, Discard, GoUnder, Hidden, Play, ToTrick, actor, cards_of
from .._actions.refusal import IllegalAction, Reason
from .._base.errors import InvalidDeal
from .._base.wording import counted
from .._cards.card import Card, trump_name
from .._cards.masks import Mask, bit_of, cards_in, mask_of
from .._cards.ranking import effective_suit, trump_note
from .._course.course import Course, Move, move_from
from .._course.legality import demands, public_objection
from .._course.trick_history import voids
from .._hand.deal import check_in_deck
from .._stages.exchanging import Parting
from .._stages.stage import Objection
from .view import View, sees_cards, sees_holding, view_after
from .whereabouts import Whereabouts

_TOO_MANY_VOIDS = "the unseen cards cannot fill the holdings, given the suits that seats lack"
_MOST_TRIED = 20_000  # holdings; past that, a move is taken on trust


class Follower:
    """Takes in the moves of a hand one by one, and at the end the holding of its seat."""

    def __init__(self, start: Course, seat: int | None, past: Iterable[Move] = ()) -> None:
        """Begin after some moves that are known to be sound."""
        self.start = self.course = start
        self.seat = seat
        self.past: list[Move] = []
        self.where = Whereabouts(start)
        for move in past:
            self._add(move)

    def _add(self, move: Move) -> None:
        self.where.follow(move)
        self.past.append(move)
        self.course = move.after

    def follow(self, action: Action) -> Move:
        """Take in the next action, unless it breaks a rule or names a card that is elsewhere."""
        assert self.course.turn is not None
        seat = actor(action, self.course.turn)
        if broken := public_objection(self.course, action):
            if isinstance(stage := self.course.stage, Parting) and isinstance(action, Play):
                hint = f": write '{stage.asked}' if you did not see it"
                broken = broken._replace(words=broken.words + hint)
            raise refused(seat, action, broken)
        for card in cards_of(action):
            if not self.where.could_hold(seat, [card]):
                raise refused(seat, action, not_held(card, self._why_not_with(seat, card)))
        if self.course.stage.minds_laid:
            laid = mask_of(
                c for move in self.past if move.seat == seat for c in cards_of(move.action)
            )
            for shown in demands(self.course, action):
                if laid & shown.none_of:
                    raise refused(seat, action, shown.objection)
        self._add(move := move_from(self.course, action))
        return move

    def follow_as_seen(self, action: Action) -> None:
        """The same for a view's own history, which names just the cards that its seat saw."""
        move = self.follow(action)
        hidden = move.after.action
        if isinstance(hidden, Hidden) and (action == hidden) == sees_cards(self.seat, move):
            viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
            cause = f"{viewer} does not see this move, so write '{hidden}'"
            if action == hidden:
                cause = f"{viewer} sees this move, so name the cards in '{hidden}'"
            raise IllegalAction(cause, Reason.NOT_IN_RULES, move.seat, action)

    def fits(self, holding: Mask) -> bool:
        """Whether some deal has led to this holding. Nothing can be followed after asking."""
        if self.seat is not None and sees_holding(self.course, self.seat):
            self.where.fix_holding(self.seat, holding)
        return self.where.is_possible() and self._passes_its_tests()

    def _passes_its_tests(self) -> bool:
        """Whether the last mover can have had what a house rule asked, which no mask can say."""
        if not self.past or (move := self.past[-1]).after.transfers:
            return True
        tests = [each.test for each in demands(move.before, move.action) if each.test]
        if not tests:
            return True
        # Such rules are mostly about poor cards, so those come first.
        cards = sorted(cards_in(self.where.possible[move.seat]), key=lambda card: card.rank or 99)
        holdings = map(mask_of, combinations(cards, size := self.where.sizes[move.seat]))
        is_found = any(all(test(each) for test in tests) for each in islice(holdings, _MOST_TRIED))
        return is_found or comb(len(cards), size) > _MOST_TRIED

    def view(self, cards: Sequence[Card]) -> View:
        """The view of the seat that now holds these cards, if any deal allows that."""
        self._check_holding(cards)
        if not self.fits(mask_of(cards)):
            raise InvalidDeal(f"no deal fits this holding and history: {self._why_no_deal()}")
        return view_after(self.start, self.past, self.seat, mask_of(cards))

    def _check_holding(self, cards: Sequence[Card]) -> None:
        seat, form = self.seat, self.course.stage.form
        if seat is None or not sees_holding(self.course, seat):
            if cards:
                who = "a spectator" if seat is None else "a dealer who is to call blind"
                raise InvalidDeal(f"{who} sees no cards, so the holding must be empty")
            return
        if len(cards) != (size := self.where.sizes[seat]):
            hint, stage = "", self.course.stage
            if stage.midway and seat in stage.midway.contract.sitting_out:
                hint = ": it sits out, so say how many it has in holding_sizes"
            elif len(cards) == form.tricks < size:
                hint = ": include what it has picked up"
            raise InvalidDeal(
                f"seat {seat} should now hold {counted(size, 'card')}, not {len(cards)}{hint}"
            )
        check_in_deck(cards, form)
        for card in cards:
            if (copies := cards.count(card)) > form.rules.copies:
                raise InvalidDeal(f"the holding has {copies} copies of {card}")
            if not self.where.could_hold(seat, [card] * copies):
                why = not_held(card, self._why_not_with(seat, card))
                raise InvalidDeal(f"seat {seat} {why.words}")

    def _why_not_with(self, seat: int, card: Card) -> str:
        course, contract = self.course, self.course.stage.contract
        if not bit_of(card) & course.stage.form.deck:
            return f"it is not in this deck of {course.stage.form.deck.bit_count()} cards"
        if contract and (suit := effective_suit(card, contract.trump)) in voids(course)[seat]:
            note = trump_note((card,), contract.trump)
            return f"that seat failed to follow {trump_name(suit)}{note}"
        for move in reversed(self.past):
            if card in cards_of(move.action):
                deed = next(words for kind, words in _DID if isinstance(move.action, kind))
                return f"seat {move.seat} {deed}"
        if (midway := course.stage.midway) and card in midway.trick + midway.played:
            return "it has been played"
        if bit_of(card) == course.upcard:
            is_taken = any(move.picks_up for move in self.past)
            return f"it is the up-card, which {'the dealer' if is_taken else 'nobody'} has taken"
        return "what it has said rules that card out"

    def _why_no_deal(self) -> str:
        """Blame the first move after which nothing fits, or else what the holding lacks."""
        replay = Follower(self.start, self.seat)
        for move in self.past:
            replay._add(move)
            if not replay.where.is_possible():
                return f"seat {move.seat} {why_impossible(move).words}"
        for move in self.past:
            for shown in demands(move.before, move.action):
                if move.seat == self.seat and (shown.at_least or shown.test):
                    return f"seat {move.seat} {shown.objection.words}"
        if (
            self.seat is not None
            and replay.where.only_in(self.seat) & ~self.where.possible[self.seat]
        ):
            return "the holding lacks a card that can be nowhere else"
        return _TOO_MANY_VOIDS


_DID: list[tuple[type, str]] = [
    (ToTrick, "has played it"),
    (Discard, "has discarded it"),
    (GoUnder, "has gone under with it"),
    (object, "gave it away"),
]


def not_held(card: Card, why: str) -> Objection:
    return Objection(Reason.NOT_HELD, f"cannot hold {card}: {why}")


def why_impossible(move: Move) -> Objection:
    """The objection to a move after which no layout of the unseen cards is left."""
    *_, shown = None, *demands(move.before, move.action)
    if shown is None:
        return Objection(Reason.NOT_HELD, f"cannot {move.action}, or {_TOO_MANY_VOIDS}")
    reason, words = shown.objection
    why = f"otherwise {_TOO_MANY_VOIDS}" if shown.none_of else "the cards for that are elsewhere"
    return Objection(reason, f"{words}: {why}")


def refused(seat: int, action: Action, broken: Objection) -> IllegalAction:
    return IllegalAction(f"seat {seat} {broken.words}", broken.reason, seat, action)
