"""A bot of your own, judged by native playouts and put through the arena."""

import random

import carcassonne


def flat_monte_carlo(state: carcassonne.State, rng: random.Random) -> carcassonne.Move:
    """Plays the move after which random games end best for the mover."""
    me = state.to_act
    assert me is not None
    # The same random games after every move make the comparison fairer.
    seed = rng.getrandbits(64)

    def margin(move: carcassonne.Move) -> float:
        after = state.copy()
        after.play(move)
        scores = list(after.playouts(20, seed).mean_scores)
        return scores.pop(me) - max(scores)

    return max(state.legal_moves(), key=margin)


if __name__ == "__main__":
    print(carcassonne.arena(flat_monte_carlo, "random", games=2, rules="official"))
