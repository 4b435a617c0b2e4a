"""The errors that the library raises. `IllegalAction` is with the actions."""


class EuchreError(ValueError):
    """The base of the library's errors, raised itself for a value out of range."""

    __module__ = "euchre"  # so that tracebacks show the name that users catch

    def __init__(self, *args: object) -> None:
        # From Python 3.13, Sphinx cannot read the signature that would be inherited.
        super().__init__(*args)


class ParseError(EuchreError):
    """Text, a save or a record that cannot be read."""

    __module__ = "euchre"


class InvalidRules(EuchreError):
    """Options that clash, or an option with a senseless value.

    - A joker is always a trump, so it does not go with either no-trump. It does not go with a
      double deck.
    - A double deck needs an auction.
    - A widow and going under both draw on the kitty, so a table may have only one, and the kitty
      must be large enough. With an up-card, a widow is for a table without partners.
    - The options for going alone need fixed partners, and so does ``call_points``. Six in fixed
      sides cannot have ``canadian_loner``, ``defend_alone`` or ``partners_best``.
    - A called partner needs four players or more, and does not go with ``sides`` or a widow.
    - An auction takes the options for the table and the deck, but no called partner. It also takes
      ``stick_the_dealer``, both no-trumps and those that end the game. Neither its lowest bid nor
      all the cards that a moon calls for may exceed a holding.
    - Buck Euchre takes only three or four ``players``, ``lowest_rank``, ``stick_the_dealer``,
      ``no_trump``, ``discard_upcard`` and the options that end the game.
    """

    __module__ = "euchre"

    options: tuple[str, ...]
    """The keywords at fault, for a settings form to mark. When a keyword of `Auction`
    does not fit the rest of the rules, both it and ``auction`` are listed."""

    def __init__(self, *args: object, options: tuple[str, ...] = ()) -> None:
        super().__init__(*args)
        self.options = options


class InvalidDeal(EuchreError):
    """Cards that do not fit the rules."""

    __module__ = "euchre"


class Unsupported(EuchreError):
    """What a save or a record cannot express, a view cannot know, or the solver cannot solve."""

    __module__ = "euchre"
