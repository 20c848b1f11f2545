from collections.abc import Callable, Sequence

from ..analysis import Advice, Gap, Prospect, TurnReview
from .bots import Bot
from .game import Game
from .position import Position

def best_moves(state: Position, bot: Bot, seed: int) -> list[Advice]:
    """Every legal move, best first, with as much thought as this bot would give it."""

def chances(state: Position) -> list[float]:
    """Each player's chance of winning."""

def gaps(state: Position) -> list[Gap]:
    """Each open cell with the tiles that could fill it."""

def prospects(state: Position, games: int, seed: int) -> list[Prospect]:
    """Each claimed feature with its chance of completion."""

def review(
    game: Game, bot: Bot, seed: int, watch: Callable[[int, int], object]
) -> tuple[list[float], list[TurnReview]]:
    """The opening chances and each turn's review, calling `watch(done, total)` after each."""

def chances_svg(chances: Sequence[Sequence[float]], names: Sequence[str]) -> str:
    """The chart of each player's chances at the start and after each turn."""
