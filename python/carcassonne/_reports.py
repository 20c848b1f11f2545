"""The statistics of a match. A figure is None if no game gives it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from . import _publish
from ._native.game import Game
from ._pickles import grown
from ._rows import Rows, flat


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured value with its 95% confidence interval, if there were games enough for one."""

    value: float
    low: float | None
    high: float | None

    def __float__(self) -> float:
        return self.value


@grown
@dataclass(frozen=True, slots=True)
class Standing:
    """One bot's line of a report. A bot in several seats of a game is counted for each."""

    bot: str
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    """How many of the losses were forfeits."""
    win_rate: Estimate | None
    """Its mean share of the win, from 0 to 1. A draw between two is a half."""
    margin: Estimate | None
    """Its mean lead in points over the best other seat, in the games with no forfeit."""
    mean_score: float | None
    elo: Estimate | None
    """With the last bot at 0."""
    ms_per_move: float | None = field(compare=False)
    adjusted_margin: Estimate | None = None
    """Its margin with the luck of the draws taken out, with `luck=True`."""


@dataclass(frozen=True, slots=True)
class Pairing:
    """How one bot fared against another, in the games where both had a seat."""

    bot: str
    opponent: str
    games: int
    win_rate: Estimate
    margin: Estimate | None
    elo: Estimate


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that was lost by a fault."""

    game: int
    """The game's number."""
    bot: str
    player: int
    turn: int
    fault: str
    """`failure`, `timeout` or `illegal-move`."""
    note: str
    """The particulars, such as the exception or the rule that the move broke."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game of a match."""

    number: int
    bots: tuple[str, ...]
    """By seat."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    game: Game | None = field(repr=False)
    """The game itself, with `keep_games=True`."""


class Sprt(NamedTuple):
    """A sequential test of whether the first bot is `elo0` or `elo1` stronger than the second."""

    elo0: float
    elo1: float
    alpha: float = 0.05
    """The chance of the verdict `h1` if `elo0` is true."""
    beta: float = 0.05
    """The chance of the verdict `h0` if `elo1` is true."""


@dataclass(frozen=True, slots=True)
class SprtReport:
    """How a sequential test stands."""

    test: Sprt
    pairs: tuple[int, ...]
    """How many decks gave the first bot 0, 0.5, 1, 1.5 and 2 wins."""
    llr: float
    """The log-likelihood ratio."""
    bounds: tuple[float, ...]
    """The two ratios at which the test ends."""
    verdict: Literal["h0", "h1"] | None
    """None if the games ran out first."""


@grown
@dataclass(frozen=True, slots=True, repr=False)
class Report:
    """What `arena` returns. It prints as a table."""

    games: int
    win_rate: float | None
    """The first bot's."""
    mean_margin: float | None
    """The first bot's."""
    seed: int
    players: int
    standings: list[Standing]
    """Each bot, in the order in which they were given."""
    pairings: list[Pairing]
    forfeits: list[Forfeit]
    outcomes: list[Outcome]
    """Each game, in the order of their numbers."""
    table: str = field(compare=False)
    sprt: SprtReport | None = None

    def rows(self) -> Rows:
        """The standings as a flat table."""
        return Rows(flat(standing) for standing in self.standings)

    def __repr__(self) -> str:
        return self.table.rstrip("\n")


_publish(globals())
