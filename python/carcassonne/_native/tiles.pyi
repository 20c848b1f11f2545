from collections.abc import Iterable
from typing import final

from typing_extensions import Self

from .._enums import Mark, Side, Terrain
from .._pictures import Shape, Svg
from .._values import Segment

@final
class Tile:
    """The design of a tile, and how many copies of it come in the box.

    `Tile("D")` is a standard tile, and `Tile("keep x2: city N E S W shield")` defines a new one.
    `str(tile)` gives the definition.
    """

    def __new__(cls, text: str, /) -> Self: ...
    @staticmethod
    def catalogue() -> list[Tile]:
        """Every standard tile, those of the expansions included."""
    @staticmethod
    def parse_list(text: str) -> list[Tile]:
        """Read definitions, one a line. Blank lines are skipped and `#` starts a comment."""
    @property
    def name(self) -> str:
        """The name by which games know the tile."""
    @property
    def copies(self) -> int:
        """How many copies come in the box. `Rules.deck` says how many a game uses."""
    @property
    def marks(self) -> tuple[Mark, ...]:
        """The marks of the whole tile. A shield or the princess belongs to a `Segment`."""
    @property
    def rotations(self) -> tuple[int, ...]:
        """The rotations that look different from each other, smallest first."""
    def usual_rotation(self, rotation: int) -> int:
        """The smallest rotation that looks like this one. Legal actions use only these."""
    def segments(self, rotation: int = 0) -> list[Segment]:
        """The segments as they lie at a rotation, in the order of their spots."""
    def segment(self, spot: str, rotation: int = 0) -> Segment | None:
        """The segment that a spot names at a rotation, if there is one."""
    def edges(self, rotation: int = 0) -> tuple[Terrain, Terrain, Terrain, Terrain]:
        """What the north, east, south and west sides show at a rotation."""
    def river(self, rotation: int = 0) -> tuple[Side, ...]:
        """The sides that the river reaches at a rotation."""
    def matches(self, neighbours: Iterable[Terrain | str | None], rotation: int = 0) -> bool:
        """Whether the tile, so turned, agrees with what `Position.neighbours` gives for a cell."""
    def to_svg(self, rotation: int = 0) -> Svg:
        """Draw the tile at a rotation."""
    def shapes(self, rotation: int = 0) -> list[Shape]:
        """Where each segment lies in the picture of the tile, for art of your own. A tile is 100
        units square, and y grows downward.
        """
    def spot_at(self, point: tuple[float, float], rotation: int = 0) -> str | None:
        """The spot that a point `(x, y)` of the picture lies in, in the units of `shapes`. None on
        water, a hedge or a village square, and off the tile.
        """
    def _repr_svg_(self) -> str: ...
    def __hash__(self) -> int: ...
