"""The game as a PettingZoo environment, in which agents take turns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import (
    STANDARD,
    Deal,
    EuchreError,
    Game,
    GameView,
    HandState,
    Rules,
    View,
    apply,
    deal_cards,
    new_game,
    new_hand,
    new_seed,
    next_hand,
    shuffle,
)
from .. import view as view_of
from .._base.arguments import as_seed, instance
from .._base.wording import quoted
from .._course.scoring import margin
from .._engine.numbering import numbering
from .._rules.form import form_of
from ..analysis._states import most_hands, winners_when_stopped
from ._encoding import LEAST, MOST, action_mask, encode
from ._layout import action_numbered, observation_length, slices


def env(
    rules: Rules = STANDARD, *, whole_game: bool = False, render_mode: str | None = None
) -> Any:
    """Make a PettingZoo environment, with an agent for each seat from ``player_0``.

    An observation is a dict of `encode` under ``"observation"`` and `action_mask`, as ``int8``,
    under ``"action_mask"``. An illegal action raises `IllegalAction` and changes nothing. The
    environment's ``view(agent)`` gives that agent's view, for a bot to use. Its ``state()`` has the
    observations of all the seats in a row, for a critic that sees all.

    :param rules: The table's rules.
    :param whole_game: By default an episode is one hand, and its reward is the seat's points less
        the mean of the other sides'. With this it is a game, in which the winners get 1 and the
        other sides share -1. It is cut off after 200 hands, plus twice any ``hands_per_game``, and
        the side that is ahead then wins. Sides that tie for the lead share the win.
    :param render_mode: ``"ansi"``, ``"human"`` or ``None``.
    :returns: An ``AECEnv``, ready for ``reset``.
    :raises EuchreError: If the render mode is another.

    >>> table = env()
    >>> table.reset(seed=1)
    >>> table.agent_selection, table.view("player_1") == view(new_hand(seed=1), 1)
    ('player_1', True)
    """
    if render_mode not in (None, *Environment.metadata["render_modes"]):
        raise EuchreError(f"render_mode must be None, 'ansi' or 'human', not {quoted(render_mode)}")
    instance(whole_game, bool, "whole_game")
    instance(rules, Rules, "rules")
    return OrderEnforcingWrapper(Environment(rules, whole_game, render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "euchre_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, whole_game: bool, render_mode: str | None) -> None:
        super().__init__()
        self._rules = rules
        self._is_whole_game = whole_game
        self.render_mode = render_mode
        self._seed: int | None = None
        self._dealt = 0  # the deals since the seed was set
        self._episodes = 0  # and the episodes
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.observation_spaces = {
            agent: _observation_space(rules) for agent in self.possible_agents
        }
        self.state_space = spaces.Box(np.tile(_lowest(rules), rules.players), MOST, dtype=np.int8)
        count = len(numbering(rules).actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the deals go on from the last seed, and the dealer moves left."""
        if seed is not None or self._seed is None:
            self._seed = new_seed() if seed is None else as_seed(seed)
            self._dealt = 0
            self._episodes = 0
        dealer = self._episodes % self._rules.players
        self._episodes += 1
        self._last_deal = self._dealt + most_hands(self._rules)  # a game is cut off after it
        self._table: HandState | Game
        if self._is_whole_game:
            self._table = next_hand(new_game(self._rules, dealer=dealer), self._deal(dealer))
        else:
            self._table = new_hand(self._deal(dealer), dealer=dealer, rules=self._rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def _deal(self, dealer: int) -> Deal:
        assert self._seed is not None
        cards = shuffle(self._seed, rules=self._rules, number=self._dealt)
        self._dealt += 1
        return deal_cards(cards, dealer=dealer, rules=self._rules)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        table = apply(self._table, action_numbered(action, self._rules, self._table.turn))
        if isinstance(table, Game) and table.needs_deal and self._dealt < self._last_deal:
            table = next_hand(table, self._deal(table.dealer))
        self._table = table
        self._go_on()

    def _go_on(self) -> None:
        """Pass the turn on, or else end the episode, which is the only time for a reward."""
        table = self._table
        if table.turn is not None:
            self.agent_selection = self.possible_agents[table.turn]
        else:
            self._end_episode()
        if self.render_mode == "human":
            self.render()

    def _end_episode(self) -> None:
        table = self._table
        endings = self.terminations if table.is_over else self.truncations
        endings.update(dict.fromkeys(self.agents, True))
        if isinstance(table, Game):
            winners = winners_when_stopped(table)
            self._reward([1 if seat in winners else 0 for seat in range(self._rules.players)])
        else:
            self._reward(table.points or ())

    def _reward(self, points: Sequence[int]) -> None:
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = margin(points, seat, form_of(self._rules))
        self._accumulate_rewards()

    def view(self, agent: str) -> View | GameView:
        if agent not in self.possible_agents:
            raise EuchreError(
                f"{quoted(agent)} is no agent: they are {', '.join(self.possible_agents)}"
            )
        if self._seed is None:
            raise EuchreError("there is no hand yet: call reset first")
        return view_of(self._table, self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        seen = self.view(agent)
        return {"observation": encode(seen), "action_mask": action_mask(seen).view(np.int8)}

    def state(self) -> NDArray[np.int8]:
        return np.concatenate([encode(self.view(agent)) for agent in self.possible_agents])

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._table, end="\n\n")
        return str(self._table) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""


def _lowest(rules: Rules) -> NDArray[np.int8]:
    """The least value of each entry of an observation. Only a score can be below 0."""
    lowest = np.zeros(observation_length(rules), np.int8)
    lowest[slices(rules)["scores"]] = LEAST
    return lowest


def _observation_space(rules: Rules) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(_lowest(rules), MOST, dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(numbering(rules).actions),), np.int8),
    )
