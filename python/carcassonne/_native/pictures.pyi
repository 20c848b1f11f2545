from collections.abc import Iterable, Mapping

from _typeshed import StrPath

from .._pictures import Svg
from .rules import Rules
from .tiles import Tile

def tiles_svg(tiles: Rules | Iterable[Tile | str] | Mapping[str, int]) -> Svg:
    """Draw tiles side by side, each with its name and its copies: the deck of some `Rules`, a list
    of tiles, or a mapping from tiles to copies such as `Position.remaining`.
    """

def png(svg: str, scale: float) -> bytes:
    """Rasterise one of the renderer's pictures."""

def write(path: StrPath, content: bytes) -> None:
    """Write a picture whole or not at all, and never over a file of games or tiles."""
