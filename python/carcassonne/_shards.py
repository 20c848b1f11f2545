"""The stored form of self-play: pairs of Parquet files that say how they were made."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ._errors import RecordError
from ._native.game import Game
from ._native.learn import self_play, write_atomic
from ._native.rules import Rules
from .encoding import Encoding

VERSION = 1
TABLES = ("positions", "games")
_KEY = b"carcassonne"
_FORMAT = {"compression": "zstd", "write_page_checksum": True}

Episode = tuple[int, Game, dict[str, Any]]


@dataclass(frozen=True)
class Settings:
    """All that decides the games of a dataset and how they are stored."""

    encoding: Encoding
    bot: str
    seed: int
    explore: int
    rotations: tuple[int, ...]
    shard_size: int

    def play(self, number: int) -> Episode:
        game, columns = self_play(
            self.encoding, self.rotations, self.bot, self.seed, self.explore, number
        )
        return number, game, columns

    def stored(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "encoding_version": Encoding.VERSION,
            "rules": self.encoding.rules.options,
            "planes": self.encoding.planes,
            "bot": self.bot,
            "seed": self.seed,
            "explore": self.explore,
            "rotations": list(self.rotations),
            "shard_size": self.shard_size,
        }


@dataclass(frozen=True)
class Shard:
    """The two files of some consecutive games, not yet on disk."""

    numbers: range
    files: tuple[bytes, bytes]

    def write(self, folder: Path) -> None:
        """A shard counts only once both files are there, so a crash between them loses nothing."""
        for table, contents in zip(TABLES, self.files, strict=True):
            write_atomic(path_of(folder, table, self.numbers), contents)


def path_of(folder: Path, table: str, numbers: range) -> Path:
    return folder / table / f"{numbers.start:09}.parquet"


def pack(settings: Settings, numbers: range, episodes: Iterable[Episode]) -> Shard:
    """Each game's positions are a row group, so that only one game is ever unpacked."""
    about = {**settings.stored(), "first_game": numbers.start, "games": len(numbers)}
    metadata = {_KEY: json.dumps(about)}
    positions, games = pa.BufferOutputStream(), pa.BufferOutputStream()
    writer, rows = None, []
    for number, game, columns in episodes:
        table = _positions(number, columns, settings).replace_schema_metadata(metadata)
        writer = writer or pq.ParquetWriter(positions, table.schema, **_FORMAT)
        if len(table):
            writer.write_table(table)
        cut = len(table) < len(game.actions) * len(settings.rotations)
        rows.append((number, game.scores, list(game.winners), cut, game.to_json()))
    if writer:
        writer.close()
    schema = pa.schema(
        {
            "game": pa.int64(),
            "scores": pa.list_(pa.int32()),
            "winners": pa.list_(pa.int8()),
            "truncated": pa.bool_(),
            "json": pa.string(),
        },
        metadata,
    )
    table = pa.table([list(column) for column in zip(*rows, strict=True)], schema=schema)
    pq.write_table(table, games, **_FORMAT)
    return Shard(numbers, (positions.getvalue().to_pybytes(), games.getvalue().to_pybytes()))


def _positions(number: int, columns: dict[str, Any], settings: Settings) -> Any:
    offsets = np.insert(columns.pop("ends"), 0, 0)
    size = settings.encoding.observation_size
    columns["observation"] = pa.FixedSizeListArray.from_arrays(columns["observation"], size)
    for name in ("legal", "policy"):
        columns[name] = pa.ListArray.from_arrays(offsets, columns[name])
    return pa.table({"game": np.full(len(offsets) - 1, number, np.int64), **columns})


def survey(folder: Path) -> tuple[Settings | None, list[range]]:
    """The settings of a folder's shards, and the games of each one that is whole."""
    found: Settings | None = None
    tables: list[set[range]] = [set(), set()]
    for table, present in zip(TABLES, tables, strict=True):
        for path in sorted((folder / table).glob("[!._]*.parquet")):
            settings, numbers = _about(path)
            if path != path_of(folder, table, numbers):
                expected = path_of(folder, table, numbers).name
                raise refusal(path, "inconsistent", f"a shard of these games is named {expected}")
            found = found or settings
            if settings != found:
                raise refusal(path, "inconsistent", difference(settings, found))
            present.add(numbers)
    return found, sorted(tables[0] & tables[1], key=lambda numbers: numbers.start)


def _about(path: Path) -> tuple[Settings, range]:
    try:
        about = json.loads(pq.read_schema(path).metadata[_KEY])
        newer = about["version"] > VERSION or about["encoding_version"] > Encoding.VERSION
        if not newer:
            settings = Settings(
                Encoding(Rules(**about["rules"]), about["planes"]),
                about["bot"],
                about["seed"],
                about["explore"],
                tuple(about["rotations"]),
                about["shard_size"],
            )
            return settings, range(about["first_game"], about["first_game"] + about["games"])
    except (ValueError, KeyError, TypeError) as error:
        raise refusal(path, "unknown-format", "this is not a shard of self-play") from error
    raise refusal(path, "newer-version", "a newer release wrote this: upgrade carcassonne")


def difference(theirs: Settings, ours: Settings) -> str:
    was, now = theirs.stored(), ours.stored()
    changes = (f"{name} {was[name]!r}, not {now[name]!r}" for name in was if was[name] != now[name])
    return f"its games were made with {'; '.join(changes)}"


def refusal(path: Path, reason: str, message: str) -> RecordError:
    error = RecordError(f"{path}: {message}")
    error.reason, error.file = reason, str(path)
    return error
