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
from euchre import events, words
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
MOST_WITH_STAKES = 12
HELP = "Type the number of a choice, or a card such as JH, or: hint, rules, claim, undo, quit."

console = Console(highlight=False, markup=False, emoji=False)


def face(card: euchre.Card) -> Text:
    if card.suit is None:
        return Text(" Joker ", "bold grey0 on grey100")
    rank = str(card)[0].replace("T", "10")
    suit = str(card.suit) if console.options.ascii_only else card.suit.symbol
    ink = "red3" if card.suit.color == "red" else "grey0"
    return Text(f" {rank}{suit} ", f"bold {ink} on grey100")


def roles_of(seat: int, hand: euchre.View) -> list[str]:
    is_on_your_side = seat in euchre.side_of(YOU, hand.rules)
    roles = {
        "partner": is_on_your_side and seat != YOU,
        "ally": seat in hand.allies and not is_on_your_side,
        "dealer": seat == hand.dealer,
        "sits out": hand.contract and seat in hand.contract.sitting_out,
    }
    return [role for role, applies in roles.items() if applies]


def show_table(game: euchre.GameView) -> None:
    hand = euchre.hand_of(game)
    names = NAMES[game.rules.players]
    table = Table("", "Score", "Tricks", "Played", box=None)
    played = dict(zip(hand.trick.seats, hand.trick.cards, strict=True)) if hand.trick else {}
    for seat, name in enumerate(names):
        table.add_row(
            ", ".join([name, *roles_of(seat, hand)]),
            str(game.scores[seat]),
            str(len([trick for trick in hand.tricks if trick.winner == seat])),
            face(played[seat]) if seat in played else "",
        )
    console.print()
    console.print(table)
    if hand.contract:
        console.print(words.explain(hand, names=names, you=YOU))
    holding = euchre.sort_cards(hand.holding, hand.trump)
    console.print("Your cards:", Text(" ").join(map(face, holding)) if holding else "not yet seen")


def show_question(game: euchre.GameView, choices: dict[str, euchre.Action]) -> None:
    """A few choices each have their stakes beside them. Cards, or very many bids, share theirs."""
    console.print(words.prompt(game, names=NAMES[game.rules.players], stakes=False), style="bold")
    labels = {number: f"{number}) {words.label(each, game)}" for number, each in choices.items()}
    are_cards = all(hasattr(action, "card") for action in choices.values())
    if are_cards or len(choices) > MOST_WITH_STAKES:
        console.print(Columns(labels.values(), padding=(0, 3), column_first=True))
        console.print(words.stakes(game), style="dim")
        return
    table = Table.grid(padding=(0, 3))
    for number in choices:
        table.add_row(labels[number], Text(words.stakes(game, choices[number]), "dim"))
    console.print(table)


def tell(game: euchre.Game, step: int, pause: float) -> None:
    """Tell what has happened since a step, as far as you could see it."""
    seen = euchre.view(game, YOU)
    names = NAMES[game.rules.players]
    for event in events.since(seen, step):
        if isinstance(event, events.Dealt):
            console.rule("A new hand")
        if isinstance(event, events.HandEnded):
            console.print(words.explain(seen, names=names, you=YOU), style="bold yellow")
            time.sleep(3 * pause)
        else:
            console.print(words.narrate(event, names=names, you=YOU), style=STYLES.get(type(event)))
            time.sleep(pause)


def your_turn(game: euchre.Game) -> euchre.Game:
    """Ask until a move is made or taken back."""
    seen = euchre.view(game, YOU)
    show_table(seen)
    choices = {str(number): each for number, each in enumerate(in_order_shown(seen), 1)}
    show_question(seen, choices)
    if len(euchre.hand_of(seen).holding) > 1 and claimed(game):
        console.print("You are sure of every trick that is left: type claim to take them.")
    while True:
        answer = input("> ").strip().lower()
        if changed := obeyed(game, choices.get(answer, answer)):
            return changed


def in_order_shown(game: euchre.GameView) -> list[euchre.Action]:
    """The legal actions. Those on your own cards are numbered as the cards are laid out."""
    hand = euchre.hand_of(game)
    places = {card: n for n, card in enumerate(euchre.sort_cards(hand.holding, hand.trump))}

    def place(action: euchre.Action) -> int:
        if isinstance(action, euchre.Play | euchre.Discard | euchre.Give):
            return places[action.card]
        return 0

    return sorted(euchre.legal_actions(game), key=place)


def obeyed(game: euchre.Game, answer: euchre.Action | str) -> euchre.Game | None:
    """The game after an answer, or None if it is to be asked for again."""
    seen = euchre.view(game, YOU)
    match answer:
        case "quit":
            raise EOFError
        case "hint":
            advice = advise(seen)
            label = words.label(advice.action, seen)
            console.print(f"Hint: {label}, because {advice.reason}.", style="green")
        case "rules":
            console.print(*words.how_to_play(game.rules), sep="\n\n")
        case "claim" | "the rest are mine":
            if ended := claimed(game):
                return ended
            console.print("You cannot claim the rest yet, so play on.", style="red")
        case "save":
            console.print("Saved. The game is saved before each of your turns.")
        case "undo":
            return taken_back(game)
        case _:
            return moved(game, answer)
    return None


def moved(game: euchre.Game, action: euchre.Action | str) -> euchre.Game | None:
    try:
        return euchre.apply(game, action)
    except euchre.IllegalAction as error:
        refused = words.label(error.action, game) if error.action else action
        console.print(f"'{refused}' is not one of your choices.", style="red")
    except euchre.EuchreError:
        console.print(HELP)
    return None


def claimed(game: euchre.Game) -> euchre.Game | None:
    try:
        return euchre.claim(game, seat=YOU)
    except euchre.EuchreError:
        return None


def taken_back(game: euchre.Game) -> euchre.Game | None:
    try:
        game = euchre.undo(game)
        while game.turn != YOU:
            game = euchre.undo(game)
    except euchre.IllegalAction:
        console.print("You have made no move yet, so there is nothing to undo.", style="red")
        return None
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
            before_the_deal = game.step - game.hand.step - 1
            tell(game, before_the_deal, pause=0)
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
