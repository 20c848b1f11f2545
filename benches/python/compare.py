"""Two builds of the package side by side: the time of what researchers call in their loops.

python benches/python/compare.py OLD NEW [--rounds N] [--rows WORD ...]

OLD and NEW are folders that hold a `carcassonne` package with a release build of its module, such
as `python` after `scripts/develop --release`, or the target of `pip install --target`. The builds
take turns, each on one thread, and each figure is the median of their processor times. The last
column says whether all that the two gave was the same bit for bit; if not, the script fails.
"""

import argparse
import hashlib
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

Show = Callable[..., None]
Timer = Callable[[], float]
"""Does a row's work once more, and gives the seconds for one step."""

STEPS_A_GAME = 142


def batch(show: Show, games: int, **settings: Any) -> Timer:
    import carcassonne

    env = carcassonne.env.batch_env(games, rules="official", threads=1, copy=False, **settings)
    env.reset(seed=1)
    actions = []
    for _ in range(STEPS_A_GAME + 8):
        actions.append(env.sample())
        step = env.step(actions[-1])
        show(step.observations[:8], step.masks, step.rewards, step.scores, step.terminated)

    def timer() -> float:
        env.reset(seed=1)
        started = time.process_time()
        for each in actions[:STEPS_A_GAME]:
            env.step(each)
        return (time.process_time() - started) / (games * STEPS_A_GAME)

    return timer


def replayed(play: Callable[[int, Callable[..., int]], None], show: Show, games: int = 20) -> Timer:
    """Plays games at random and times them again, so that picking the actions is not counted.

    `play` takes a seed, and a function that it asks for each action with the mask and all else.
    """
    rng, actions = random.Random(1), list[int]()

    def pick(mask: Any, *others: object) -> int:
        show(mask, *others)
        actions.append(int(rng.choice(mask if isinstance(mask, list) else mask.nonzero()[0])))
        return actions[-1]

    for seed in range(games):
        play(seed, pick)

    def timer() -> float:
        again, started = iter(actions), time.process_time()
        for seed in range(games):
            play(seed, lambda *_: next(again))
        return (time.process_time() - started) / len(actions)

    return timer


def pettingzoo(show: Show, **settings: Any) -> Timer:
    import carcassonne

    env = carcassonne.env.pettingzoo_env(rules="official", **settings)

    def play(seed: int, pick: Callable[..., int]) -> None:
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, reward, over, cut, info = env.last()
            mask, observation = seen["action_mask"], seen["observation"]
            env.step(None if over or cut else pick(mask, observation, reward, info))

    return replayed(play, show, 4 if settings else 20)


def gymnasium(show: Show) -> Timer:
    import carcassonne

    env = carcassonne.env.gymnasium_env(rules="official", reward="score")

    def play(seed: int, pick: Callable[..., int]) -> None:
        (observation, info), reward, over = env.reset(seed=seed), 0.0, False
        while not over:
            action = pick(info["action_mask"], observation, reward, info["scores"])
            observation, reward, over, _, info = env.step(action)

    return replayed(play, show)


def openspiel(show: Show, observes: bool) -> Timer:
    import carcassonne

    game = carcassonne.env.openspiel_game(rules="official")

    def play(_: int, pick: Callable[..., int]) -> None:
        state = game.new_initial_state()
        while not state.is_terminal():
            tensor = state.observation_tensor(0) if observes else None
            state.apply_action(pick(state.legal_actions(), tensor))

    return replayed(play, show, 3)


def frame(show: Show) -> Timer:
    import carcassonne

    env = carcassonne.env.pettingzoo_env(rules="official", render_mode="rgb_array")

    def frames() -> float:
        """The mean over a frame for each step, in a game that has not been drawn before."""
        env.reset()
        times = []
        while not env.terminations["player_0"]:
            env.step(env.action_space("player_0").sample(env.last()[0]["action_mask"]))
            started = time.process_time()
            picture = env.render()
            times.append(time.process_time() - started)
        show(picture.shape, picture.dtype)
        return statistics.mean(times)

    env.reset(seed=1)
    env.action_space("player_0").seed(1)
    frames()
    return frames


