"""Which rule an action breaks, and how to tell the player."""

from ._actions import Action, Discard, Give, GoUnder, Hidden, Play, Renege, cards_of
from ._arguments import listed
from ._cards import Card, trump_name
from ._errors import IllegalAction, Reason
from ._masks import Mask, cards_in
from ._ranking import sort_cards, trump_note
from ._stage import Demand, Objection
from ._table import Table


def choices(table: Table, holding: Mask) -> tuple[Action, ...]:
    """The legal actions of the seat whose turn it is."""
    stage, lead = table._stage, table._lead
    return stage.always or stage.choices((lead and holding & lead.cards) or holding)


def demand(table: Table, action: Action) -> Demand | None:
    """What an action says about the rest of the mover's holding."""
    lead = table._lead
    if lead is None or not isinstance(action, Play | Renege):
        return table._stage.demand(action)
    if action.card._bit & lead.cards:
        return None
    if isinstance(action, Renege):
        return Demand(lead.cards, True, _no_renege(action))
    words = f"must follow {trump_name(lead.suit)}"
    return Demand(lead.cards, False, Objection(Reason.MUST_FOLLOW_SUIT, words))


def _no_renege(action: Renege) -> Objection:
    return Objection(Reason.NOT_A_RENEGE, f"may play {action.card}, so it is no renege")


def public_objection(table: Table, action: Action) -> Objection | None:
    """What anybody at the table could object to, without seeing a holding."""
    if objection := table._stage.objection(action):
        return objection
    if isinstance(action, Renege) and not demand(table, action):
        return _no_renege(action)
    return None


def objection(table: Table, action: Action, holding: Mask) -> Objection | None:
    """The first rule that an action breaks for a seat with this holding, if any."""
    if isinstance(action, Hidden):
        return Objection(Reason.NOT_IN_RULES, f"must name the cards in '{action}'")
    if found := table._stage.objection(action):
        return found
    if missing := [card for card in cards_of(action) if not card._bit & holding]:
        return Objection(Reason.NOT_HELD, f"does not hold {listed(missing)}")
    if found := public_objection(table, action):
        return found
    needed = demand(table, action)
    return needed.objection if needed and not needed.is_met(holding) else None


def refusal(table: Table, action: Action, holding: Mask, broken: Objection) -> IllegalAction:
    """An error that says which rule was broken and what would be legal."""
    words = broken.words
    if broken.reason is Reason.MUST_FOLLOW_SUIT:
        assert table._lead and table._stage.contract
        involved = *_led(table), *cards_of(action), *cards_in(holding & table._lead.cards)
        words += trump_note(involved, table._stage.contract.trump)
    message = f"seat {table.turn} {words}: {advice(table, holding)}"
    return IllegalAction(message, broken.reason, table.turn, action)


def _led(table: Table) -> tuple[Card, ...]:
    while table._before and table._before._lead:
        table = table._before
    assert table._action
    return cards_of(table._action)


def advice(table: Table, holding: Mask) -> str:
    """What would be legal."""
    legal, contract = choices(table, holding), table._stage.contract
    if contract and isinstance(legal[0], Play | Discard | Give):
        cards = sort_cards((card for action in legal for card in cards_of(action)), contract.trump)
        return f"{str(legal[0]).split()[0]} {listed(cards)}"
    spoken = [f"'{action}'" for action in legal if not isinstance(action, GoUnder)]
    under = len(spoken) < len(legal)
    return f"say {listed(spoken + ['go under with three low cards'] * under)}"
