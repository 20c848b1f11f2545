"""What a second thread adds to `simulate` and to a batch, beside what this machine can give.

Two processes of one thread each share nothing and never wait for each other, so their speed is the
limit for two threads. Needs a release build and an idle machine: the times are by the clock.
"""

import argparse
import json
import multiprocessing
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

import carcassonne

GAMES = 1024
CALLS = 426
# Long enough for another process to get ready too.
LEAD_SECONDS = 1.5


def simulate(threads: int, share: int, start: float) -> float:
    """Games a second."""
    options = f"simulate --games {150_000 * threads // share} --rules official --threads {threads}"
    time.sleep(max(0, start - time.time()))
    output = subprocess.check_output(
        [sys.executable, "-m", "carcassonne", *options.split(), "--json"]
    )
    return float(json.loads(output)["games_per_second"])


def batch(threads: int, share: int, start: float) -> float:
    """Steps a second. The actions are picked beforehand."""
    games = GAMES // share
    env = carcassonne.env.batch_env(games, rules="official", seed=1, threads=threads, copy=False)
    actions = []
    for _ in range(CALLS):
        actions.append(env.sample())
        env.step(actions[-1])
    env.reset(seed=1)
    time.sleep(max(0, start - time.time()))
    started = time.perf_counter()
    for each in actions:
        env.step(each)
    return games * CALLS / (time.perf_counter() - started)


def gains(rate: Callable[[int, int, float], float], pool: ProcessPoolExecutor) -> list[float]:
    """The speed of two threads and of two processes, each to that of one thread."""
    one, two = rate(1, 1, 0), rate(2, 1, 0)
    start = time.time() + LEAD_SECONDS
    apart = sum(pool.map(rate, [1, 1], [2, 2], [start, start]))
    return [two / one, apart / one]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    args = parser.parse_args()
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        for rate in (simulate, batch):
            rounds = [gains(rate, pool) for _ in range(args.rounds)]
            threads, processes = (
                f"{statistics.median(each):.2f} ({min(each):.2f} to {max(each):.2f})"
                for each in zip(*rounds, strict=True)
            )
            print(f"{rate.__name__:9} two threads: {threads}   two processes: {processes}")


if __name__ == "__main__":
    main()
