"""Pictures, which the engine's one renderer draws."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypedDict

from . import _publish
from ._native import pictures as _native
from ._native.actions import Action, Move
from ._native.features import Feature


class Svg(str):
    """The text of an SVG picture. It shows itself in a notebook."""

    __slots__ = ()

    def to_png(self, scale: float = 1.0) -> bytes:
        """The bytes of a PNG file of the picture, `scale` times its size."""
        return _native.png(self, scale)

    def save(self, path: str | os.PathLike[str], scale: float = 1.0) -> None:
        """Write the picture whole or not at all: as PNG if the name ends in `.png`, else as SVG.

        Raises `RecordError` rather than replace a file of games or tiles.
        """
        is_png = os.fspath(path).lower().endswith(".png")
        _native.write(path, self.to_png(scale) if is_png else self.encode())

    def _repr_svg_(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: _Printer, cycle: bool) -> None:
        # Or a notebook would store the whole picture a second time, as text.
        printer.text(f"<Svg of {len(self):,} characters>")


@dataclass(frozen=True, slots=True)
class Polygon:
    """An area as rings of points `(x, y)`."""

    outer: tuple[tuple[int, int], ...]
    holes: tuple[tuple[tuple[int, int], ...], ...]


@dataclass(frozen=True, slots=True)
class Shape:
    """Where a segment lies in the picture of its tile."""

    spot: str
    anchor: tuple[int, int]
    """Where a figure stands."""
    outline: str = field(repr=False)
    """As the data of an SVG path."""
    polygons: tuple[Polygon, ...] = field(repr=False)


class _Printer(Protocol):
    def text(self, text: str, /) -> None: ...


class ViewOptions(TypedDict, total=False):
    """The keyword options of `to_svg`, `to_png` and `to_text`."""

    names: Iterable[str]
    """The players' names. By default a game's own, or else their colours."""
    panel: bool
    """The panel of scores, supplies and the tile in hand. On by default."""
    coordinates: bool
    """The numbers of the columns and rows. On by default."""
    background: bool
    """The table top. On by default; without it the picture is transparent."""
    last_move: bool
    """A frame round the newest tile. On by default."""
    legal_cells: bool
    """The cells where the tile in hand fits."""
    highlight: Feature | tuple[tuple[int, int], str] | None
    """A feature to light up, or a cell and spot of it."""
    cell_size: int
    """The side of a cell in pixels, 64 by default."""
    advice: Iterable[Move | Action | str] | Mapping[Move | Action | str, str]
    """Up to 12 legal moves or actions to draw and number, or a dict of them with labels."""


_publish(globals())
