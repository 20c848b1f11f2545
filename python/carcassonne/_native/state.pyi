from typing import final

from typing_extensions import Self, Unpack

from ..values import RuleOptions
from .position import Position
from .rules import Rules

@final
class State(Position):
    def __new__(
        cls,
        players: int | None = None,
        rules: Rules | str | None = None,
        **options: Unpack[RuleOptions],
    ) -> Self: ...
    def end_early(self) -> None: ...
    def concede(self, player: int) -> None: ...
    def to_json(self) -> str: ...
    @classmethod
    def from_json(cls, text: str) -> State: ...
