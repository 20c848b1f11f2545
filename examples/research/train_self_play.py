"""Train a small value network by self-play until it beats `greedy`. It needs only NumPy.

    python examples/research/train_self_play.py

The network values the afterstate of each legal move, and the best one is played. It starts as
`greedy` itself, knowing only what the position would score if the game ended now, and learns the
rest by TD(lambda): what a feature will come to, and what a follower in hand is worth.
"""

from __future__ import annotations

import argparse
import os
import time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import carcassonne
from carcassonne.encoding import Encoding

Array = NDArray[Any]

ENCODING = Encoding("official")
INPUTS, HIDDEN = 12, 32
# The network counts in so many points.
UNIT = 10.0
LAMBDA, EXPLORATION, LEARNING_RATE = 0.8, 0.02, 0.002


class Inputs(NamedTuple):
    """Positions from the seat that has just moved. An item is a figure on the table, or a hand."""

    items: Array
    """Positions by items by `INPUTS`, each item from its owner's side."""
    weights: Array
    """Positive for own items, negative for the rival's, and 0 for padding."""
    lead: Array
    """The lead if the game ended now."""


def inputs_of(observations: Array) -> Inputs:
    blocks, rows = ENCODING.split(observations), np.arange(len(observations))[:, None]
    figure, seat, segment = np.moveaxis(blocks["pieces"], -1, 0)
    features = blocks["features"][rows, blocks["segments"][rows, segment, 2]]
    kind, _, _, open_edges, worth, worth_if_completed, first, second = np.moveaxis(features, -1, 0)
    own, rival = np.where(seat, second, first), np.where(seat, first, second)

    # Two more items, after the figures, stand for the hands.
    def with_hands(values: Array, hands: Any = (0, 0)) -> Array:
        return np.hstack([values, np.broadcast_to(hands, (len(values), 2))]).astype(np.float32)

    owner = with_hands(seat, (0, 1)).astype(int)
    columns = [
        *(with_hands(kind == code) for code in (1, 2, 3, 5)),
        with_hands(open_edges) / 4,
        with_hands(worth) / UNIT,
        with_hands(worth_if_completed) / UNIT,
        with_hands(np.sign(own - rival)),
        with_hands(rival > 0),
        blocks["players"][rows, owner, 1] / 4,
        np.broadcast_to(blocks["game"][:, 4:5] / 36, owner.shape),
        owner,
    ]
    # A player's figures on one feature share its weight. After the end, the scores say it all.
    share, going_on = (figure > 0) / np.maximum(own, 1), blocks["game"][:, 0:1] != 3
    weights = with_hands(share, (1, 1)) * (1 - 2 * owner) * going_on
    scores = blocks["players"][:, :, 0]
    lead = scores[:, 0] - scores[:, 1] + (weights * with_hands(worth * (own >= rival))).sum(axis=1)
    items = np.stack(columns, axis=-1, dtype=np.float32)
    return Inputs(items, weights.astype(np.float32), (lead / UNIT).astype(np.float32))


class Network:
    """One hidden layer that is shared by all items. Their outputs add up to the final lead."""

    def __init__(self, rng: np.random.Generator) -> None:
        first = rng.normal(0, INPUTS**-0.5, (INPUTS, HIDDEN))
        self.layers = [it.astype(np.float32) for it in (first, np.zeros(HIDDEN), np.zeros(HIDDEN))]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]

    def forward(self, inputs: Inputs) -> tuple[Array, Array]:
        first, bias, last = self.layers
        hidden = np.maximum(inputs.items.reshape(-1, INPUTS) @ first + bias, 0)
        outputs = (hidden @ last).reshape(inputs.weights.shape)
        return inputs.lead + (outputs * inputs.weights).sum(axis=1), hidden

    def learn(self, inputs: Inputs, targets: Array) -> None:
        """One step of RMSProp with momentum on the squared error."""
        values, hidden = self.forward(inputs)
        errors = ((values - targets)[:, None] * inputs.weights).reshape(-1, 1) / len(targets)
        inner = errors * self.layers[2] * (hidden > 0)
        items = inputs.items.reshape(-1, INPUTS)
        gradients = items.T @ inner, inner.sum(axis=0), (errors * hidden).sum(axis=0)
        for layer, (mean, square), gradient in zip(
            self.layers, self.moments, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= LEARNING_RATE * mean / (np.sqrt(square) + 1e-6)

    def __call__(self, state: carcassonne.State) -> carcassonne.Move | carcassonne.Action:
        """The network as a bot."""
        moves, observations = ENCODING.afterstates(state)
        return moves[int(self.forward(inputs_of(observations))[0].argmax())]


def learn_from_a_game(network: Network, rng: np.random.Generator) -> None:
    game, seen = carcassonne.Game(rules=ENCODING.rules, seed=int(rng.integers(2**63))), []
    while not game.is_over:
        moves, observations = ENCODING.afterstates(game)
        values, _ = network.forward(inputs_of(observations))
        picked = rng.integers(len(moves)) if rng.random() < EXPLORATION else values.argmax()
        seen.append(observations[picked].copy())
        game.play(moves[picked])
    inputs = inputs_of(np.stack(seen))
    values, _ = network.forward(inputs)
    # The players alternate, so the next afterstate's value is the rival's.
    targets = values.copy()
    for turn in reversed(range(len(seen) - 1)):
        targets[turn] = -((1 - LAMBDA) * values[turn + 1] + LAMBDA * targets[turn + 1])
    network.learn(inputs, targets.astype(np.float32))


def main() -> None:
    quick = "CARCASSONNE_QUICK" in os.environ
    parser = argparse.ArgumentParser(description="Train a value network by self-play.")
    parser.add_argument("--games", type=int, default=3 if quick else 400, help="to train on")
    parser.add_argument("--match", type=int, default=2 if quick else 200, help="against greedy")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = np.random.default_rng(args.seed)
    network, started = Network(rng), time.process_time()
    for _ in range(args.games):
        learn_from_a_game(network, rng)
    print(f"{args.games} games of self-play took {time.process_time() - started:.0f} s of CPU time")
    report = carcassonne.arena(
        network, "greedy", games=args.match, seed=args.seed, rules="official"
    )
    print(report)
    if report.forfeits:
        raise SystemExit(report.forfeits[0].note)


if __name__ == "__main__":
    main()
