"""Train sb3-contrib's MaskablePPO against `random`, and then measure it in the arena.

    pip install 'carcassonne[gymnasium]' sb3-contrib matplotlib
    python examples/research/train_ppo.py --steps 100000 --plot ppo.svg

An action's number says nothing by itself: row 7 of the open cells is another cell in every
position. So the policy does not give each number a weight of its own. It scores every cell, and
every spot of the new tile, with one small network that looks at the features there.
"""

from __future__ import annotations

import argparse
import time
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize
from torch import Tensor, nn

import carcassonne
from carcassonne.encoding import Encoding

ENCODING = Encoding("official")
SPOTS = len(ENCODING.choices) - 1
WIDTH = 24


def layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, outputs))


def take(table: Tensor, rows: Tensor) -> Tensor:
    """`table[b, rows[b, ...]]` for each position b of a batch."""
    return table[torch.arange(len(table)).view(-1, *[1] * (rows.dim() - 1)), rows.long()]


def describe(features: Tensor) -> Tensor:
    """Rows of the block `features` as inputs: the kind one-hot, and the counts scaled."""
    kind = features[..., :1] == torch.arange(1, 6)
    return torch.cat([kind, features[..., 1:6] / 4, features[..., 6:].clamp(max=2)], dim=-1)


class Network(nn.Module):  # type: ignore[misc]
    """From observations to a logit for each action, and a vector for the value."""

    latent_dim_pi, latent_dim_vf = 1, WIDTH

    def __init__(self) -> None:
        super().__init__()
        self.hand = nn.Embedding(len(ENCODING.rules.tiles) + 1, 6)
        feature, context = 12, 6 + 4
        self.side = nn.Sequential(nn.Linear(feature, 12), nn.ReLU())
        self.cell = layers(12 + context, 1)
        self.spot = layers(feature + context, 1)
        self.held = nn.Sequential(nn.Linear(feature, 12), nn.ReLU())
        self.value = layers(12 + context, WIDTH)

    def forward(self, observations: Tensor) -> tuple[Tensor, Tensor]:
        blocks = ENCODING.split(observations)
        game, segments, pieces = blocks["game"], blocks["segments"], blocks["pieces"]
        phase, _, hand, _, tiles_left, turn_count, _ = game.T
        followers = blocks["players"][:, :, 1]
        counts = torch.cat([phase[:, None] - 1, tiles_left[:, None] / 71, followers / 7], dim=1)
        context = torch.cat([self.hand(hand.long()), counts], dim=1)

        def features_of(rows: Tensor) -> Tensor:
            return describe(take(blocks["features"], take(segments[:, :, 2], rows)))

        def score(network: nn.Module, things: Tensor) -> Tensor:
            shared = context[:, None].expand(-1, things.shape[1], -1)
            return network(torch.cat([things, shared], dim=-1))[..., 0]

        # A cell is the sum of the features that face it. Its rotations share its logit.
        cells = blocks["cells"][:, : int(blocks["cells"][:, :, 0].sum(dim=1).max())]
        sides = self.side(features_of(cells[..., 7:11])) * (cells[..., 3:7, None] > 0)
        placements = score(self.cell, sides.sum(dim=2)).repeat_interleave(4, dim=1)
        unused = ENCODING.action_count - 1 - SPOTS - placements.shape[1]

        # The segment on each spot of the newest tile. Passing keeps the logit 0.
        spots = (segments[:, :, 0] * (segments[:, :, 1] == turn_count[:, None])).long()
        rows = torch.arange(spots.shape[1]).expand_as(spots)
        on_spot = spots.new_zeros(len(spots), 1 + SPOTS).scatter(1, spots, rows)[:, 1:]
        claims = score(self.spot, features_of(on_spot))
        logits = torch.cat([nn.functional.pad(placements, (0, unused + 1)), claims], dim=1)

        held = self.held(features_of(pieces[..., 2])) * (pieces[..., :1] > 0)
        return logits, self.value(torch.cat([held.sum(dim=1) / 4, context], dim=1))

    def forward_actor(self, observations: Tensor) -> Tensor:
        return self.forward(observations)[0]

    def forward_critic(self, observations: Tensor) -> Tensor:
        return self.forward(observations)[1]


class Policy(MaskableActorCriticPolicy):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, ortho_init=False, **kwargs)
        self.action_net = nn.Identity()

    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Network()


def measure(model: MaskablePPO, games: int) -> carcassonne.Report:
    def decide(state: carcassonne.State) -> carcassonne.Action:
        observation, mask = ENCODING.observe(state), ENCODING.mask(state)
        number, _ = model.predict(observation, action_masks=mask, deterministic=True)
        return ENCODING.decode(state, int(number))

    def ppo(state: carcassonne.State) -> carcassonne.Move:
        placement = decide(state)
        state.play(placement)
        return carcassonne.Move(placement, decide(state))

    return carcassonne.arena(ppo, "random", games=games, seed=1, rules=ENCODING.rules)


def plot(monitors: list[Monitor], path: str) -> None:
    """A game's rewards add up to its final margin."""
    rounds = zip(*(monitor.get_episode_rewards() for monitor in monitors), strict=False)
    margins = np.array(list(rounds))
    steps = np.arange(1, len(margins) + 1) * ENCODING.rules.deck_size * len(monitors)
    _, axes = plt.subplots(figsize=(6, 3), layout="constrained")
    axes.plot(steps, margins.mean(axis=1))
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set(xlabel="training steps", ylabel=f"margin, mean of {len(monitors)} games")
    axes.set_title("MaskablePPO against random")
    plt.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO against the random bot.")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=200, help="games in the arena afterwards")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="keep the model")
    parser.add_argument("--plot", metavar="FILE", help="draw the learning curve")
    args = parser.parse_args()
    torch.set_num_threads(1)

    monitors = [
        Monitor(carcassonne.env.gymnasium_env(rules=ENCODING.rules, reward="projected"))
        for _ in range(32)
    ]
    envs = DummyVecEnv([lambda monitor=monitor: monitor for monitor in monitors])
    model = MaskablePPO(
        Policy,
        VecNormalize(envs, norm_obs=False, gamma=0.97),
        n_steps=71,
        batch_size=284,
        n_epochs=3,
        learning_rate=3e-3,
        gamma=0.97,
        gae_lambda=0.8,
        seed=args.seed,
        verbose=1,
    )
    started = time.process_time()
    model.learn(args.steps, log_interval=5)
    print(f"{model.num_timesteps} steps in {time.process_time() - started:.0f} s of CPU time")
    if args.save:
        model.save(args.save)
    if args.plot:
        plot(monitors, args.plot)
    print(measure(model, args.games))


if __name__ == "__main__":
    main()
