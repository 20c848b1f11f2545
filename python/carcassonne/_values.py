"""Small immutable values that the engine returns. Players are seats from 0, and tiles are names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from . import _publish
from ._enums import Axis, FeatureKind, Figure, Goods, HalfSide, Side, Terrain
from ._native.actions import Action, Move
from ._native.tiles import Tile
from ._pickles import grown


class Cell(NamedTuple):
    """A square of the table. x grows to the east and y to the south; the start is (0, 0).

    Any function that takes a cell takes a plain pair too.
    """

    x: int
    y: int


class Location(NamedTuple):
    """One segment of one tile on the table."""

    cell: Cell
    spot: str


@dataclass(frozen=True, slots=True)
class Bounds:
    """The smallest rectangle that holds every tile on the table, corners included."""

    min: Cell
    max: Cell
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Piece:
    """A figure and where it stands."""

    player: int
    figure: Figure
    cell: Cell
    spot: str


@grown
@dataclass(frozen=True, slots=True)
class Segment:
    """The piece of one city, road, field, monastery or garden that lies on one tile."""

    spot: str
    """Its usual name, such as `city:N`."""
    kind: FeatureKind
    sides: tuple[Side, ...]
    """The sides that a city or road reaches."""
    half_sides: tuple[HalfSide, ...]
    """The half sides that a field reaches."""
    bordered_sides: tuple[Side, ...]
    """Every side of every city that a field borders."""
    shield: bool
    inn: bool
    cathedral: bool
    goods: Goods | None
    princess: bool = False
    second_shield: bool = False
    shared_sides: tuple[Side, ...] = ()
    """The sides that a city reaches beside another city of its tile."""
    no_castle: bool = field(default=False, compare=False)
    """Whether it is a city with one side that yet cannot become a castle."""
    shrine: bool = False
    herd: bool = False
    carcassonne: bool = False
    """Whether a field borders the City of Carcassonne."""
    split: bool = False
    """Whether a field meets another in the middle of a side, with nothing between them."""

    def __repr__(self) -> str:
        names = ("shield", "second_shield", "inn", "cathedral", "princess", "shrine", "herd")
        marks = [mark for mark in names if getattr(self, mark)]
        words = [self.kind, *self.sides, *self.half_sides, *marks, self.goods]
        return f"<Segment {' '.join(word for word in words if word)}>"


@grown
@dataclass(frozen=True, slots=True, repr=False)
class PlacedTile:
    """A tile on the table."""

    tile: str
    cell: Cell
    rotation: int
    """Clockwise degrees, as it was played."""
    design: Tile = field(repr=False)
    bridge: Axis | None = None
    """Which way the bridge on it runs, if it has one."""

    @property
    def segments(self) -> list[Segment]:
        """Its segments as they lie. A bridge is a road, and comes last."""
        return self.design.segments(self.rotation) + _bridge(self.bridge)

    @property
    def edges(self) -> tuple[Terrain, Terrain, Terrain, Terrain]:
        """What its north, east, south and west sides show as it lies."""
        bridged = [side for road in _bridge(self.bridge) for side in road.sides]
        printed = zip(Side, self.design.edges(self.rotation), strict=True)
        north, east, south, west = (Terrain.ROAD if at in bridged else it for at, it in printed)
        return north, east, south, west

    def __repr__(self) -> str:
        bridge = f", bridge={self.bridge!r}" if self.bridge else ""
        return f"PlacedTile(tile={self.tile!r}, cell={self.cell}, rotation={self.rotation}{bridge})"

    def _repr_svg_(self) -> str:
        return str(self.design.to_svg(self.rotation))


def _bridge(axis: Axis | None) -> list[Segment]:
    if axis is None:
        return []
    sides = tuple(map(Side, axis.value))
    return [Segment(f"road:{sides[0]}", FeatureKind.ROAD, sides, (), (), False, False, False, None)]


@grown
@dataclass(frozen=True, slots=True)
class Turn:
    """One drawn tile and what became of it. Only the last turn of a game can be unfinished."""

    player: int
    tile: str
    placement: Action | None
    choice: Action | None
    discarded: bool
    """Whether the tile fitted nowhere."""
    second_turn: bool
    """Whether it was drawn in the second half of a builder's double turn."""
    text: str = field(repr=False, compare=False)
    """The turn in the notation, as in `K 2,-1 90 road:E`."""
    further: tuple[tuple[int, Action], ...] = field(default=(), repr=False)
    """Each decision but the placement and the choice, such as a bid, with who made it."""

    @property
    def move(self) -> Move | None:
        """The move, if both of its halves were played."""
        if self.placement is None or self.choice is None:
            return None
        return Move(self.placement, self.choice)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Playouts:
    """The averages of random games from one position."""

    games: int
    mean_scores: tuple[float, ...]
    """Each player's mean final score."""
    win_rates: tuple[float, ...]
    """Each player's share of the wins. Players who tie share one win."""


