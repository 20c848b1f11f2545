"""What saved games say about themselves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _publish


class ScoreSheet(list[dict[str, Any]]):
    """One dict for each score of each player, in order. `pandas.DataFrame` takes it as it is.

    It prints as the referee's table, with the totals by kind and the winner.
    """

    def __init__(self, rows: Iterable[dict[str, Any]] = (), table: str = "", csv: str = "") -> None:
        super().__init__(rows)
        self._table = table
        self._csv = csv

    def to_csv(self) -> str:
        """The game's rows as CSV, in which names stay text in a spreadsheet."""
        return self._csv

    def __repr__(self) -> str:
        return self._table.rstrip("\n") or super().__repr__()


@dataclass(frozen=True, slots=True)
class Difference:
    """A value that a file records, such as a score, and that its own moves do not give."""

    turn: int | None
    """From 1, or None for the game's result."""
    line: int | None
    what: str
    """Which value: `scores`, `supply`, `final` and so on."""
    recorded: str
    computed: str


_publish(globals())
