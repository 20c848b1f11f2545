from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Literal, TypeVar, final

import numpy as np
from _typeshed import StrPath
from numpy.typing import NDArray
from typing_extensions import Self

from .._bots import Question
from .._values import Cell
from ..encoding import Block
from ..search import Puct
from .actions import Action, Move
from .bots import Bot
from .game import Game
from .position import Position
from .rules import Rules
from .state import State

_Array = TypeVar("_Array")

@final
class Encoding:
    """A way to write the positions and actions of one set of rules as numbers.

    By default an observation is compact: tables that lose nothing of any position. With `planes`
    it shows the board on planes of so many cells a side, and raises `BoardTooLargeError` if the
    board outgrows them; `planes="full"` is a size that no game can outgrow. With a `rotation`,
    observations and numbers are those of the table turned clockwise by so many degrees.
    """

    VERSION: ClassVar[int]
    def __new__(
        cls,
        rules: Rules | str | None = None,
        planes: int | Literal["full"] | None = None,
        rotation: int = 0,
    ) -> Self: ...
    def rotated(self, rotation: int) -> Encoding:
        """The same encoding of a table that is turned further clockwise, for augmentation."""
    @property
    def rules(self) -> Rules:
        """The rules that it was made for."""
    @property
    def planes(self) -> int | None:
        """The size of the planes, or None if the encoding is compact."""
    @property
    def rotation(self) -> int:
        """How the table is turned."""
    @property
    def observation_size(self) -> int:
        """The length of an observation."""
    @property
    def action_count(self) -> int:
        """The length of a mask."""
    @property
    def choices(self) -> list[Action]:
        """What the numbers after the placements stand for."""
    @property
    def blocks(self) -> dict[str, Block]:
        """The parts of an observation, in order."""
    @property
    def action_blocks(self) -> dict[str, Block]:
        """The parts of a mask, in order: `place`, `choice`, and those of the rules' expansions."""
    def split(self, observation: _Array) -> dict[str, _Array]:
        """Cut an observation, or a batch of them, into its blocks, each in its shape. This only
        slices and reshapes, so it works on the tensors of PyTorch and JAX too.
        """
    def observe(self, position: Position, player: int | None = None) -> NDArray[np.int16]:
        """The position as a player sees it: by default the one to act, or player 0 after the end."""
    def _draw_odds(self, position: Position) -> list[tuple[int, float]]:
        """Each tile that can be drawn, by its index in the rules' tiles, with its probability. This is
        how OpenSpiel hands them out.
        """
    def _observe_floats(self, position: Position, player: int) -> list[float]:
        """The same as a list of floats, which is how OpenSpiel hands it out."""
    def mask(self, position: Position) -> NDArray[np.bool_]:
        """For each number, whether it stands for a legal action. Chance has no numbers."""
    def observe_many(
        self, positions: Iterable[Position], player: int | None = None
    ) -> NDArray[np.int16]:
        """The observations of up to 100,000 positions as a matrix, each row as `observe` gives it."""
    def mask_many(self, positions: Iterable[Position]) -> NDArray[np.bool_]:
        """The masks of up to 100,000 positions as a matrix."""
    def afterstates(self, position: Position) -> tuple[list[Move | Action], NDArray[np.int16]]:
        """All that the player to act can do, and a matrix of the observation that each leads to.

        When a tile is to be placed these are the `legal_moves` and any discard, and else the
        `legal_actions`; chance has none. Each observation is from the seat of the player who acts
        now, before chance does anything.
        """
    def encode(self, position: Position, action: Action | str) -> int:
        """The number of a legal action."""
    def decode(self, position: Position, index: int | np.integer[Any]) -> Action:
        """The legal action that a number stands for."""
    def corner(self, position: Position) -> Cell | None:
        """The cell in the first row and column of the planes, on the turned table. None if the
        encoding is compact.
        """
    def __deepcopy__(self, _memo: dict[int, Any]) -> Self: ...
    def __hash__(self) -> int: ...

@final
class Batch:
    """Many games that step together. Every array is flat."""

    def __new__(
        cls,
        encoding: Encoding,
        games: int,
        seed: int | None,
        reward: str,
        opponent: str | Callable[[Sequence[Question]], Sequence[Move | Action]] | None,
        threads: int | None,
        starts: Sequence[State] | None,
    ) -> Self: ...
    def reset(self, seed: int | None) -> None: ...
    def step(self, actions: NDArray[np.uintp]) -> None: ...
    def views(self) -> list[NDArray[Any]]:
        """Views of the observations and the masks, which each step changes."""
    def outcomes(self) -> list[NDArray[Any]]:
        """The last step's rewards, scores, terminated and truncated, and who is to act."""
    def sample(self, seed: int) -> NDArray[np.int64]:
        """A random legal action for each game."""
    def state(self, game: int) -> State: ...

@final
class Episode:
    """A game of self-play with what was thought of each decision. A new one has had none yet."""

    def __new__(cls, rules: Rules, seed: int, number: int) -> Self: ...
    @staticmethod
    def played_by(
        bot: Bot | str,
        rules: Rules,
        seed: int,
        number: int,
        explore: int,
        check: Callable[[], object],
    ) -> Episode:
        """Let a built-in bot play the whole game, without the GIL. `check` is called often, and
        raises to give the game up.
        """
    @property
    def game(self) -> Game:
        """A copy of the game."""
    @property
    def state(self) -> State:
        """A copy of the position."""
    def next_seed(self) -> int:
        """The next of this game's seeds for its players."""
    def record(
        self, answer: Move | Action, weights: Sequence[tuple[Action, float]], value: float
    ) -> None:
        """Play an answer. With no weights, each of its actions has them all."""
    def columns(
        self, encoding: Encoding, rotations: Sequence[int], start: int, stop: int
    ) -> dict[str, NDArray[Any]]:
        """The rows of the decisions from `start` up to `stop`, as flat columns."""

@final
class Search:
    """The trees of some games."""

    def __new__(cls, encoding: Encoding, settings: Puct) -> Self: ...
    def run(
        self, roots: Sequence[tuple[int, Position, int | None]], evaluate: Callable[..., object]
    ) -> list[tuple[Action, float, list[tuple[Action, int, int, float, float | None]]]]:
        """Search each `(game, position, seed)`. The GIL is released between calls of `evaluate`."""

def frame(position: Position, width: int, height: int) -> NDArray[np.uint8]:
    """The picture of a position as rows of RGB pixels."""

def standings(reward: str, position: Position) -> list[float]:
    """Each player's rewards from the start of the game to a position."""

def write_atomic(path: StrPath, contents: bytes) -> None:
    """Write a file whole or not at all."""
