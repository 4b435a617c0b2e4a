"""The table as ``print`` shows it, in plain ASCII and with cards as they are typed."""

from .._cards.card import Card
from .._course.history import Trick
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
    shown_trick,
    trump_caption,
    turn_caption,
)


def draw(value: HandState | View | Game | GameView) -> str:
    if isinstance(value, HandState | View):
        return "\n".join(_lines_of_hand(value))
    return "\n".join(_lines_of_game(value))


def _lines_of_game(game: Game | GameView) -> list[str]:
    lines = [score_caption(game)]
    if game.hand:
        lines += _lines_of_hand(game.hand)
    pause = pause_caption(game)
    if pause:
        lines.append(pause)
    return lines


def _lines_of_hand(hand: HandState | View) -> list[str]:
    seats = _lined_up(_columns(hand))
    return [trump_caption(hand), *seats, turn_caption(hand)]


def _columns(hand: HandState | View) -> dict[str, list[str]]:
    """Each column by its title, with a cell for each seat."""
    seats = range(hand.rules.players)
    columns = {
        "  seat": [_seat_cell(seat, hand.turn) for seat in seats],
        "role": [roles(hand, seat) for seat in seats],
        "holding": [_holding_cell(holding) for holding in shown_holdings(hand)],
    }
    trick = shown_trick(hand)
    if trick:
        title = "trick" if hand.trick else "last trick"
        columns[title] = _trick_cells(trick, len(seats))
    if has_play_begun(hand):
        columns["won"] = [str(won) for won in hand.tricks_won]
    else:
        said = last_said(hand)
        columns["last move"] = [said.get(seat, "") for seat in seats]
    return columns


def _seat_cell(seat: int, turn: int | None) -> str:
    pointer = ">" if seat == turn else " "
    return f"{pointer} {seat}"


def _holding_cell(holding: tuple[Card | None, ...]) -> str:
    return " ".join("??" if card is None else str(card) for card in holding)


def _trick_cells(trick: Trick, players: int) -> list[str]:
    cells = [""] * players
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        cells[seat] = str(card)
    cells[trick.leader] += " led"
    return cells


def _lined_up(columns: dict[str, list[str]]) -> list[str]:
    """The columns side by side under their titles, leaving out any that is empty."""
    padded_columns = []
    for title, cells in columns.items():
        if any(cells):
            column = [title, *cells]
            width = max(len(cell) for cell in column)
            padded_columns.append([cell.ljust(width) for cell in column])
    rows = zip(*padded_columns, strict=True)
    return ["  ".join(row).rstrip() for row in rows]
