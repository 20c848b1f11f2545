"""The arena: matches and round robins between bots."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _publish
from ._bots import Entrant, PythonBot, checked, name_of, one_job
from ._hosts import Host
from ._native.arena import Match, Results
from ._native.bots import Bot
from ._native.position import Position
from ._native.rules import Rules
from ._native.state import State
from ._progress import Watch, progress_bar
from ._reports import Report, Sprt
from ._starts import check_start, numbered, rules_and_starts

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._values import RuleOptions

# The time for a turn of a Python bot, and how long after it the arena has surely moved on.
_TIMEOUT = 30.0
_GRACE = 0.5
# A cluster gets about so many jobs, each small enough to be played again if its worker dies.
_JOBS = 256
_MAX_JOB = 100
# Games that are out when a test has its verdict are wasted, so its jobs are short.
_MAX_SPRT_JOB = 10
# The most that an arena plays.
_MAX_GAMES = 1_000_000


class _Default(int):
    """A number that the caller did not give."""


_GAMES = _Default(100)


def arena(
    *bots: Entrant | Mapping[str, Entrant] | Iterable[Entrant],
    games: int = _GAMES,
    seed: int = 0,
    players: int | None = None,
    rules: Rules | str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    save: str | os.PathLike[str] | None = None,
    keep_games: bool = False,
    progress: bool | Callable[[int, int], object] | None = None,
    client: Any = None,
    sprt: Sprt | tuple[float, float] | None = None,
    luck: bool = False,
    positions: Iterable[Position | str] | None = None,
    **options: Unpack[RuleOptions],
) -> Report:
    """Play a match between two bots, or a round robin between more, and return its statistics.

    Each deck is played once from every seat. Give the bots one by one, as a list, or as a dict
    that names them. A bot is

    - a `Bot` or its text, such as `"expert:ms=50"`;
    - `"exec:COMMAND"`, a program that speaks the line protocol;
    - a function from a `State` to a `Move` or its text. If it has a parameter `rng`, it gets a
      `random.Random` that follows the match's seed. If it has an attribute `decide`, that is
      asked in the same way for the `Action` of any other decision, such as a step of the dragon;
    - an object whose `__call__`, or else whose `choose` method, is such a function, and which may
      have `decide` too;
    - a class of such objects. Each game gets a new one.

    A bot that raises, overruns `timeout` or plays an illegal move forfeits that game, and the
    match goes on. The same seed gives the same games, unless a bot plays by the clock.

    Args:
        games: How many each lineup plays.
        threads: How many games are played at once. By default one for each core, but only one if
            a Python bot takes part, so that it need not be thread-safe. On a cluster that is one
            in each worker process.
        timeout: Seconds for a turn. By default 30, and for built-in bots what their budget needs.
        save: A JSON Lines file that each game is added to as it ends. Games that it already holds
            are not played again, so an interrupted match resumes.
        keep_games: Whether each of the report's `outcomes` holds its `Game`.
        progress: Whether to show a bar, or a function of `(done, total)`. By default a terminal or
            notebook gets a bar after a second.
        client: A Dask client whose workers play the games.
        sprt: Stop a match of two bots as soon as this test, or that of `(elo0, elo1)`, has a
            verdict. `games` is then the most that are played, by default a million.
        luck: Whether to measure the luck of the draws, for each standing's `adjusted_margin`.
        positions: States, games or lines to start from. Each deck starts from the next one, and
            is played from every seat. The rules are then theirs by default.
        options: With `players` and `rules`, as for `Game`.
    """
    chosen, starts = rules_and_starts(players, rules, options, positions)
    # The native checks would count the positions from 1, as the command does.
    for index, start in enumerate(starts or ()):
        with numbered(index):
            check_start(start, chosen, None)
            if len(start.playing) < chosen.players:
                raise ValueError("a player has left the game")
    open_ended = sprt is not None and games is _GAMES
    if games is _GAMES:
        games = _MAX_GAMES if open_ended else int(games)
    setup = _Setup(
        chosen,
        list(_entrants(bots)),
        games,
        seed,
        threads,
        timeout,
        keep_games,
        None if sprt is None else Sprt(*sprt),
        luck,
        starts,
    )
    with progress_bar(progress, "games", open_ended) as watch:
        if client is None:
            return setup.play(None, watch, save).report()
        return _play_on_cluster(client, setup, watch, save).report()


_Named: TypeAlias = tuple[str | None, str | PythonBot]


def _entrants(bots: Iterable[object]) -> Iterator[_Named]:
    for bot in bots:
        if isinstance(bot, Mapping):
            yield from (_named(name, each) for name, each in bot.items())
        elif isinstance(bot, Iterable) and not isinstance(bot, str) and not callable(bot):
            yield from (_named(None, each) for each in bot)
        else:
            yield _named(None, bot)


def _named(name: str | None, bot: object) -> _Named:
    if isinstance(bot, str | Bot):
        return name, str(bot)
    own = checked(bot)
    return name or name_of(own), own


@dataclass(frozen=True)
class _Setup:
    """A match in a form that can be sent to another process."""

    rules: Rules
    bots: list[_Named]
    games: int
    seed: int
    threads: int | None
    timeout: float | None
    keep_games: bool
    sprt: Sprt | None
    luck: bool
    positions: list[State] | None

    def match(self, save: str | os.PathLike[str] | None) -> tuple[Match, list[Host]]:
        bots = [(name, bot if isinstance(bot, str) else Host(bot)) for name, bot in self.bots]
        hosts = [bot for _, bot in bots if isinstance(bot, Host)]
        match = Match(
            self.rules,
            bots,
            games=self.games,
            seed=self.seed,
            threads=(1 if hosts else 0) if self.threads is None else self.threads,
            timeout=self.timeout,
            keep_games=self.keep_games,
            save=save,
            sprt=self.sprt,
            luck=self.luck,
            positions=self.positions,
        )
        return match, hosts

    def play(
        self, numbers: range | None, watch: Watch, save: str | os.PathLike[str] | None
    ) -> Results:
        match, hosts = self.match(save)
        numbers = range(match.total_games) if numbers is None else numbers

        def tick(done: int, total: int) -> None:
            for host in hosts:
                host.interrupt((self.timeout or _TIMEOUT) + _GRACE)
            watch(done, total)

        try:
            return match.run(numbers.start, numbers.stop, tick)
        finally:
            for host in hosts:
                host.interrupt(0)


def _play_job(setup: _Setup, numbers: range) -> str:
    alone = setup.threads == 1 and any(not isinstance(bot, str) for _, bot in setup.bots)
    with one_job.lock if alone else nullcontext():
        return setup.play(numbers, lambda done, total: None, None).to_json()


def _play_on_cluster(
    client: Any, setup: _Setup, watch: Watch, save: str | os.PathLike[str] | None
) -> Results:
    from . import cluster

    match, _ = setup.match(save)
    tally = match.tally()
    # A worker's own threads run several jobs at once.
    threads = 1 if setup.threads is None else setup.threads
    keep_games = setup.keep_games or save is not None
    remote = replace(setup, threads=threads, keep_games=keep_games, sprt=None)
    try:
        pending = tally.pending()
        watch(match.total_games - len(pending), match.total_games)
        jobs = _jobs(pending, _MAX_JOB if setup.sprt is None else _MAX_SPRT_JOB)
        with closing(cluster.run(client, partial(_play_job, remote), jobs)) as played:
            for results in played:
                watch(tally.record(results), match.total_games)
                if tally.is_decided:
                    break
    finally:
        finished = tally.close()
    return finished


def _jobs(numbers: list[int], longest: int) -> list[range]:
    """Short runs of consecutive numbers that cover a sorted list."""
    size = min(len(numbers) // _JOBS + 1, longest)
    jobs: list[range] = []
    for number in numbers:
        if jobs and jobs[-1].stop == number and len(jobs[-1]) < size:
            jobs[-1] = range(jobs[-1].start, number + 1)
        else:
            jobs.append(range(number, number + 1))
    return jobs


_publish(globals())
