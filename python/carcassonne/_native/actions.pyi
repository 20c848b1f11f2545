from typing import ClassVar, final

from typing_extensions import Self

from .._enums import ActionKind, Figure, Phase, Side
from .._values import Cell, Location
from .tiles import Tile

@final
class Action:
    """One decision, from its text: `draw K`, `2,-1 90`, `road:E`, `big road:E`, `recall`, `pass`,
    `dragon N`, `fairy 2,-1 road:E`, `princess 2,-1 city:N` or `portal 2,-1 big road:E`.

    Actions are immutable, hashable and ordered.
    """

    PASS: ClassVar[Action]
    RECALL: ClassVar[Action]
    def __new__(cls, text: str, /) -> Self: ...
    @staticmethod
    def draw(tile: str | Tile) -> Action:
        """Draw this tile."""
    @staticmethod
    def place(cell: tuple[int, int], rotation: int = 0) -> Action:
        """Place the tile in hand on a cell, turned clockwise by 0, 90, 180 or 270 degrees."""
    @staticmethod
    def claim(spot: str, figure: Figure | str = "follower") -> Action:
        """Put a figure on a spot of the new tile, such as `city:S`."""
    @staticmethod
    def move_dragon(side: Side | str) -> Action:
        """Move the dragon one step across a side of its tile."""
    @staticmethod
    def fairy(cell: tuple[int, int], spot: str) -> Action:
        """Put the fairy beside the player's own follower on a spot of any tile."""
    @staticmethod
    def princess(cell: tuple[int, int], spot: str) -> Action:
        """Let the princess send home the follower on a spot of her city."""
    @staticmethod
    def portal(cell: tuple[int, int], spot: str, figure: Figure | str = "follower") -> Action:
        """Send a follower through the new tile's portal to a spot of any tile."""
    @property
    def kind(self) -> ActionKind:
        """What sort of action it is."""
    @property
    def phase(self) -> Phase:
        """The phase in which it is played."""
    @property
    def tile(self) -> str | None:
        """The tile of a draw."""
    @property
    def cell(self) -> Cell | None:
        """The cell of a placement."""
    @property
    def rotation(self) -> int | None:
        """The rotation of a placement, in degrees."""
    @property
    def figure(self) -> Figure | None:
        """The figure of a claim or a portal."""
    @property
    def spot(self) -> str | None:
        """The spot of a claim."""
    @property
    def location(self) -> Location | None:
        """The segment that the fairy, the princess or a portal points at."""
    @property
    def side(self) -> Side | None:
        """The side across which the dragon steps."""
    def __hash__(self) -> int: ...
    def __lt__(self, other: Action, /) -> bool: ...
    def __le__(self, other: Action, /) -> bool: ...
    def __gt__(self, other: Action, /) -> bool: ...
    def __ge__(self, other: Action, /) -> bool: ...

@final
class Move:
    """A placement and a choice: `Move("2,-1 90 road:E")`, or `Move(placement, choice)`.

    Moves are immutable, hashable and ordered.
    """

    def __new__(cls, placement: Action | str, choice: Action | str | None = None, /) -> Self: ...
    @property
    def placement(self) -> Action:
        """Where the tile goes, and how it is turned."""
    @property
    def choice(self) -> Action:
        """A claim, a pass, or what is done instead: a recall, the fairy, the princess or a portal."""
    @property
    def cell(self) -> Cell:
        """Where the tile goes."""
    @property
    def rotation(self) -> int:
        """How the tile is turned, in degrees."""
    @property
    def figure(self) -> Figure | None:
        """The figure that goes on the tile, if any. One that goes through a portal is in `choice`."""
    @property
    def spot(self) -> str | None:
        """Where the figure goes, if there is one."""
    def __hash__(self) -> int: ...
    def __lt__(self, other: Move, /) -> bool: ...
    def __le__(self, other: Move, /) -> bool: ...
    def __gt__(self, other: Move, /) -> bool: ...
    def __ge__(self, other: Move, /) -> bool: ...
