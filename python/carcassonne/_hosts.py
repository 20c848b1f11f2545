"""Python callables as bots in the arena."""

from __future__ import annotations

import ctypes
import inspect
import os
import queue
import random
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from ._native.state import State


class Overdue(BaseException):
    """Raised inside a bot whose game has gone on without it."""


class Host:
    """Calls one bot for the arena, and knows which calls are running since when.

    Each call runs on a daemon thread while the arena's native thread waits. Python ends a daemon
    thread safely at exit, but a native thread that is still running Python code then would crash.
    """

    def __init__(self, bot: Callable[..., Any]) -> None:
        self._bot = bot
        self._thinking: dict[int, float] = {}

    def seat(self) -> Callable[[State, int], object]:
        """The bot for one game. A class gets a new instance."""
        bot = self._call(self._bot) if isinstance(self._bot, type) else self._bot
        if _takes_rng(bot):
            return lambda state, seed: self._call(partial(bot, state, rng=random.Random(seed)))
        return lambda state, seed: self._call(partial(bot, state))

    def _call(self, function: Callable[[], Any]) -> Any:
        answers: queue.SimpleQueue[tuple[Any, BaseException | None]] = queue.SimpleQueue()

        def think() -> None:
            thread = threading.get_ident()
            answer: tuple[Any, BaseException | None]
            self._thinking[thread] = time.monotonic()
            with suppress(Overdue):
                try:
                    answer = function(), None
                except BaseException as error:
                    answer = None, error
                # After an interruption nobody wants the answer, and Python may be exiting.
                if self._release(thread):
                    answers.put(answer)

        threading.Thread(target=think, name="bot", daemon=True).start()
        result, raised = answers.get()
        if raised is not None:
            raise raised
        return result

    def _release(self, thread: int) -> bool:
        """Whether the thread's call was still wanted. Only one caller is told so."""
        since = self._thinking.pop(thread, None)
        return since is not None

    def interrupt(self, longer_than: float) -> None:
        """Stop the calls that have run for so many seconds, or an endless loop would take its
        share of the GIL for ever. One that waits in native code stops when that returns."""
        for thread, since in list(self._thinking.items()):
            if time.monotonic() - since < longer_than:
                continue
            if self._release(thread):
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
