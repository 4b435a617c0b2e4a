"""Play a game of Euchre against bots. It is saved as you go: run this again to resume."""

import argparse
import io
import json
import sys
from operator import index
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

import euchre
from euchre.bots import RuleBot, SearchBot, advise

YOU = 0
NAMES = {2: ["You", "North"], 3: ["You", "West", "East"], 4: ["You", "West", "North", "East"]}
NAMES[6] = ["You", "Southwest", "Northwest", "North", "Northeast", "Southeast"]
SYMBOLS = dict(zip(euchre.Suit, "♠♥♦♣", strict=True))
HELP = "Type a choice or its number, or: hint, undo, save, quit."

console = Console(highlight=False, markup=False, emoji=False)


def faces(*cards: euchre.Card) -> Text:
    return Text(" ").join(
        Text(
            f" {str(card)[0]}{SYMBOLS[card.suit]} " if card.suit else " JK ",
            f"bold {'red3' if card.suit in ('H', 'D') else 'grey0'} on grey100",
        )
        for card in cards
    )


def show_table(game: euchre.GameView, hand: euchre.View) -> None:
    names, contract = NAMES[game.rules.players], hand.contract
    table = Table("", "Score", "Tricks", "Played", box=None)
    played = dict(zip(hand.trick.seats, hand.trick.cards, strict=True)) if hand.trick else {}
    for seat, name in enumerate(names):
        is_out = contract is not None and seat in contract.sitting_out
        table.add_row(
            name + " (dealer)" * (seat == hand.dealer) + " (out)" * is_out,
            str(game.scores[seat]),
            str(hand.tricks_won[seat]),
            faces(played[seat]) if seat in played else "",
        )
    console.print()
    console.print(table)
    if contract:
        trump = contract.trump.name.lower() if contract.trump in SYMBOLS else contract.trump
        console.print(
            f"Trump: {trump}. Maker: {names[contract.maker]}, for {contract.target} tricks."
        )
    elif hand.upcard:
        console.print("Up-card:", faces(hand.upcard))
    holding = euchre.sort_cards(hand.holding, contract.trump if contract else None)
    console.print("Your cards:", faces(*holding) if holding else "not yet seen")


def report(hand: euchre.View) -> None:
    """Tell of the last move, as far as you could see it."""
    names, (seat, action) = NAMES[hand.rules.players], hand.history[-1]
    is_play = isinstance(action, euchre.Play)
    console.print(
        f"{names[seat]}:", faces(action.card) if isinstance(action, euchre.Play) else str(action)
    )
    if is_play and not hand.trick:
        console.print(f"Trick to {names[hand.tricks[-1].winner]}.", style="cyan")
    if hand.points:
        gains = [f"{name} {n:+}" for name, n in zip(names, hand.points, strict=True) if n]
        console.print(f"Hand over: {', '.join(gains) or 'no points'}.", style="bold yellow")


def your_turn(game: euchre.Game) -> euchre.Game:
    """Ask until a move is made or taken back."""
    seen = euchre.view(game, YOU)
    assert seen.hand
    show_table(seen, seen.hand)
    choices = {str(n): action for n, action in enumerate(euchre.legal_actions(seen), 1)}
    while True:
        console.print(
            "  ".join(f"{n})\u00a0{action}".replace(" ", "\u00a0") for n, action in choices.items())
        )
        answer = input("> ").strip().lower()
        if answer == "quit":
            raise EOFError
        if answer == "hint":
            advice = advise(seen)
            console.print(f"Hint: {advice.action}, because {advice.reason}.", style="green")
        elif answer == "save":
            console.print("Saved. The game is saved before each of your turns.")
        elif answer in ("", "help", "?") or (answer.isdigit() and answer not in choices):
            console.print(HELP)
        else:
            try:
                if answer == "undo":
                    return taken_back(game)
                after = euchre.apply(game, choices.get(answer, answer), seat=YOU)
            except euchre.EuchreError as error:
                console.print(f"Sorry: {error}.", style="red")
            else:
                return reported(after)


def reported(game: euchre.Game) -> euchre.Game:
    assert game.hand
    report(euchre.view(game.hand, YOU))
    return game


def taken_back(game: euchre.Game) -> euchre.Game:
    game = euchre.undo(game)
    while game.turn != YOU:
        game = euchre.undo(game)
    console.print("Your last move is taken back.", style="green")
    return game


def save(path: Path, game: euchre.Game, seed: int) -> None:
    draft = path.with_name(f"{path.name}.new")  # so that a crash cannot leave half a save
    draft.write_text(json.dumps({"seed": seed, "game": euchre.to_dict(game)}))
    draft.replace(path)


def start(options: argparse.Namespace) -> tuple[euchre.Game, int]:
    if not options.save.exists():
        seed = euchre.new_seed() if options.seed is None else options.seed
        return euchre.new_game(euchre.PRESETS[options.rules or "STANDARD"]), seed
    try:
        saved = json.loads(options.save.read_bytes())
        game, seed = euchre.from_dict(saved["game"], euchre.Game), index(saved["seed"])
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        sys.exit(f"Cannot resume {options.save}: {error}. Move it, or name another with --save.")
    if options.rules and euchre.PRESETS[options.rules] != game.rules:
        sys.exit(f"{options.save} holds a game of {game.rules!r}. Name another file with --save.")
    console.print(f"Resuming {options.save}.")
    return game, seed


def play(options: argparse.Namespace) -> None:
    game, seed = start(options)
    bot = SearchBot() if options.strong else RuleBot()
    names = NAMES[game.rules.players]
    try:
        console.print(f"You are seat {YOU}. {HELP}")
        while not game.is_over:
            if game.needs_deal:
                game = euchre.next_hand(game, seed=seed)
                console.rule(f"Hand {len(game.hands) + 1}, dealer: {names[game.dealer]}")
            elif game.turn == YOU:
                save(options.save, game, seed)
                game = your_turn(game)
            else:
                game = reported(euchre.apply(game, bot(euchre.view(game, game.turn))))
    except (KeyboardInterrupt, EOFError):
        save(options.save, game, seed)
        console.print(f"\nSaved to {options.save}. Run this again to resume.")
        return
    options.save.unlink(missing_ok=True)
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
    winners = " and ".join(names[seat] for seat in game.winners) or "nobody"
    console.print(f"Game over: {scores}. Won by {winners}.", style="bold")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=str.upper, choices=euchre.PRESETS)
    parser.add_argument("--save", type=Path, default=Path("euchre-save.json"), metavar="FILE")
    parser.add_argument("--seed", type=int, help="for the same deals again")
    parser.add_argument("--strong", action="store_true", help="play against SearchBot")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # a stray byte is one more typing mistake
    try:
        play(parser.parse_args())
    except OSError as error:
        sys.exit(f"Cannot use the save file: {error}")
