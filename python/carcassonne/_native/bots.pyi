from typing import final

from typing_extensions import Self

from .._bots import Seated
from .._values import Progress, Ranked
from .actions import Action, Move
from .position import Position

MAX_THREADS: int

@final
class Bot:
    """A built-in computer player: `random`, `greedy`, `mcts`, `expectimax` or `expert`, or a level such
    as `easy`.

    `mcts` and `expert` think for `ms` milliseconds (100 by default) or for so many `playouts` each
    turn, on `threads` threads. `Bot("expert:ms=50")` is `Bot("expert", ms=50)`, and so for any
    other setting, as in `Bot("mcts", c=0.05)`. A bot sees only the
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
        **settings: float | str,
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
    def search(self, position: Position, seed: int | None = None) -> BotSearch:
        """Begin a search for the decision that is due, to be taken in steps. Raises `BotError` if a
        draw is due or the game is over.
        """
    def tuned(self) -> Bot:
        """The same bot, but an `mcts` with no constant of its own gets the one that plays best."""
    def __hash__(self) -> int: ...

@final
class BotSearch:
    """A search that is under way, from `Bot.search`. It has a best answer from the start."""

    def step(self, playouts: int | None = None) -> Progress:
        """Search on for about so many playouts, by default until the bot's budget is spent. The GIL
        is released, and after Ctrl-C the search can go on.
        """
    @property
    def progress(self) -> Progress:
        """How far it has come."""
    @property
    def best(self) -> Move | Action:
        """The best `Move` or `Action` so far."""
    @property
    def ranking(self) -> list[tuple[Move | Action, float, float]]:
        """Each `Move` or `Action` so far with its value and weight as in `Ranked`, the best first."""
    def cancel(self) -> None:
        """End the search, and keep what it has found. Another thread may call this during a `step`."""

def ask(bot: Bot | Seated, position: Position, seed: int | None) -> Move | Action:
    """Ask a `Bot`, or a Python bot's `Seated`, for the decision that is due."""
