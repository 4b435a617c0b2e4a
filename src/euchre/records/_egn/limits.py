"""The limits that the schema of Euchre Game Notation sets on what is written."""

from collections.abc import Sized
from typing import NamedTuple

from ... import Unsupported
from .spelling import FILE_TYPE


def cannot_express(what: str) -> Unsupported:
    return Unsupported(f"{FILE_TYPE} cannot express {what}")


class SchemaLimit(NamedTuple):
    """How long some list or text may be."""

    most: int
    what: str  # the things that are counted, as a refusal names them

    def check(self, value: Sized) -> None:
        if len(value) > self.most:
            raise cannot_express(f"more than {self.most} {self.what}")


DEALS = SchemaLimit(100, "deals")
GAME_ID = SchemaLimit(64, "characters in a game's id")
DESCRIPTION = SchemaLimit(1024, "characters of description")
TEAM_NAME = SchemaLimit(64, "characters in a team's name")
FINAL_SCORES = SchemaLimit(2, "final scores")
PLAYERS = SchemaLimit(10, "players")
NAME_OR_ID = SchemaLimit(64, "characters in a player's name or id")
ACCOUNTS = SchemaLimit(10, "ids for a player")

ALTERNATIVE_LINES = SchemaLimit(50, "alternative lines in a deal")
CALLS = SchemaLimit(16, "calls")
EXCHANGES = SchemaLimit(4, "exchanges of cards in a deal")
TRICKS = SchemaLimit(10, "tricks")
CARDS = SchemaLimit(10, "cards in a list")
COMMENT = SchemaLimit(1024, "characters in a comment")
COMMENTS_ON_A_MOVE = SchemaLimit(50, "comments on one move")

# A title or a date that is longer than this is not refused, but moved to the description.
LONGEST_TITLE = 128
LONGEST_DATE = 64
