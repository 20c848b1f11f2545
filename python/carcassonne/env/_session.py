"""What the PettingZoo and Gymnasium environments share: one game at a time, played by numbers."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, get_args

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from .._errors import IllegalActionError
from .._native.game import Game
from .._native.learn import frame, standings
from .._native.state import State
from .._starts import check_start, state_of
from ..encoding import BoardTooLargeError, Encoding
from . import Illegal

if TYPE_CHECKING:
    from numpy.typing import NDArray

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array", "svg"], "render_fps": 2}
# Every frame has this size, as videos need.
_FRAME = (800, 608)
_POSITION = ("position", "state")


class NoGameError(ResetNeeded, RuntimeError):
    """An environment was used before its first `reset`."""


class Session:
    """A game with its encoding, its mask and the rewards that it has paid."""

    has_given_rules = False
    """Whether the caller named the rules, so that no position may bring others."""

    def __init__(
        self, encoding: Encoding, reward: str, illegal: Illegal, render_mode: str | None
    ) -> None:
        self._paid = standings(reward, State(rules=encoding.rules))
        if illegal not in get_args(Illegal):
            raise ValueError(f"illegal must be random, forfeit or raise, not {illegal!r}")
        if illegal == "forfeit" and reward != "win":
            raise ValueError('illegal="forfeit" needs the reward "win": it would keep a lead')
        if render_mode not in (None, *METADATA["render_modes"]):
            modes = ", ".join(METADATA["render_modes"])
            raise ValueError(f"render_mode must be one of {modes}, not {render_mode!r}")
        self.encoding, self.render_mode = encoding, render_mode
        self._reward, self._illegal = reward, illegal
        self._game: Game | None = None
        self.truncated = False
        self.mask: NDArray[np.bool_] = np.zeros(encoding.action_count, np.bool_)

    @property
    def game(self) -> Game:
        if self._game is None:
            raise NoGameError("there is no game yet: call reset()")
        return self._game

    def observation_space(self) -> spaces.Space[Any]:
        # Only coordinates are negative, and scores after a bazaar.
        rules, limits = self.encoding.rules, np.iinfo(np.int16)
        farthest = rules.deck_size + len(rules.layout) + 1
        low, high = limits.min if rules.has("bazaars") else -farthest, limits.max
        return spaces.Box(low, high, (self.encoding.observation_size,), np.int16)

    def start_of(self, options: Mapping[str, Any] | None) -> State | None:
        """The position in the options of a `reset`, checked."""
        if options is None:
            return None
        if not isinstance(options, Mapping):
            raise TypeError(
                f'expected {{"position": ...}} as options, not {type(options).__name__}'
            )
        # Only a warning: PettingZoo's own tests pass options that mean nothing.
        if unknown := [key for key in options if key not in _POSITION]:
            warnings.warn(f'reset ignores the options {unknown}: it takes "position"', stacklevel=3)
        given = [options[key] for key in _POSITION if options.get(key) is not None]
        if not given:
            return None
        start = state_of(given[0])
        check_start(start, self.encoding.rules if self.has_given_rules else None, self.encoding)
        self.encoding.observe(start, 0)
        return start

    def deal(self, seed: int, start: State | None) -> None:
        if start is None:
            self._game = Game(rules=self.encoding.rules, seed=seed)
            self._paid = [0.0] * len(self._paid)
        else:
            self._game = Game.from_state(start, seed)
            self._paid = standings(self._reward, start)

    def play(self, action: Any, rng: np.random.Generator) -> bool:
        """Play the action of a number, and return whether it was illegal."""
        game, index = self.game, operator.index(action)
        if game.to_act is None or self.truncated:
            raise RuntimeError("the game has ended: call reset()")
        illegal = not (0 <= index < len(self.mask) and self.mask[index])
        if not illegal:
            game.play(self.encoding.decode(game, index))
        elif self._illegal == "random":
            game.play(self.encoding.decode(game, rng.choice(self.mask.nonzero()[0])))
        elif self._illegal == "forfeit":
            game.concede(game.to_act)
        else:
            error = IllegalActionError(f"action {index} is not in the mask")
            error.reason, error.phase = "not-in-mask", game.phase
            raise error
        return illegal

    def look(self) -> None:
        """Work out the mask, and whether the board has outgrown the planes."""
        try:
            self.mask, self.truncated = self.encoding.mask(self.game), False
        except BoardTooLargeError:
            self.mask, self.truncated = np.zeros_like(self.mask), not self.game.is_over

    def rewards(self) -> list[float]:
        """What each player has earned since the last call."""
        before, self._paid = self._paid, standings(self._reward, self.game)
        return list(map(operator.sub, self._paid, before))

    def observe(self, player: int) -> NDArray[np.int16]:
        """The game as a player sees it, or its last position that fitted on the planes."""
        game = self.game
        while True:
            try:
                return self.encoding.observe(game, player)
            except BoardTooLargeError:
                game = game.copy()
                game.undo()

    def render(self) -> Any:
        if self.render_mode == "svg":
            return self.game.to_svg()
        if self.render_mode == "rgb_array":
            return frame(self.game, *_FRAME)
        if self.render_mode == "human":
            print(self.game.to_text())
        return self.game.to_text() if self.render_mode == "ansi" else None

    def show(self) -> None:
        """In the mode `human`, an environment renders by itself."""
        if self.render_mode == "human":
            self.render()


def draw_seed(rng: np.random.Generator) -> int:
    bits = rng.bit_generator
    # For NumPy's default generator the two are the same number, and the first is much quicker.
    if type(bits) is np.random.PCG64:
        return bits.random_raw()
    return int(rng.integers(2**64, dtype=np.uint64))
