"""What is shown at each seat: its plate, and the cards or the word in front of it."""

from typing import Any

from choices import face

import euchre
from euchre import events, words


def seats(game: euchre.GameView, names: list[str]) -> list[dict[str, Any]]:
    hand = euchre.hand_of(game)
    story = events.since(hand)
    trick = _trick_on_the_table(hand)
    winner = trick.winner if trick and trick in hand.tricks else None
    cards: dict[int, list[euchre.Card]] = {seat: [] for seat in range(len(names))}
    if trick:
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            cards[seat].append(card)
    for event in story:
        if isinstance(event, events.Claimed):
            cards[event.seat] = list(euchre.sort_cards(event.cards, hand.trump))
    tricks = _tricks_taken(hand)
    said = _latest_words(hand)
    if hand.contract:
        said |= dict.fromkeys(hand.contract.sitting_out, "Sits out")
    return [
        {
            "name": name,
            "roles": _roles(hand, seat, story),
            "is_ours": seat == hand.seat or seat in hand.allies,
            "score": game.scores[seat],
            "tricks": tricks[seat],
            "said": said.get(seat),
            "cards": list(map(face, cards[seat])),
            "won": seat == winner,
        }
        for seat, name in enumerate(names)
    ]


def _tricks_taken(hand: euchre.View) -> list[int]:
    """By each seat itself. Those that were claimed or conceded go to one seat that gained them."""
    seats = range(hand.rules.players)
    taken = [len([trick for trick in hand.tricks if trick.winner == seat]) for seat in seats]
    if hand.contract and (hand.claimed_by is not None or hand.conceded_by is not None):
        before = euchre.undo(hand).tricks_won
        playing = [seat for seat in seats if seat not in hand.contract.sitting_out]
        gains = {seat: hand.tricks_won[seat] - before[seat] for seat in playing}
        taker = max(gains, key=lambda seat: (gains[seat], seat == hand.claimed_by))
        taken[taker] += gains[taker]
    return taken


def _trick_on_the_table(hand: euchre.View) -> euchre.Trick | None:
    """One that was cut short stays, and so does a finished one until the next lead or a claim."""
    if hand.claimed_by is not None:
        return euchre.undo(hand).trick
    if hand.conceded_by is not None:
        hand = euchre.undo(hand)
    if hand.trick or not hand.tricks:
        return hand.trick
    return hand.tricks[-1]


def _latest_words(hand: euchre.View) -> dict[int, str]:
    """Each seat's latest word in this round, as it was on its button."""
    said: dict[int, str] = {}
    if hand.trick or hand.tricks or (hand.is_over and hand.contract):
        return said
    for step, (seat, action) in enumerate(hand.history):
        before = euchre.undo(hand, to=step)
        after = euchre.undo(hand, to=step + 1)
        if isinstance(action, euchre.Moon | euchre.GoUnder):  # whose labels are too long
            said[seat] = "The moon" if isinstance(action, euchre.Moon) else "Go under"
        elif before.decision not in ("discard", "give", "call_partner"):
            said[seat] = words.label(action, before)
        if (before.decision, after.decision) == ("order", "call"):
            said.clear()
    return said


def _roles(hand: euchre.View, seat: int, story: tuple[events.Event, ...]) -> list[str]:
    made = [event for event in story if isinstance(event, events.TrumpMade)]
    is_maker = any(each.contract.maker == seat and not each.is_unchosen for each in made)
    is_partner = seat != hand.seat and hand.seat in euchre.side_of(seat, hand.rules)
    has_called_card = hand.contract is not None and hand.contract.called is not None
    is_called = has_called_card and seat in hand.makers and not is_maker
    roles = {
        "you": seat == hand.seat,
        "partner": is_partner,
        "ally": seat in hand.allies and not (is_partner or is_called),
        "called partner": is_called,
        "dealer": seat == hand.dealer,
        "maker": is_maker,
        "claimed": seat == hand.claimed_by,
    }
    return [role for role, applies in roles.items() if applies]
