"""The search for one more round, among whoever is there to play it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ._byes import ByeQueue, PlaceInQueue
from ._chance import shuffled
from ._fixed_pairs import fixed_pairs
from ._meetings import Meetings, matched
from ._numbering import Plan, numbered, plan_after
from ._round import Round
from ._search import improved
from ._tables import SEATS, Foursomes, Pair, partners_at, renamed

# A small room is quick to search, so it gets more attempts: this number divided by its people.
# The number is no less than the most people that there can be, so there is always one attempt.
_PEOPLE_IN_ALL_ATTEMPTS = 200
_STEPS_FOR_EACH_SWAP = 5
_ATTEMPTS_FOR_FIXED_PAIRS = 200

_SHORT_ATTEMPTS = 100
_SHORT_STEPS_FOR_EACH_PERSON = 10

# Fewer people than this could keep changing tables only by keeping the same company.
_FEWEST_PEOPLE_TO_KEEP_MOVING = 10


class NextRoundSearch:
    """Seats those who are willing to play, less any whose turn it is to sit out.

    A person's number may be of any size, so the search knows each by their index in `willing`.
    Every table here holds such indexes, until `_plan` turns them back into people.
    """

    def __init__(
        self,
        played: Sequence[Round],
        willing: Sequence[int],
        byes: ByeQueue,
        chance: Random,
        *,
        fixed_partners: bool,
    ) -> None:
        self._willing = willing
        self._byes = byes
        self._chance = chance
        self._fixed_partners = fixed_partners
        self._index_of = {person: index for index, person in enumerate(willing)}
        self._plan_so_far = plan_after(round_.tables for round_ in played)

        # An entrant is one person or one fixed pair, and plays or sits out as a whole.
        self._entrants: Sequence[tuple[int, ...]]
        if fixed_partners:
            self._entrants = fixed_pairs(willing)
        else:
            self._entrants = [(person,) for person in willing]

        past_tables = self._past_tables(played)
        self._meetings = Meetings(len(willing) + 1, [past_tables])
        self._times_partnered = Counter(_partnerships(past_tables))

    def _past_tables(self, played: Sequence[Round]) -> Foursomes:
        """Every table so far. All who have left or are resting share one index, past the rest."""
        absent = len(self._willing)
        tables = []
        for round_ in played:
            for table in round_.tables:
                tables.append(tuple(self._index_of.get(person, absent) for person in table))
        return tables

    def best_tables(self) -> Foursomes:
        """The people at each table of the round, in the order of the tables' numbers."""
        attempts = self._long_attempts()
        cheapest = min(attempts, key=self._meetings.cost_of_round)
        plan = self._plan(cheapest)
        if plan.overstays and len(self._willing) >= _FEWEST_PEOPLE_TO_KEEP_MOVING:
            # No numbering suits these games, so others are tried. Long searches tend to agree with
            # each other, and short ones add variety.
            attempts += self._short_attempts()
            plan = self._plan_with_fewest_overstays(attempts, most_repeats=self._repeats(cheapest))
        return plan.night[0]

    def _long_attempts(self) -> list[Foursomes]:
        people = len(self._willing)
        if self._fixed_partners:
            attempts = _ATTEMPTS_FOR_FIXED_PAIRS
        else:
            attempts = _PEOPLE_IN_ALL_ATTEMPTS // people
        steps = _STEPS_FOR_EACH_SWAP * people**2
        return [self._attempt(steps) for _ in range(attempts)]

    def _short_attempts(self) -> list[Foursomes]:
        steps = _SHORT_STEPS_FOR_EACH_PERSON * len(self._willing)
        return [self._attempt(steps) for _ in range(_SHORT_ATTEMPTS)]

    def _attempt(self, steps: int) -> Foursomes:
        """One seating. Unless partners are fixed, it is improved by a search of so many steps."""
        tables = matched(self._drawn_pairs(), self._meetings)
        if self._fixed_partners:
            return tables
        return improved([tables], self._meetings, self._chance, steps)[0]

    def _drawn_pairs(self) -> list[Pair]:
        """Those who play, paired off at random. A fixed pair is drawn as one, and so stays one."""
        lineup = []
        for entrant in shuffled(self._entrants_who_play(), self._chance):
            lineup += [self._index_of[person] for person in entrant]
        return list(zip(lineup[::2], lineup[1::2], strict=True))

    def _entrants_who_play(self) -> list[tuple[int, ...]]:
        """All but those at the head of the queue for byes. Chance decides between equals."""
        queue = sorted(shuffled(self._entrants, self._chance), key=self._place_in_queue)
        people_left_over = len(self._willing) % SEATS
        people_in_an_entrant = len(queue[0])
        sitting_out = people_left_over // people_in_an_entrant
        return queue[sitting_out:]

    def _place_in_queue(self, entrant: tuple[int, ...]) -> PlaceInQueue:
        """A pair waits for a bye as long as either of its people would."""
        return max(self._byes.place(person) for person in entrant)

    def _repeats(self, tables: Foursomes) -> int:
        """A measure of what matters most: old partners, or for fixed pairs old opponents."""
        if self._fixed_partners:
            return self._meetings.cost_of_round(tables)
        return sum(self._times_partnered[pair] for pair in _partnerships(tables))

    def _plan_with_fewest_overstays(self, attempts: list[Foursomes], most_repeats: int) -> Plan:
        """Of two attempts that have equally few, the cheaper is taken."""
        acceptable = [tables for tables in attempts if self._repeats(tables) <= most_repeats]
        acceptable.sort(key=self._meetings.cost_of_round)
        plans = [self._plan(tables) for tables in acceptable]
        return min(plans, key=lambda plan: plan.overstays)

    def _plan(self, tables: Foursomes) -> Plan:
        return numbered([renamed(tables, self._willing)], self._plan_so_far)


def _partnerships(tables: Foursomes) -> list[frozenset[int]]:
    return [frozenset(pair) for table in tables for pair in partners_at(table)]
