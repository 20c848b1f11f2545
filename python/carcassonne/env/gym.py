"""The Gymnasium environment. Importing this module registers it as `Carcassonne-v1`.

>>> import gymnasium
>>> env = gymnasium.make("carcassonne.env.gym:Carcassonne-v1", rules="official", opponent="greedy")
>>> observation, info = env.reset(seed=1)
>>> action = env.action_space.sample(info["action_mask"])
>>> observation, reward, terminated, truncated, info = env.step(action)
>>> info["illegal"]
False
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._extras import extra

with extra("gymnasium"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

from .._bots import Seated, checked, failure, seat
from .._native.bots import Bot, ask
from .._native.state import State
from ..encoding import Encoding
from ._session import METADATA, Session, draw_seed

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._bots import Entrant
    from .._native.game import Game
    from .._native.rules import Rules
    from .._values import RuleOptions
    from . import Illegal, Planes, Reward

__all__ = ["ID", "GymnasiumEnv"]

ID = f"Carcassonne-v{Encoding.VERSION}"
# Games to start before concluding that none leaves the learner a decision.
_ATTEMPTS = 1000


class GymnasiumEnv(gymnasium.Env[NDArray[np.int16], Any]):
    """One seat against a bot. `gymnasium_env` describes the arguments."""

    metadata = METADATA

    def __init__(
        self,
        players: int | None = None,
        rules: Rules | str | None = None,
        *,
        opponent: Entrant = "random",
        player: int | None = None,
        planes: Planes = None,
        reward: Reward = "win",
        illegal: Illegal = "random",
        render_mode: str | None = None,
        **options: Unpack[RuleOptions],
    ) -> None:
        self.encoding = Encoding(State(players, rules, **options).rules, planes)
        self.render_mode = render_mode
        self._session = Session(self.encoding, reward, illegal, render_mode)
        self._session.has_given_rules = rules is not None or bool(options)
        self._seats = range(self.encoding.rules.players)
        if player is not None:
            if player not in self._seats:
                raise ValueError(f"player must be from 0 to {self._seats[-1]}, not {player!r}")
            self._seats = range(player, player + 1)
        self._opponent = checked(opponent)
        self._rivals: list[Bot | Seated] = []
        self.player = self._seats[0]
        """The learner's seat in this game."""
        self.observation_space = self._session.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)

    @property
    def game(self) -> Game:
        """The game that is being played. Look at it or copy it, but do not play on it."""
        return self._session.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        return self._session.mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int16], dict[str, Any]]:
        """Start a new game under the same rules, and play on to the learner's first decision.

        `options={"position": state}` starts from a `State`, a `Game` or the line of a position.
        Unless `player` was given, the learner then has the seat that is to act.
        """
        start = self._session.start_of(options)
        if start is not None and not set(self._seats) & set(start.playing):
            raise ValueError(f"player {self.player} has left the game in this position")
        super().reset(seed=seed)
        bot, seats = self._opponent, range(self.encoding.rules.players)
        for _ in range(_ATTEMPTS):
            self._session.deal(draw_seed(self.np_random), start)
            self.player = self._seats[int(self.np_random.integers(len(self._seats)))]
            if start is not None and start.to_act is not None and start.to_act in self._seats:
                self.player = start.to_act
            self._rivals = [seat(bot) for _ in seats]
            self._let_the_others_play()
            if self._session.mask.any():
                return self._session.observe(self.player), self._info(illegal=False)
        if start is not None and self.game.is_over and start.to_act != self.player:
            raise ValueError(
                f"player {self.player} gets no turn from this position: the game ends first"
            )
        raise ValueError("these games leave nothing to decide: the deck or planes are too small")

    def step(self, action: Any) -> tuple[NDArray[np.int16], float, bool, bool, dict[str, Any]]:
        """Play one decision, and then the opponents' for as long as they are due."""
        session = self._session
        illegal = session.play(action, self.np_random)
        self._let_the_others_play()
        observation, reward = session.observe(self.player), session.rewards()[self.player]
        return observation, reward, self.game.is_over, session.truncated, self._info(illegal)

    def _let_the_others_play(self) -> None:
        session = self._session
        game = session.game
        # Should an opponent fail or be interrupted, the learner must not be left to play for it.
        session.truncated = True
        try:
            while (to_act := game.to_act) is not None and to_act != self.player:
                game.play(ask(self._rivals[to_act], game, draw_seed(self.np_random)))
        except Exception as error:
            raise failure("the opponent", error) from error
        session.look()
        session.show()

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {
            "action_mask": self._session.mask.astype(np.int8),
            "illegal": illegal,
            "player": self.player,
            "scores": np.array(self.game.scores),
        }

    def render(self) -> Any:
        """Text, an 800 by 608 RGB array or SVG, by `render_mode`."""
        return self._session.render()


def make(**arguments: Any) -> GymnasiumEnv:
    """The bare environment, with the `spec` that lets Gymnasium make another like it."""
    env = GymnasiumEnv(**arguments)
    env.spec = replace(gymnasium.spec(ID), kwargs=arguments)
    return env


# Gymnasium's wrappers would hide `action_masks`. The environment checks the order of calls itself.
gymnasium.register(
    ID, entry_point=f"{__name__}:GymnasiumEnv", order_enforce=False, disable_env_checker=True
)
