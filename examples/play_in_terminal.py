"""Play a game of Euchre against bots. It is saved as you go: run this again to resume."""

import argparse
import io
import json
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

import euchre
from euchre import analysis, events, words
from euchre.bots import RuleBot, SearchBot, advise

YOU = 0
NAMES = {
    2: ["You", "North"],
    3: ["You", "West", "East"],
    4: ["You", "West", "North", "East"],
    5: ["You", "Southwest", "Northwest", "Northeast", "Southeast"],
    6: ["You", "Southwest", "Northwest", "North", "Northeast", "Southeast"],
}
STYLES: dict[type, str] = {
    events.TrumpMade: "bold",
    events.TrickWon: "cyan",
    events.GameEnded: "bold",
}
HELP = "Type the number of a choice, or a card such as JH, or: hint, rules, claim, undo, quit."

console = Console(highlight=False, markup=False, emoji=False)


def faces(*cards: euchre.Card) -> Text:
    def face(card: euchre.Card) -> Text:
        if card.suit is None:
            return Text(" Joker ", "bold grey0 on grey100")
        suit = str(card.suit) if console.options.ascii_only else card.suit.symbol
        ink = "red3" if card.suit.color == "red" else "grey0"
        return Text(f" {str(card)[0].replace('T', '10')}{suit} ", f"bold {ink} on grey100")

    return Text(" ").join(map(face, cards))


def show_table(game: euchre.GameView, hand: euchre.View) -> None:
    names, contract = NAMES[game.rules.players], hand.contract
    table = Table("", "Score", "Tricks", "Played", box=None)
    played = dict(zip(hand.trick.seats, hand.trick.cards, strict=True)) if hand.trick else {}
    for seat, name in enumerate(names):
        roles = {
            "partner": seat != YOU and seat in euchre.side_of(YOU, game.rules),
            "ally": seat in hand.allies and seat not in euchre.side_of(YOU, game.rules),
            "dealer": seat == hand.dealer,
            "sits out": contract and seat in contract.sitting_out,
        }
        table.add_row(
            ", ".join([name, *(role for role, applies in roles.items() if applies)]),
            str(game.scores[seat]),
            str(sum(trick.winner == seat for trick in hand.tricks)),
            faces(played[seat]) if seat in played else "",
        )
    console.print()
    console.print(table)
    if contract:
        console.print(words.explain(hand, names=names, you=YOU))
    holding = euchre.sort_cards(hand.holding, hand.trump)
    console.print("Your cards:", faces(*holding) if holding else "not yet seen")


def tell(game: euchre.Game, step: int, pause: float) -> None:
    """Tell what has happened since a step, as far as you could see it."""
    seen, names = euchre.view(game, YOU), NAMES[game.rules.players]
    for event in events.since(seen, step):
        if isinstance(event, events.Dealt):
            console.rule("A new hand")
        if isinstance(event, events.HandEnded):
            console.print(words.explain(seen, names=names, you=YOU), style="bold yellow")
        else:
            console.print(words.narrate(event, names=names, you=YOU), style=STYLES.get(type(event)))
        time.sleep(pause * (3 if isinstance(event, events.HandEnded) else 1))


def your_turn(game: euchre.Game) -> euchre.Game:
    """Ask until a move is made or taken back."""
    seen = euchre.view(game, YOU)
    assert seen.hand
    show_table(seen, seen.hand)
    choices = {str(n): action for n, action in enumerate(euchre.legal_actions(seen), 1)}
    while True:
        console.print(words.prompt(seen, names=NAMES[game.rules.players]), style="bold")
        labels = (f"{n}) {words.label(action, seen)}" for n, action in choices.items())
        console.print(Columns(labels, padding=(0, 3), column_first=True))
        if len(seen.hand.holding) > 1 and claimed(game):
            console.print("You are sure of every trick that is left: type claim to take them.")
        answer = input("> ").strip().lower()
        if answer == "quit":
            raise EOFError
        if answer == "hint":
            advice = advise(seen)
            hint = f"Hint: {words.label(advice.action, seen)}, because {advice.reason}."
            console.print(hint, style="green")
        elif answer == "rules":
            console.print(*words.how_to_play(game.rules), sep="\n\n")
        elif answer in ("claim", "the rest are mine"):
            if ended := claimed(game):
                return ended
            console.print("You cannot claim the rest yet, so play on.", style="red")
        elif answer == "save":
            console.print("Saved. The game is saved before each of your turns.")
        elif answer == "undo":
            try:
                return taken_back(game)
            except euchre.IllegalAction:
                console.print(
                    "You have made no move yet, so there is nothing to undo.", style="red"
                )
        else:
            try:
                return euchre.apply(game, choices.get(answer, answer))
            except euchre.IllegalAction as error:
                refused = words.label(error.action, seen) if error.action else answer
                console.print(f"'{refused}' is not one of your choices.", style="red")
            except euchre.EuchreError:
                console.print(HELP)


