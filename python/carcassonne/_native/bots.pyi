from typing import final

from typing_extensions import Self

from .._values import Ranked
from .actions import Move
from .position import Position

MAX_THREADS: int

@final
class Bot:
    """A built-in computer player: `random`, `greedy`, `mcts` or `expert`.

    `mcts` and `expert` think for `ms` milliseconds (100 by default) or for so many `playouts` each
    turn, on `threads` threads. `Bot("expert:ms=50")` is `Bot("expert", ms=50)`. A bot sees only the
    state of a game, never its deck. Calling it is `choose`.
    """

    def __new__(
        cls,
        name: str,
        /,
        *,
        ms: int | None = None,
        playouts: int | None = None,
        threads: int | None = None,
    ) -> Self: ...
    @property
    def name(self) -> str:
        """The name without the settings."""
    def choose(self, position: Position, seed: int | None = None) -> Move:
        """Pick a whole turn for the tile in hand.

        A seed gives the same move again, unless the bot plays by the clock. The GIL is released
        during a search. Raises `BotError` if no tile is in hand.
        """
    def __call__(self, position: Position, seed: int | None = None) -> Move: ...
    def rank(self, position: Position, seed: int | None = None) -> list[Ranked]:
        """The moves that the bot considered, the one that it would play first. Empty unless a tile
        is in hand.
        """
    def __hash__(self) -> int: ...
