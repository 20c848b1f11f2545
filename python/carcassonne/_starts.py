"""Games that start from given positions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._native.game import Game
from ._native.position import Position
from ._native.rules import Rules
from ._native.state import State

if TYPE_CHECKING:
    from ._values import RuleOptions


def state_of(position: object) -> State:
    """A copy of a state or of a game's present position, or the state of a line."""
    if isinstance(position, str):
        return State.from_line(position)
    if isinstance(position, Game):
        return position.state
    if isinstance(position, State):
        return position.copy()
    raise TypeError(
        f"expected a State, a Game or the line of a position, not {type(position).__name__}"
    )


def states_of(positions: Iterable[Position | str] | None) -> list[State] | None:
    if positions is None:
        return None
    single = isinstance(positions, Position | str)
    states = [state_of(each) for each in ([positions] if single else positions)]
    if not states:
        raise ValueError("positions must hold at least one position")
    return states


def rules_and_starts(
    players: int | None,
    rules: Rules | str | None,
    options: RuleOptions,
    positions: Iterable[Position | str] | None,
) -> tuple[Rules, list[State] | None]:
    """The rules that the arguments name, by default those of the first position."""
    starts = states_of(positions)
    if starts and rules is None:
        rules = starts[0].rules
    return State(players, rules, **options).rules, starts
