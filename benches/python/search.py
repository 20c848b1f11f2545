"""Simulations a second of `Puct` with an evaluator that does nothing. Fails below the goal."""

import random
import sys
import time
from typing import Any

import numpy as np

import carcassonne
from carcassonne.encoding import Encoding
from carcassonne.search import Puct

GAMES = 64
SIMULATIONS = 800
ROUNDS = 5
GOAL = 100_000


def positions(rng: random.Random) -> list[carcassonne.Game]:
    """A position of each of so many random games, evenly from the first turn to the last but 7."""
    games = [carcassonne.Game(rules="official", seed=rng.getrandbits(64)) for _ in range(GAMES)]
    for turns, game in enumerate(games):
        while game.turn_count < turns:
            game.play(rng.choice(game.legal_moves()))
    return games


def main() -> int:
    encoding, rng, speeds = Encoding("official"), random.Random(1), []
    priors = np.ones((GAMES, encoding.action_count), np.float32)
    values = np.zeros(GAMES, np.float32)

    def null(observations: Any, masks: Any) -> tuple[Any, Any]:
        return priors[: len(masks)], values[: len(masks)]

    for seed in range(ROUNDS):
        puct, games = Puct(null, encoding, SIMULATIONS), positions(rng)
        started = time.process_time()
        results = puct.search(games, seed)
        spent = time.process_time() - started
        speeds.append(sum(sum(found.visits.values()) for found in results) / spent)
    speed = sorted(speeds)[ROUNDS // 2]
    print(f"{speed:,.0f} simulations a second of CPU time (median); the goal is {GOAL:,}")
    return int(speed < GOAL)


if __name__ == "__main__":
    sys.exit(main())
