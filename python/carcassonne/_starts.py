"""Games that start from given positions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ._native.game import Game
from ._native.position import Position
from ._native.rules import Rules
from ._native.state import State

if TYPE_CHECKING:
    from ._native.learn import Encoding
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


def check_start(start: State, rules: Rules | None, encoding: Encoding | None) -> None:
    """Refuse a position that is over, has other rules, or is one that the encoding cannot show."""
    if start.is_over:
        raise ValueError("the game is over in this position")
    # Who started means nothing once there is a position.
    if rules is not None and start.rules.replace(first_player=0) != rules.replace(first_player=0):
        raise ValueError(f"the game has other rules: {start.rules!r}, not {rules!r}")
    if encoding is not None:
        check_encodable(start, encoding)


def check_starts(
    starts: list[State] | None, rules: Rules | None, encoding: Encoding | None
) -> None:
    for index, start in enumerate(starts or ()):
        with numbered(index):
            check_start(start, rules, encoding)


def check_encodable(position: Position, encoding: Encoding) -> None:
    """Refuse rules that need another encoding. The native refusal cannot name them."""
    if position.rules == encoding.rules:
        return
    try:
        # A compact one has room for any board, so only the rules can be at fault.
        type(encoding)(encoding.rules).observe(position, 0)
    except ValueError:
        raise ValueError(
            f"the game has other rules than the encoding can show: {position.rules!r}, "
            f"and it was made for {encoding.rules!r}"
        ) from None


@contextmanager
def numbered(index: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"position {index}: {error}") from None
