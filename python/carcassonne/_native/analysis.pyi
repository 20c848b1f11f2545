from collections.abc import Callable, Sequence
from typing import TypeAlias

from ..analysis import Advice, Analysis, BeforeDraw, Gap, Prospect, Solution, TurnReview
from .actions import Action, Move
from .bots import Bot
from .game import Game
from .position import Position

_Parts: TypeAlias = tuple[list[float], list[TurnReview], list[float | None]]

def analyze(state: Position, bot: Bot, seed: int) -> Analysis:
    """The chances and every answer, with as much thought as this bot would give them."""

def solve(state: Position, goal: str, scope: str, bot: Bot) -> Solution:
    """An endgame, solved as far as this bot's budget goes."""

def before_draw(state: Position) -> BeforeDraw | None:
    """What a position is worth before its draw."""

def expected_line(state: Position, answer: Move | Action | str, turns: int) -> list[str]:
    """The turns that are expected after an answer, in the notation."""

def review_all(
    games: Sequence[Game],
    bot: Bot,
    seed: int,
    solve: bool,
    threads: int,
    watch: Callable[[int, int], object],
) -> list[_Parts]:
    """The parts of each game's review, calling `watch(done, total)` often."""

def best_moves(state: Position, bot: Bot, seed: int) -> list[Advice]:
    """Every legal move, best first, with as much thought as this bot would give it."""

def chances(state: Position) -> list[float]:
    """Each player's chance of winning."""

def gaps(state: Position) -> list[Gap]:
    """Each open cell with the tiles that could fill it."""

def prospects(state: Position, games: int, seed: int) -> list[Prospect]:
    """Each claimed feature with its chance of completion."""

def review(
    game: Game, bot: Bot, seed: int, solve: bool, watch: Callable[[int, int], object]
) -> _Parts:
    """The parts of a game's review, calling `watch(done, total)` after each."""

def chances_svg(chances: Sequence[Sequence[float]], names: Sequence[str]) -> str:
    """The chart of each player's chances at the start and after each turn."""

def solving_playouts(state: Position) -> int | None:
    """The playouts in which the solver finishes, if the position is that near its end."""
