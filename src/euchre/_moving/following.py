"""Following a hand of which one seat's cards are all that is known.

A move is taken on trust if some deal allows it. `Whereabouts` decides that, and this file finds
the words for a refusal.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb

from .._actions.actions import (
    Action,
    Claim,
    Discard,
    GoUnder,
    Hidden,
    Play,
    ToTrick,
    actor,
    cards_of,
)
from .._actions.refusal import IllegalAction, Reason
from .._base.errors import InvalidDeal
from .._base.wording import counted
from .._cards.card import Card, spell, trump_name
from .._cards.masks import Mask, bit_of, cards_in, mask_of, without
from .._cards.ranking import effective_suit, trump_note
from .._course.course import Course, Move
from .._course.history import voids
from .._house.asking import move_from
from .._stages.exchanging import Parting
from .._stages.stage import Objection
from .._states.any_state import from_kitty, handed, parted_with, view_before
from .._states.deal import check_in_deck, check_once
from .._states.facts import moves_of
from .._states.view import View, sees_cards, sees_holding, view_of_moves
from .claims import NOT_SURE, could_be_sure
from .legality import demands, objection, public_objection
from .whereabouts import Whereabouts

_TOO_MANY_VOIDS = "the unseen cards cannot fill the holdings, given the suits that seats lack"
_MOST_TRIED = 20_000  # holdings; past that, a move is taken on trust
_MOST_TRIED_AGAIN = 1000  # the same for an earlier move, of which there are many


class Follower:
    """Takes in the moves of a hand one by one, and at the end the holding of its seat."""

    def __init__(self, start: Course, seat: int | None, past: Iterable[Move] = ()) -> None:
        """Begin after some moves that are known to be sound."""
        self.start = start
        self.course = start
        self.seat = seat
        self.past: list[Move] = []
        self.where = Whereabouts(start.opening)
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
            stage = self.course.stage
            if isinstance(stage, Parting) and isinstance(action, Play):
                hint = f": write '{stage.hidden_action}' if you did not see it"
                broken = broken._replace(words=broken.words + hint)
            raise plain_refusal(seat, action, broken)
        if broken := self._objection_to_holding(seat, cards_of(action)):
            raise plain_refusal(seat, action, broken)
        if isinstance(action, Claim):
            self._check_shown(seat, action)
        for demand in demands(self.course, action):
            if demand.none_laid and demand.none_laid & self._parted_with(seat):
                raise plain_refusal(seat, action, demand.objection)
        move = move_from(self.course, action)
        self._add(move)
        return move

    def _check_shown(self, seat: int, claim: Claim) -> None:
        size = self.where.sizes[seat]
        if len(claim.cards) != size:
            words = f"holds {counted(size, 'card')}, and must show just those to claim"
            raise plain_refusal(seat, claim, Objection(Reason.NOT_HELD, words))
        if broken := self._objection_to_holding(seat, claim.cards):
            raise plain_refusal(seat, claim, broken)

    def _objection_to_holding(self, seat: int, cards: Sequence[Card]) -> Objection | None:
        """Why a seat cannot hold one of these cards, or cannot hold so many copies of it."""
        most = self.course.form.rules.copies
        for card in cards:
            copies = cards.count(card)
            if copies > most:
                why = f"the holding has {copies} copies of {card}, but the deck has {most}"
                return not_held(card, why)
            if not self.where.could_hold(seat, [card] * copies):
                return not_held(card, self._why_not_with(seat, card))
        return None

    def _parted_with(self, seat: int) -> Mask:
        return mask_of(card for move in self.past for card in parted_with(move, seat))

    def follow_as_seen(self, action: Action) -> None:
        """The same for a view's own history, which names just the cards that its seat saw."""
        move = self.follow(action)
        hidden = move.after.action
        if not isinstance(hidden, Hidden):
            return
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        if action == hidden and sees_cards(self.seat, move):
            cause = f"{viewer} sees this move, so name the cards in '{hidden}'"
            raise IllegalAction(cause, Reason.NOT_IN_RULES, move.seat, action)
        if action != hidden and not sees_cards(self.seat, move):
            cause = f"{viewer} does not see this move, so write '{hidden}'"
            raise IllegalAction(cause, Reason.NOT_IN_RULES, move.seat, action)

    def end_with(self, holding: Mask) -> None:
        """Take in what the seat holds now. No move can be followed after this."""
        if self.seat is not None and sees_holding(self.course, self.seat):
            self.where.fix_holding(self.seat, holding)

    def is_possible(self) -> bool:
        """Whether some deal has led to all that has been taken in."""
        return self.where.is_possible() and self._passes_its_tests()

    def _passes_its_tests(self) -> bool:
        """Whether the last mover can have had the cards for a claim or for a house rule."""
        if not self.past:
            return True
        move = self.past[-1]
        if isinstance(move.action, Claim):
            return could_be_sure(self.start, self.past, self.where)
        size = self.where.sizes[move.seat]
        cards = cards_in(self.where.possible[move.seat])
        if _trades(move, move.seat) or comb(len(cards), size) > _MOST_TRIED:
            return True
        return _could_pass(move, cards_of(move.action), cards, size)

    def belied_move(self) -> Move | None:
        """An earlier move that a ``forbids_with`` rule refuses, given the cards played since."""
        form = self.course.form
        if not form.house.forbids_with:
            return None
        for seat in form.seats:
            if seat != self.seat and (move := self._belied_move_of(seat)):
                return move
        return None

    def _belied_move_of(self, seat: int) -> Move | None:
        size = self.where.sizes[seat]
        cards = cards_in(self.where.possible[seat])
        if comb(len(cards), size) > _MOST_TRIED_AGAIN:
            return None
        played: tuple[Card, ...] = ()
        for move in reversed(self.past):
            if _trades(move, seat):
                break  # Before a trade, the seat held other cards.
            if move.seat != seat:
                continue
            if isinstance(move.action, ToTrick):
                played += (move.action.card,)
            if not _could_pass(move, played, cards, size):
                return move
        return None

    def view(self, cards: Sequence[Card]) -> View:
        """The view of the seat that now holds these cards, if any deal allows that."""
        self._check_holding(cards)
        self.end_with(mask_of(cards))
        if not self.is_possible():
            raise InvalidDeal(f"no deal fits this holding and history: {self._why_no_deal()}")
        if belied := self.belied_move():
            why = why_belied(belied).in_full
            raise InvalidDeal(f"no deal fits this holding and history: {why}")
        return view_of_moves(self.start, self.past, self.seat, mask_of(cards))

    def _check_holding(self, cards: Sequence[Card]) -> None:
        seat = self.seat
        form = self.course.form
        if seat is None or not sees_holding(self.course, seat):
            if cards:
                who = "a spectator" if seat is None else "a dealer who is to call blind"
                raise InvalidDeal(f"{who} sees no cards, so the holding must be empty")
            return
        size = self.where.sizes[seat]
        if len(cards) != size:
            hint = ""
            midway = self.course.opening.midway
            if midway and seat in midway.contract.sitting_out:
                hint = ": it sits out, so say how many it has in holding_sizes"
            elif len(cards) == form.tricks < size:
                hint = ": include what it has picked up"
            raise InvalidDeal(
                f"seat {seat} should now hold {counted(size, 'card')}, not {len(cards)}{hint}"
            )
        check_in_deck(cards, form)
        if broken := self._objection_to_holding(seat, cards):
            raise InvalidDeal(f"seat {seat} {broken.words}")

    def _why_not_with(self, seat: int, card: Card) -> str:
        course = self.course
        contract = course.contract
        if not bit_of(card) & course.form.deck:
            return f"it is not in this deck of {course.form.deck.bit_count()} cards"
        if contract and (suit := effective_suit(card, contract.trump)) in voids(course)[seat]:
            note = trump_note((card,), contract.trump)
            return f"that seat failed to follow {trump_name(suit)}{note}"
        for move in reversed(self.past):
            if card in cards_of(move.action):
                return f"seat {move.seat} {_what_became_of_it(move.action)}"
        if (midway := course.opening.midway) and card in midway.trick + midway.played:
            return "it has been played"
        if card == course.opening.upcard:
            is_taken = any(move.picks_up for move in self.past)
            return f"it is the up-card, which {'the dealer' if is_taken else 'nobody'} has taken"
        return "what it has said rules that card out"

    def _why_no_deal(self) -> str:
        """Blame the first move after which nothing fits, or else what the holding lacks."""
        replay = Follower(self.start, self.seat)
        for move in self.past:
            replay._add(move)
            if not replay.where.is_possible():
                return f"seat {move.seat} {why_impossible(move).in_full}"
        if self.past and self.where.is_possible():  # so the last move failed its tests
            last = self.past[-1]
            return f"seat {last.seat} {why_impossible(last).in_full}"
        for move in self.past:
            for demand in demands(move.before, move.action):
                if move.seat == self.seat and demand.at_least:
                    return f"seat {move.seat} {demand.objection.in_full}"
        if self.seat is not None:
            lacked = replay.where.only_in(self.seat) & ~self.where.possible[self.seat]
            if lacked:
                return "the holding lacks a card that can be nowhere else"
        return _TOO_MANY_VOIDS


