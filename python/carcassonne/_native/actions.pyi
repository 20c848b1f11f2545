from typing import ClassVar, final

from typing_extensions import Self

from .._enums import ActionKind, Axis, Figure, Phase, Quarter, Side
from .._values import Cell, Location
from .tiles import Tile

@final
class Action:
    """One decision, from its text: `draw K`, `2,-1 90`, `road:E`, `big road:E`, `recall`, `pass`,
    or one of an expansion, such as `dragon N`, `floor 2,-1`, `bid 3` or `no wagon`.

    Actions are immutable, hashable and ordered.
    """

    PASS: ClassVar[Action]
    RECALL: ClassVar[Action]
    DISCARD: ClassVar[Action]
    TAKE_ABBEY: ClassVar[Action]
    SCORE_FLOCK: ClassVar[Action]
    GROW_FLOCK: ClassVar[Action]
    SELL: ClassVar[Action]
    BUY: ClassVar[Action]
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
    @staticmethod
    def mount(cell: tuple[int, int], spot: str, figure: Figure | str = "follower") -> Action:
        """Put a follower on the spot `tower` of any tile, or `acrobats` of another than the new one."""
    @staticmethod
    def barn(cell: tuple[int, int]) -> Action:
        """Put the barn on the north-west corner of a cell."""
    @staticmethod
    def floor(cell: tuple[int, int]) -> Action:
        """Put a floor on the tower of a cell."""
    @staticmethod
    def pyramid(cell: tuple[int, int]) -> Action:
        """Score the three acrobats on a cell."""
    @staticmethod
    def decline(phase: Phase | str) -> Action:
        """Decline a decision of a phase such as `wagon`. Where that is allowed, it is the `default_action`."""
    @staticmethod
    def ransom(player: int, figure: Figure | str = "follower") -> Action:
        """Pay 3 points to a player for a follower that they hold prisoner."""
    @staticmethod
    def bridge(cell: tuple[int, int], axis: Axis | str) -> Action:
        """Build a bridge that the placement did not need, running `NS` or `EW`."""
    @staticmethod
    def capture(
        player: int, cell: tuple[int, int], spot: str, figure: Figure | str = "follower"
    ) -> Action:
        """Take a player's follower with the tower that has just grown."""
    @staticmethod
    def exchange(figure: Figure | str) -> Action:
        """Take back a follower of this kind for the one that has just been captured."""
    @staticmethod
    def sheep(amount: int) -> Action:
        """Draw a token with 1 to 4 sheep, or with 0 a wolf."""
    @staticmethod
    def castle(cell: tuple[int, int], spot: str) -> Action:
        """Make a castle of the city with this cap on the new tile."""
    @staticmethod
    def exit(cell: tuple[int, int], spot: str, figure: Figure | str = "follower") -> Action:
        """Move a follower from Carcassonne to a spot, out of the quarter that leads there."""
    @staticmethod
    def wagon(cell: tuple[int, int], spot: str) -> Action:
        """Move the wagon on to a spot."""
    @staticmethod
    def animal(amount: int) -> Action:
        """Show an animal of this worth under the big top."""
    @staticmethod
    def enter(quarter: Quarter | str, figure: Figure | str = "follower") -> Action:
        """Put a follower in a quarter of Carcassonne."""
    @staticmethod
    def move_count(quarter: Quarter | str) -> Action:
        """Move the count to a quarter."""
    @staticmethod
    def reveal(tile: str | Tile) -> Action:
        """Draw this tile for the bazaar."""
    @staticmethod
    def auction(tile: str | Tile) -> Action:
        """Put this tile of the bazaar up for auction."""
    @staticmethod
    def bid(amount: int) -> Action:
        """Bid so many points, up to `Rules.MAX_BID`."""
    @property
    def kind(self) -> ActionKind:
        """What sort of action it is."""
    @property
    def phase(self) -> Phase:
        """The phase in which it is played."""
    @property
    def tile(self) -> str | None:
        """The tile that is drawn, revealed at a bazaar or put up for auction."""
    @property
    def cell(self) -> Cell | None:
        """The cell of a placement, a barn, a floor, a pyramid or a bridge."""
    @property
    def rotation(self) -> int | None:
        """The rotation of a placement, in degrees."""
    @property
    def figure(self) -> Figure | None:
        """The figure that the action names, as a claim, a portal or a capture does."""
    @property
    def spot(self) -> str | None:
        """The spot of a claim."""
    @property
    def location(self) -> Location | None:
        """The cell and spot of an action that names both, as the fairy, a portal or a wagon does."""
    @property
    def side(self) -> Side | None:
        """The side across which the dragon steps."""
    @property
    def player(self) -> int | None:
        """The owner of a follower that is captured, or the player to whom a ransom is paid."""
    @property
    def axis(self) -> Axis | None:
        """Which way a bridge runs."""
    @property
    def quarter(self) -> Quarter | None:
        """The quarter of Carcassonne that a follower or the count goes to."""
    @property
    def amount(self) -> int | None:
        """The points of a bid, the worth of an animal, or the sheep on a token: 0 for a wolf."""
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
        """A claim, a pass, or what is done instead, such as a recall, the fairy or a floor."""
    @property
    def cell(self) -> Cell:
        """Where the tile goes."""
    @property
    def rotation(self) -> int:
        """How the tile is turned, in degrees."""
    @property
    def figure(self) -> Figure | None:
        """The figure that goes on the tile, if any. One that goes elsewhere is in `choice`."""
    @property
    def spot(self) -> str | None:
        """Where the figure goes, if there is one."""
    def __hash__(self) -> int: ...
    def __lt__(self, other: Move, /) -> bool: ...
    def __le__(self, other: Move, /) -> bool: ...
    def __gt__(self, other: Move, /) -> bool: ...
    def __ge__(self, other: Move, /) -> bool: ...
