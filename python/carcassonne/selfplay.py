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
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._extras import extra

with extra("parquet"):
    from . import _shards

from ._bots import Entrant, checked, name_of
from ._episodes import Job
from ._errors import BotError
from ._native.bots import MAX_THREADS, Bot
from ._native.game import Game
from ._native.state import State
from ._progress import Watch, progress_bar
from ._shards import Games, Settings, Shard
from .encoding import Encoding
from .search import Puct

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
    bot: Entrant = "expert:playouts=100",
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
    """Let a bot play every seat, and store the games and their positions in a folder.

    Each file appears whole or not at all. Shards that the folder already holds are kept, so the
    same call resumes a run that was cut short, and a larger `games` extends one. The same seed
    gives the same games on any number of threads or machines, unless the bot plays by the clock.

    Args:
        bot: A `Bot` or its text, a `search.Puct`, or a bot of your own as for `arena`. If one
            of your own fails, the games that it finished are stored before `BotError` is raised.
            An `mcts` with no constant is `tuned`, or its policies would be nearly uniform.
        planes: None for compact observations, or the size of the board planes. A game that
            outgrows them is marked `truncated`, and has no positions from there on.
        rotations: Each position is stored once for each of these turns of the table.
        explore: In so many first turns, the move is drawn by the search's weights.
        shard_size: Games in a file, up to 1,000. A `Puct` searches so many at once.
        threads: How many games a built-in bot plays at once here. By default one for each core.
        client: A Dask client whose workers play the shards. They need no access to the folder.
        progress: Whether to show a bar, or a function of `(done, total)`.
        options: With `players` and `rules`, as for `Game`. Without `rules`, a `Puct` brings the
            rules and the planes of its encoding.
    """
    player = checked(bot)
    own = None if isinstance(player, Bot) else player
    if isinstance(own, Puct) and rules is None:
        rules, planes = own.encoding.rules, own.encoding.planes if planes is None else planes
    encoding = Encoding(State(players, rules, **options).rules, planes)
    turns = tuple(sorted({encoding.rotated(rotation).rotation for rotation in rotations}))
    if not turns:
        raise ValueError("rotations must hold at least one of 0, 90, 180 and 270")
    settings = Settings(
        encoding,
        str(player) if isinstance(player, Bot | Puct) else name_of(player),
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
    found, shards = _shards.survey(folder)
    # A folder that was begun with an untuned bot goes on with it.
    if isinstance(player, Bot) and found != settings:
        settings = replace(settings, bot=str(player.tuned()))
    if found not in (None, settings):
        cause = _shards.difference(found or settings, settings)
        raise _shards.refusal(folder, "mismatch", f"{cause}; use another folder")
    pending, stored = _pending(shards, settings.shard_size, games)
    for table in _shards.TABLES:
        (folder / table).mkdir(parents=True, exist_ok=True)

    done = games - sum(map(len, pending))
    with progress_bar(progress, "games") as watch:

        def count(more: int) -> None:
            nonlocal done
            done += more
            watch(max(done, 0), games)

        def keep(shard: Shard | None, failure: BotError | None) -> None:
            if shard and len(shard.games) > stored.get(shard.games.numbers.start, 0):
                shard.write(folder)
            if failure:
                raise failure

        count(0)
        if client is None:
            for numbers in pending:
                keep(*Job(settings, own, threads).run(numbers, partial(count, 1)))
        else:
            from . import cluster

            with closing(cluster.run(client, Job(settings, own, 1).run, pending)) as results:
                for shard, failure in results:
                    keep(shard, failure)
                    count(len(shard.games) if shard else 0)
    return Dataset(folder)


def _within(name: str, value: int, low: int, high: int) -> int:
    if not low <= operator.index(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return operator.index(value)


def _pending(shards: list[Games], size: int, games: int) -> tuple[list[range], dict[int, int]]:
    """The shards to play, and by its first game how many games each stored one has."""
    stored, pending = {held.numbers.start: held for held in shards}, []
    for start in range(0, games, size):
        held = stored.get(start, Games(range(start, start)))
        stop = min(start + size, games)
        if min(held.missing, default=held.numbers.stop) < stop:
            pending.append(range(start, max(stop, held.numbers.stop)))
    return pending, {start: len(held) for start, held in stored.items()}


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
        for path in self._paths("games"):
            with _shards.opened(path) as file:
                texts = file.read(["json"])["json"].to_pylist()
            yield from map(Game.from_json, texts)

    def shards(self) -> Iterator[dict[str, NDArray[Any]]]:
        """Each shard's positions as an array for each column, to train on more than memory holds.

        `observation`, `mask` and `policy` are matrices; `mask` takes the place of `legal`.
        """
        for path in self._paths("positions"):
            yield from _shards.unpack([path], self.encoding)

    def batches(self, rows: int) -> Iterator[dict[str, NDArray[Any]]]:
        """The same in order, so many rows at a time, for when even one shard is too large."""
        rows = _within("rows", rows, 1, 2**63 - 1)
        return _shards.unpack(self._paths("positions"), self.encoding, rows)

    def arrays(self) -> dict[str, NDArray[Any]]:
        """All of `shards` as one. The base game takes 1.8 MB a game when it is compact."""
        whole = list(_shards.unpack(self._paths("positions"), self.encoding))
        return whole[0] if whole else {}

    def _paths(self, table: str) -> list[Path]:
        return [_shards.path_of(self.folder, table, held) for held in self._shards]
