import os
import random
import signal
from pathlib import Path

import pytest

import carcassonne

# A shell starts a job in the background with Ctrl-C ignored, and the tests of it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def real():
    """The folder of games that people played, which are not ours to put in the repository."""
    if not (folder := os.environ.get("CARCASSONNE_REAL_GAMES")):
        pytest.skip("CARCASSONNE_REAL_GAMES does not name the real games")
    return Path(folder)


@pytest.fixture(scope="session")
def random_game():
    """Makes a game of random decisions: so many of them, or all."""

    def play(seed=1, decisions=None, **options):
        game = carcassonne.Game(seed=seed, **{"rules": "official", **options})
        rng = random.Random(seed)
        while not game.is_over and (decisions is None or len(game.actions) < decisions):
            game.play(rng.choice(game.legal_actions()))
        return game

    return play
