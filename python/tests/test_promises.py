"""What a release offered keeps working, and what it stored still opens. Never change `frozen/`."""

import dataclasses
import json
import pickle
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import carcassonne as cc

FROZEN = Path(__file__).parent / "frozen"
SHORT = {"rules": "official", "deck": {"E": 2, "V": 2, "B": 1}}


def test_every_name_argument_and_flag_is_still_on_offer():
    script = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts" / "promises.py"))
    promised, offered = script["promised"](), script["offered"]()
    assert sorted(promised - offered) == [], "programs rely on these"
    assert sorted(offered - promised) == [], "if these are to stay, run scripts/promises.py"


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if isinstance(value, dict):
        named = {f"{path}.{key}": item for key, item in value.items()}
        return {*named, *(key for name, item in named.items() for key in keys(item, name))}
    return set()


@pytest.mark.parametrize(
    ("command", "promised"), json.loads((FROZEN / "output-1.json").read_text("utf-8")).items()
)
def test_the_json_of_a_command_keeps_its_keys(command, promised):
    arguments = [sys.executable, "-m", "carcassonne", *command.split(), "--json"]
    game = "E 0,-1 180 city:S\nU 1,0 90 road:E\nV"
    result = subprocess.run(arguments, input=game, capture_output=True, text=True, check=True)
    assert set(promised) <= keys(json.loads(result.stdout))


def test_pickled_games_and_their_parts_still_load():
    stored = (FROZEN / "values-1.pickle").read_bytes()
    game, state, rules, action, move, tile, bot = pickle.loads(stored)
    assert (game.names, game.meta) == (("Ann", "Bob"), {"title": "frozen"})
    assert (game.scores, game.hand, game.state, game.rules) == ([4, 0], "V", state, rules)
    assert game.upcoming == cc.Game(rules=rules, seed=7, draws="E V").upcoming[1:]
    assert (action, move) == (cc.Action("0,-1 180"), cc.Move("0,-1 180 city:S"))
    assert (tile, bot) == (cc.Tile("D"), cc.Bot("greedy"))


@pytest.mark.parametrize(("version", "classes"), [("1", 50), ("2", 25), ("2-expansions", 30)])
def test_pickled_results_of_every_class_still_load_whole(version, classes):
    """Each was stored with the text of all its attributes, so a field cannot get lost."""
    stored = pickle.loads((FROZEN / f"results-{version}.pickle").read_bytes())
    for value, attributes in stored:
        assert {name: repr(getattr(value, name)) for name in attributes} == attributes
        if dataclasses.is_dataclass(value):
            assert all(hasattr(value, field.name) for field in dataclasses.fields(value))
        assert pickle.loads(pickle.dumps(value)).__class__ is value.__class__
    assert len({type(value) for value, _ in stored}) >= classes


def test_a_saved_match_still_resumes(tmp_path):
    path = Path(shutil.copy(FROZEN / "match-1.jsonl", tmp_path))
    before = path.read_bytes()
    report = cc.arena("greedy", "random", games=6, seed=1, save=path, keep_games=True, **SHORT)
    assert path.read_bytes().startswith(before)
    saved = list(cc.read_games(path))
    assert [each.game.turns for each in report.outcomes[:4]] == [game.turns for game in saved[:4]]
    assert len(saved) == 6


def test_a_dataset_still_opens_and_can_be_extended(tmp_path):
    folder = shutil.copytree(FROZEN / "dataset-1", tmp_path / "data")
    data = cc.selfplay.Dataset(folder)
    rows, games = data.arrays(), list(data.games())
    assert (len(games), len(rows["game"])) == (2, 2 * sum(len(game.actions) for game in games))
    for row, number in enumerate(rows["game"]):
        game = games[number].copy()
        while len(game.actions) > rows["step"][row]:
            game.undo()
        encoding = data.encoding.rotated(int(rows["rotation"][row]))
        assert np.array_equal(rows["observation"][row], encoding.observe(game))
        assert np.array_equal(rows["mask"][row], encoding.mask(game))
    settings = {"bot": "greedy", "seed": 1, "rotations": (0, 90), "shard_size": 2, **SHORT}
    assert list(cc.selfplay.generate(folder, 4, **settings).games())[:2] == games


def test_a_dataset_with_the_dragon_and_a_missing_game_still_opens_and_is_made_whole(tmp_path):
    folder = shutil.copytree(FROZEN / "dataset-2", tmp_path / "data")
    data = cc.selfplay.Dataset(folder)
    rows, games = data.arrays(), list(data.games())
    assert (len(data), data.settings["version"], set(rows["game"])) == (2, 2, {0, 2})
    game = games[0].copy()
    for row in reversed(range(len(game.actions))):
        game.undo()
        assert np.array_equal(rows["observation"][row], data.encoding.observe(game))
        assert np.array_equal(rows["mask"][row], data.encoding.mask(game))
    settings = {"seed": 1, "shard_size": 3, "rules": data.encoding.rules}
    assert len(cc.selfplay.generate(folder, 3, "greedy", **settings)) == 3


def test_a_dataset_with_the_later_expansions_still_opens_and_can_be_extended(tmp_path):
    folder = shutil.copytree(FROZEN / "dataset-2-expansions", tmp_path / "data")
    data = cc.selfplay.Dataset(folder)
    rows, games = data.arrays(), list(data.games())
    assert (len(games), data.settings["version"]) == (2, 2)
    for row, number in enumerate(rows["game"]):
        game = games[number].copy()
        while len(game.actions) > rows["step"][row]:
            game.undo()
        assert np.array_equal(rows["observation"][row], data.encoding.observe(game))
        assert np.array_equal(rows["mask"][row], data.encoding.mask(game))
    settings = {"seed": 1, "shard_size": 2, "rules": data.encoding.rules}
    assert list(cc.selfplay.generate(folder, 3, "random", **settings).games())[:2] == games