def _trades(move: Move, seat: int) -> bool:
    """Whether a seat takes or parts with cards by this move, other than by playing one."""
    return any(seat in (each.source, each.target) for each in move.after.transfers)


def _could_pass(move: Move, played: tuple[Card, ...], cards: Sequence[Card], size: int) -> bool:
    """Whether some holding passes the ``test`` of each of a move's demands.

    The holdings to try have all that the seat has ``played`` since, and ``size`` of the ``cards``.
    """
    tests = [each.test for each in demands(move.before, move.action) if each.test]
    if not tests:
        return True
    holdings = (mask_of(kept + played) for kept in combinations(cards, size))
    return any(all(test(holding) for test in tests) for holding in holdings)


def why_belied(move: Move) -> Objection:
    """The house rule's objection, which comes last among the demands of a move."""
    broken = demands(move.before, move.action)[-1].objection
    words = f"seat {move.seat}'s earlier '{move.action}' would have been forbidden"
    return broken._replace(words=words)


def _what_became_of_it(action: Action) -> str:
    match action:
        case ToTrick():
            return "has played it"
        case Discard():
            return "has discarded it"
        case GoUnder():
            return "has gone under with it"
    return "gave it away"


def not_held(card: Card, why: str) -> Objection:
    return Objection(Reason.NOT_HELD, f"cannot hold {card}: {why}")


