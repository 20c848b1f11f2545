from collections.abc import Iterator, Sequence
from typing import final, overload

from .._events import Event

@final
class Events(Sequence[Event]):
    """What an action caused: a read-only sequence of `Event`s that equals the list of them.

    The events become Python objects only when they are looked at, so a loop that ignores them
    pays nothing for them.
    """

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> Event: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[Event]: ...
    def __iter__(self) -> Iterator[Event]: ...
    def __contains__(self, event: object, /) -> bool: ...
    def index(self, value: object, start: int = 0, stop: int = ..., /) -> int:
        """Where an event first comes, as `list.index` says."""
    def count(self, value: object, /) -> int:
        """How often an event comes."""
