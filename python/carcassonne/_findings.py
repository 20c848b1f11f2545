"""What `analysis` finds. It is the public home of these classes."""

from __future__ import annotations

from dataclasses import dataclass, field

from ._enums import FeatureKind
from ._native.actions import Action, Move
from ._native.analysis import chances_svg
from ._pickles import grown
from ._pictures import Svg
from ._rows import Rows, flat
from ._values import Cell, Location


@grown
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
    error: float = 0.0
    """The standard error of the margin, beside the other moves. 0 if it was solved."""


@dataclass(frozen=True, slots=True)
class Assessment:
    """Like `Advice`, for any decision."""

    answer: Move | Action
    """A move, or an action if no tile is in hand."""
    margin: float
    win_chance: float
    exact: bool
    error: float


@dataclass(frozen=True, slots=True)
class Analysis:
    """The chances of a position and the advice for it, which agree. A notebook shows a table."""

    chances: list[float]
    exact: bool
    """Whether the chances are solved, and so the first answer is proven best."""
    answers: list[Assessment] = field(repr=False)
    """The best first. Empty unless a player must decide."""

    def rows(self) -> Rows:
        """The answers as a flat table."""
        return Rows(map(flat, self.answers))

    def _repr_html_(self) -> str:
        return self.rows()._repr_html_()


@dataclass(frozen=True, slots=True)
class Interval:
    """Bounds on a number. An open side is infinite."""

    lower: float
    upper: float

    @property
    def value(self) -> float | None:
        """The number, if the bounds meet."""
        return self.lower if self.lower == self.upper else None


@dataclass(frozen=True, slots=True)
class SolvedAnswer:
    """A move or an action with what best play makes of it."""

    answer: Move | Action
    exact: bool
    """Whether both numbers are known."""
    win_chance: Interval
    margin: Interval


@dataclass(frozen=True, slots=True)
class Solution:
    """What is proven of an endgame. A notebook shows a table."""

    player: int
    """Whose numbers these are: the player to act, or player 0 once the game is over."""
    goal: str
    exact: bool
    """Whether the position's two numbers are known, and so the first answer is proven best."""
    complete: bool
    """Whether all that was asked for was solved within the budget."""
    win_chance: Interval
    """With best play, and a shared win counted as its share."""
    margin: Interval
    """The expected final lead over the best opponent with best play."""
    answers: list[SolvedAnswer] = field(repr=False)
    """The best first. Empty unless a player must decide."""
    playouts: int = field(compare=False)
    """The work that it took."""

    @property
    def best(self) -> Move | Action | None:
        """The first answer, which is proven best only if the solution is `exact`."""
        return self.answers[0].answer if self.answers else None

    def rows(self) -> Rows:
        """The answers as a flat table."""
        return Rows(map(flat, self.answers))

    def _repr_html_(self) -> str:
        return self.rows()._repr_html_()


@dataclass(frozen=True, slots=True)
class DrawValue:
    """A tile that can come, with each player's margin and chance once it is played well."""

    tile: str
    odds: float
    margins: list[float]
    chances: list[float]


@dataclass(frozen=True, slots=True)
class BeforeDraw:
    """Each player's expected margin and chance of winning: the draws' means, by their odds."""

    margins: list[float]
    chances: list[float]
    draws: list[DrawValue] = field(repr=False)

    def rows(self) -> Rows:
        """The draws as a flat table."""
        return Rows(map(flat, self.draws))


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
class DecisionReview:
    """A further decision of a turn, such as a step of the dragon, beside the best found."""

    player: int
    played: Assessment
    best: Assessment
    loss: float
    win_loss: float


@grown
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
    win_loss: float = 0.0
    """How much of the chance of winning the move gave away."""
    before_draw: float | None = None
    """The player's expected margin before the draw. None if the game began after it."""
    luck: float = 0.0
    """The points of margin that the tile gave the player, against an average draw."""
    decisions: tuple[DecisionReview, ...] = field(default=(), repr=False)
    """The turn's further decisions in which there was a choice, whoever made them."""
    cost: float = 0.0
    """The loss in points, with the lost chance of winning counted in."""

    def __str__(self) -> str:
        move = f"turn {self.turn}: player {self.player} played {self.tile} {self.played.move}"
        if self.win_loss and not self.loss:
            return f"{move}; {self.best.move} was {self.win_loss:.0%} more likely to win"
        return f"{move}; {self.best.move} was {self.loss:.1f} better" if self.loss else move


@grown
@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """Every move of a game, reviewed. In a notebook it shows the chart of chances."""

    names: tuple[str, ...]
    opening_chances: list[float]
    turns: list[TurnReview]
    _accuracies: tuple[float | None, ...] = ()

    @property
    def chances(self) -> list[list[float]]:
        """Each player's chance of winning at the start and after each turn."""
        return [self.opening_chances, *(turn.chances for turn in self.turns)]

    def costliest(self, count: int = 5) -> list[TurnReview]:
        """Up to `count` moves that gave something away, the costliest first."""
        # A review from an older pickle has losses but no costs.
        slips = (turn for turn in self.turns if turn.cost or turn.loss)
        return sorted(slips, key=lambda turn: -(turn.cost or turn.loss))[:count]

    def accuracy(self, player: int) -> float | None:
        """From 0 to 1, which is the best answer every time. None if the player decided nothing."""
        return self._accuracies[player] if self._accuracies else None

    def luck(self, player: int) -> float:
        """The points of margin that a player's tiles gave them, against average draws."""
        return sum(turn.luck for turn in self.turns if turn.player == player)

    def rows(self) -> Rows:
        """The turns as a flat table."""
        return Rows({"name": self.names[turn.player], **flat(turn)} for turn in self.turns)

    def mean_loss(self, player: int) -> float:
        """The points that a player gave away in an average turn, or 0 if they had none."""
        losses = [turn.loss for turn in self.turns if turn.player == player]
        return sum(losses) / max(len(losses), 1)

    def to_svg(self) -> Svg:
        """Draw the chances over time."""
        return Svg(chances_svg(self.chances, self.names))

    def _repr_svg_(self) -> str:
        return str(self.to_svg())

    def __repr__(self) -> str:
        losses = ", ".join(f"{self.mean_loss(seat):.1f}" for seat in range(len(self.names)))
        return f"<Review of {len(self.turns)} turns: points given away a turn {losses}>"
