"""One table: who sits at it, its game, and the file that keeps them through a restart."""

import json
import secrets
from dataclasses import dataclass
from operator import index
from pathlib import Path
from typing import Self

import euchre
from euchre.bots import RuleBot

BOT = "-"  # in place of a person's name
BOT_NAMES = "Wren", "Finch", "Lark", "Heron", "Swift", "Raven"


@dataclass
class Table:
    """All that the server knows. Only scenes, which are made from views, ever leave it."""

    path: Path
    names: list[str]
    seats: dict[str, int]  # the people's, by the secret in their link
    game: euchre.Game

    @classmethod
    def new(cls, path: Path, people: list[str], rules: euchre.Rules) -> Self:
        people = people + [BOT] * (rules.players - len(people))
        spare = (name for name in BOT_NAMES if name.casefold() not in map(str.casefold, people))
        names = [next(spare) if name == BOT else name for name in people]
        seats = {secrets.token_urlsafe(): seat for seat, name in enumerate(people) if name != BOT}
        table = cls(path, names, seats, euchre.new_game(rules))
        table.start_game()
        return table

    @classmethod
    def load(cls, path: Path) -> Self:
        saved = json.loads(path.read_bytes())
        game = euchre.from_dict(saved["game"], euchre.Game)
        names, seats = list(map(str, saved["names"])), dict(saved["seats"])
        taken, players = set(map(index, seats.values())), game.rules.players
        if not (game.hand and len(names) == players and taken and taken <= set(range(players))):
            raise ValueError("its names, seats and game do not fit together")
        table = cls(path, names, seats, game)
        table._go_on(game)
        return table

    @property
    def people(self) -> list[str]:
        """The names by seat, as the command line gives them."""
        return [n if seat in self.seats.values() else BOT for seat, n in enumerate(self.names)]

    def key(self, seat: int) -> str:
        return euchre.view(self.game, seat).key

    def move(self, action: str, seat: int, key: str) -> None:
        self._go_on(euchre.submit(self.game, action, seat=seat, key=key))

    def deal(self) -> None:
        self._go_on(euchre.next_hand(self.game))

    def start_game(self) -> None:
        self._go_on(euchre.next_hand(euchre.new_game(self.game.rules, dealer=self.game.dealer)))

    def _go_on(self, game: euchre.Game) -> None:
        """Let the bots move, and save. If the save fails, nothing has happened."""
        while game.turn is not None and game.turn not in self.seats.values():
            game = euchre.apply(game, RuleBot()(euchre.view(game, game.turn)))
        saved = {"names": self.names, "seats": self.seats, "game": euchre.to_dict(game)}
        draft = self.path.with_name(f"{self.path.name}.new")  # never leave half a save
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(saved))
        draft.replace(self.path)
        self.game = game
