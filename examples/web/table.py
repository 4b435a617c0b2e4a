"""One table: who sits at it, its game, and the file that keeps them through a restart."""

import json
import secrets
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from operator import index
from pathlib import Path
from typing import Self

import euchre
from euchre.bots import RuleBot

BOT = "-"  # in place of a person's name
BOT_NAMES = "Wren", "Finch", "Lark", "Heron", "Swift", "Raven"
LONGEST_NAME = 30
# Unicode's kinds of character that break a line or are not text, and those that turn a line round.
# The invisible ones that join an emoji or a word are welcome.
NOT_TEXT = "Cc", "Cs", "Zl", "Zp"
TURNING = "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"


def check_names(names: list[str]) -> None:
    people = [name.casefold() for name in names if name != BOT]
    if not people:
        raise ValueError("name at least one person")
    for name in names:
        if len(name) > LONGEST_NAME or not _is_printable(name):
            raise ValueError(f"a name must have from 1 to {LONGEST_NAME} printable characters")
        if people.count(name.casefold()) > 1:
            raise ValueError(f"two people are named {name}: give them names that differ")


def _is_printable(name: str) -> bool:
    kinds = set(map(unicodedata.category, name))
    is_visible = bool(kinds - {"Cf", "Zs"})
    turns = any(unicodedata.bidirectional(letter) in TURNING for letter in name)
    return is_visible and kinds.isdisjoint(NOT_TEXT) and not turns


@dataclass
class Table:
    """All that the server knows. Only scenes, and the host's page of links, ever leave it."""

    path: Path
    names: list[str]
    seats: dict[str, int]  # the people's, by the secret in their link
    host: str | None  # the secret in the address of the page of links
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
        host = secrets.token_urlsafe()
        table = cls(path, names, seats, host, RuleBot(skill=skill), euchre.new_game(rules))
        table._go_on(euchre.next_hand(table.game))
        return table

    @classmethod
    def load(cls, path: Path) -> Self:
        saved = json.loads(path.read_bytes())
        game = euchre.from_dict(saved["game"], euchre.Game)
        names = list(map(str, saved["names"]))
        seats = dict(saved["seats"])
        taken = set(map(index, seats.values()))
        players = game.rules.players
        if not (game.hand and len(names) == players and taken and taken <= set(range(players))):
            raise ValueError("its names, seats and game do not fit together")
        bot = RuleBot(skill=saved.get("skill", 1))
        table = cls(path, names, seats, saved.get("host"), bot, game)
        if saved.get("last_game"):
            table.last_game = euchre.from_dict(saved["last_game"], euchre.Game)
        table.game = table._after_the_bots(game)
        if table.game is not game:
            with suppress(OSError):  # a table opens even on a full disk
                table._save(table.game, table.last_game)
        return table

    @property
    def people(self) -> list[str]:
        """The names by seat, as the command line gives them."""
        taken = self.seats.values()
        return [name if seat in taken else BOT for seat, name in enumerate(self.names)]

    def act(self, action: str, seat: int, key: str) -> None:
        """Do what a seat chose at the position that has this key."""
        game = self.game
        is_current = key == euchre.view(game, seat).key
        if action in ("deal", "again") and not is_current:
            return  # somebody has tapped it first, which is just as good
        if action == "again" and game.is_over:
            afresh = euchre.new_game(game.rules, dealer=game.dealer)
            self._go_on(euchre.next_hand(afresh), ended=game)
        elif action in ("deal", "again"):
            self._go_on(euchre.next_hand(game))
        elif action == "claim" and is_current:
            self._go_on(euchre.claim(game, seat=seat))
        elif action == "concede" and is_current:
            self._go_on(euchre.concede(game, seat=seat))
        else:  # this also refuses a claim or a concession whose key is stale
            self._go_on(euchre.submit(game, action, seat=seat, key=key))

    def _go_on(self, game: euchre.Game, ended: euchre.Game | None = None) -> None:
        """Let the bots move, and save. If the save fails, nothing has happened."""
        game = self._after_the_bots(game)
        last_game = ended or self.last_game
        self._save(game, last_game)
        self.game = game
        self.last_game = last_game

    def _after_the_bots(self, game: euchre.Game) -> euchre.Game:
        while game.turn is not None and game.turn not in self.seats.values():
            game = euchre.apply(game, self.bot(euchre.view(game, game.turn)))
        return game

    def _save(self, game: euchre.Game, last_game: euchre.Game | None) -> None:
        saved = {
            "names": self.names,
            "seats": self.seats,
            "host": self.host,
            "skill": self.bot.skill,
            "game": euchre.to_dict(game),
            "last_game": euchre.to_dict(last_game) if last_game else None,
        }
        draft = self.path.with_name(f"{self.path.name}.new")  # never leave half a save
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(saved))
        draft.replace(self.path)
