"""A tiny bot that speaks the line protocol: it claims a city or monastery whenever it can.

carcassonne arena 'exec:python3 examples/bots/claimer.py' random
"""

import json
import sys

for line in sys.stdin:
    moves = json.loads(line)["moves"]
    claims = [move for move in moves if "city" in move or "monastery" in move]
    print((claims or moves)[0], flush=True)