@dataclass(frozen=True, slots=True)
class Ranked:
    """A move with what a bot thinks of it."""

    move: Move
    value: float
    """For `greedy` and `expert` a margin in points over the best opponent; for `mcts` the
    expected share of all points; for `random` 0."""
    weight: float
    """The bot's preference for it. The weights of a position's moves add up to 1."""


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a bot's search has come."""

    playouts: int
    fraction: float
    """The share of its budget that is spent."""
    done: bool


class RuleOptions(TypedDict, total=False):
    """The keyword options of `Rules`, `Game` and `State`.

    A list of words may also be one string, as in `expansions="inns, traders"`.
    """

    expansions: Iterable[str]
    """Any members of `Expansion`, such as `inns` or `tower`; or `all`."""
    enable: Iterable[str]
    """`Part`s to use besides those of the expansions."""
    disable: Iterable[str]
    """`Part`s to leave in the box."""
    first_player: int | None
    """Who starts, whatever the preset says."""
    followers: int | None
    """How many ordinary followers each player has, up to 99."""
    score_marker: bool
    """Whether one of those followers marks the score and so stays off the table."""
    start: str | Tile | None
    """The start tile."""
    farmers: bool
    """Whether followers may go on fields. True by default."""
    farm_scoring: str
    """`majority` (the default), `each-farmer` or `first-edition`."""
    tiny_city: bool
    """Whether a completed city of two tiles scores 2 points instead of 4."""
    unfinished_penalty: bool
    """Whether an unfinished road with an inn, or city with a cathedral, scores nothing."""
    forced_princess: bool
    """Whether the princess must be used when she can be."""
    dragon_after_scoring: bool
    """Whether the dragon walks after the turn's scoring instead of before it."""
    dragon_tiles_wait: bool
    """Whether tiles with the dragon's mark wait for the first volcano. True by default."""
    fairy_on_tile: bool
    """Whether the fairy favours every follower on her tile, and not just one."""
    fairy_at_end: bool
    """Whether the fairy's bonus is given in final scoring too. True by default."""
    edition: str
    """Which boxes the tiles come from: `first` (the default) or `second`."""
    river_room: bool
    """Whether each end of River II needs room ahead, as by default, or only makes no U-turn."""
    lake_draws_again: bool
    """Whether whoever places the lake with a volcano puts no figure on it, and plays again."""
    wagon_connected: bool
    """Whether the wagon moves on only to a feature that its own leads to."""
    last_abbeys: bool
    """Whether abbeys may still be played once the deck is empty. True by default."""
    abbot_enters: bool
    """Whether the abbot may enter the cathedral quarter of Carcassonne."""
    all_quarters_open: bool
    """Whether followers may leave every quarter at the end, and not just the market."""
    bridge_beside: bool
    """Whether a bridge that is not needed may also go on a tile beside the new one."""
    bazaar_bidding: bool
    """Whether players bid for the tiles of a bazaar, as by default, or each picks one for free."""
    title_scoring: str
    """What king and robber are worth: `counted` (the default), `fixed`, `paired` or `running`."""
    doubled: Iterable[str]
    """`Figure`s of which each player has two: any but the follower, abbot and shepherd."""
    tie: str
    """Who wins a tie: `shared` (the default), `later-player` or `earlier-player`."""
    points: Mapping[str, int]
    """Changes to what features are worth, as in `{"city": 3}`. `Rules.points` has the names."""
    tiles: Tile | Iterable[Tile | str]
    """Tiles of your own, or the text of a file of them. They are added to the standard deck."""
    deck: Mapping[str, int] | Iterable[str | Tile] | None
    """The whole deck, without the start tile, in place of the standard one."""


_publish(globals())
