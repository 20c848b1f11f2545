"""Plays a random game, tells who scored what, and draws the last position as game.svg."""

import random

import carcassonne

game = carcassonne.Game(players=2, rules="official", seed=1, names=["Ann", "Bob"])
rng = random.Random(1)

while not game.is_over:
    for event in game.play(rng.choice(game.legal_actions())):
        if isinstance(event, carcassonne.Scored):
            print(f"turn {game.turn_count}: {event}")

print("scores:", dict(zip(game.names, game.scores, strict=True)))
game.to_svg().save("game.svg")
