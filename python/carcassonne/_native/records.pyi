from collections.abc import Iterable
from typing import Literal, final

from _typeshed import StrPath
from typing_extensions import Self

from .game import Game
from .tiles import Tile

@final
class GameReader:
    """The games of a file, one at a time. It comes from `read_games`.

    A bad game raises `RecordError`, and the next call of `next` goes on after it.
    """

    def __iter__(self) -> Self: ...
    def __next__(self) -> Game: ...

def load(path: StrPath, game: int | None = None, *, lenient: bool = False) -> Game:
    """Read a game from a file in any format that the engine knows, or from a CarcassonneLab link or a
    position's line, checking every move.

    Whatever is passed over or guessed gives a `RecordWarning`.

    If the file holds several, `game` says which, from 1. A game whose recorded scores are not
    those of its moves is refused, or with `lenient=True` has them in `Game.differences`.
    """

def loads(content: str | bytes, game: int | None = None, *, lenient: bool = False) -> Game:
    """Read a game as `load` does, from text or bytes."""

def load_tiles(path: StrPath) -> list[Tile]:
    """Read a file of tile definitions, one a line, for the `tiles` option."""

def read_games(path: StrPath, *, lenient: bool = False) -> GameReader:
    """Go through the games of a file in any format, holding one in memory at a time."""

def save(
    games: Game | Iterable[Game],
    path: StrPath,
    *,
    format: Literal["json", "jsonl", "notation"] | None = None,
) -> None:
    """Write a game, or any iterable of games, to a file: whole or not at all.

    The `format` is `json`, `jsonl` or `notation`. By default `.jsonl` and `.txt` name the last two and
    anything else is JSON, but the name of another kind of file, such as `.csv`, is refused. A name that ends in `.gz` is gzipped.
    """
