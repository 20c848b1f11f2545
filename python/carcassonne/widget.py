"""The table as a notebook widget. It needs `pip install 'carcassonne[widget]'`."""

import json
import threading
from collections.abc import Mapping
from typing import Any

try:
    import anywidget
    import traitlets
except ImportError as error:
    raise ImportError("the table needs anywidget: pip install 'carcassonne[widget]'") from error

from . import Bot, Game
from ._native import table

__all__ = ["Table"]


class Table(anywidget.AnyWidget):
    """A table to play at, which stays in step with a `Game` both ways.

    A move on the table changes `game`, and any change to `game` shows on the table. Starting or
    opening another game on the table also goes into the same `Game` object. `bots` gives seats to
    computer players, each a level (`"beginner"`, `"novice"`, `"easy"`, `"medium"`, `"advanced"`,
    `"hard"`, `"master"`) or a built-in bot. They move only while the table is on show. `height` is
    in pixels.

    >>> game = Game(players=2, rules="official", seed=1)
    >>> Table(game, bots={1: "easy"}).game is game
    True
    """

    _esm = table.MODULE
    _style = traitlets.Unicode(table.STYLE).tag(sync=True)
    _art = traitlets.Unicode().tag(sync=True)
    _view = traitlets.Unicode().tag(sync=True)
    height = traitlets.Int(640, min=320).tag(sync=True)

    def __init__(
        self,
        game: Game | None = None,
        *,
        bots: Mapping[int, str | Bot] | None = None,
        height: int = 640,
    ) -> None:
        self._game = Game() if game is None else game
        if not isinstance(self._game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        self._session = table.Session(self._game, _seated(bots or {}, len(self._game.scores)))
        # A kernel may pass on the page's messages on a thread of its own.
        self._lock = threading.RLock()
        self._writing = False
        self._art_key = None
        super().__init__(height=height)
        self._show()
        self._game._watch(self._game_changed)
        self.on_msg(self._answer)

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self._game

    def __repr__(self) -> str:
        return f"Table({self._game!r})"

    def _show(self) -> None:
        view = self._session.view()
        art_key = json.loads(view)["view"]["game"]["art"]
        with self.hold_sync():
            if art_key != self._art_key:
                self._art_key, self._art = art_key, self._session.art()
            self._view = view

    def _game_changed(self) -> None:
        with self._lock:
            if not self._writing:
                self._session.read_from(self._game)
                self._show()

    def _answer(self, _widget: object, message: Mapping[str, Any], _buffers: object) -> None:
        with self._lock:
            before = self._session.revision
            reply = self._session.handle(message["request"])
            if self._session.revision != before:
                self._writing = True
                try:
                    self._session.write_to(self._game)
                finally:
                    self._writing = False
            if "view" in json.loads(reply):
                self._show()
            self.send({"id": message["id"], "reply": reply})


def _seated(bots: Mapping[int, str | Bot], players: int) -> list[str | None]:
    """The bot of each seat, as text."""
    for seat, bot in bots.items():
        if seat not in range(players):
            raise ValueError(f"this game has no seat {seat!r}: its seats are 0 to {players - 1}")
        if not isinstance(bot, str | Bot):
            raise TypeError(f"expected a level or a built-in Bot, not {type(bot).__name__}")
    return [str(bots[seat]) if seat in bots else None for seat in range(players)]
