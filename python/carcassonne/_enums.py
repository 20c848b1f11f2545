"""The engine's words. Each member is a string, and any function takes the plain string too."""

from __future__ import annotations

import enum

from . import _publish
from ._native import values as _values


class _Word(str, enum.Enum):
    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    @classmethod
    def _missing_(cls, value: object) -> _Word | None:
        if not isinstance(value, str):
            return None
        word = _values.usual_word(cls.__name__, value) or value.lower()
        return next((member for member in cls if member == word), None)


class ActionKind(_Word):
    """What sort of decision an action is."""

    DRAW = "draw"
    PLACE = "place"
    PASS = "pass"
    CLAIM = "claim"
    RECALL = "recall"
    MOVE_DRAGON = "move-dragon"
    FAIRY = "fairy"
    PRINCESS = "princess"
    PORTAL = "portal"
    MOUNT = "mount"
    BARN = "barn"
    FLOOR = "floor"
    PYRAMID = "pyramid"
    DECLINE = "decline"
    DISCARD = "discard"
    TAKE_ABBEY = "take-abbey"
    RANSOM = "ransom"
    BRIDGE = "bridge"
    CAPTURE = "capture"
    EXCHANGE = "exchange"
    SCORE_FLOCK = "score-flock"
    GROW_FLOCK = "grow-flock"
    SHEEP = "sheep"
    CASTLE = "castle"
    EXIT = "exit"
    WAGON = "wagon"
    ANIMAL = "animal"
    ENTER = "enter"
    MOVE_COUNT = "move-count"
    REVEAL = "reveal"
    AUCTION = "auction"
    BID = "bid"
    SELL = "sell"
    BUY = "buy"


class Axis(_Word):
    """Which way a bridge runs."""

    NORTH_SOUTH = "NS"
    EAST_WEST = "EW"


class Edition(_Word):
    """Which boxes the tiles come from."""

    FIRST = "first"
    SECOND = "second"


class Ending(_Word):
    """Why a game is over."""

    FINISHED = "finished"
    EARLY = "early"
    CONCEDED = "conceded"


class Expansion(_Word):
    """An expansion, which switches on some parts."""

    INNS = "inns"
    TRADERS = "traders"
    RIVER = "river"
    ABBOT = "abbot"
    DRAGON = "dragon"
    KING = "king"
    SHRINES = "shrines"
    RIVER2 = "river2"
    TOWER = "tower"
    ABBEY = "abbey"
    SHEEP = "sheep"
    CIRCUS = "circus"
    COUNT = "count"
    BRIDGES = "bridges"


class FarmScoring(_Word):
    """How farmers score at the end."""

    MAJORITY = "majority"
    EACH_FARMER = "each-farmer"
    FIRST_EDITION = "first-edition"


class FeatureKind(_Word):
    """What a segment, or the feature that it belongs to, is."""

    CITY = "city"
    ROAD = "road"
    MONASTERY = "monastery"
    GARDEN = "garden"
    FIELD = "field"


class Figure(_Word):
    """A kind of playing piece."""

    FOLLOWER = "follower"
    BIG = "big"
    BUILDER = "builder"
    PIG = "pig"
    ABBOT = "abbot"
    MAYOR = "mayor"
    WAGON = "wagon"
    BARN = "barn"
    SHEPHERD = "shepherd"
    RINGMASTER = "ringmaster"


class Goods(_Word):
    """A trade good of Traders & Builders."""

    WINE = "wine"
    GRAIN = "grain"
    CLOTH = "cloth"


class HalfSide(_Word):
    """Half of a side, clockwise from the north-west corner."""

    NNW = "NNW"
    NNE = "NNE"
    ENE = "ENE"
    ESE = "ESE"
    SSE = "SSE"
    SSW = "SSW"
    WSW = "WSW"
    WNW = "WNW"


class Mark(_Word):
    """A sign that belongs to a whole tile."""

    VOLCANO = "volcano"
    DRAGON = "dragon"
    PORTAL = "portal"
    TOWER = "tower"
    HILL = "hill"
    VINEYARD = "vineyard"
    BAZAAR = "bazaar"
    CIRCUS = "circus"
    ACROBATS = "acrobats"
    CARCASSONNE = "carcassonne"
    ABBEY = "abbey"


class Neutral(_Word):
    """A figure that belongs to nobody."""

    DRAGON = "dragon"
    FAIRY = "fairy"
    BIG_TOP = "big-top"
    COUNT = "count"


class Occasion(_Word):
    """When a score was made."""

    COMPLETED = "completed"
    RECALLED = "recalled"
    FINAL = "final"
    TURN_START = "turn-start"
    IN_PLAY = "in-play"


