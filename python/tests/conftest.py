import os
import random
from pathlib import Path

import pytest

import carcassonne

SHARED = Path(__file__).resolve().parents[3] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of reference games beside the checkout."""
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no reference data in {SHARED}")
    return SHARED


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
