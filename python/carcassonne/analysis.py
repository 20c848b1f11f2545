"""What a position holds and how well a game was played, as the `expert` sees it.

| function     | tells                                             | exact?                |
|--------------|---------------------------------------------------|-----------------------|
| `gaps`       | the tiles left that fit each open cell            | yes                   |
| `best_moves` | each move's expected margin and chance of winning | in the last turns     |
| `chances`    | each player's chance of winning                   | once the game is over |
| `prospects`  | each claimed feature's chance of completion       | when it is impossible |
| `review`     | what each move of a game cost                     | in the last turns     |

The estimates assume good play by everyone, and are calibrated for two players of the base game.
None of them looks at the order of the deck.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ._enums import FeatureKind
from ._native import analysis as _native
from ._native.actions import Move
from ._native.bots import Bot
from ._native.game import Game
from ._native.position import Position
from ._pictures import Svg
from ._progress import progress_bar
from ._values import Cell, Location

__all__ = [
    "Advice",
    "Gap",
    "Prospect",
    "Review",
    "TurnReview",
    "best_moves",
    "chances",
    "gaps",
    "prospects",
    "review",
]


@dataclass(frozen=True, slots=True)
class Advice:
    """A move with what the mover can expect from it."""

    move: Move
    margin: float
    """The expected final lead over the best opponent, in points."""
    win_chance: float
    """The chance of winning, with a shared win counted as its share."""
    exact: bool
    """Whether both numbers were solved to the end of the game."""


@dataclass(frozen=True, slots=True)
class Gap:
    """An open cell with the tiles that could fill it."""

    cell: Cell
    tiles: dict[str, int]
    """The tiles not yet placed that match there, the one in hand included, and their copies."""
    count: int
    """How many tiles that is."""
    is_dead: bool
    """Whether the cell can never be filled."""


@dataclass(frozen=True, slots=True)
class Prospect:
    """A claimed road, city, monastery or garden, and how likely it is to be completed."""

    location: Location
    """Where its first figure stands."""
    kind: FeatureKind
    owners: tuple[int, ...]
    worth: int
    worth_if_completed: int
    chance: float
    """The share of the simulated games in which it was completed."""
    impossible: bool
    """Whether it needs a dead cell, or more tiles than are left."""


@dataclass(frozen=True, slots=True)
class TurnReview:
    """One move of a game beside the best that was found."""

    turn: int
    """From 1. Discards are not counted."""
    player: int
    tile: str
    played: Advice
    best: Advice
    loss: float
    """How many points of expected margin the move gave away."""
    chances: list[float]
    """Each player's chance of winning after the move."""

    def __str__(self) -> str:
        move = f"turn {self.turn}: player {self.player} played {self.tile} {self.played.move}"
        return f"{move}; {self.best.move} was {self.loss:.1f} better" if self.loss else move


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """Every move of a game, reviewed. In a notebook it shows the chart of chances."""

    names: tuple[str, ...]
    opening_chances: list[float]
    turns: list[TurnReview]

    @property
    def chances(self) -> list[list[float]]:
        """Each player's chance of winning at the start and after each turn."""
        return [self.opening_chances, *(turn.chances for turn in self.turns)]

    def costliest(self, count: int = 5) -> list[TurnReview]:
        """Up to `count` moves that gave something away, the costliest first."""
        slips = (turn for turn in self.turns if turn.loss > 0)
        return sorted(slips, key=lambda turn: -turn.loss)[:count]

    def mean_loss(self, player: int) -> float:
        """The points that a player gave away in an average turn, or 0 if they had none."""
        losses = [turn.loss for turn in self.turns if turn.player == player]
        return sum(losses) / max(len(losses), 1)

    def to_svg(self) -> Svg:
        """Draw the chances over time."""
        return Svg(_native.chances_svg(self.chances, self.names))

    def _repr_svg_(self) -> str:
        return str(self.to_svg())

    def __repr__(self) -> str:
        losses = ", ".join(f"{self.mean_loss(seat):.1f}" for seat in range(len(self.names)))
        return f"<Review of {len(self.turns)} turns: points given away a turn {losses}>"


def _expert(ms: int | None, playouts: int | None, default_playouts: int) -> Bot:
    if ms is None and playouts is None:
        playouts = default_playouts
    return Bot("expert", ms=ms, playouts=playouts)


def best_moves(
    position: Position, *, ms: int | None = None, playouts: int | None = None, seed: int = 0
) -> list[Advice]:
    """Every legal move with the tile in hand, best first. Empty unless a tile is in hand.

    The search takes `ms` milliseconds, or `playouts` simulated turns (2,000 by default), and then
    always gives the same answer.
    """
    return _native.best_moves(position, _expert(ms, playouts, 2000), seed)


def chances(position: Position) -> list[float]:
    """Each player's chance of winning, by the evaluation alone, without a search."""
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

    Each turn gets `ms` milliseconds or `playouts` simulated turns (300 by default). `progress` is
    as for `arena`.
    """
    with progress_bar(progress, "turns") as watch:
        opening, turns = _native.review(game, _expert(ms, playouts, 300), seed, watch)
    return Review(game.names, opening, turns)
