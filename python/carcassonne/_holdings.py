"""What the later expansions keep off the table."""

from __future__ import annotations

from dataclasses import dataclass

from . import _publish
from ._enums import Figure, Title
from ._values import Location


@dataclass(frozen=True, slots=True, kw_only=True)
class Holdings:
    """What a player has besides figures, goods and points."""

    abbey: bool = False
    """Whether their abbey is still to be played."""
    floors: int = 0
    bridges: int = 0
    castles: int = 0
    prisoners: tuple[tuple[int, Figure], ...] = ()
    """The followers that they have captured, each after its owner."""
    sheep: tuple[int, ...] = ()
    """The tokens that lie with their shepherd, by the sheep on each."""
    titles: tuple[Title, ...] = ()
    tile: str | None = None
    """The tile from a bazaar that they play in their next turn."""


@dataclass(frozen=True, slots=True)
class Auction:
    """A bazaar that is under way."""

    tiles: tuple[str, ...]
    """The tiles that nobody has yet, the lot among them."""
    lot: str | None
    """The tile that is being bid for."""
    auctioneer: int
    bidder: int | None
    """Whose bid is the highest so far."""
    bid: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pending:
    """What the turn under way remembers of its earlier decisions."""

    ransomed: bool = False
    """Whether the player has paid this turn's one ransom."""
    new_barn: bool = False
    """Whether their barn is new, and its field is yet to be scored."""
    may_enter: bool = False
    """Whether this turn's scoring lets them enter Carcassonne."""
    bazaar_due: bool = False
    """Whether a bazaar follows this turn, and its tiles are not all drawn."""
    bazaar_round: bool = False
    """Whether the turns with a bazaar's tiles are being played."""
    asked: tuple[int, ...] = ()
    """Who has had their say on the castles, the exits from Carcassonne or the lot."""
    offered: tuple[int, ...] = ()
    """Who has had the last offer of their abbey."""
    wagons: tuple[tuple[int, Location], ...] = ()
    """The wagons that may move on, each by its owner and where it stood."""


_publish(globals())
