"""Games of a bot against itself, with search targets, in Parquet files.

>>> data = generate("data", games=2, bot="greedy", rules="official", seed=1)
>>> data
<Dataset 'data': 2 games of greedy>
>>> arrays = data.arrays()
>>> arrays["observation"].shape[1:], arrays["policy"].shape[1:]
((4658,), (604,))
"""

from __future__ import annotations

import errno
import operator
import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._extras import extra

with extra("parquet"):
    import numpy as np
    import pyarrow.parquet as pq

from . import _shards
from ._native.bots import MAX_THREADS, Bot
from ._native.game import Game
from ._native.state import State
from ._progress import Watch, progress_bar
from ._shards import Episode, Settings, Shard
from .encoding import Encoding

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from ._native.rules import Rules
    from ._values import RuleOptions
    from .env import Planes

__all__ = ["Dataset", "generate"]

_MAX_GAMES = 100_000_000
_MAX_SHARD = 1_000
_MAX_SHARDS = 1_000_000


def generate(
    folder: str | os.PathLike[str],
    games: int,
    bot: Bot | str = "expert:playouts=100",
    *,
    seed: int = 0,
    players: int | None = None,
    rules: Rules | str | None = None,
    planes: Planes = None,
    rotations: Iterable[int] = (0,),
    explore: int = 0,
    shard_size: int = 32,
    threads: int | None = None,
    client: Any = None,
    progress: bool | Watch | None = None,
    **options: Unpack[RuleOptions],
) -> Dataset:
    """Let a built-in bot play every seat, and store the games and their positions in a folder.

    Each file appears whole or not at all. Shards that the folder already holds are kept, so the
    same call resumes a run that was cut short, and a larger `games` extends one. The same seed
    gives the same games on any number of threads or machines, unless the bot plays by the clock.

    Args:
        planes: None for compact observations, or the size of the board planes. A game that
            outgrows them is marked `truncated`, and has no positions from there on.
        rotations: Each position is stored once for each of these turns of the table.
        explore: In so many first turns, the move is drawn by the search's weights.
        shard_size: Games in a file, up to 1,000.
        threads: How many games are played at once here. By default one for each core.
        client: A Dask client whose workers play the shards. They need no access to the folder.
        progress: Whether to show a bar, or a function of `(done, total)`.
        options: With `players` and `rules`, as for `Game`.
    """
    if not isinstance(bot, Bot | str):
        raise TypeError(f"expected a built-in Bot or its name, not {type(bot).__name__}")
    encoding = Encoding(State(players, rules, **options).rules, planes)
    turns = tuple(sorted({encoding.rotated(rotation).rotation for rotation in rotations}))
    if not turns:
        raise ValueError("rotations must hold at least one of 0, 90, 180 and 270")
    settings = Settings(
        encoding,
        str(Bot(str(bot))),
        _within("seed", seed, 0, 2**64 - 1),
        _within("explore", explore, 0, 2**31),
        turns,
        _within("shard_size", shard_size, 1, _MAX_SHARD),
    )
    games = _within("games", games, 1, _MAX_GAMES)
    if games > _MAX_SHARDS * shard_size:
        raise ValueError(f"a folder holds up to {_MAX_SHARDS:,} shards: give a larger shard_size")
    threads = (os.cpu_count() or 1) if threads is None else threads
    threads = _within("threads", threads, 1, MAX_THREADS)
    folder = Path(folder)
    pending = _pending(folder, settings, games)
    for table in _shards.TABLES:
        (folder / table).mkdir(parents=True, exist_ok=True)

    done = games - sum(map(len, pending))
    with progress_bar(progress, "games") as watch:

        def count(more: int) -> None:
            nonlocal done
            done += more
            watch(done, games)

        def counted(episodes: Iterable[Episode]) -> Iterator[Episode]:
            for episode in episodes:
                count(1)
                yield episode

        count(0)
        if client is None:
            pool = ThreadPoolExecutor(threads)
            try:
                for numbers in pending:
                    episodes = counted(_play(pool, 2 * threads, settings, numbers))
                    _shards.pack(settings, numbers, episodes).write(folder)
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
        else:
            from . import cluster

            with closing(cluster.run(client, partial(_play_shard, settings), pending)) as shards:
                for shard in shards:
                    shard.write(folder)
                    count(len(shard.numbers))
    return Dataset(folder)