def why_impossible(move: Move) -> Objection:
    """The objection to a move after which no layout of the unseen cards is left."""
    if isinstance(move.action, Claim):
        return NOT_SURE
    found = demands(move.before, move.action)
    if not found:
        return Objection(Reason.NOT_HELD, f"cannot {move.action}, or {_TOO_MANY_VOIDS}")
    # What a mask rules out is the surer cause, and a test on the cards the last resort.
    unmet = next((each for each in reversed(found) if not each.test), found[-1])
    broken = unmet.objection
    if broken.method == "forbids_with":
        return broken
    why = f"otherwise {_TOO_MANY_VOIDS}" if unmet.none_of else "the cards for that are elsewhere"
    return broken._replace(words=f"{broken.words}: {why}")


def plain_refusal(seat: int, action: Action, broken: Objection) -> IllegalAction:
    """An error that says which rule was broken, but not what would be legal."""
    return IllegalAction(f"seat {seat} {broken.in_full}", broken.reason, seat, action, broken.rule)


def having_taken(view: View, cards: Sequence[Card]) -> View:
    """The same view, told what its seat took from the kitty, if all that it did was legal."""
    seat = view.seat
    if cards:
        count = sum(from_kitty(move, seat) for move in moves_of(view))
        if len(cards) != count:
            took = f"{counted(count, 'card')} from the kitty, not {len(cards)}"
            raise InvalidDeal(f"the history gives this seat {took}")
        check_once([("among the cards taken", cards)], view._course.form)
        view = View(view._course, seat, view._holding, view._laid, mask_of(cards))
        _check_own_moves(view, f"seat {seat} cannot have taken {spell(cards)}")
    elif view.rules.house:  # Without one, the masks of `Whereabouts` have said all there is to say.
        _check_own_moves(view, "no deal fits this holding and history")
    return view


def _check_own_moves(view: View, cannot: str) -> None:
    """Go back through the hand as far as the seat's cards are known, and check what it did."""
    seat = view.seat
    if seat is None:
        return
    taken = view.taken
    for move in reversed(moves_of(view)):
        if from_kitty(move, seat) and not taken:
            return
        if missing := without(handed(move, seat, taken), view.holding):
            raise InvalidDeal(f"{cannot}: that leaves no {missing[0]} for it to have been handed")
        view = view_before(view, move)
        if move.seat == seat and (broken := objection(view, move.action)):
            raise InvalidDeal(f"{cannot}: before that seat {seat} {broken.in_full}")
