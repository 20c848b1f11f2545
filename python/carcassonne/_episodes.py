"""Playing the games of a shard of self-play, here or on a worker."""

from __future__ import annotations

import math
import random
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace

from ._bots import PythonBot, Seated, blaming, one_job
from ._errors import BotError
from ._native.bots import ask
from ._native.learn import Episode
from ._shards import Games, Settings, Shard, pack
from .search import Puct

Played = Generator[tuple[int, Episode], None, None]


@dataclass(frozen=True)
class Job:
    """How to play any shard of a dataset."""

    settings: Settings
    own: PythonBot | None
    """The bot, unless it is the built-in one that the settings name."""
    threads: int

    def run(
        self, numbers: range, count: Callable[[], object] = lambda: None
    ) -> tuple[Shard | None, BotError | None]:
        """The shard of all that were finished, and the failure that kept the others from it."""
        if self.own is None:
            with closing(self._built_in(numbers, count)) as played:
                return pack(self.settings, Games(numbers), played), None
        finished, failure = {}, None
        own = self.own
        together = isinstance(own, Puct) and self._all_at_once(replace(own), numbers)
        try:
            with one_job.lock:
                for number, episode in together or self._one_by_one(own, numbers):
                    finished[number] = episode
                    count()
        except BotError as error:
            failure = error
        if not finished:
            return None, failure
        held = Games.of(numbers.start, list(finished))
        return pack(self.settings, held, sorted(finished.items())), failure

    def _built_in(self, numbers: range, count: Callable[[], object]) -> Played:
        """The games in order. Only so many are played ahead, and none once the caller has left."""
        settings, left = self.settings, threading.Event()

        def check() -> None:
            if left.is_set():
                raise CancelledError

        def play(number: int) -> tuple[int, Episode]:
            rules, seed = settings.encoding.rules, settings.seed
            episode = Episode.played_by(settings.bot, rules, seed, number, settings.explore, check)
            return number, episode

        begun: deque[Future[tuple[int, Episode]]] = deque()
        waiting, pool = deque(numbers), ThreadPoolExecutor(self.threads)
        try:
            while waiting or begun:
                while waiting and len(begun) <= 2 * self.threads:
                    begun.append(pool.submit(play, waiting.popleft()))
                played = begun.popleft().result()
                count()
                yield played
        finally:
            left.set()
            pool.shutdown(cancel_futures=True)

    def _one_by_one(self, bot: PythonBot, numbers: range) -> Played:
        rules = self.settings.encoding.rules
        for number in numbers:
            episode = Episode(rules, self.settings.seed, number)
            with blaming(f"in game {number} the bot"):
                seated = [Seated(bot) for _ in range(rules.players)]
                while (player := (state := episode.state).to_act) is not None:
                    episode.record(ask(seated[player], state, episode.next_seed()), [], math.nan)
            yield number, episode

    def _all_at_once(self, puct: Puct, numbers: range) -> Played:
        rules, explore = self.settings.encoding.rules, self.settings.explore
        playing = {number: Episode(rules, self.settings.seed, number) for number in numbers}
        while playing:
            states = {number: episode.state for number, episode in playing.items()}
            yield from ((n, playing.pop(n)) for n, state in states.items() if state.is_over)
            questions = [(n, 0, states[n], episode.next_seed()) for n, episode in playing.items()]
            for (number, _, state, seed), found in zip(
                questions, puct._think(questions), strict=True
            ):
                total = sum(found.visits.values())
                weights = {action: n / total for action, n in found.visits.items() if n}
                action = found.action
                if weights and state.turn_count < explore:
                    [action] = random.Random(seed).choices(list(weights), list(weights.values()))
                playing[number].record(action, list(weights.items()), found.value)
