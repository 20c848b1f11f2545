"""A widget's session in the child of a fork, which has none of its threads."""

import json
import multiprocessing
import time
from typing import Any

import pytest

import carcassonne
from carcassonne import _native


def send(session: Any, op: str) -> Any:
    reply = session.handle(json.dumps({"op": op, "revision": session.revision}))
    return json.loads(reply)["view"]["game"]


def finish(session: Any) -> None:
    while (game := send(session, "view"))["hinting"] or game["reviewing"]:
        time.sleep(0.01)
    assert game["hint"]
    assert len(game["review"]) == 1
    while send(session, "advance")["thinking"]:
        time.sleep(0.01)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork here")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_bot_a_hint_and_a_review_that_were_under_way_all_finish() -> None:
    game = carcassonne.Game(rules="official", draws="E V", seed=1)
    game.play_turn((0, -1), rotation=180)
    session = _native.table.Session(game, [None, "expert:ms=300"])
    send(session, "review")
    send(session, "hint")
    child = multiprocessing.get_context("fork").Process(target=finish, args=[session], daemon=True)
    child.start()
    child.join(120)
    assert child.exitcode == 0