def importing(_: Show, then: str) -> Timer:
    code = f"import time; t = time.process_time(); {then}; print(time.process_time() - t)"
    return lambda: float(subprocess.check_output([sys.executable, "-c", code]))


FOUR = "inns traders river abbot"
ROWS: dict[str, Callable[[Show], Timer]] = {
    "batch of 1,024, compact": partial(batch, games=1024),
    "batch of 32, compact": partial(batch, games=32),
    "batch of 256, compact, four expansions": partial(batch, games=256, expansions=FOUR),
    "batch of 1,024, planes=31": partial(batch, games=1024, planes=31),
    "batch of 32, planes=31": partial(batch, games=32, planes=31),
    "PettingZoo step": pettingzoo,
    "PettingZoo step, planes=31": partial(pettingzoo, planes=31),
    "Gymnasium step": gymnasium,
    "OpenSpiel step": partial(openspiel, observes=False),
    "OpenSpiel step and observation_tensor": partial(openspiel, observes=True),
    "rgb_array frame": frame,
    "import carcassonne": partial(importing, then="import carcassonne"),
    "import, and every name": partial(importing, then="from carcassonne import *"),
}


def work() -> None:
    """For each row named on standard input, print one more time and a digest of its results."""
    ready: dict[str, tuple[Timer, str]] = {}

    def prepare(row: str) -> tuple[Timer, str]:
        digest = hashlib.sha1()

        def show(*values: Any) -> None:
            for value in values:
                is_array = hasattr(value, "tobytes")
                digest.update(value.tobytes() if is_array else repr(value).encode())

        return ROWS[row](show), digest.hexdigest()

    for row in map(str.strip, sys.stdin):
        if row not in ready:
            ready = {row: prepare(row)}
        timer, digest = ready[row]
        print(json.dumps([timer(), digest]), flush=True)


class Build:
    """A process that has one build of the package loaded."""

    def __init__(self, folder: str) -> None:
        if not os.path.isdir(os.path.join(folder, "carcassonne")):
            sys.exit(f"there is no package carcassonne in {folder}")
        self._process = subprocess.Popen(
            [sys.executable, __file__, "--work"],
            env={**os.environ, "PYTHONPATH": os.path.abspath(folder), "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def measure(self, row: str) -> tuple[float, str]:
        assert self._process.stdin
        assert self._process.stdout
        print(row, file=self._process.stdin, flush=True)
        seconds, digest = json.loads(self._process.stdout.readline())
        return seconds, digest

    def close(self) -> None:
        self._process.communicate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs=2, metavar="FOLDER")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--rows", nargs="+", default=[""], help="only rows with such a word")
    args = parser.parse_args()
    builds, all_same = [Build(folder) for folder in args.folders], True
    print(f"{'microseconds':42}{'old':>11}{'new':>11}{'old / new':>11}  results")
    for row in (row for row in ROWS if any(word in row for word in args.rows)):
        rounds = [[build.measure(row) for build in builds] for _ in range(args.rounds)]
        old, new = (statistics.median(each[side][0] for each in rounds) * 1e6 for side in (0, 1))
        ratio = statistics.median(before[0] / after[0] for before, after in rounds)
        same = rounds[0][0][1] == rounds[0][1][1]
        all_same &= same
        verdict = "same" if same else "DIFFERENT"
        print(f"{row:42}{old:11,.2f}{new:11,.2f}{ratio:11.2f}  {verdict}", flush=True)
    for build in builds:
        build.close()
    return int(not all_same)


if __name__ == "__main__":
    if sys.argv[1:] == ["--work"]:
        work()
    else:
        sys.exit(main())
