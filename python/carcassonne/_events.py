"""What an action caused. `str(event)` says it in a sentence, and `match` takes events apart."""

from __future__ import annotations

from dataclasses import dataclass, field, fields

from ._enums import Ending, Figure, Goods, Neutral, Occasion, Removal, ScoreKind
from ._values import Cell, Location


@dataclass(frozen=True)
class Event:
    """Something that happened. Later releases may add kinds of event."""

    text: str = field(default="", kw_only=True, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text or repr(self)


@dataclass(frozen=True)
class Drew(Event):
    """A tile that fits was drawn."""

    player: int
    tile: str


@dataclass(frozen=True)
class Discarded(Event):
    """A tile was drawn that fits nowhere, and left the game."""

    player: int
    tile: str


@dataclass(frozen=True)
class Placed(Event):
    """The drawn tile was placed."""

    player: int
    tile: str
    cell: Cell
    rotation: int


@dataclass(frozen=True)
class Claimed(Event):
    """A figure was put on the new tile, or through its portal on another."""

    player: int
    figure: Figure
    cell: Cell
    spot: str


@dataclass(frozen=True)
class Returned(Event):
    """A figure went back to its owner."""

    player: int
    figure: Figure
    cell: Cell
    spot: str


@dataclass(frozen=True, repr=False)
class Scored(Event):
    """Points were scored. Counts that have no part in the arithmetic of this kind are None."""

    kind: ScoreKind
    points: int
    """What each of the players gets."""
    players: tuple[int, ...]
    occasion: Occasion
    location: Location | None = field(default=None, repr=False)
    """A segment of the feature, for `feature_at(*location)`. Goods have none."""
    tiles: int | None = None
    shields: int | None = None
    inn: bool | None = None
    cathedral: bool | None = None
    cities: int | None = None
    """The completed cities that a field borders."""
    farmers: int | None = None
    """How many farmers are paid: 1, except under `each-farmer`."""
    pig: bool | None = None
    goods: Goods | None = None
    tokens: int | None = None

    def __repr__(self) -> str:
        values = {each.name: getattr(self, each.name) for each in fields(self) if each.repr}
        shown = (f"{k}={v!r}" for k, v in values.items() if v is not None and v is not False)
        return f"Scored({', '.join(shown)})"


@dataclass(frozen=True)
class TookGoods(Event):
    """Goods tokens were taken for completing a city."""

    player: int
    goods: Goods
    tokens: int


@dataclass(frozen=True)
class SecondTurn(Event):
    """The builder earned its owner another turn."""

    player: int


@dataclass(frozen=True)
class Ended(Event):
    """The game ended. Final scoring comes before this event."""

    ending: Ending
    conceded_by: int | None = None


@dataclass(frozen=True)
class NeutralMoved(Event):
    """A player moved the dragon or the fairy."""

    player: int
    neutral: Neutral
    to: Cell


@dataclass(frozen=True)
class Removed(Event):
    """A figure was sent home with no points."""

    player: int
    """Its owner."""
    figure: Figure
    cell: Cell
    spot: str
    by: Removal


@dataclass(frozen=True)
class Left(Event):
    """A player left, and the others play on."""

    player: int
