import json
import os
import signal

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster

import carcassonne as cc
from carcassonne import cluster, selfplay

SHORT = {"rules": "official", "deck": {"E": 4, "V": 4, "B": 2, "N": 2}}
SETTINGS = {"bot": "mcts:playouts=30", "seed": 3, "shard_size": 2, "explore": 4, **SHORT}


def files(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_positions_replay_their_games_in_each_rotation(tmp_path):
    data = selfplay.generate(tmp_path, 3, rotations=(0, 90), **SETTINGS)
    rows, games = data.arrays(), list(data.games())
    assert len(data) == len(games) == 3
    assert len(rows["game"]) == 2 * sum(len(game.actions) for game in games)
    assert np.allclose(rows["policy"].sum(axis=1), 1)
    assert not rows["policy"][~rows["mask"]].any()
    for row, number in enumerate(rows["game"]):
        game, step = games[number], rows["step"][row]
        position = cc.Game(rules=game.rules, seed=game.seed)
        for action in game.actions[:step]:
            position.play(action)
        encoding, player = data.encoding.rotated(rows["rotation"][row]), position.to_act
        assert np.array_equal(rows["observation"][row], encoding.observe(position))
        assert np.array_equal(rows["mask"][row], encoding.mask(position))
        assert encoding.decode(position, rows["action"][row]) == game.actions[step]
        margin = game.scores[player] - game.scores[1 - player]
        found = [rows[name][row] for name in ("player", "margin", "outcome")]
        assert found == [player, margin, np.sign(margin)]


def test_the_files_are_plain_parquet_with_the_rules_and_versions_inside(tmp_path):
    data = selfplay.generate(tmp_path, 3, **SETTINGS)
    table = pd.read_parquet(tmp_path / "games")
    assert [list(scores) for scores in table["scores"]] == [game.scores for game in data.games()]
    schema = pq.read_schema(tmp_path / "positions" / "000000002.parquet")
    about = json.loads(schema.metadata[b"carcassonne"])
    assert (about["version"], about["encoding_version"], about["games"]) == (1, 1, 1)
    assert cc.Rules(**about["rules"]) == cc.State(**SHORT).rules
    assert " ".join(schema.names) == (
        "game step player rotation observation legal policy action value outcome margin"
    )


def test_a_run_resumes_and_extends_to_the_same_files_on_any_number_of_threads(tmp_path):
    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    whole, broken = tmp_path / "whole", tmp_path / "broken"
    selfplay.generate(whole, 7, threads=1, **SETTINGS)
    with pytest.raises(KeyboardInterrupt):
        selfplay.generate(broken, 5, progress=interrupt, **SETTINGS)
    assert sorted(files(broken)) == ["games/000000000.parquet", "positions/000000000.parquet"]
    selfplay.generate(broken, 5, **SETTINGS)
    (broken / "games" / "000000002.parquet").unlink()
    assert len(selfplay.Dataset(broken)) == 3, "a shard with one file does not count"
    seen = []
    selfplay.generate(broken, 7, threads=3, progress=lambda done, _: seen.append(done), **SETTINGS)
    assert (seen[0], seen[-1]) == (2, 7)
    assert files(broken) == files(whole)


def test_a_folder_of_other_games_or_other_files_is_refused_and_left_alone(tmp_path):
    with pytest.raises(FileNotFoundError):
        selfplay.Dataset(tmp_path)
    selfplay.generate(tmp_path, 2, **SETTINGS)
    before = files(tmp_path)
    with pytest.raises(cc.RecordError, match="made with seed 3, not 4"):
        selfplay.generate(tmp_path, 4, **{**SETTINGS, "seed": 4})
    assert files(tmp_path) == before

    shard = tmp_path / "positions" / "000000000.parquet"
    whole = shard.read_bytes()
    shard.write_bytes(whole[:60] + bytes(2000) + whole[2060:])
    with pytest.raises(cc.RecordError, match="damaged"):
        selfplay.Dataset(tmp_path).arrays()
    shard.write_bytes(whole[:-9])
    with pytest.raises(cc.RecordError, match=r"000000000\.parquet: this is not a shard"):
        selfplay.Dataset(tmp_path)


def test_a_game_that_outgrows_the_planes_is_marked(tmp_path):
    data = selfplay.generate(tmp_path, 1, planes=5, **SETTINGS)
    assert pd.read_parquet(tmp_path / "games")["truncated"].tolist() == [True]
    assert 0 < len(data.arrays()["step"]) < len(next(data.games()).actions)


def test_mcts_is_tuned_unless_the_folder_was_begun_without(tmp_path, monkeypatch):
    assert ",c=" in selfplay.generate(tmp_path / "new", 1, **SETTINGS).settings["bot"]
    with monkeypatch.context() as patch:
        patch.setattr(selfplay, "replace", lambda settings, bot: settings)
        selfplay.generate(tmp_path / "old", 2, **SETTINGS)
    assert selfplay.generate(tmp_path / "old", 3, **SETTINGS).settings["bot"] == SETTINGS["bot"]


def test_batches_are_the_same_rows_in_other_pieces(tmp_path):
    data = selfplay.generate(tmp_path, 3, **SETTINGS)
    whole, batches = data.arrays(), list(data.batches(25))
    assert {len(batch["game"]) for batch in batches[:-1]} == {25}
    for pieces in (batches, list(data.shards())):
        for name, array in whole.items():
            assert np.array_equal(np.concatenate([piece[name] for piece in pieces]), array)


class Eager:
    made = 0
    fails_from = None

    def __init__(self):
        Eager.made += 1

    def __call__(self, state, rng):
        if Eager.fails_from is not None and Eager.made > Eager.fails_from:
            raise ZeroDivisionError("tired")
        return rng.choice(state.legal_moves())


def test_a_bot_of_your_own_plays_and_its_failure_loses_no_finished_game(tmp_path, monkeypatch):
    settings = {"bot": Eager, "shard_size": 4, **SHORT}
    whole = selfplay.generate(tmp_path / "whole", 8, **settings)
    rows = whole.arrays()
    assert np.array_equal(rows["policy"].argmax(axis=1), rows["action"])
    assert (whole.settings["bot"], np.isnan(rows["value"]).all()) == ("Eager", True)
    with monkeypatch.context() as patch:
        patch.setattr(Eager, "fails_from", Eager.made + 2 * 6)
        with pytest.raises(cc.BotError, match="in game 6 the bot failed: ZeroDivisionError: tired"):
            selfplay.generate(tmp_path / "cut", 8, **settings)
    assert list(selfplay.Dataset(tmp_path / "cut").games()) == list(whole.games())[:6]
    selfplay.generate(tmp_path / "cut", 8, **settings)
    assert files(tmp_path / "cut") == files(tmp_path / "whole")


@pytest.fixture(scope="module")
def client():
    where = {"host": "127.0.0.1", "processes": True, "dashboard_address": None}
    with LocalCluster(n_workers=2, threads_per_worker=1, **where) as local, Client(local) as client:
        yield client


class Killer:
    """A progress function that kills one of the cluster's workers once some games are done."""

    def __init__(self, client):
        client.wait_for_workers(2)
        self.client = client
        self.address, self.pid = min(client.run(os.getpid).items())
        self.killed_at = None

    def __call__(self, done, total):
        if done >= 4 and self.killed_at is None:
            self.killed_at = done / total
            os.kill(self.pid, getattr(signal, "SIGKILL", signal.SIGTERM))

    def struck_midway(self):
        return self.killed_at < 0.5 and self.address not in self.client.nthreads()


def test_self_play_on_a_cluster_survives_a_dead_worker_with_the_same_files(client, tmp_path):
    settings, killer = {**SETTINGS, "bot": "mcts:playouts=200"}, Killer(client)
    data = selfplay.generate(tmp_path / "far", 30, client=client, progress=killer, **settings)
    selfplay.generate(tmp_path / "near", 30, **settings)
    assert killer.struck_midway()
    assert len(data) == 30
    assert files(tmp_path / "far") == files(tmp_path / "near")


def test_an_arena_on_a_cluster_survives_a_dead_worker_with_the_same_games(client, tmp_path):
    bots = {
        "search": "mcts:playouts=200",
        "mine": lambda state, rng: rng.choice(state.legal_moves()),
    }
    settings, killer = {"games": 30, "seed": 1, "keep_games": True, **SHORT}, Killer(client)
    saved = tmp_path / "match.jsonl"
    far = cc.arena(bots, client=client, progress=killer, save=saved, **settings)
    assert killer.struck_midway()
    assert [outcome.number for outcome in far.outcomes] == list(range(30))
    assert far == cc.arena(bots, **settings)
    assert len(saved.read_text().splitlines()) == 30


def test_a_cluster_stops_at_the_same_verdict_and_plays_a_bot_of_your_own(client, tmp_path):
    match = {"games": 400, "sprt": (0, 200), **SHORT}
    assert cc.arena("greedy", "random", client=client, **match) == cc.arena(
        "greedy", "random", **match
    )
    encoding = cc.encoding.Encoding(cc.State(**SHORT).rules)
    puct = cc.search.Puct(lambda _, masks: (masks, masks.sum(axis=1) / 100), encoding, 8)
    for name, where in (("far", client), ("near", None)):
        selfplay.generate(tmp_path / name, 5, puct, shard_size=2, client=where)
    assert files(tmp_path / "far") == files(tmp_path / "near")


def test_a_job_that_fails_on_a_cluster_raises_here(client):
    assert sorted(cluster.run(client, sum, [[1, 2], [1, 2], [4]])) == [3, 3, 4]
    with pytest.raises(ValueError, match="invalid literal"):
        list(cluster.run(client, int, ["1", "two"]))


def test_a_cluster_plays_an_object_with_choose_until_there_is_a_verdict(client, tmp_path):
    class First:
        def choose(self, state):
            return state.legal_moves()[0]

    match = {"sprt": (0, 200), **SHORT}
    far = cc.arena("greedy", First(), client=client, **match)
    assert (far, far.forfeits) == (cc.arena("greedy", First, **match), [])
    assert far.sprt.verdict == "h1"
    assert len(selfplay.generate(tmp_path, 2, First(), client=client, **SHORT)) == 2
