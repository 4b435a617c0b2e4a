"""The grammar that all the sentences share: people, their verbs, numbers and cards."""

from collections.abc import Iterable, Sequence

from .. import (
    Bid,
    Card,
    EuchreError,
    Game,
    GameView,
    HandState,
    Moon,
    NoTrump,
    Rules,
    State,
    Suit,
    Trump,
    View,
    left_bower,
    right_bower,
)
from .._base.arguments import as_names, within
from .._base.wording import NUMBERS, counted, listed
from .._cards.card import trump_name
from .._rules.form import form_of
from .._rules.sizes import MOST_PLAYERS
from .._states.any_state import check_state

_IRREGULAR = {"are": "is", "have": "has", "go": "goes", "pass": "passes", "were": "was"}


class People:
    """The players, as one of them or an onlooker would speak of them."""

    def __init__(self, names: Iterable[str] | None, you: int | None, players: int | None) -> None:
        self.names = as_names(names, players)
        self.you = None if you is None else within(you, "you", 0, (players or MOST_PLAYERS) - 1)

    def named(self, *seats: int, begins: bool = False) -> str:
        """The seats in a list, with "you" first. A person's own name is never recased."""
        order = sorted(seats, key=lambda seat: seat != self.you)
        text = listed(map(self._name, order), "and")
        return capital(text) if begins and (order[0] == self.you or not self.names) else text

    def do(self, seats: int | Sequence[int], deed: str, begins: bool = True) -> str:
        """The seats and what they do. The verb is given in the form that follows "you"."""
        seats = [seats] if isinstance(seats, int) else seats
        verb, space, rest = deed.partition(" ")
        if len(seats) == 1 and seats[0] != self.you:
            verb = _IRREGULAR.get(verb, f"{verb}s")
        return f"{self.named(*seats, begins=begins)} {verb}{space}{rest}"

    def _name(self, seat: int) -> str:
        if seat == self.you:
            return "you"
        if self.names and seat >= len(self.names):
            raise EuchreError(f"names are by seat, and there is none for seat {seat}")
        return self.names[seat] if self.names else f"seat {seat}"


def latest_hand(state: State) -> HandState | View | None:
    check_state(state)
    return state.hand if isinstance(state, Game | GameView) else state


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def number(count: int) -> str:
    return NUMBERS[count - 1] if 0 < count <= len(NUMBERS) else str(count or "no")


def so_many(count: int, noun: str) -> str:
    """Tricks and cards are counted in words. Points are in figures, as on a score sheet."""
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def the(card: Card, trump: Trump | None = None) -> str:
    """A card in a sentence. Given the trump, a bower is pointed out."""
    if isinstance(trump, Suit) and card in (right_bower(trump), left_bower(trump)):
        return f"the {card.name}, the {'right' if card.suit is trump else 'left'} bower"
    return f"the {card.name}"


def awards(points: Sequence[int], sides: Iterable[Sequence[int]], people: People) -> str:
    """Who gains and loses what, such as "2 points to you and North"."""
    by_points: dict[int, list[Sequence[int]]] = {}
    for side in sides:
        by_points.setdefault(points[side[0]], []).append(side)
    parts = []
    for score, equals in sorted(by_points.items(), reverse=True):
        how_many = f"{'minus ' * (score < 0)}{counted(abs(score), 'point')}"
        if score and len(equals) > 1 and len(equals[0]) == 1:
            parts.append(f"{how_many} each to {people.named(*(side[0] for side in equals))}")
        elif score:
            parts += [f"{how_many} to {people.named(*side)}" for side in equals]
    return "; ".join(parts) or "nobody scores"


def bid_in_words(bid: Bid | Moon) -> str:
    """What follows the verb "bid"."""
    trump = f" in {trump_name(bid.trump)}" if bid.trump else ""
    if isinstance(bid, Bid):
        return f"{so_many(bid.tricks, 'trick')}{trump}"
    return f"the moon{trump}" + f", calling for {so_many(bid.calls, 'card')}" * bool(bid.calls)


def trump_is(trump: Trump) -> str:
    if isinstance(trump, Suit):
        return f"{trump_name(trump).capitalize()} are trump."
    return "There is no trump" + (", and low cards win." if trump is NoTrump.LOW else ".")


def spare_cards(rules: Rules) -> str:
    return "the dummy" if form_of(rules).has_dummy else "the widow"


def alone(rules: Rules | None) -> str:
    """Without partners, to go alone is to do without the dummy."""
    return "without the dummy" if rules and form_of(rules).has_dummy else "alone"


def game_result(scores: Sequence[int], winners: Sequence[int], people: People) -> str:
    if not winners:
        return (
            f"The game is drawn at {max(scores)}."
            if len(set(scores)) == 1
            else "The game is drawn."
        )
    if len(winners) == len(scores):
        return "Everybody wins the game."
    best = max(score for seat, score in enumerate(scores) if seat not in winners)
    if scores[winners[0]] <= best:  # it was not won on points
        return f"{people.do(winners, 'win the game')}."
    figures = (f"{'minus ' * (score < 0)}{abs(score)}" for score in (scores[winners[0]], best))
    return f"{people.do(winners, 'win the game')}, {' to '.join(figures)}."
