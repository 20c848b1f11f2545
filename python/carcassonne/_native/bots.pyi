from typing import final

from typing_extensions import Self

from .._bots import Seated
from .._values import Ranked
from .actions import Action, Move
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
        """Pick a placement and a choice for the tile in hand.

        A seed gives the same move again, unless the bot plays by the clock. The GIL is released
        during a search. Raises `BotError` if no tile is in hand.
        """
    def decide(self, position: Position, seed: int | None = None) -> Action:
        """Pick any single decision, such as a step of the dragon. Raises `BotError` if a draw is due
        or the game is over.
        """
    def __call__(self, position: Position, seed: int | None = None) -> Move: ...
    def rank(self, position: Position, seed: int | None = None) -> list[Ranked]:
        """The moves that the bot considered, the one that it would play first. Empty unless a tile
        is in hand.
        """
    def __hash__(self) -> int: ...

def ask(bot: Bot | Seated, position: Position, seed: int | None) -> Move | Action:
    """Ask a `Bot`, or a Python bot's `Seated`, for the decision that is due."""
