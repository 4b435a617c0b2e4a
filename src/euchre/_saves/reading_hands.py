"""Reading a saved hand or a view of one, by starting it afresh and making each move again."""

from collections import Counter
from typing import NamedTuple

from .._actions.actions import Action, actor
from .._actions.parsing import parse_action
from .._base.json_reading import Node
from .._cards.card import Card
from .._course.course import Midway, Opening, first_course
from .._moving.following import Follower, having_taken
from .._moving.legality import legal_actions
from .._moving.moves import check_action, moved
from .._rules.form import Form, form_of
from .._rules.rules import Rules
from .._stages.contract import Contract
from .._starting.dealing import holdings_by_seat, new_hand
from .._starting.endgames import checked_midway, endgame_at
from .._states.deal import Deal, check_upcard
from .._states.hand import HandState
from .._states.view import View
from .schema import VIEW_FACTS
from .shapes import AMOUNT


def read_hand(node: Node, rules: Rules) -> HandState:
    hand = _hand_at_start(node, rules)
    for move in node["history"]:
        action = _action_of(move, hand.turn)
        with move.blamed():
            if action not in legal_actions(hand):  # it is illegal, or else it ends the hand early
                check_action(hand, action)
            hand = moved(hand, action)
    return hand


def _hand_at_start(node: Node, rules: Rules) -> HandState:
    dealer = node["dealer"].seat(rules.players)
    deal = node["deal"]
    holdings = [_cards(holding) for holding in deal["holdings"]]
    kitty = _cards(deal["kitty"])
    upcard = _card_or_none(deal["upcard"])
    endgame = node.get("endgame")
    if not endgame:
        with deal.blamed():
            return new_hand(Deal(holdings, upcard, kitty), dealer=dealer, rules=rules)

    hand = _endgame_at_start(endgame, holdings, dealer, form_of(rules))
    if upcard or Counter(kitty) != Counter(hand.deal.kitty):
        raise deal.error("an endgame has no up-card, and its kitty is all the unseen cards")
    return hand


def _endgame_at_start(node: Node, holdings: list[list[Card]], dealer: int, form: Form) -> HandState:
    saved = _saved_midway(node)
    with node.blamed():
        held = holdings_by_seat(holdings, form)
        midway = saved.checked(form, sizes=[len(holding) for holding in held])
        return endgame_at(midway, held, dealer, form)


def read_view(node: Node, rules: Rules, seat: int | None) -> View:
    opening = _opening_of_view(node, form_of(rules))
    follower = Follower(first_course(opening), seat)
    for move in node["history"]:
        action = _action_of(move, follower.course.turn)
        with move.blamed():
            follower.follow_as_seen(action)

    holding = _cards(node["holding"])
    with node["holding"].blamed():
        view = follower.view(holding)
    view = _with_cards_taken(view, node)
    VIEW_FACTS.check(node, view)
    return view


def _opening_of_view(node: Node, form: Form) -> Opening:
    dealer = node["dealer"].seat(form.players)
    upcard = _card_or_none(node["upcard"])
    endgame = node.get("endgame")
    if not endgame:
        with node["upcard"].blamed():
            check_upcard(upcard, form)
        return Opening(form, dealer, upcard, midway=None)

    if upcard:
        raise node["upcard"].error("an endgame has no up-card")
    saved = _saved_midway(endgame)
    sizes = read_numbers(endgame["holding_sizes"])
    with endgame.blamed():
        midway = saved.checked(form, sizes)
    return Opening(form, dealer, None, midway)


def _with_cards_taken(view: View, node: Node) -> View:
    """Tell a view what its seat took from the kitty. If none is named, a fault is the holding's."""
    saved_taken = node.get("taken")
    taken = _cards(saved_taken) if saved_taken else []
    at_fault = saved_taken if taken else node["holding"]
    with at_fault.blamed():
        return having_taken(view, taken)


def _action_of(move: Node, turn: int | None) -> Action:
    """The action of a saved move, which must be by the right seat."""
    if len(move.expect(list)) != 2:
        raise move.error("expected a seat and an action")
    saved_seat, saved_action = move
    if turn is None:
        raise move.error("the hand is already over")
    seat = saved_seat.expect(int)
    action = saved_action.read(str, parse_action)
    if seat != actor(action, turn):
        raise move.error(f"it is the turn of seat {turn}")
    return action


class _SavedMidway(NamedTuple):
    """How a save says that an endgame began, before that is checked against the rules."""

    contract: Contract
    leader: int
    tricks_won: list[int]
    trick: list[Card]
    played: list[Card]

    def checked(self, form: Form, sizes: list[int]) -> Midway:
        return checked_midway(
            form,
            self.contract,
            self.leader,
            self.tricks_won,
            self.trick,
            self.played,
            sizes,
            is_saved=True,
        )


def _saved_midway(node: Node) -> _SavedMidway:
    return _SavedMidway(
        contract=_contract(node["contract"]),
        leader=node["leader"].expect(int),
        tricks_won=read_numbers(node["tricks_won"]),
        trick=_cards(node["trick"]),
        played=_cards(node["played"]),
    )


def _contract(node: Node) -> Contract:
    lone_defender = node["lone_defender"]
    raises = node.get("raises")  # a save may lack the keys that are read with `get`
    with node.blamed():
        return Contract(
            maker=node["maker"].expect(int),
            trump=node["trump"].expect(str),
            target=node["target"].expect(int),
            alone=node["alone"].expect(bool),
            lone_defender=_number_or_none(lone_defender),
            moon=node["moon"].expect(bool),
            calls=node["calls"].expect(int),
            sitting_out=read_numbers(node["sitting_out"]),
            raises=raises.expect(int) if raises else 0,
            called=_card_or_none(node.get("called")),
            partner=_number_or_none(node.get("partner")),
        )


def _card(node: Node) -> Card:
    return node.read(str, Card.parse)


def _card_or_none(node: Node) -> Card | None:
    return _card(node) if node else None


def _cards(node: Node) -> list[Card]:
    return [_card(card) for card in node]


def _number_or_none(node: Node) -> int | None:
    return node.expect(int) if node else None


def read_numbers(node: Node) -> list[int]:
    return [AMOUNT.read(number) for number in node]


def seat_or_none(node: Node, rules: Rules) -> int | None:
    return node.seat(rules.players) if node else None
