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

from . import analysis
from ._bots import ask
from ._enums import (
    ActionKind,
    Ending,
    Expansion,
    FarmScoring,
    FeatureKind,
    Figure,
    Goods,
    HalfSide,
    Mark,
    Neutral,
    Occasion,
    Part,
    Phase,
    Preset,
    Removal,
    ScoreKind,
    Side,
    Terrain,
    Tie,
)
from ._errors import (
    BotError,
    CarcassonneError,
    IllegalActionError,
    InUseError,
    MirrorError,
    ParseError,
    RecordError,
    RecordWarning,
    RulesError,
    SetupError,
    TileError,
)
from ._events import (
    Claimed,
    Discarded,
    Drew,
    Ended,
    Event,
    Left,
    NeutralMoved,
    Placed,
    Removed,
    Returned,
    Scored,
    SecondTurn,
    TookGoods,
)
from ._matches import arena
from ._native import __version__
from ._native.actions import Action, Move
from ._native.bots import Bot, BotSearch
from ._native.events import Events
from ._native.features import Feature
from ._native.game import Game
from ._native.pictures import tiles_svg
from ._native.position import Position
from ._native.records import GameReader, load, load_tiles, loads, read_games, save
from ._native.rules import Rules
from ._native.state import State
from ._native.tiles import Tile
from ._pictures import Polygon, Shape, Svg, ViewOptions
from ._records import Difference, ScoreSheet
from ._reports import Estimate, Forfeit, Outcome, Pairing, Report, Sprt, SprtReport, Standing
from ._rows import Rows
from ._values import (
    Bounds,
    Cell,
    Location,
    Piece,
    PlacedTile,
    Playouts,
    Progress,
    Ranked,
    RuleOptions,
    Segment,
    Turn,
)

__all__ = [
    "Action",
    "ActionKind",
    "Bot",
    "BotError",
    "BotSearch",
    "Bounds",
    "CarcassonneError",
    "Cell",
    "Claimed",
    "Difference",
    "Discarded",
    "Drew",
    "Ended",
    "Ending",
    "Estimate",
    "Event",
    "Events",
    "Expansion",
    "FarmScoring",
    "Feature",
    "FeatureKind",
    "Figure",
    "Forfeit",
    "Game",
    "GameReader",
    "Goods",
    "HalfSide",
    "IllegalActionError",
    "InUseError",
    "Left",
    "Location",
    "Mark",
    "MirrorError",
    "Move",
    "Neutral",
    "NeutralMoved",
    "Occasion",
    "Outcome",
    "Pairing",
    "ParseError",
    "Part",
    "Phase",
    "Piece",
    "Placed",
    "PlacedTile",
    "Playouts",
    "Polygon",
    "Position",
    "Preset",
    "Progress",
    "Ranked",
    "RecordError",
    "RecordWarning",
    "Removal",
    "Removed",
    "Report",
    "Returned",
    "Rows",
    "RuleOptions",
    "Rules",
    "RulesError",
    "ScoreKind",
    "ScoreSheet",
    "Scored",
    "SecondTurn",
    "Segment",
    "SetupError",
    "Shape",
    "Side",
    "Sprt",
    "SprtReport",
    "Standing",
    "State",
    "Svg",
    "Terrain",
    "Tie",
    "Tile",
    "TileError",
    "TookGoods",
    "Turn",
    "ViewOptions",
    "__version__",
    "analysis",
    "arena",
    "ask",
    "load",
    "load_tiles",
    "loads",
    "read_games",
    "save",
    "tiles_svg",
]

# Pickles and tracebacks name a class by its module, so that must be the public one.
for _name in __all__:
    if getattr(globals()[_name], "__module__", "").startswith(f"{__name__}._"):
        globals()[_name].__module__ = __name__

# These need optional packages, so they are imported when they are first used.
_LAZY = ("cluster", "encoding", "env", "search", "selfplay", "widget")

if TYPE_CHECKING:
    from . import cluster as cluster
    from . import encoding as encoding
    from . import env as env
    from . import search as search
    from . import selfplay as selfplay
    from . import widget as widget
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY:
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *_LAZY})
