"""Plays, referees and scores the board game Carcassonne.

>>> import random, carcassonne
>>> game = carcassonne.Game(players=2, rules="official", seed=1)
>>> while not game.is_over:
...     events = game.play(random.choice(game.legal_actions()))
>>> len(game.scores)
2

x grows to the east and y to the south, and the start tile lies at (0, 0). Rotations are clockwise
degrees. Players are numbered from 0 in playing order.

This project is unofficial. Carcassonne belongs to its publisher, Hans im Glück.
"""

import importlib
from typing import TYPE_CHECKING

from ._native import __version__
from ._native.actions import Action, Move
from ._native.events import Events
from ._native.features import Feature
from ._native.game import Game
from ._native.position import Position
from ._native.rules import Rules
from ._native.state import State
from ._native.tiles import Tile
from .enums import (
    ActionKind,
    Ending,
    Expansion,
    FarmScoring,
    FeatureKind,
    Figure,
    Goods,
    HalfSide,
    Occasion,
    Part,
    Phase,
    Preset,
    ScoreKind,
    Side,
    Terrain,
)
from .errors import (
    BotError,
    CarcassonneError,
    IllegalActionError,
    ParseError,
    RecordError,
    RulesError,
    TileError,
)
from .events import (
    Claimed,
    Discarded,
    Drew,
    Ended,
    Event,
    Placed,
    Returned,
    Scored,
    SecondTurn,
    TookGoods,
)
from .values import Bounds, Cell, Location, Piece, PlacedTile, Playouts, RuleOptions, Segment, Turn

__all__ = [
    "Action",
    "ActionKind",
    "BotError",
    "Bounds",
    "CarcassonneError",
    "Cell",
    "Claimed",
    "Discarded",
    "Drew",
    "Ended",
    "Ending",
    "Event",
    "Events",
    "Expansion",
    "FarmScoring",
    "Feature",
    "FeatureKind",
    "Figure",
    "Game",
    "Goods",
    "HalfSide",
    "IllegalActionError",
    "Location",
    "Move",
    "Occasion",
    "ParseError",
    "Part",
    "Phase",
    "Piece",
    "Placed",
    "PlacedTile",
    "Playouts",
    "Position",
    "Preset",
    "RecordError",
    "Returned",
    "RuleOptions",
    "Rules",
    "RulesError",
    "ScoreKind",
    "Scored",
    "SecondTurn",
    "Segment",
    "Side",
    "State",
    "Terrain",
    "Tile",
    "TileError",
    "TookGoods",
    "Turn",
    "__version__",
]

# These need optional packages, so they are imported when they are first used.
_LAZY = ("cluster", "encoding", "env", "selfplay", "widget")

if TYPE_CHECKING:
    from . import cluster as cluster
    from . import encoding as encoding
    from . import env as env
    from . import selfplay as selfplay
    from . import widget as widget
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY:
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *_LAZY})
