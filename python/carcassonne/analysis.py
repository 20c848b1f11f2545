"""What a position holds and how well a game was played, as the `expert` sees it.

| function        | tells                                                | exact?                |
|-----------------|------------------------------------------------------|-----------------------|
| `analyze`       | the chances, and what each answer is worth           | in the last turns     |
| `best_moves`    | the same for the moves with a tile in hand           | in the last turns     |
| `solve`         | the value of an endgame and of each answer           | yes, or bounds        |
| `chances`       | each player's chance of winning, without a search    | in the last turns     |
| `before_draw`   | what each tile that can come is worth                | no                    |
| `expected_line` | how play is expected to go on                        | no                    |
| `gaps`          | the tiles left that fit each open cell               | yes                   |
| `prospects`     | each claimed feature's chance of completion          | when it is impossible |
| `review`        | what each move of a game cost; `review_all` for many | in the last turns     |

The estimates assume good play by everyone, and are calibrated for two players of the base game.
None of them looks at the order of the deck.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Literal

from ._findings import (
    Advice,
    Analysis,
    Assessment,
    BeforeDraw,
    DecisionReview,
    DrawValue,
    Gap,
    Interval,
    Prospect,
    Review,
    Solution,
    SolvedAnswer,
    TurnReview,
)
from ._native import analysis as _native
from ._native.actions import Action, Move
from ._native.bots import Bot
from ._native.game import Game
from ._native.position import Position
from ._progress import progress_bar

__all__ = [
    "Advice",
    "Analysis",
    "Assessment",
    "BeforeDraw",
    "DecisionReview",
    "DrawValue",
    "Gap",
    "Interval",
    "Prospect",
    "Review",
    "Solution",
    "SolvedAnswer",
    "TurnReview",
    "analyze",
    "before_draw",
    "best_moves",
    "chances",
    "expected_line",
    "gaps",
    "prospects",
    "review",
    "review_all",
    "solve",
]

# Pickles name a class by its module, so that must be this one.
for _name in __all__:
    if _name in globals():
        globals()[_name].__module__ = __name__


def _expert(ms: int | None, playouts: int | None, default_playouts: int) -> Bot:
    if ms is None and playouts is None:
        playouts = default_playouts
    return Bot("expert", ms=ms, playouts=playouts)


def analyze(
    position: Position, *, ms: int | None = None, playouts: int | None = None, seed: int = 0
) -> Analysis:
    """The chances and the advice from one search, for whatever decision is due.

    It takes `ms` milliseconds, or `playouts` simulated turns. By default that is 2,000, and in
    the last turns enough for the solver to finish.
    """
    return _native.analyze(position, _expert(ms, playouts, _playouts_for(position)), seed)


def _playouts_for(position: Position) -> int:
    return _native.solving_playouts(position) or 2000


def solve(
    position: Position,
    goal: Literal["win", "margin"] = "win",
    *,
    scope: Literal["all", "best"] = "all",
    ms: int | None = None,
    playouts: int | None = None,
) -> Solution:
    """Solve an endgame in any phase, with everyone playing for the win or for the margin.

    `scope="best"` proves only the best answer, which is much quicker. It stops when it is done, or
    after `ms` milliseconds (a minute by default) or `playouts`. What is not known by then comes as
    bounds, with `exact` or `complete` false; so does, at once, a position with over 7 unseen tiles.
    """
    ms = 60_000 if ms is None and playouts is None else ms
    return _native.solve(position, goal, scope, Bot("expert", ms=ms, playouts=playouts))


def before_draw(position: Position) -> BeforeDraw | None:
    """What a position is worth before its draw, and after each. None unless a draw is due."""
    return _native.before_draw(position)


def expected_line(position: Position, answer: Move | Action | str, turns: int = 4) -> list[str]:
    """The turn of a legal move or action, and so many likely ones after it, in the notation."""
    return _native.expected_line(position, answer, turns)


def best_moves(
    position: Position, *, ms: int | None = None, playouts: int | None = None, seed: int = 0
) -> list[Advice]:
    """Every legal move with the tile in hand, best first. Empty unless a tile is in hand.

    The search takes `ms` milliseconds, or `playouts` simulated turns (by default as for
    `analyze`), and then always gives the same answer.
    """
    return _native.best_moves(position, _expert(ms, playouts, _playouts_for(position)), seed)


def chances(position: Position) -> list[float]:
    """Each player's chance of winning: solved in the last turns, else by the evaluation."""
    return _native.chances(position)


def gaps(position: Position) -> list[Gap]:
    """Each open cell, by y and then x, with the tiles that could fill it."""
    return _native.gaps(position)


def prospects(position: Position, *, games: int = 100, seed: int = 0) -> list[Prospect]:
    """Each claimed feature but the fields, with its chance of completion in so many games.

    100 games give a standard error of at most 0.05.
    """
    return _native.prospects(position, games, seed)


def review(
    game: Game,
    *,
    ms: int | None = None,
    playouts: int | None = None,
    seed: int = 0,
    progress: bool | Callable[[int, int], object] | None = None,
) -> Review:
    """Review every finished turn of a game, knowing only what the players knew at the time.

    Each turn gets `ms` milliseconds or `playouts` simulated turns. By default that is 300, and in
    the last turns enough for the solver to finish. `progress` is as for `arena`.
    """
    bot, solve_ending = _expert(ms, playouts, 300), ms is None and playouts is None
    with progress_bar(progress, "turns") as watch:
        opening, turns, accuracies = _native.review(game, bot, seed, solve_ending, watch)
    return Review(game.names, opening, turns, tuple(accuracies))


def review_all(
    games: Iterable[Game],
    *,
    ms: int | None = None,
    playouts: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> list[Review]:
    """The `review` of each of up to 100,000 games, on so many threads or on all cores."""
    games, threads = list(games), (os.cpu_count() or 1) if threads is None else threads
    bot, solve_ending = _expert(ms, playouts, 300), ms is None and playouts is None
    with progress_bar(progress, "turns") as watch:
        reviews = _native.review_all(games, bot, seed, solve_ending, threads, watch)
    return [
        Review(game.names, opening, turns, tuple(accuracies))
        for game, (opening, turns, accuracies) in zip(games, reviews, strict=True)
    ]
