"""The widget's Python half. Its page is tested in browser/test_jupyter.py."""

import json

import pytest

import carcassonne
from carcassonne.widget import Table


def shown(table):
    return json.loads(table.get_state()["_view"])["view"]


def click(table, revision=None, **request):
    request["revision"] = revision or shown(table)["revision"]
    replies = []
    table.send = replies.append
    table._handle_custom_msg({"id": "1", "request": json.dumps(request)}, [])
    return json.loads(replies[0]["reply"])


def test_two_tables_and_their_game_stay_in_step():
    game = carcassonne.Game(rules="official", draws="E V")
    first, second = Table(game), Table(game)
    click(first, op="play", action="0,-1 180")
    assert (game.phase, shown(second)["game"]["phase"]) == ("claim", "claim")
    game.play("city:S")
    game.names = ["Ann", "Bob"]
    for table in (first, second):
        assert shown(table)["game"]["frame"]["standings"][0]["score"] == 4
        assert shown(table)["game"]["seats"][1]["name"] == "Bob"


def test_a_click_made_before_a_change_in_python_is_refused():
    table = Table(carcassonne.Game(rules="official", draws="U U U"))
    revision = shown(table)["revision"]
    table.game.play_turn((-1, 0), rotation=90)
    assert click(table, revision, op="play", action="1,0 90")["error"]["kind"] == "stale"
    assert table.game.turn_count == 1


def test_a_new_game_on_the_table_goes_into_the_same_object():
    game = carcassonne.Game(seed=1)
    table = Table(game)
    click(table, op="new", options={"players": 3}, seats=[{}, {}, {}], seed="7")
    assert game == carcassonne.Game(players=3, seed=7)
    assert json.loads(table.get_state()["_art"])["art"]["key"] == shown(table)["game"]["art"]


def test_bots_are_levels_or_built_in_bots():
    table = Table(carcassonne.Game(players=3), bots={0: "Easy", 2: carcassonne.Bot("mcts", ms=5)})
    [easy] = [level["bot"] for level in shown(table)["levels"] if level["name"] == "easy"]
    assert [seat["bot"] for seat in shown(table)["game"]["seats"]] == [easy, None, "mcts:ms=5"]
    with pytest.raises(ValueError, match="the levels are beginner, novice, easy"):
        Table(bots={1: "genius"})
    with pytest.raises(ValueError, match="no seat 2"):
        Table(bots={2: "easy"})
    with pytest.raises(TypeError, match="expected a Game"):
        Table("official")
