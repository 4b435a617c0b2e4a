"""From an observation back to the view, with public names only: the proof that nothing is lost."""

from euchre import (
    Bid,
    CallPartner,
    Decision,
    Discard,
    Give,
    GoUnder,
    Hidden,
    Moon,
    Pass,
    Play,
    Renege,
    apply,
    deck,
    new_view,
)
from euchre.learning import all_actions, layout


def decode(vector, rules, seat):
    players, cards = rules.players, list(dict.fromkeys(deck(rules)))
    parts = {name: vector[place].tolist() for name, place in layout(rules).items()}

    def among(counts):
        return [card for card, count in zip(cards, counts, strict=True) for _ in range(count)]

    def rows(name, length):
        return [parts[name][n : n + length] for n in range(0, len(parts[name]), length)]

    with_cards = Play | Discard | Give | GoUnder | CallPartner
    spoken = [action for action in all_actions(rules) if not isinstance(action, with_cards)]
    said = [
        [action for action, count in zip(spoken, row, strict=True) for _ in range(count)]
        for row in rows("said", len(spoken))
    ]
    laid = list(filter(None, map(among, rows("laid", len(cards)))))
    to_play = [[cards[n - 1] for n in parts["order"][s::players] if n] for s in range(players)]

    def next_action(table):
        mover, decision = (table.turn - seat) % players, table.decision
        if decision in (Decision.LEAD, Decision.FOLLOW):
            if not to_play[mover]:
                return None
            card = to_play[mover].pop(0)
            if not parts["reneged"][0] or any(to_play):
                return Play(card)
            contract = table.contract
            if contract.called in (None, card) or contract.partner is not None:
                return Renege(card)
            makers = {
                (seat + n) % players for n, is_maker in enumerate(parts["makers"]) if is_maker
            }
            return Renege(card, *(makers - {contract.maker} or makers))
        if decision is Decision.CALL_PARTNER:
            return next(map(CallPartner, among(parts["called"])), None)
        if decision in (Decision.DISCARD, Decision.GIVE):
            if not parts["laid_by"][mover]:
                return None
            parts["laid_by"][mover] -= 1
            is_mine = decision is Decision.GIVE and seat not in table.contract.sitting_out
            is_mine = is_mine and (seat in table.makers) == (table.turn in table.makers)
            kind = Give if decision is Decision.GIVE else Discard
            return kind(*laid.pop(0)) if mover == 0 or is_mine else Hidden(str(decision))
        if decision is Decision.ORDER and parts["went_under"][mover]:
            parts["went_under"][mover] = 0
            return GoUnder(laid.pop(0)) if mover == 0 else Hidden("go under")
        bids = [a for a in spoken if isinstance(a, Bid | Moon) and any(a in row for row in said)]
        # Moons that call for no card are all as high as each other.
        later = [a for a in bids[1:] if not (is_top(a) and is_top(bids[0]))]
        for action in sorted(said[mover], key=lambda action: action == Pass()):
            if action not in later and is_in_order(action, decision):
                said[mover].remove(action)
                return action
        return None

    facts = {"dealer": (seat + parts["dealer"].index(1)) % players, "rules": rules}
    facts["upcard"] = next(iter(among(parts["upcard"])), None)
    table, history = new_view("", seat=None, **facts), []
    while not table.is_over and (action := next_action(table)):
        history.append(action)
        if isinstance(action, Renege):
            break
        table = apply(table, action)
    return new_view(among(parts["holding"]), seat=seat, history=history, **facts)


def is_top(bid):
    return isinstance(bid, Moon) and not bid.calls


def is_in_order(action, decision):
    kinds = {
        "order": "Pass OrderUp Redeal",
        "call": "Pass Call",
        "bid": "Pass Bid Moon",
        "name_trump": "Call",
        "stay": "Stay Drop",
    }
    return type(action).__name__ in kinds.get(decision, "Pass GoAlone").split()
