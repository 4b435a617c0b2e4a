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
    """Options that clash, or an option with a senseless value."""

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