def _within(name: str, value: int, low: int, high: int) -> int:
    if not low <= operator.index(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return operator.index(value)


def _pending(folder: Path, settings: Settings, games: int) -> list[range]:
    found, shards = _shards.survey(folder)
    if found not in (None, settings):
        cause = _shards.difference(found or settings, settings)
        raise _shards.refusal(folder, "mismatch", f"{cause}; use another folder")
    stops = {numbers.start: numbers.stop for numbers in shards}
    size = settings.shard_size
    wanted = (range(start, min(start + size, games)) for start in range(0, games, size))
    return [numbers for numbers in wanted if stops.get(numbers.start, 0) < numbers.stop]


def _play(pool: Executor, ahead: int, settings: Settings, numbers: range) -> Iterator[Episode]:
    """The games in order. Unpacked they are large, so only so many are played ahead."""
    begun: deque[Future[Episode]] = deque()
    for number in numbers:
        begun.append(pool.submit(settings.play, number))
        if len(begun) > ahead:
            yield begun.popleft().result()
    yield from (future.result() for future in begun)


def _play_shard(settings: Settings, numbers: range) -> Shard:
    return _shards.pack(settings, numbers, map(settings.play, numbers))


class Dataset:
    """The whole shards that a folder holds at this moment.

    `folder/games` and `folder/positions` are also ordinary Parquet datasets, which pandas,
    pyarrow, Polars and DuckDB read as they are.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        settings, self._shards = _shards.survey(self.folder)
        if settings is None:
            raise FileNotFoundError(errno.ENOENT, "No self-play data in", str(folder))
        self._settings = settings

    @property
    def encoding(self) -> Encoding:
        """The encoding of the positions, before their `rotation`."""
        return self._settings.encoding

    @property
    def settings(self) -> dict[str, Any]:
        """What every file says of itself: the versions, the rules, the bot, the seed and so on."""
        return self._settings.stored()

    def __len__(self) -> int:
        """How many games there are."""
        return sum(map(len, self._shards))

    def __repr__(self) -> str:
        return f"<Dataset {str(self.folder)!r}: {len(self)} games of {self._settings.bot}>"

    def games(self) -> Iterator[Game]:
        """Each game, replayed and checked, in the order of their numbers."""
        for numbers in self._shards:
            texts = self._read("games", numbers)["json"]
            yield from map(Game.from_json, texts.to_pylist())

    def shards(self) -> Iterator[dict[str, NDArray[Any]]]:
        """Each shard's positions as an array for each column, to train on more than memory holds.

        `observation`, `mask` and `policy` are matrices; `mask` takes the place of `legal`.
        """
        for numbers in self._shards:
            table = self._read("positions", numbers)
            arrays: dict[str, NDArray[Any]] = {}
            for name in table.column_names:
                column = table[name].combine_chunks()
                flat = column.flatten() if name in ("observation", "legal", "policy") else column
                arrays[name] = flat.to_numpy(zero_copy_only=False, writable=True)
            counts = table["legal"].combine_chunks().value_lengths().to_numpy()
            legal = np.repeat(np.arange(len(table)), counts), arrays.pop("legal")
            for name, values in (("mask", np.True_), ("policy", arrays["policy"])):
                arrays[name] = np.zeros((len(table), self.encoding.action_count), values.dtype)
                arrays[name][legal] = values
            size = self.encoding.observation_size
            arrays["observation"] = arrays["observation"].reshape(-1, size)
            yield arrays

    def arrays(self) -> dict[str, NDArray[Any]]:
        """All of `shards` as one. The base game takes 1.8 MB a game when it is compact."""
        shards = list(self.shards())
        names = shards[0] if shards else {}
        return {name: np.concatenate([shard[name] for shard in shards]) for name in names}

    def _read(self, table: str, numbers: range) -> Any:
        path = _shards.path_of(self.folder, table, numbers)
        with path.open("rb") as file:
            try:
                return pq.ParquetFile(file, page_checksum_verification=True).read()
            except (OSError, ValueError) as error:
                message = f"the file is damaged; delete it and generate again ({error})"
                raise _shards.refusal(path, "syntax", message) from error
