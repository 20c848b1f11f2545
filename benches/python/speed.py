"""How fast random games are from Python, beside the same games played by the command in Rust.

Install a release build first (`pip install .`). The figures are games in a second of CPU time, the
best of several rounds taken in turns.
"""

import argparse
import json
import pickle
import random
import resource
import subprocess
import sys
import time
import timeit
from collections.abc import Callable

import carcassonne


def python_loop(games: int) -> None:
    for seed in range(games):
        game = carcassonne.Game(players=2, rules="official", seed=seed)
        while not game.is_over:
            game.play(random.choice(game.legal_actions()))


def single_playouts(games: int) -> None:
    start = carcassonne.State(players=2, rules="official")
    for seed in range(games):
        start.playout(seed)


def many_playouts(games: int) -> None:
    carcassonne.State(players=2, rules="official").playouts(games, seed=1)


def rate(work: Callable[[int], object], count: int) -> float:
    started = time.process_time()
    work(count)
    return count / (time.process_time() - started)


def rust_rate(command: list[str], games: int) -> float:
    """The command's rate, less what it spends on starting."""

    def seconds(count: int) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        options = f"simulate --games {count} --rules official --threads 1".split()
        subprocess.run([*command, *options], check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return games / (seconds(games + 1) - seconds(1))


def single_calls() -> dict[str, float]:
    """Microseconds for one call in the middle of a game."""
    game = carcassonne.Game(rules="official", seed=1)
    for _ in range(36):
        game.play(carcassonne.Bot("random").choose(game, seed=1))
    state = game.state
    calls: dict[str, Callable[[], object]] = {
        "legal_actions()": game.legal_actions,
        "legal_moves()": game.legal_moves,
        "copy of a State": state.copy,
        "copy of a Game": game.copy,
        "pickle and unpickle a Game": lambda: pickle.loads(pickle.dumps(game)),
    }
    return {
        name: min(timeit.repeat(call, timer=time.process_time, number=1000)) * 1000
        for name, call in calls.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--binary", help="the command to compare with [default: the package's]")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    command = [args.binary] if args.binary else [sys.executable, "-m", "carcassonne"]
    measures: dict[str, Callable[[], float]] = {
        "Rust: carcassonne simulate": lambda: rust_rate(command, 50_000),
        "playouts(n)": lambda: rate(many_playouts, 50_000),
        "playout() in a loop": lambda: rate(single_playouts, 50_000),
        "legal_actions(), random.choice, play()": lambda: rate(python_loop, 2_000),
    }
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(args.rounds)]
    rates = {name: max(each[name] for each in rounds) for name in measures}
    calls = single_calls()
    if args.json:
        print(json.dumps({"games_per_second": rates, "microseconds": calls}))
        return
    rust = next(iter(rates.values()))
    for name, games in rates.items():
        print(f"{name:40} {games:8,.0f} games/s {games / rust:7.1%}")
    for name, microseconds in calls.items():
        print(f"{name:40} {microseconds:8.2f} µs")


if __name__ == "__main__":
    main()