class Part(_Word):
    """A set of tiles, a figure or a mark that can be switched on or off by itself."""

    INNS_TILES = "inns-tiles"
    TRADERS_TILES = "traders-tiles"
    RIVER_TILES = "river-tiles"
    GARDEN_TILES = "garden-tiles"
    BIG = "big"
    BUILDER = "builder"
    PIG = "pig"
    ABBOT = "abbot"
    INNS = "inns"
    CATHEDRALS = "cathedrals"
    GOODS = "goods"
    DRAGON_TILES = "dragon-tiles"
    DRAGON = "dragon"
    FAIRY = "fairy"
    PRINCESS = "princess"
    PORTALS = "portals"
    KING_TILES = "king-tiles"
    KING = "king"
    ROBBER = "robber"
    SHRINE_TILES = "shrine-tiles"
    SHRINES = "shrines"
    RIVER2_TILES = "river2-tiles"
    HERDS = "herds"
    TOWER_TILES = "tower-tiles"
    TOWERS = "towers"
    ABBEY_TILES = "abbey-tiles"
    ABBEY = "abbey"
    MAYOR = "mayor"
    WAGON = "wagon"
    BARN = "barn"
    SHEEP_TILES = "sheep-tiles"
    SHEPHERD = "shepherd"
    HILLS = "hills"
    VINEYARDS = "vineyards"
    CIRCUS_TILES = "circus-tiles"
    BIG_TOP = "big-top"
    ACROBATS = "acrobats"
    RINGMASTER = "ringmaster"
    COUNT = "count"
    BRIDGE_TILES = "bridge-tiles"
    BRIDGES = "bridges"
    CASTLES = "castles"
    BAZAARS = "bazaars"


class Phase(_Word):
    """The kind of decision that is due."""

    DRAW = "draw"
    PLACE = "place"
    CLAIM = "claim"
    OVER = "over"
    DRAGON = "dragon"
    ABBEY = "abbey"
    RANSOM = "ransom"
    BRIDGE = "bridge"
    CAPTURE = "capture"
    EXCHANGE = "exchange"
    FLOCK = "flock"
    SHEEP = "sheep"
    CASTLE = "castle"
    EXIT = "exit"
    WAGON = "wagon"
    ANIMAL = "animal"
    ENTER = "enter"
    COUNT = "count"
    BAZAAR = "bazaar"
    AUCTION = "auction"
    BID = "bid"
    TRADE = "trade"

    @property
    def is_chance(self) -> bool:
        """Whether chance decides, with the odds of `Position.chances`."""
        return _values.is_chance(self)


class Preset(_Word):
    """A rule book. The two differ in the start tile, the followers and who starts."""

    BASIC = "basic"
    OFFICIAL = "official"


class Quarter(_Word):
    """A quarter of the City of Carcassonne."""

    CASTLE = "castle"
    BLACKSMITH = "blacksmith"
    CATHEDRAL = "cathedral"
    MARKET = "market"


class Removal(_Word):
    """Why a figure went home with no points."""

    DRAGON = "dragon"
    PRINCESS = "princess"
    ALONE = "alone"
    """A builder or pig lost its last follower."""
    WOLF = "wolf"
    CHALLENGE = "challenge"
    TOWER = "tower"


class ScoreKind(_Word):
    """What points were scored for."""

    CITY = "city"
    ROAD = "road"
    MONASTERY = "monastery"
    GARDEN = "garden"
    FIELD = "field"
    GOODS = "goods"
    FAIRY = "fairy"
    CARRIED = "carried"
    """Points that a position was set up with."""
    BARN = "barn"
    FLOCK = "flock"
    KING = "king"
    ROBBER = "robber"
    CASTLE = "castle"
    BIG_TOP = "big-top"
    ACROBATS = "acrobats"
    RINGMASTER = "ringmaster"
    RECEIVED = "received"
    PAID = "paid"
    """Points that the player paid, which count against the score."""


class Side(_Word):
    """A side of a tile or cell. North is toward smaller y."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"


class Terrain(_Word):
    """What a side of a tile shows. Tiles fit together where these are equal."""

    FIELD = "field"
    ROAD = "road"
    CITY = "city"
    RIVER = "river"


class Tie(_Word):
    """Who wins among players with the same score."""

    SHARED = "shared"
    LATER_PLAYER = "later-player"
    EARLIER_PLAYER = "earlier-player"


class Title(_Word):
    """A card of King & Robber."""

    KING = "king"
    ROBBER = "robber"


class TitleScoring(_Word):
    """What the king and the robber are worth."""

    COUNTED = "counted"
    FIXED = "fixed"
    PAIRED = "paired"
    RUNNING = "running"


_publish(globals())
