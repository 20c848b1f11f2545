"""What an action caused. `str(event)` says it in a sentence, and `match` takes events apart."""

from __future__ import annotations

from dataclasses import dataclass, field, fields

from . import _publish
from ._enums import (
    Axis,
    Ending,
    Figure,
    Goods,
    Neutral,
    Occasion,
    Quarter,
    Removal,
    ScoreKind,
    Title,
)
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
    """A figure was put on the table."""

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
    """A segment of the feature, for `feature_at(*location)`. Goods and titles have none."""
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
    vineyards: int | None = None
    herd: bool | None = None
    """Whether this is what a pig herd adds for the `cities`."""
    castles: int | None = None
    """The castles that a field borders, for what they give more than cities."""
    joined: bool | None = None
    """Whether the farmers came to a barn that was already there."""
    sheep: int | None = None
    roads: int | None = None
    """The completed roads that the robber counts. The king counts `cities`."""
    neighbour: int | None = None
    """The worth of what was completed beside a castle."""
    animal: int | None = None
    followers: int | None = None
    """How many the player has at the big top."""
    acrobats: int | None = None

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
    """The dragon, the fairy or the big top went onto a tile."""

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


@dataclass(frozen=True)
class BuiltBridge(Event):
    """A bridge was built, by choice or because the placement needed it."""

    player: int
    cell: Cell
    axis: Axis


@dataclass(frozen=True)
class BuiltCastle(Event):
    """A city of two caps became a castle."""

    player: int
    location: Location
    """Its cap on the new tile."""


@dataclass(frozen=True)
class BuiltFloor(Event):
    """A floor was put on a tower."""

    player: int
    cell: Cell
    floors: int
    """How many the tower has with it."""


@dataclass(frozen=True)
class Captured(Event):
    """A tower took another player's follower."""

    player: int
    """Who took it."""
    owner: int
    figure: Figure
    cell: Cell
    spot: str


@dataclass(frozen=True)
class Released(Event):
    """A prisoner went back to its owner, for a ransom or in an exchange."""

    player: int
    """Its owner."""
    figure: Figure
    captor: int


@dataclass(frozen=True)
class Paid(Event):
    """Points were paid, as a ransom or at a bazaar."""

    player: int
    to: int | None
    """Who got them, if anyone did."""
    points: int


@dataclass(frozen=True)
class Buried(Event):
    """An unseen tile went under a hill."""

    player: int


@dataclass(frozen=True)
class DrewSheep(Event):
    """A token was drawn for a shepherd."""

    player: int
    sheep: int
    """The sheep on it, or 0 for a wolf."""


@dataclass(frozen=True)
class ShowedAnimal(Event):
    """The animal under the big top was shown."""

    player: int
    animal: int
    """What it is worth."""


@dataclass(frozen=True)
class TookTitle(Event):
    """A city or road was completed that is larger than any before it."""

    player: int
    title: Title
    tiles: int
    """The new record."""


@dataclass(frozen=True)
class MovedCount(Event):
    """The count went to another quarter."""

    player: int
    quarter: Quarter


@dataclass(frozen=True)
class Revealed(Event):
    """A tile was drawn for the bazaar."""

    player: int
    tile: str


@dataclass(frozen=True)
class Auctioned(Event):
    """A tile of the bazaar was put up for auction."""

    player: int
    tile: str


@dataclass(frozen=True)
class Bid(Event):
    """A bid was made."""

    player: int
    points: int


@dataclass(frozen=True)
class WonTile(Event):
    """A tile of the bazaar went to a player, for their next turn."""

    player: int
    tile: str


_publish(globals())
