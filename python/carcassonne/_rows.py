"""Tables for notebooks and for pandas."""

from __future__ import annotations

import html
from dataclasses import fields, is_dataclass
from typing import Any

from . import _publish
from ._native.actions import Action, Move

_SHOWN = 60


class Rows(list[dict[str, Any]]):
    """A flat dict for each row. `pandas.DataFrame` takes it as it is, and a notebook shows it."""

    def _repr_html_(self) -> str:
        columns = list(dict.fromkeys(name for row in self for name in row))
        lines = [_line("th", columns)]
        lines += [_line("td", [row.get(name) for name in columns]) for row in self[:_SHOWN]]
        more = f"<caption>{_SHOWN} of {len(self):,} rows</caption>" if len(self) > _SHOWN else ""
        return f"<table>{more}{''.join(lines)}</table>"


def _line(tag: str, values: list[Any]) -> str:
    texts = (
        "" if it is None else f"{it:.3f}" if isinstance(it, float) else str(it) for it in values
    )
    return f"<tr>{''.join(f'<{tag}>{html.escape(text)}</{tag}>' for text in texts)}</tr>"


def flat(value: Any, name: str = "") -> dict[str, Any]:
    """A data class as numbers and text, with its parts under names such as `best_margin`."""
    if is_dataclass(value):
        parts = [(each.name, getattr(value, each.name)) for each in fields(value) if each.repr]
    elif isinstance(value, list | tuple):
        parts = [(str(index), item) for index, item in enumerate(value)]
    else:
        return {name: str(value) if isinstance(value, Move | Action) else value}
    nested = (flat(part, f"{name}_{key}" if name else key) for key, part in parts)
    return {column: cell for cells in nested for column, cell in cells.items()}


_publish(globals())
