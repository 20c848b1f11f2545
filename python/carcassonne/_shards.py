"""The stored form of self-play: pairs of Parquet files that say how they were made."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ._errors import RecordError
from ._native.learn import Episode, write_atomic
from ._native.rules import Rules
from .encoding import Encoding

# Version 2 has shards that miss some games, and rules that version 1 did not know.
VERSION = 2
TABLES = ("positions", "games")
_KEY = b"carcassonne"
_FORMAT = {"compression": "zstd", "write_page_checksum": True}
# Parquet takes many times the size of what it packs or unpacks at once, and Arrow counts a list's
# values in 32 bits. So observations come and go in pieces of about so many entries.
_WRITTEN_AT_ONCE = 1 << 21
_READ_AT_ONCE = 1 << 19


@dataclass(frozen=True)
class Settings:
    """All that decides the games of a dataset and how they are stored."""

    encoding: Encoding
    bot: str
    seed: int
    explore: int
    rotations: tuple[int, ...]
    shard_size: int

    def stored(self) -> dict[str, Any]:
        return {
            "version": 1 if self.encoding.rules._format_version == 1 else 2,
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
class Games:
    """Which games a shard holds: consecutive ones, but for any that a failure cut short."""

    numbers: range
    missing: tuple[int, ...] = ()

    @staticmethod
    def of(first: int, finished: Sequence[int]) -> Games:
        numbers = range(first, max(finished) + 1)
        return Games(numbers, tuple(sorted(set(numbers) - set(finished))))

    def __len__(self) -> int:
        return len(self.numbers) - len(self.missing)


@dataclass(frozen=True)
class Shard:
    """The two files of some games, not yet on disk."""

    games: Games
    files: tuple[bytes, bytes]

    def write(self, folder: Path) -> None:
        """A shard counts only once both files are there, so a crash between them loses nothing."""
        for table, contents in zip(TABLES, self.files, strict=True):
            write_atomic(path_of(folder, table, self.games), contents)


def path_of(folder: Path, table: str, games: Games) -> Path:
    return folder / table / f"{games.numbers.start:09}.parquet"


def pack(settings: Settings, held: Games, episodes: Iterable[tuple[int, Episode]]) -> Shard:
    """A row group is one game, or a piece of one if its observations are large."""
    about = {**settings.stored(), "first_game": held.numbers.start, "games": len(held.numbers)}
    if held.missing:
        about.update(version=2, missing=held.missing)
    metadata = {_KEY: json.dumps(about)}
    positions, games = pa.BufferOutputStream(), pa.BufferOutputStream()
    encoding, rotations = settings.encoding, settings.rotations
    steps = max(_WRITTEN_AT_ONCE // (encoding.observation_size * len(rotations)), 1)
    writer, rows = None, []
    for number, episode in episodes:
        game, written = episode.game, 0
        decisions = len(game.actions)
        for start in range(0, max(decisions, 1), steps):
            columns = episode.columns(encoding, rotations, start, start + steps)
            table = _positions(number, columns, settings).replace_schema_metadata(metadata)
            writer = writer or pq.ParquetWriter(positions, table.schema, **_FORMAT)
            if len(table):
                writer.write_table(table)
            written += len(table)
        cut = written < decisions * len(rotations)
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
    return Shard(held, (positions.getvalue().to_pybytes(), games.getvalue().to_pybytes()))


def _positions(number: int, columns: dict[str, Any], settings: Settings) -> Any:
    offsets = np.insert(columns.pop("ends"), 0, 0)
    size = settings.encoding.observation_size
    columns["observation"] = pa.FixedSizeListArray.from_arrays(columns["observation"], size)
    for name in ("legal", "policy"):
        columns[name] = pa.ListArray.from_arrays(offsets, columns[name])
    return pa.table({"game": np.full(len(offsets) - 1, number, np.int64), **columns})


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    """A file of a shard. Damage that shows while it is read is a `RecordError`."""
    with path.open("rb") as file:
        try:
            yield pq.ParquetFile(file, page_checksum_verification=True, pre_buffer=False)
        except (OSError, ValueError) as error:
            message = f"the file is damaged; delete it and generate again ({error})"
            raise refusal(path, "syntax", message) from error


def unpack(
    paths: Sequence[Path], encoding: Encoding, rows: int | None = None
) -> Iterator[dict[str, Any]]:
    """The positions of some files as arrays of so many rows, by default all.

    The arrays are made at their full size and filled piece by piece, so nothing is held twice.
    """
    arrays: dict[str, Any] = {}
    left = filled = 0
    for path in paths:
        with opened(path) as file:
            left += file.metadata.num_rows
            schema = file.schema_arrow
    if paths and not left and rows is None:
        yield _allocate(schema, encoding, 0)
    at_once = max(_READ_AT_ONCE // encoding.observation_size, 1)
    for path in paths:
        with opened(path) as file:
            for piece in file.iter_batches(at_once, use_threads=False):
                while len(piece):
                    arrays = arrays or _allocate(schema, encoding, min(rows or left, left))
                    part = piece.slice(0, len(arrays["game"]) - filled)
                    _fill(arrays, filled, part)
                    piece, filled = piece.slice(len(part)), filled + len(part)
                    if filled == len(arrays["game"]):
                        yield arrays
                        left, arrays, filled = left - filled, {}, 0


def _allocate(schema: Any, encoding: Encoding, rows: int) -> dict[str, Any]:
    matrices = {
        "observation": (encoding.observation_size, np.int16),
        "policy": (encoding.action_count, np.float32),
        "mask": (encoding.action_count, np.bool_),
    }
    arrays: dict[str, Any] = {}
    for name in [*(name for name in schema.names if name != "legal"), "mask"]:
        if name in matrices:
            arrays[name] = np.zeros((rows, matrices[name][0]), matrices[name][1])
        else:
            arrays[name] = np.zeros(rows, pa.array([], schema.field(name).type).to_numpy().dtype)
    return arrays


def _fill(arrays: dict[str, Any], start: int, piece: Any) -> None:
    rows = slice(start, start + len(piece))
    for name in arrays.keys() - {"observation", "mask", "policy"}:
        arrays[name][rows] = piece[name].to_numpy()
    arrays["observation"][rows] = piece["observation"].flatten().to_numpy().reshape(len(piece), -1)
    counts = piece["legal"].value_lengths().to_numpy()
    legal = np.repeat(np.arange(rows.start, rows.stop), counts), piece["legal"].flatten().to_numpy()
    arrays["mask"][legal] = True
    arrays["policy"][legal] = piece["policy"].flatten().to_numpy()


def survey(folder: Path) -> tuple[Settings | None, list[Games]]:
    """The settings of a folder's shards, and the games of each one that is whole."""
    found: Settings | None = None
    tables: list[set[Games]] = [set(), set()]
    for table, present in zip(TABLES, tables, strict=True):
        for path in sorted((folder / table).glob("[!._]*.parquet")):
            settings, held = _about(path)
            if path != path_of(folder, table, held):
                expected = path_of(folder, table, held).name
                raise refusal(path, "inconsistent", f"a shard of these games is named {expected}")
            found = found or settings
            if settings != found:
                raise refusal(path, "inconsistent", difference(settings, found))
            present.add(held)
    return found, sorted(tables[0] & tables[1], key=lambda held: held.numbers.start)


def _about(path: Path) -> tuple[Settings, Games]:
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
            numbers = range(about["first_game"], about["first_game"] + about["games"])
            return settings, Games(numbers, tuple(about.get("missing", ())))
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
