"""Whatever can be asked for a decision: a built-in bot, a function, an object or its class."""

from __future__ import annotations

import inspect
import os
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol, TypeAlias, cast

from . import _publish
from ._errors import BotError
from ._native import bots as _native
from ._native.actions import Action, Move
from ._native.bots import Bot
from ._native.position import Position
from ._native.state import State


class Chooser(Protocol):
    """An object that picks a move with a method, as a `Bot` does."""

    @property
    def choose(self) -> Callable[..., Move | Action | str]: ...


Entrant: TypeAlias = str | Bot | Callable[..., Move | Action | str] | Chooser | type
PythonBot: TypeAlias = Callable[..., Any] | Chooser
Question: TypeAlias = tuple[int, int, State, int]
"""A place in a batch, how many games have begun there, the position, and a seed."""


def ask(bot: Entrant, position: Position, seed: int | None = None) -> Move | Action:
    """Ask any bot for the decision that is due, in a form that `play` takes.

    With a tile in hand the answer is the bot's `Move`. For any other decision, such as a step of
    the dragon, it is an `Action` from the bot's `decide`; a bot that has none declines, or else
    takes the first legal action. Raises `BotError` if a draw is due or the game is over.
    """
    return _native.ask(seat(checked(bot)), position, seed)


def checked(bot: object) -> Bot | PythonBot:
    """The bot, with a name turned into the built-in bot."""
    if isinstance(bot, str):
        return Bot(bot)
    _choose_of(bot)
    return cast("PythonBot", bot)


def _choose_of(bot: object) -> Callable[..., Any]:
    """What picks the bot's moves: the bot itself if it can be called, or else its `choose`."""
    choose = bot if callable(bot) else getattr(bot, "choose", None)
    if not callable(choose):
        raise TypeError(
            "expected a Bot, its name, a function or an object with a choose method, "
            f"not {type(bot).__name__}"
        )
    return choose


def name_of(bot: PythonBot) -> str:
    function = bot.func if isinstance(bot, partial) else bot
    return str(getattr(function, "__name__", type(function).__name__))


def seat(bot: Bot | PythonBot) -> Bot | Seated:
    """The bot for one game, as the native `ask` takes it."""
    return bot if isinstance(bot, Bot) else Seated(bot)


class Seated:
    """A Python bot in one game. A class gets a new instance. `run` makes each call."""

    def __init__(
        self, bot: PythonBot, run: Callable[[Callable[[], Any]], Any] | None = None
    ) -> None:
        self._run = run or _call
        self._bot: Any = self._run(bot) if isinstance(bot, type) else bot
        decide = getattr(self._bot, "decide", None)
        self.decides = decide is not None
        self._chooses_by_chance = _takes_rng(_choose_of(self._bot))
        self._decides_by_chance = decide is not None and _takes_rng(decide)

    def choose(self, state: State, seed: int) -> object:
        return self._answer(_choose_of(self._bot), state, seed if self._chooses_by_chance else None)

    def decide(self, state: State, seed: int) -> object:
        return self._answer(self._bot.decide, state, seed if self._decides_by_chance else None)

    def _answer(self, method: Callable[..., Any], state: State, seed: int | None) -> object:
        chance = {} if seed is None else {"rng": random.Random(seed)}
        return self._run(partial(method, state, **chance))


class Seats:
    """A Python bot in each game of a batch."""

    def __init__(self, bot: PythonBot) -> None:
        self._bot = bot
        self._seated: dict[int, tuple[int, Seated]] = {}

    def __call__(self, questions: Sequence[Question]) -> list[Move | Action]:
        with blaming("the opponent"):
            return [self._answer(*question) for question in questions]

    def _answer(self, place: int, begun: int, state: State, seed: int) -> Move | Action:
        if place not in self._seated or self._seated[place][0] != begun:
            self._seated[place] = begun, Seated(self._bot)
        return _native.ask(self._seated[place][1], state, seed)


def _call(function: Callable[[], Any]) -> Any:
    return function()


def _takes_rng(function: Callable[..., Any]) -> bool:
    try:
        return "rng" in inspect.signature(function).parameters
    except (TypeError, ValueError):
        return False


def blame(error: BaseException) -> str:
    """A one-line note of an exception, and where the user's code raised it."""
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package != __package__ and package not in sys.stdlib_module_names:
            place = f" ({os.path.basename(frame.f_code.co_filename)}, line {line})"
    return f"{type(error).__name__}: {error}{place}"


def failure(who: str, error: Exception) -> BotError:
    return BotError(f"{who} failed: {blame(error)}")


@contextmanager
def blaming(who: str) -> Iterator[None]:
    """Around calls to a user's code: its exception becomes the cause of a `BotError`."""
    try:
        yield
    except Exception as error:
        raise failure(who, error) from error


class _Turnstile:
    """Lets one job at a time use Python bots.

    A Dask worker runs a job on each of its threads, and they share every module, and with it any
    bot that is pickled by name and whatever that bot keeps.
    """

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self.lock = threading.RLock()


one_job = _Turnstile()
if hasattr(os, "register_at_fork"):
    # The thread that holds the lock does not exist in the child.
    os.register_at_fork(after_in_child=one_job.renew)


_publish(globals())
