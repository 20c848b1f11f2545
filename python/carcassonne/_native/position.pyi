from typing import Any, ClassVar, overload

from typing_extensions import Self, Unpack, disjoint_base

from .._enums import Axis, Ending, Figure, Goods, Phase, Quarter, ScoreKind, Terrain, Title
from .._events import Scored
from .._holdings import Auction, Holdings, Pending
from .._pictures import Svg, ViewOptions
from .._values import Bounds, Cell, Location, Piece, PlacedTile, Playouts
from .actions import Action, Move
from .events import Events
from .features import Feature
from .rules import Rules
from .state import State
from .tiles import Tile

@disjoint_base
class Position:
    """What `Game` and `State` have in common: all questions about a position, and playing on it."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def legal_actions(self) -> list[Action]:
        """Every legal action, once each and in a stable order: draws by name; placements by y, x and
        rotation, without look-alike rotations; and all others as actions sort, which puts a
        pass, or the way to decline, first.
        """
    def legal_moves(self) -> list[Move]:
        """Every legal placement of the tile in hand with each choice. Empty if none is in hand."""
    def placements_of(self, tile: str | Tile) -> list[Action]:
        """Where a tile of this game could go if it were in hand, whether or not any is left."""
    def default_action(self) -> Action | None:
        """What is played for a player who does not decide: to pass or decline where that is allowed,
        and else the first legal action. None if chance decides or the game is over.
        """
    @overload
    def canonical(self, action: Move) -> Move:
        """A legal `Move` or `Action` as `legal_moves` or `legal_actions` spells it, with the usual
        one of look-alike rotations and of a segment's names. Raises `IllegalActionError`.
        """
    @overload
    def canonical(self, action: Action) -> Action:
        """A legal `Move` or `Action` as `legal_moves` or `legal_actions` spells it, with the usual
        one of look-alike rotations and of a segment's names. Raises `IllegalActionError`.
        """
    @overload
    def canonical(self, action: str) -> Move | Action:
        """A legal `Move` or `Action` as `legal_moves` or `legal_actions` spells it, with the usual
        one of look-alike rotations and of a segment's names. Raises `IllegalActionError`.
        """
    def target(self, action: Action | str) -> Cell | Location | None:
        """The cell or the segment that a legal action points at. A draw and a pass point nowhere."""
    def describe(self, action: Action | str) -> str:
        """An action in words, as for a button."""
    def play(self, action: Action | Move | str) -> Events:
        """Play one decision, or the two of a `Move`, and return what it caused.

        Any further decision of the turn, such as a step of the dragon, stays due. A move declines
        a ransom that is on offer, and a bridge that its tile does not need.
        Raises `IllegalActionError` if it breaks a rule; nothing has changed then.
        """
    def play_turn(
        self,
        turn: Move | Action | str | tuple[int, int],
        /,
        rotation: int | None = None,
        follower: Action | str | None = None,
    ) -> Events:
        """Play a whole turn and return what it caused. Any further decision gets its `default_action`.

        Give a `Move`, its text as in `"0,-1 180 city:S"`, or a cell with a `rotation` and what the
        `follower` does (`"city:S"`, `"big road:E"`, `"recall"`). Raises `IllegalActionError` if
        either half breaks a rule; nothing has changed then.
        """
    def playout(self, seed: int | None = None) -> State:
        """Play a copy to the end at random, and return its final state.

        Each draw goes by its odds, whatever a game's deck holds; each placement and each choice
        of figure is uniform. The GIL is released meanwhile.
        """
    def playouts(self, games: int, seed: int | None = None, *, threads: int = 1) -> Playouts:
        """Play many copies to the end as `playout` does, and return the averages.

        The GIL is released, Ctrl-C stops it, and a seed gives the same result on any number of
        threads.
        """
    @property
    def rules(self) -> Rules:
        """The rules of this game."""
    @property
    def phase(self) -> Phase:
        """The kind of decision that is due."""
    @property
    def to_act(self) -> int | None:
        """Whose decision is due, or who is about to draw. None once the game is over."""
    @property
    def on_turn(self) -> int | None:
        """Whose turn it is. Others may have to decide in it, as when the dragon walks."""
    @property
    def turn_number(self) -> int:
        """The number of the turn that is under way or about to begin, from 1."""
    @property
    def is_between_turns(self) -> bool:
        """Whether every tile on the table has had its whole turn. The next may be in hand."""
    @property
    def playing(self) -> tuple[int, ...]:
        """The players who have not left."""
    @property
    def hand(self) -> str | None:
        """The name of the tile that is drawn and waits to be placed."""
    @property
    def is_second_turn(self) -> bool:
        """Whether this turn is the second half of a builder's double turn."""
    @property
    def turn_count(self) -> int:
        """How many tiles the players have placed."""
    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
    @property
    def ending(self) -> Ending | None:
        """How the game ended, if it has."""
    @property
    def conceded_by(self) -> int | None:
        """The player who gave up, if one did."""
    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the highest score, but for any who conceded or left, and after the `tie` option.
        Empty until the end.
        """
    @property
    def scores(self) -> list[int]:
        """Each player's score, which a bazaar can make negative. Once the game is over, final scoring
        is included.
        """
    @property
    def points(self) -> list[dict[ScoreKind, int]]:
        """Each player's score by kind. What was `paid` is negative, so they add up to the score."""
    @property
    def projected_scores(self) -> list[int]:
        """Each player's score if the game ended now."""
    @property
    def projected_points(self) -> list[dict[ScoreKind, int]]:
        """Each player's score by kind if the game ended now."""
    def final_scoring(self) -> list[Scored]:
        """The scores that ending the game now would make. Empty once the game is over."""
    @property
    def supply(self) -> list[int]:
        """Each player's ordinary followers in hand."""
    def supply_of(self, figure: Figure | str) -> list[int]:
        """How many of a figure each player has in hand."""
    @property
    def goods(self) -> dict[Goods, list[int]]:
        """For each trade good, each player's tokens."""
    @property
    def tiles_left(self) -> int:
        """How many tiles are still to be drawn. The one in hand is not among them."""
    @property
    def remaining(self) -> dict[str, int]:
        """The tiles still to be drawn, and the copies of each."""
    @property
    def odds(self) -> dict[str, float]:
        """The tiles that the next draw can bring, and the chance of each."""
    def chances(self) -> dict[Action, float]:
        """What chance can do now, and the probability of each: draws, tokens, animals or the tiles
        of a bazaar. Empty if a player decides.
        """
    def random_chance(self, seed: int | None = None) -> Action | None:
        """One of the `chances`, picked by its probability. None if a player decides."""
    def random_draw(self, seed: int | None = None) -> str | None:
        """A tile for the next draw, picked by its odds. None if no tile is left."""
    @property
    def discards(self) -> list[str]:
        """The tiles that were drawn but left the game unplaced, in the order of their names."""
    @property
    def tiles(self) -> list[PlacedTile]:
        """The tiles on the table in the order in which they were placed, the start tile first."""
    @property
    def last_tile(self) -> PlacedTile:
        """The newest tile on the table."""
    def tile_at(self, cell: tuple[int, int]) -> PlacedTile | None:
        """The tile on a cell, if there is one."""
    @property
    def bounds(self) -> Bounds:
        """The rectangle that the tiles cover."""
    @property
    def open_cells(self) -> list[Cell]:
        """The empty cells that share a side with a tile, by y and then x."""
    def neighbours(self, cell: tuple[int, int]) -> tuple[Terrain | None, ...]:
        """What the tiles to the north, east, south and west of a cell show toward it."""
    @property
    def pieces(self) -> list[Piece]:
        """The figures on the table, in the order in which they were placed."""
    @property
    def dragon(self) -> Cell | None:
        """The dragon's cell, once it is on the table."""
    @property
    def dragon_path(self) -> list[Cell]:
        """While the dragon walks, the cells that it has been on, its present one last."""
    @property
    def dragon_steps_left(self) -> int:
        """While the dragon walks, the most steps that it can still take. Otherwise 0."""
    @property
    def fairy(self) -> Cell | None:
        """The fairy's cell, once she is on the table."""
    @property
    def fairy_follower(self) -> Piece | None:
        """The follower that the fairy is beside, if any."""
    @property
    def completed_features(self) -> list[Feature]:
        """The features that the newest tile completed, claimed or not."""
    @property
    def features(self) -> list[Feature]:
        """Every road, city, monastery, garden and field, oldest first."""
    def feature_at(self, cell: tuple[int, int], spot: str) -> Feature | None:
        """The feature that a spot of a placed tile belongs to, if there is such a spot."""
    def features_on(self, cell: tuple[int, int]) -> list[Feature]:
        """The feature of each segment of the tile on a cell. Empty if there is no tile."""
    @property
    def holdings(self) -> list[Holdings]:
        """What each player has besides figures, goods and points."""
    def holder(self, title: Title | str) -> int | None:
        """Who holds the king or the robber, if anyone does."""
    def title_tiles(self, title: Title | str) -> int:
        """The tiles of the largest completed city, for the king, or of the longest road, for the robber."""
    @property
    def towers(self) -> dict[Cell, int]:
        """The floors of each tower that has any, by its cell."""
    @property
    def bridges(self) -> dict[Cell, Axis]:
        """Which way each bridge runs, by its cell."""
    @property
    def castles(self) -> list[Location]:
        """One cap of each city that has become a castle."""
    @property
    def count_quarter(self) -> Quarter | None:
        """The count's quarter of Carcassonne, if he is in the game."""
    @property
    def big_top(self) -> Cell | None:
        """The big top's cell, once it is on the table."""
    @property
    def animals_shown(self) -> list[int]:
        """The worth of each animal that has been shown. None is used twice."""
    @property
    def buried(self) -> int:
        """How many tiles lie under hills. Nobody has seen them, so they are among the `remaining`."""
    @property
    def auction(self) -> Auction | None:
        """The bazaar that is under way, if one is."""
    @property
    def pending(self) -> Pending:
        """What the turn under way remembers of its earlier decisions."""
    @property
    def due_tile(self) -> str | None:
        """The only tile that the draw can bring: an abbey that was taken, or a tile from a bazaar."""
    @property
    def is_closing(self) -> bool:
        """Whether the deck is played out, and the last abbeys, the market of Carcassonne or the last
        animal come before final scoring.
        """
    @property
    def key(self) -> int:
        """A 64-bit hash of the position, the same on every platform and in every release."""
    @property
    def symmetric_key(self) -> int:
        """Like `key`, but the same for the position turned or shifted, as for opening statistics."""
    def to_line(self) -> str:
        """The position and its rules as one line that is safe in a URL. `State.from_line` reads it."""
    def to_svg(self, **options: Unpack[ViewOptions]) -> Svg:
        """Draw the position. `ViewOptions` lists the options. The same position, reached the same
        way, gives the same text.
        """
    def to_png(self, scale: float = 1.0, **options: Unpack[ViewOptions]) -> bytes:
        """Draw the position as `to_svg` does, and return the bytes of a PNG file."""
    def to_text(self, *, colour: bool = False, **options: Unpack[ViewOptions]) -> str:
        """Draw the position in characters, with a terminal's colours if asked."""
    def location_at(self, point: tuple[float, float]) -> Location | None:
        """The segment that a point `(x, y)` of the table lies in, if any. The cell `(x, y)` reaches
        from `(100 * x, 100 * y)` for 100 units each way, as in the picture.
        """
    def _repr_svg_(self) -> str: ...
    def copy(self) -> Self:
        """An independent copy."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: dict[int, Any], /) -> Self: ...
