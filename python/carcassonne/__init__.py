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

# To import `typing` for this would take longer than all the rest.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import analysis
    from . import cluster as cluster
    from . import encoding as encoding
    from . import env as env
    from . import search as search
    from . import selfplay as selfplay
    from . import widget as widget
    from ._bots import ask
    from ._enums import (
        ActionKind,
        Axis,
        Edition,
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
        Quarter,
        Removal,
        ScoreKind,
        Side,
        Terrain,
        Tie,
        Title,
        TitleScoring,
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
        Auctioned,
        Bid,
        BuiltBridge,
        BuiltCastle,
        BuiltFloor,
        Buried,
        Captured,
        Claimed,
        Discarded,
        Drew,
        DrewSheep,
        Ended,
        Event,
        Left,
        MovedCount,
        NeutralMoved,
        Paid,
        Placed,
        Released,
        Removed,
        Returned,
        Revealed,
        Scored,
        SecondTurn,
        ShowedAnimal,
        TookGoods,
        TookTitle,
        WonTile,
    )
    from ._holdings import Auction, Holdings, Pending
    from ._matches import arena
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
    "Auction",
    "Auctioned",
    "Axis",
    "Bid",
    "Bot",
    "BotError",
    "BotSearch",
    "Bounds",
    "BuiltBridge",
    "BuiltCastle",
    "BuiltFloor",
    "Buried",
    "Captured",
    "CarcassonneError",
    "Cell",
    "Claimed",
    "Difference",
    "Discarded",
    "Drew",
    "DrewSheep",
    "Edition",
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
    "Holdings",
    "IllegalActionError",
    "InUseError",
    "Left",
    "Location",
    "Mark",
    "MirrorError",
    "Move",
    "MovedCount",
    "Neutral",
    "NeutralMoved",
    "Occasion",
    "Outcome",
    "Paid",
    "Pairing",
    "ParseError",
    "Part",
    "Pending",
    "Phase",
    "Piece",
    "Placed",
    "PlacedTile",
    "Playouts",
    "Polygon",
    "Position",
    "Preset",
    "Progress",
    "Quarter",
    "Ranked",
    "RecordError",
    "RecordWarning",
    "Released",
    "Removal",
    "Removed",
    "Report",
    "Returned",
    "Revealed",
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
    "ShowedAnimal",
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
    "Title",
    "TitleScoring",
    "TookGoods",
    "TookTitle",
    "Turn",
    "ViewOptions",
    "WonTile",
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

# Only the compiled half is loaded at once. Each of these modules, the quickest first, hands its
# public names to `_publish` when it is first needed.
_HOMES = (
    "_errors",
    "_enums",
    "_values",
    "_events",
    "_holdings",
    "_pictures",
    "_records",
    "_rows",
    "_bots",
    "_reports",
    "_matches",
)
_SUBMODULES = ("analysis", "cluster", "encoding", "env", "search", "selfplay", "widget")


def _publish(namespace: dict[str, object]) -> None:
    """Make the public names that a private module defines the package's own."""
    for name in __all__:
        if getattr(namespace.get(name), "__module__", None) == namespace["__name__"]:
            # Pickles and tracebacks name a class by its module, so that must be the public one.
            namespace[name].__module__ = __name__
            globals()[name] = namespace[name]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _SUBMODULES:
            return import_module(f"{__name__}.{name}")
        for home in _HOMES if name in __all__ else ():
            import_module(f"{__name__}.{home}")
            if name in globals():
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *_SUBMODULES})
