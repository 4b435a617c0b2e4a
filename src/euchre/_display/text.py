"""The table as ``print`` shows it, in plain ASCII and with cards as they are typed."""

from .._states.game import Game, GameView
from .._states.hand import HandState
from .._states.view import View
from .captions import (
    has_play_begun,
    last_said,
    pause_caption,
    roles,
    score_caption,
    shown_holdings,
    trump_caption,
    turn_caption,
)


def draw(value: HandState | View | Game | GameView) -> str:
    if isinstance(value, HandState | View):
        return "\n".join([trump_caption(value), *_seats(value), turn_caption(value)])
    lines = [score_caption(value), draw(value.hand) if value.hand else "", pause_caption(value)]
    return "\n".join(filter(None, lines))


def _seats(hand: HandState | View) -> list[str]:
    seats = range(hand.rules.players)
    columns = {
        "  seat": [f"{'>' if seat == hand.turn else ' '} {seat}" for seat in seats],
        "role": [roles(hand, seat) for seat in seats],
        "holding": [" ".join(str(card or "??") for card in held) for held in shown_holdings(hand)],
    }
    if trick := hand.trick or next(reversed(hand.tricks), None):
        played = {seat: str(card) for seat, card in zip(trick.seats, trick.cards, strict=True)}
        played[trick.leader] += " led"
        columns["trick" if hand.trick else "last trick"] = [played.get(s, "") for s in seats]
    if has_play_begun(hand):
        columns["won"] = [str(won) for won in hand.tricks_won]
    elif said := last_said(hand):
        columns["last move"] = [said.get(seat, "") for seat in seats]

    cells = [[title, *column] for title, column in columns.items() if any(column)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in cells]
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
