"""Any game as a PettingZoo AEC environment. Chance is played inside it."""

import json
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from tinkertable.adapters.arrays import Encoding, cap_for
from tinkertable.common.errors import Mistake
from tinkertable.engine.game import Game
from tinkertable.engine.history import History
from tinkertable.engine.registry import loaded
from tinkertable.engine.rng import fold_seed, outcome_at
from tinkertable.engine.state import CHANCE

_LARGEST = 1e9
_RENDER_MODES = ("ansi", "human")
_EVERY_ACTION = "A number always stands for the same action."
_BY_PLACE = "A number is a place in the present list of actions, which infos[agent]['actions'] names."
_A_SELECTION = f"Only the bots' selection of the legal actions is offered. {_BY_PLACE}"


def env(game: Game | str, max_decisions: int | None = None, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(Environment(loaded(game), max_decisions, render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, max_decisions: int | None, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise Mistake(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.game, self.encoding, self.render_mode = game, Encoding(game), render_mode
        self._cap, self._rng = cap_for(game, max_decisions), np.random.default_rng()
        meaning = _BY_PLACE if self.encoding.by_place else _EVERY_ACTION
        self.metadata = {
            "name": f"tinkertable_{game.name}_v{game.rules_version}",
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
            "actions": meaning if game.lists_every_action else _A_SELECTION,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        count, size = self.encoding.action_count, self.encoding.observation_size
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._rng = self._rng if seed is None else np.random.default_rng(fold_seed(int(seed)))
        self.history, self._decisions = History(self.game), 0
        self.agents = [*self.possible_agents]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0]
        self._go_on()

    def step(self, action: int | None) -> None:
        agent, state = self.agent_selection, self.history.state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.history.play(state.action_name(self.encoding.action(state, -1 if action is None else int(action))))
        self._decisions += 1
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self.history.state, self.possible_agents.index(agent)
        mask = np.zeros(self.encoding.action_count, np.int8)
        if state.actor == seat and self._decisions < self._cap:
            mask[[*self.encoding.actions(state)]] = 1
        return {"observation": self.encoding.observation(state, seat), "action_mask": mask}

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        text = json.dumps(self.history.state.view(None), ensure_ascii=False)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing open."""

    def _go_on(self) -> None:
        """Plays chance up to the next decision. All rewards come at the end, since a seat that is out may yet win."""
        state = self.history.state
        while state.actor == CHANCE:
            self.history.play(state.action_name(outcome_at(state.chance_outcomes(), self._rng.random())))
        self.rewards = dict(zip(self.agents, self.encoding.rewards(state.outcome), strict=True))
        self.terminations = dict.fromkeys(self.agents, state.actor is None)
        self.truncations = dict.fromkeys(self.agents, state.actor is not None and self._decisions >= self._cap)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._accumulate_rewards()
        if state.actor is not None:
            self.agent_selection = self.agents[state.actor]
            names = {number: state.action_name(action) for number, action in self.encoding.actions(state).items()}
            self.infos[self.agent_selection]["actions"] = names
        if self.render_mode == "human":
            self.render()
