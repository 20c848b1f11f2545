from collections.abc import Callable, Sequence
from typing import final

from _typeshed import StrPath
from typing_extensions import Self

from .._reports import Report
from .rules import Rules
from .state import State

@final
class Match:
    """A match that is set up. Each bot is a name or None, and its text or the host of a callable."""

    def __new__(
        cls,
        rules: Rules,
        bots: Sequence[tuple[str | None, object]],
        *,
        games: int,
        seed: int,
        threads: int,
        timeout: float | None,
        keep_games: bool,
        save: StrPath | None,
        sprt: Sequence[float] | None,
        luck: bool,
        positions: Sequence[State] | None,
    ) -> Self: ...
    @property
    def total_games(self) -> int:
        """The games of all lineups together."""
    def run(self, start: int, stop: int, watch: Callable[[int, int], object]) -> Results:
        """Play the games numbered from `start` up to `stop`, calling `watch(done, total)` often."""
    def tally(self) -> Tally:
        """Start collecting games that are played elsewhere."""

@final
class Results:
    """Finished games of a match."""

    def to_json(self) -> str:
        """The form in which `Tally.record` takes them."""
    def report(self) -> Report:
        """The statistics, and each game."""

@final
class Tally:
    """Collects a match's games in any order, and saves them as a run on one machine would."""

    def pending(self) -> list[int]:
        """The numbers of the games that are still to be played."""
    def record(self, results: str) -> int:
        """Take games from `Results.to_json`, and return how many there are now."""
    @property
    def is_decided(self) -> bool:
        """Whether the match's test has come to a verdict."""
    def close(self) -> Results:
        """Close the file and return the games."""
