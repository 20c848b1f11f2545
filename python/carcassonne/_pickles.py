"""Data classes whose pickles outlive a release."""

from __future__ import annotations

from dataclasses import MISSING, fields
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)


def grown(cls: Class) -> Class:
    """For a frozen data class with slots that has gained fields, at its end and with defaults.

    Such a class is pickled as the list of its values, and an older list is shorter.
    """

    def restore(self: Any, values: list[Any]) -> None:
        for index, each in enumerate(fields(self)):
            value = values[index] if index < len(values) else each.default
            assert value is not MISSING, f"{each.name} needs a default"
            object.__setattr__(self, each.name, value)

    cls.__setstate__ = restore  # type: ignore[attr-defined]
    return cls
