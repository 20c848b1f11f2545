from typing import Any, ClassVar, final

from typing_extensions import Self, Unpack

from .._enums import Expansion, Figure, Part, Preset
from .._holdings import Holdings
from .._values import RuleOptions
from .tiles import Tile

@final
class Rules:
    """The rules of one game: a preset, `basic` or `official`, and the options that change it.

    `RuleOptions` lists the options. Rules are immutable, and equal if they play the same.
    """

    MAX_BID: ClassVar[int]
    def __new__(
        cls,
        preset: Preset | str | None = None,
        players: int | None = None,
        **options: Unpack[RuleOptions],
    ) -> Self: ...
    def replace(
        self,
        *,
        preset: Preset | str | None = None,
        players: int | None = None,
        **options: Unpack[RuleOptions],
    ) -> Rules:
        """These rules with some options, the preset or the number of players changed."""
    @property
    def preset(self) -> Preset:
        """The rule book."""
    @property
    def players(self) -> int:
        """How many players there are."""
    @property
    def expansions(self) -> list[Expansion]:
        """The expansions in use."""
    @property
    def options(self) -> dict[str, Any]:
        """The preset, the players and each option that was changed, as plain data.
        `Rules(**rules.options)` gives the same rules.
        """
    @property
    def first_player(self) -> int | None:
        """Who starts, or None if the seed decides."""
    def has(self, part: Part | str) -> bool:
        """Whether a part of an expansion is in play."""
    @property
    def figures(self) -> dict[Figure, int]:
        """How many of each figure in the game a player has to play with."""
    @property
    def points(self) -> dict[str, int]:
        """What features are worth, under the names of the `points` option."""
    @property
    def _format_version(self) -> int:
        """The lowest version of the stored formats that knows these rules."""
    @property
    def start(self) -> str:
        """The start tile."""
    @property
    def layout(self) -> list[tuple[str, int, int, int]]:
        """The tiles that lie on the table at the start besides that one, as `(tile, x, y, rotation)`:
        with the count, the rest of Carcassonne and any spring.
        """
    @property
    def holdings(self) -> Holdings:
        """What each player has at the start, besides figures."""
    @property
    def tiles(self) -> list[Tile]:
        """Each kind of tile in the game, in the order of their names. The start tile, the `layout`
        and the abbey are among them.
        """
    def tile(self, name: str) -> Tile:
        """The game's tile of this name."""
    @property
    def deck(self) -> dict[str, int]:
        """The tiles to be drawn and the copies of each."""
    @property
    def deck_size(self) -> int:
        """How many tiles there are to be drawn."""
    def __hash__(self) -> int: ...
