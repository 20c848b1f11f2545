"""Imports of optional packages."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports of an extra: if one is missing, say what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"this needs the package {error.name}: pip install 'carcassonne[{name}]'"
        raise ModuleNotFoundError(advice, name=error.name) from error
