"""Where do the points come from? Reads a file of games in any format into pandas.

python study_games.py [FILE]. With no file it studies games between two greedy bots.
"""

import sys
from collections.abc import Iterable

import pandas as pd

import carcassonne

games: Iterable[carcassonne.Game]
if len(sys.argv) > 1:
    games = carcassonne.read_games(sys.argv[1])
else:
    report = carcassonne.arena("greedy", "greedy", games=20, rules="official", keep_games=True)
    games = [outcome.game for outcome in report.outcomes if outcome.game]

rows = pd.DataFrame(row for game in games for row in game.score_sheet())
points = rows.pivot_table(index="kind", columns="won", values="points", aggfunc="sum")
print((points / points.sum()).rename(columns={False: "losers", True: "winners"}).round(2))
