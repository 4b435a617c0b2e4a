"""One table: who sits at it, its game, and the file that keeps them through a restart."""

import json
import secrets
from dataclasses import dataclass
from operator import index
from pathlib import Path
from typing import Self

import euchre
from euchre import analysis
from euchre.bots import RuleBot

BOT = "-"  # in place of a person's name
BOT_NAMES = "Wren", "Finch", "Lark", "Heron", "Swift", "Raven"
LONGEST_NAME = 30


def check_names(names: list[str]) -> None:
    people = [name.casefold() for name in names if name != BOT]
    if not people:
        raise ValueError("name at least one person")
    for name in names:
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise ValueError(f"a name must have from 1 to {LONGEST_NAME} printable characters")
        if people.count(name.casefold()) > 1:
            raise ValueError(f"two people are named {name}: give them names that differ")


@dataclass
class Table:
    """All that the server knows. Only scenes ever leave it."""

    path: Path
    names: list[str]
    seats: dict[str, int]  # the people's, by the secret in their link
    bot: RuleBot
    game: euchre.Game
    last_game: euchre.Game | None = None  # for whoever was away when it ended

    @classmethod
    def new(cls, path: Path, people: list[str], rules: euchre.Rules, skill: float) -> Self:
        check_names(people)
        if len(people) > rules.players:
            raise ValueError(f"this game seats {rules.players}, but {len(people)} are named")
        people = people + [BOT] * (rules.players - len(people))
        spare = (name for name in BOT_NAMES if name.casefold() not in map(str.casefold, people))
        names = [next(spare) if name == BOT else name for name in people]
        seats = {secrets.token_urlsafe(): seat for seat, name in enumerate(people) if name != BOT}
        table = cls(path, names, seats, RuleBot(skill=skill), euchre.new_game(rules))
        table._go_on(euchre.next_hand(table.game))
        return table

    @classmethod
    def load(cls, path: Path) -> Self:
        saved = json.loads(path.read_bytes())
        game = euchre.from_dict(saved["game"], euchre.Game)
        last = euchre.from_dict(saved["last_game"], euchre.Game) if saved.get("last_game") else None
        names, seats = list(map(str, saved["names"])), dict(saved["seats"])
        taken, players = set(map(index, seats.values())), game.rules.players
        if not (game.hand and len(names) == players and taken and taken <= set(range(players))):
            raise ValueError("its names, seats and game do not fit together")
        table = cls(path, names, seats, RuleBot(skill=saved.get("skill", 1)), game, last)
        table._go_on(game)
        return table

    @property
    def people(self) -> list[str]:
        """The names by seat, as the command line gives them."""
        return [n if seat in self.seats.values() else BOT for seat, n in enumerate(self.names)]

    def act(self, action: str, seat: int, key: str) -> None:
        """Do what a seat chose at the position that has this key."""
        game, is_current = self.game, key == euchre.view(self.game, seat).key
        if action in ("deal", "again"):
            if is_current:  # or else somebody has tapped it first, which is just as good
                self._deal(action == "again" and game.is_over)
        elif action == "claim" and is_current:
            self._go_on(analysis.claim(game, seat=seat))
        elif action == "concede" and is_current:
            self._go_on(euchre.concede(game, seat=seat))
        else:
            self._go_on(euchre.submit(game, action, seat=seat, key=key))

    def _deal(self, is_afresh: bool) -> None:
        game = self.game
        if is_afresh:
            self._go_on(euchre.next_hand(euchre.new_game(game.rules, dealer=game.dealer)), game)
        else:
            self._go_on(euchre.next_hand(game))

    def _go_on(self, game: euchre.Game, ended: euchre.Game | None = None) -> None:
        """Let the bots move, and save. If the save fails, nothing has happened."""
        while game.turn is not None and game.turn not in self.seats.values():
            game = euchre.apply(game, self.bot(euchre.view(game, game.turn)))
        last = ended or self.last_game
        saved = {"names": self.names, "seats": self.seats, "skill": self.bot.skill}
        saved |= {"game": euchre.to_dict(game), "last_game": last and euchre.to_dict(last)}
        draft = self.path.with_name(f"{self.path.name}.new")  # never leave half a save
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(saved))
        draft.replace(self.path)
        self.game, self.last_game = game, last
