"""Positions and actions as NumPy arrays and numbers. `docs/encodings.md` describes every entry.

>>> import carcassonne
>>> game = carcassonne.Game(rules="official", seed=1)
>>> encoding = Encoding(game.rules)
>>> encoding.split(encoding.observe(game))["tiles"].shape
(72, 4)
>>> encoding.decode(game, encoding.mask(game).argmax()) == game.legal_actions()[0]
True
"""

from __future__ import annotations

from dataclasses import dataclass

from ._errors import CarcassonneError
from ._extras import extra
from ._native.learn import Encoding

with extra("learn"):
    import numpy  # noqa: F401  (the native methods return its arrays)

__all__ = ["Block", "BoardTooLargeError", "Encoding"]


@dataclass(frozen=True, slots=True)
class Block:
    """A named part of an observation or a mask: a vector, a table of things, or planes."""

    start: int
    stop: int
    shape: tuple[int, ...]
    labels: tuple[str, ...]
    """The names of a vector's entries, a table's columns or the planes."""


class BoardTooLargeError(CarcassonneError, ValueError):
    """The tiles and the open cells around them do not fit on the planes."""

    needed: int = 0
    """The smallest size that would do."""
    size: int = 0
    """The size of the planes."""
