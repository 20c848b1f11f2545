"""The PettingZoo environment.

>>> env = PettingZooEnv(players=3, rules="official")
>>> env.reset(seed=1)
>>> for agent in env.agent_iter():
...     observation, reward, terminated, truncated, info = env.last()
...     done = terminated or truncated
...     env.step(None if done else env.action_space(agent).sample(observation["action_mask"]))
>>> env.game.is_over
True
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._extras import extra

with extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

from .._native.state import State
from ..encoding import Encoding
from ._session import METADATA, Session, draw_seed

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._native.game import Game
    from .._native.rules import Rules
    from .._values import RuleOptions
    from . import Illegal, Planes, Reward

__all__ = ["PettingZooEnv"]


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """Every seat as an agent. `pettingzoo_env` describes the arguments."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        **METADATA,
        "name": f"carcassonne_v{Encoding.VERSION}",
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int | None = None,
        rules: Rules | str | None = None,
        *,
        planes: Planes = None,
        reward: Reward = "win",
        illegal: Illegal = "raise",
        render_mode: str | None = None,
        **options: Unpack[RuleOptions],
    ) -> None:
        super().__init__()
        self.encoding = Encoding(State(players, rules, **options).rules, planes)
        self.render_mode = render_mode
        self._session = Session(self.encoding, reward, illegal, render_mode)
        self._session.has_given_rules = rules is not None or bool(options)
        self._rng = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(self.encoding.rules.players)]
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._session.observation_space(),
                action_mask=spaces.Box(0, 1, (self.encoding.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game that is being played. Look at it or copy it, but do not play on it."""
        return self._session.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a new game under the same rules, or at `options["position"]`."""
        start = self._session.start_of(options)
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._session.deal(draw_seed(self._rng), start)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._settle(illegal=False)

    def observe(self, agent: str) -> dict[str, Any]:
        """The position from the agent's seat, and a mask that is empty unless it is to act."""
        session, seat = self._session, self.possible_agents.index(agent)
        is_due = seat == session.game.to_act
        mask = session.mask.astype(np.int8) if is_due else np.zeros(len(session.mask), np.int8)
        return {"observation": session.observe(seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Play one decision for `agent_selection`, who often has the next one too."""
        session = self._session
        if (session.game.is_over or session.truncated) and self.agents:
            self._was_dead_step(action)
            return
        illegal = session.play(action, self._rng)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._settle(illegal)

    def _settle(self, illegal: bool) -> None:
        session, agents = self._session, self.agents
        session.look()
        game, rewards = session.game, session.rewards()
        to_act, scores = game.to_act, game.scores
        # One plain loop takes half the time of a call or a comprehension for each of these.
        self.rewards, self.terminations, self.truncations, self.infos = {}, {}, {}, {}
        for seat, agent in enumerate(agents):
            self.rewards[agent] = rewards[seat]
            self._cumulative_rewards[agent] += rewards[seat]
            self.terminations[agent], self.truncations[agent] = to_act is None, session.truncated
            self.infos[agent] = {"score": scores[seat], "illegal": False}
        if illegal:
            self.infos[self.agent_selection]["illegal"] = True
        if to_act is not None:
            self.agent_selection = agents[to_act]
        session.show()

    def render(self) -> Any:
        """Text, an 800 by 608 RGB array or SVG, by `render_mode`."""
        return self._session.render()

    def close(self) -> None:
        """There is nothing to release."""
