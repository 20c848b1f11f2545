"""Python callables as bots in the arena."""

from __future__ import annotations

import ctypes
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ._bots import PythonBot, Seated, blame


class Overdue(BaseException):
    """Raised inside a bot whose game has gone on without it."""


class Host:
    """Calls one bot for the arena, and knows which calls are running since when.

    Each call runs on a daemon thread while the arena's native thread waits. Python ends a daemon
    thread safely at exit, but a native thread that is still running Python code then would crash.
    """

    def __init__(self, bot: PythonBot) -> None:
        self._bot = bot
        self._thinking: dict[int, float] = {}

    def seat(self) -> Seated:
        """The bot for one game."""
        return Seated(self._bot, self._call)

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

    blame = staticmethod(blame)
