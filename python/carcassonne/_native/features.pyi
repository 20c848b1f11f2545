from typing import final

from .._enums import FeatureKind, Goods, Side
from .._values import Cell, Location, Piece, Segment

@final
class Feature:
    """A whole road, city, monastery, garden or field, as it was when it was asked for.

    Features are equal if they are the same feature of equal positions.
    """

    @property
    def id(self) -> int:
        """Tells the features of one game apart. It stays as the feature grows, and when features
        merge the oldest id stays.
        """
    @property
    def kind(self) -> FeatureKind:
        """What it is."""
    @property
    def location(self) -> Location:
        """Its oldest segment."""
    @property
    def segments(self) -> list[tuple[Cell, Segment]]:
        """Its segments as they lie, each with its cell, in no particular order."""
    @property
    def cells(self) -> list[Cell]:
        """The cells of the tiles that it lies on, once each, by y and then x."""
    @property
    def tile_count(self) -> int:
        """How many tiles it lies on."""
    @property
    def shields(self) -> int:
        """How many shields it has."""
    @property
    def goods(self) -> dict[Goods, int]:
        """How many marks of each trade good it has."""
    @property
    def open_sides(self) -> list[tuple[Cell, Side]]:
        """Each side of a tile at which it meets an empty cell, in no particular order."""
    @property
    def open_edges(self) -> int:
        """How many open sides it has, or for a monastery or garden how many empty cells around it."""
    @property
    def gaps(self) -> list[Cell]:
        """The empty cells into which it can grow, or that a monastery or garden waits for."""
    @property
    def is_complete(self) -> bool:
        """Whether it is complete. A field never is."""
    @property
    def is_castle(self) -> bool:
        """Whether it is a city that has become a castle."""
    @property
    def barns(self) -> tuple[int, ...]:
        """The players whose barns stand on a field."""
    @property
    def is_claimed(self) -> bool:
        """Whether any figure but a barn or a shepherd stands on it."""
    @property
    def pieces(self) -> list[Piece]:
        """Those figures, in the order in which they were placed."""
    @property
    def strengths(self) -> list[int]:
        """What each player's figures on it count for in the majority."""
    @property
    def owners(self) -> tuple[int, ...]:
        """The players who have or share the majority."""
    @property
    def bordering(self) -> list[Feature]:
        """For a field the cities that it borders, complete or not, and for a city the fields."""
    @property
    def basis(self) -> dict[str, int]:
        """The counts that its worth comes from, under the names that `Scored` gives them."""
    @property
    def worth(self) -> int:
        """The points that it gives its owners as it stands: in full if it is complete, and else as
        in final scoring. A field is valued with no pig.
        """
    @property
    def worth_if_completed(self) -> int:
        """The points for a road or city of its present size if it were complete, or for a
        surrounded monastery or garden. For a field, `worth`.
        """
    def _repr_svg_(self) -> str: ...
    def __hash__(self) -> int: ...
