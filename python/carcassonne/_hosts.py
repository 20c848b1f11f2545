"""Python callables as bots, on the arena's threads."""

from __future__ import annotations

import ctypes
import inspect
import os
import random
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

from ._native.state import State


class Overdue(BaseException):
    """Raised inside a bot whose game has gone on without it."""


class Host:
    """Calls one bot for the arena, and knows which threads are inside it since when."""

    def __init__(self, bot: Callable[..., Any]) -> None:
        self._bot = bot
        self._thinking: dict[int, float] = {}

    def seat(self) -> Callable[[State, int], object]:
        """The bot for one game. A class gets a new instance."""
        bot = self._bot() if isinstance(self._bot, type) else self._bot
        takes_rng = _takes_rng(bot)

        def choose(state: State, seed: int) -> object:
            thread = threading.get_ident()
            self._thinking[thread] = time.monotonic()
            try:
                return bot(state, rng=random.Random(seed)) if takes_rng else bot(state)
            finally:
                self._thinking.pop(thread, None)

        return choose

    def interrupt(self, longer_than: float) -> None:
        """Stop the calls that have run for so many seconds, or an endless loop would take its
        share of the GIL for ever. One that waits in native code stops when that returns."""
        for thread, since in list(self._thinking.items()):
            if time.monotonic() - since >= longer_than:
                self._thinking.pop(thread, None)
                raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                raise_in(ctypes.c_ulong(thread), ctypes.py_object(Overdue))

    @staticmethod
    def blame(error: BaseException) -> str:
        """A one-line note of an exception and where it was raised."""
        note = f"{type(error).__name__}: {error}"
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
        if frames:
            note += f" ({os.path.basename(frames[-1].filename)}, line {frames[-1].lineno})"
        return note


def _takes_rng(bot: Callable[..., Any]) -> bool:
    try:
        return "rng" in inspect.signature(bot).parameters
    except (TypeError, ValueError):
        return False
