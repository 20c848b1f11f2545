"""Thousands of games in one call.

>>> env = BatchEnv(100, Encoding("official"), seed=1)
>>> step = env.reset()
>>> step = env.step(step.masks.argmax(axis=1))
>>> step.observations.shape, step.masks.shape, step.rewards.shape
((100, 4658), (100, 604), (100, 2))
"""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .._extras import extra

with extra("learn"):
    import numpy as np

from .._bots import Seats, checked
from .._errors import IllegalActionError
from .._native.bots import Bot
from .._native.learn import Batch
from .._starts import check_starts, states_of
from ..encoding import Encoding
from ..search import Puct

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from numpy.typing import ArrayLike, NDArray

    from .._bots import Entrant, Question
    from .._native.actions import Action, Move
    from .._native.position import Position
    from .._native.state import State
    from . import Reward

__all__ = ["BatchEnv", "Step"]


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A row for each game. A game that ends is replaced at once, so there is always a decision due.

    `rewards` and `scores` have a column for each seat, counted from the player who made the step:
    `rewards[:, 0]` is the reward for the action.
    """

    observations: NDArray[np.int16]
    """As the player to act sees each game."""
    masks: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    scores: NDArray[np.int32]
    """The last scores of a game that ended."""
    terminated: NDArray[np.bool_]
    """Whether the game came to its end. The observation is then the next game's first."""
    truncated: NDArray[np.bool_]
    """Whether the game was given up because it outgrew the planes."""
    to_act: NDArray[np.int8]
    """Whose decision is due."""


class BatchEnv:
    """Many games that step together. `batch_env` describes the arguments."""

    def __init__(
        self,
        games: int,
        encoding: Encoding,
        *,
        seed: int | None = None,
        opponent: Entrant | None = None,
        reward: Reward = "win",
        threads: int | None = None,
        copy: bool = True,
        positions: Iterable[Position | str] | None = None,
    ) -> None:
        self.encoding = encoding
        rival = None if opponent is None else _for_batch(opponent)
        starts = states_of(positions)
        check_starts(starts, None, encoding)
        self._batch = Batch(encoding, games, seed, reward, rival, threads, starts)
        self._views = [view.reshape(games, -1) for view in self._batch.views()]
        self._games, self._copy, self._fresh = games, copy, True
        self._seed(seed)

    def _seed(self, seed: int | None) -> None:
        self._resets = random.Random(None if seed is None else int(seed))
        self._samples = random.Random(self._resets.getrandbits(64))

    def __len__(self) -> int:
        return self._games

    def reset(self, seed: int | None = None) -> Step:
        """Start new games: those of a seed, or the next ones that the last seed leads to."""
        if seed is not None:
            self._batch.reset(seed)
            self._seed(seed)
        elif not self._fresh:
            self._batch.reset(self._resets.getrandbits(64))
        return self._look()

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game.

        If any is not in its mask, this raises `IllegalActionError` and no game is stepped.
        Nor is any after Ctrl-C, or after the `BotError` of an opponent that fails.
        """
        numbers = np.asarray(actions)
        if numbers.shape != (self._games,):
            raise ValueError(f"expected actions of shape ({self._games},), not {numbers.shape}")
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"expected integers for the actions, not {numbers.dtype}")
        try:
            self._batch.step(numbers.astype(np.uintp))
        except IllegalActionError:
            # A negative number has become a huge one. Looking for it first would slow each step.
            if numbers.min() >= 0:
                raise
            game = int(numbers.argmin())
            error = IllegalActionError(
                f"game {game} of the batch: action {numbers[game]} is not in the mask"
            )
            error.reason = "not-in-mask"
            raise error from None
        return self._look()

    def sample(self) -> NDArray[np.int64]:
        """A uniform choice among the legal actions of each game."""
        return self._batch.sample(self._samples.getrandbits(64))

    def state(self, game: int) -> State:
        """A copy of one game's position, to draw or to question."""
        return self._batch.state(game)

    def _look(self) -> Step:
        self._fresh = False
        observations, masks = self._views
        if self._copy:
            observations, masks = observations.copy(), masks.copy()
        rewards, scores, terminated, truncated, to_act = self._batch.outcomes()
        rewards, scores = rewards.reshape(self._games, -1), scores.reshape(self._games, -1)
        return Step(observations, masks, rewards, scores, terminated, truncated, to_act)


def _for_batch(opponent: Entrant) -> str | Callable[[Sequence[Question]], Sequence[Move | Action]]:
    bot = checked(opponent)
    if isinstance(bot, Puct):
        return replace(bot)._answers
    return str(bot) if isinstance(bot, Bot) else Seats(bot)
