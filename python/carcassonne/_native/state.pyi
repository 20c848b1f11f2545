from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, final

from typing_extensions import Self, Unpack

from .._enums import Goods, Quarter
from .._holdings import Holdings
from .._values import Cell, Piece, PlacedTile, RuleOptions
from .position import Position
from .rules import Rules
from .tiles import Tile

_Figure: TypeAlias = tuple[int, int, int, str] | tuple[int, int, int, str, str] | Piece

@final
class State(Position):
    """What everyone at the table can see, including which tiles are left but not their order.

    A state has no deck and no history: each draw is an action, as are other `chances`. It
    is what bots get and what searches copy. States are equal if they show the same position,
    however it was reached. A new one has only the start tile on the table.
    """

    def __new__(
        cls,
        players: int | None = None,
        rules: Rules | str | None = None,
        **options: Unpack[RuleOptions],
    ) -> Self: ...
    @staticmethod
    def from_board(
        tiles: Iterable[tuple[str | Tile, int, int, int] | PlacedTile],
        figures: Iterable[_Figure] = (),
        *,
        hand: str | Tile | None = None,
        to_act: int = 0,
        scores: Iterable[int] | None = None,
        players: int | None = None,
        rules: Rules | str | None = None,
        remaining: Mapping[str, int] | Iterable[str | Tile] | None = None,
        goods: Mapping[str, Iterable[int]] | Mapping[Goods, Iterable[int]] | None = None,
        dragon: tuple[int, int] | None = None,
        fairy: tuple[int, int] | _Figure | None = None,
        second_turn: bool = False,
        holdings: Iterable[Holdings] | None = None,
        towers: Mapping[tuple[int, int], int] | Mapping[Cell, int] | None = None,
        bridges: Mapping[tuple[int, int], str] | Mapping[Cell, str] | None = None,
        castles: Iterable[tuple[tuple[int, int], str]] | None = None,
        count_quarter: Quarter | str | None = None,
        big_top: tuple[int, int] | None = None,
        animals_shown: Iterable[int] | None = None,
        buried: int = 0,
        **options: Any,
    ) -> State:
        """A position from what lies on the table, in any order and from any origin.

        `tiles` are `(tile, x, y, rotation)`, and the start tile need not be among them. `figures`
        are `(player, x, y, spot)` or `(player, x, y, spot, figure)`. `PlacedTile`s and `Piece`s do
        too. Without a tile in `hand`, a draw is due. `scores` are totals before final scoring.
        `remaining` is the tiles still to be drawn, by default all the others; with none left and
        none in hand, the game is over. `fairy` is a cell or the figure that she is beside.
        `goods`, `dragon`, `holdings` and the others are as the properties of `Position`. The rules
        are given as for `State`, but tiles of your own go in `rules=Rules(tiles=...)`.

        Raises `SetupError`, with the `cell` at fault, if the tiles, figures or counts break a rule.
        Whether some order of play leads to the position is not checked.
        """
    @staticmethod
    def from_line(text: str) -> State:
        """Read and check what `to_line` wrote."""
    def end_early(self) -> None:
        """End the game now, with final scoring."""
    def concede(self, player: int) -> None:
        """End the game with no final scoring. The best of the other players win."""
    def leave(self, player: int) -> None:
        """Take a player out, while the others play on to a final scoring."""
    def to_json(self) -> str:
        """The position as versioned JSON: the rules, and the tiles and figures on the table."""
    @classmethod
    def from_json(cls, text: str) -> State:
        """Read and check what `to_json` wrote."""
