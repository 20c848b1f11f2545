"""A progress bar that needs no other package."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Watch = Callable[[int, int], object]

_WIDTH = 30
_FIRST_AFTER = 1.0
_EVERY = 0.2


@contextmanager
def progress_bar(
    progress: bool | Watch | None, unit: str, open_ended: bool = False
) -> Iterator[Watch]:
    """Give a function of `(done, total)`: the caller's own, or one that draws on standard error.

    With None, the bar appears in a terminal or notebook once the work has taken a second.
    Work that is `open_ended` stops long before its total, so it gets only a count.
    """
    if callable(progress):
        yield progress
        return
    watched = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
    shown = watched if progress is None else progress
    due = time.monotonic() + (0 if progress else _FIRST_AFTER)
    line = ""

    def draw(done: int, total: int) -> None:
        nonlocal due, line
        if shown and (time.monotonic() >= due or (line and done == total)):
            filled = _WIDTH * done // max(total, 1)
            bar = f"[{'#' * filled:-<{_WIDTH}}] {done:,}/{total:,}"
            line = f"{done:,} {unit}" if open_ended else f"{bar} {unit}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            due = time.monotonic() + _EVERY

    try:
        yield draw
    finally:
        if line:
            print(file=sys.stderr)
