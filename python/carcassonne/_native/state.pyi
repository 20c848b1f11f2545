from typing import final

from typing_extensions import Self, Unpack

from .._values import RuleOptions
from .position import Position
from .rules import Rules

@final
class State(Position):
    """What everyone at the table can see, including which tiles are left but not their order.

    A state has no deck and no history: each draw is an action, with chances given by `odds`. It
    is what bots get and what searches copy. States are equal if they show the same position,
    however it was reached. A new one has only the start tile on the table.
    """

    def __new__(
        cls,
        players: int | None = None,
        rules: Rules | str | None = None,
        **options: Unpack[RuleOptions],
    ) -> Self: ...
    def end_early(self) -> None:
        """End the game now, with final scoring."""
    def concede(self, player: int) -> None:
        """End the game with no final scoring. The best of the other players win."""
    def to_json(self) -> str:
        """The position as versioned JSON: the rules, and the tiles and figures on the table."""
    @classmethod
    def from_json(cls, text: str) -> State:
        """Read and check what `to_json` wrote."""
