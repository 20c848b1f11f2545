from collections.abc import Sequence
from typing import final

from typing_extensions import Self

from .game import Game

MODULE: str
STYLE: str

@final
class Session:
    """A table that answers its page in JSON. `bots` has a level, a bot or None for each seat."""

    def __new__(cls, game: Game, bots: Sequence[str | None]) -> Self: ...
    @property
    def revision(self) -> int:
        """A number that changes whenever the game or its seats do."""
    def handle(self, request: str) -> str:
        """Answer one request of the page."""
    def view(self) -> str:
        """The reply that shows the table as it stands."""
    def art(self) -> str:
        """The reply with the game's drawings."""
    def read_from(self, game: Game) -> None:
        """Make the table's game the same as this one."""
    def write_to(self, game: Game) -> None:
        """Make this game the same as the table's."""
