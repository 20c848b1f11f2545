"""Defines two new tiles, plays with them, and draws them as tiles.svg."""

import carcassonne

TILES = """
# A name, the copies, and the segments at rotation 0.
keep x2: city N E S W shield cathedral
lane x3: road N S inn; field NNE ENE ESE SSE; field SSW WSW WNW NNW
"""

rules = carcassonne.Rules("official", players=3, tiles=TILES)
carcassonne.tiles_svg([rules.tile("keep"), rules.tile("lane")]).save("tiles.svg")

game, bot = carcassonne.Game(rules=rules, seed=1), carcassonne.Bot("greedy")
while not game.is_over:
    game.play(bot.choose(game, seed=1))

# The new tiles travel inside the saved game.
game.save("game.json")
print(carcassonne.load("game.json").score_sheet())