def claimed(game: euchre.Game) -> euchre.Game | None:
    try:
        return analysis.claim(game, seat=YOU)
    except euchre.EuchreError:
        return None


def taken_back(game: euchre.Game) -> euchre.Game:
    game = euchre.undo(game)
    while game.turn != YOU:
        game = euchre.undo(game)
    console.print("Your last move is taken back.", style="green")
    return game


def save(path: Path, game: euchre.Game) -> None:
    draft = path.with_name(f"{path.name}.new")  # so that a crash cannot leave half a save
    draft.write_text(json.dumps({"game": euchre.to_dict(game)}))
    draft.replace(path)


def start(options: argparse.Namespace) -> euchre.Game:
    if not options.save.exists():
        return euchre.new_game(euchre.PRESETS[options.rules or "STANDARD"])
    try:
        game = euchre.from_dict(json.loads(options.save.read_bytes())["game"], euchre.Game)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        sys.exit(f"Cannot resume {options.save}: {error}. Move it, or name another with --save.")
    if options.rules and euchre.PRESETS[options.rules] != game.rules:
        sys.exit(f"{options.save} holds a game of {game.rules!r}. Name another file with --save.")
    console.print(f"Resuming {options.save}.")
    return game


def play(options: argparse.Namespace) -> None:
    game = start(options)
    bot = SearchBot() if options.strong else RuleBot(skill=options.skill)
    try:
        console.print(*words.describe(game.rules), HELP, sep="\n")
        if game.hand and not game.is_over and not game.needs_deal:
            tell(game, game.step - game.hand.step - 1, pause=0)  # this hand so far
        while not game.is_over:
            step = game.step
            if game.needs_deal:
                game = euchre.next_hand(game, seed=options.seed)
            elif game.turn == YOU:
                save(options.save, game)
                game = your_turn(game)
            else:
                game = euchre.apply(game, bot(euchre.view(game, game.turn)))
            tell(game, min(step, game.step), options.pause)  # after an undo there is no news
    except (KeyboardInterrupt, EOFError):
        save(options.save, game)
        console.print(f"\nSaved to {options.save}. Run this again to resume.")
        return
    options.save.unlink(missing_ok=True)
    console.print("Game over. Run this again for another.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=str.upper, choices=euchre.PRESETS)
    parser.add_argument("--save", type=Path, default=Path("euchre-save.json"), metavar="FILE")
    parser.add_argument("--seed", type=int, help="deal from this, to replay a game")
    strength = parser.add_mutually_exclusive_group()
    strength.add_argument("--skill", type=float, default=1.0, help="of the bots, from 0 to 1")
    strength.add_argument("--strong", action="store_true", help="play against SearchBot")
    parser.add_argument("--pause", type=float, help="seconds between the lines of the commentary")
    options = parser.parse_args()
    if options.pause is None:
        options.pause = 0.5 if sys.stdin.isatty() and sys.stdout.isatty() else 0
    if not 0 <= options.pause <= 60:
        parser.error("--pause must be from 0 to 60")
    if not 0 <= options.skill <= 1:
        parser.error("--skill must be from 0 to 1")
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a stray byte or letter is no reason to stop
    try:
        with FileLock(f"{options.save.resolve()}.lock", timeout=0):
            play(options)
    except Timeout:
        sys.exit(f"Another game is using {options.save}. Name another file with --save.")
    except OSError as error:
        sys.exit(f"Cannot use the save file: {error}")


if __name__ == "__main__":
    main()
