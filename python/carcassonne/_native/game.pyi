from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, final

from _typeshed import StrPath
from typing_extensions import Self, Unpack

from .._records import Difference, ScoreSheet
from .._values import RuleOptions, Turn
from .actions import Action
from .events import Events
from .position import Position
from .rules import Rules
from .state import State
from .tiles import Tile

@final
class Game(Position):
    """A game from its first tile to its last: a position, the hidden deck, and a history with undo.

    `rules` is `"basic"` (the default), `"official"` or a `Rules`, and `RuleOptions` lists the
    options. The `seed` shuffles the deck, and is picked at random if it is not given. `draws`
    fixes the first tiles, as in `"E V K"`; when they run out the seed deals the rest, or with no
    seed the caller names each tile.

    Games are equal if their rules, decks, histories, names and metadata are.
    """

    def __new__(
        cls,
        players: int | None = None,
        rules: Rules | str | None = None,
        seed: int | None = None,
        *,
        draws: Iterable[str | Tile] | None = None,
        names: Iterable[str] | None = None,
        **options: Unpack[RuleOptions],
    ) -> Self: ...
    @staticmethod
    def from_state(
        state: Position | str,
        seed: int | None = None,
        *,
        draws: Iterable[str | Tile] | None = None,
        names: Iterable[str] | None = None,
    ) -> Game:
        """A game that starts at a position, or at the line of one. `seed` and `draws` deal the tiles
        that are left, as for `Game`; with `draws=[]` and no seed the caller names each of them.
        """
    @staticmethod
    def manual(
        players: int | None = None,
        rules: Rules | str | None = None,
        *,
        names: Iterable[str] | None = None,
        **options: Unpack[RuleOptions],
    ) -> Game:
        """A game in which the caller names every tile, as when following one on a real table."""
    @property
    def names(self) -> tuple[str, ...]:
        """The players' names by seat, empty where unknown. Assign to change them."""
    @names.setter
    def names(self, names: Iterable[str]) -> None: ...
    @property
    def meta(self) -> Mapping[str, Any]:
        """Anything else that is saved with the game, such as a title or a date. It is read-only:
        assign a dict of JSON values to change it.
        """
    @meta.setter
    def meta(self, meta: Mapping[str, Any]) -> None: ...
    @property
    def differences(self) -> list[Difference]:
        """The values in the game's file that its moves do not give, if it was read with
        `lenient=True`.
        """
    @property
    def state(self) -> State:
        """A copy of the position, which says nothing of the order of the deck."""
    @property
    def seed(self) -> int | None:
        """The seed that shuffled the deck, if one did. It gives away the hidden tiles."""
    @property
    def upcoming(self) -> list[str]:
        """The tiles that will be drawn next, in order. This gives away the hidden tiles."""
    @property
    def first_player(self) -> int:
        """Who started."""
    @property
    def opening(self) -> State:
        """The position before the first draw. A tile that `from_state` got in hand is that draw."""
    @property
    def events(self) -> Events:
        """Everything that has happened, in order."""
    @property
    def turns(self) -> list[Turn]:
        """Each tile drawn so far, discards and the tile in hand included, and what became of it."""
    @property
    def actions(self) -> list[Action]:
        """The decisions so far, without the draws that the game made by itself."""
    def end_early(self) -> Events:
        """End the game now, with final scoring, and return what that caused. It can be undone."""
    def concede(self, player: int) -> Events:
        """End the game with no final scoring: the best of the other players win. It can be undone."""
    def leave(self, player: int) -> Events:
        """Take a player out, while the others play on to a final scoring. It can be undone."""
    def undo(self) -> bool:
        """Take back the last decision, with the draws that followed it. Returns whether there was
        one. A turn is two decisions, or more with some expansions.
        """
    def redo(self) -> bool:
        """Play again the decision that was last undone. Returns whether there was one."""
    @property
    def can_undo(self) -> bool:
        """Whether there is a decision to undo."""
    @property
    def can_redo(self) -> bool:
        """Whether there is a decision to redo."""
    def seek(self, turns: int) -> bool:
        """Undo or redo until exactly so many turns have been played. If the history does not reach
        that far, stop at its end and return False.
        """
    def reset(self) -> None:
        """Go back to the start with the same rules and deck, and forget the history."""
    def reshuffle(self, seed: int | None = None) -> None:
        """Shuffle the unseen tiles anew, so that a copy can be played on without knowing the future.
        The tile in hand stays. A game whose caller named the tiles now draws by itself.
        """
    def without_hidden_tiles(self) -> Game:
        """A copy to share: the same history, but nothing about the tiles that are still unseen."""
    @property
    def decision_count(self) -> int:
        """How many decisions the history has, all draws among them."""
    def update_since(self, decisions: int) -> str:
        """What has happened since the game had so many decisions, as JSON for a copy to `follow`. It
        holds no hidden tile. If the game now has fewer, as after an undo, it is `full_update`.
        """
    def full_update(self) -> str:
        """The whole history, as JSON that takes the place of a copy's when it follows it. Send it
        after an undo, and to a copy that has gone astray.
        """
    def follow(self, update: str) -> Events:
        """Bring a copy from `without_hidden_tiles` up to date, and return the events that are new to
        it. Raises `MirrorError` if the update does not belong; nothing has changed then.
        """
    def positions(self) -> list[State]:
        """The position before each turn, with its tile in hand, and then the present one. So item
        `n` is the position after `n` turns.
        """
    def score_sheet(self) -> ScoreSheet:
        """Every score of the game with its arithmetic, as rows that also print as a table."""
    def save(
        self, path: StrPath, *, format: Literal["json", "jsonl", "notation"] | None = None
    ) -> None:
        """Write the game to a file, as `carcassonne.save` does."""
    def to_notation(self) -> str:
        """The game in the text notation, one turn a line."""
    def to_json(self) -> str:
        """The versioned JSON record of the game, hidden deck included. Pickles hold the same."""
    @classmethod
    def from_json(cls, text: str) -> Game:
        """Read what `to_json` wrote, checking every move."""
    def copy(self) -> Game:
        """An independent copy."""
    def _watch(self, method: Callable[[], object]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
