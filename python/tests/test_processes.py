"""Forks, threads, Ctrl-C and memory."""

import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import carcassonne as cc

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")

SHORT = {"rules": "official", "deck": {"E": 4, "V": 4, "B": 2, "N": 2}}
# An hour for each move, so that only an interruption can end a test.
SLOW = "mcts:ms=3600000"


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_all_that_uses_threads_works_the_same_after_a_fork(tmp_path):
    envs = [
        cc.env.batch_env(32, seed=1, threads=2, opponent=opponent, **SHORT)
        for opponent in (None, "greedy", "mcts:playouts=5")
    ]
    game = cc.Game(seed=1, **SHORT)

    def work(name):
        return [
            [env.step(env.reset(1).masks.argmax(axis=1)).observations.tolist() for env in envs],
            game.playouts(50, seed=1, threads=2),
            cc.Bot("mcts:playouts=20,threads=2").choose(game, seed=1),
            cc.arena("greedy", lambda state: state.legal_moves()[0], games=2, threads=2, **SHORT),
            cc.selfplay.generate(tmp_path / name, 2, "greedy", **SHORT).arrays()["action"].tolist(),
        ]

    def in_the_child():
        (tmp_path / "result").write_bytes(pickle.dumps(work("child")))
        envs.clear()

    expected = work("parent")
    child = multiprocessing.get_context("fork").Process(target=in_the_child, daemon=True)
    child.start()
    child.join(120)
    assert child.exitcode == 0
    assert pickle.loads((tmp_path / "result").read_bytes()) == expected


def interrupted(script, folder):
    """Runs a script, presses Ctrl-C soon after it calls `ready()`, and returns what it printed."""
    prelude = (
        "import os, signal, threading, carcassonne as cc, carcassonne.selfplay\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"ready = threading.Timer(0.5, os.kill, (os.getpid(), {signal.SIGINT:d})).start\n"
    )
    command = [sys.executable, "-c", prelude + script]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, cwd=folder)
    return result.stdout + result.stderr


def test_ctrl_c_ends_self_play_in_the_middle_of_a_search(tmp_path):
    said = interrupted(f"ready(); cc.selfplay.generate('data', 8, {SLOW!r})", tmp_path)
    assert said.endswith("KeyboardInterrupt\n")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_ctrl_c_ends_the_step_of_a_batch_and_leaves_it_as_it_was(tmp_path):
    script = f"""
env = cc.env.batch_env(4, opponent={SLOW!r}, positions=[cc.Game(seed=1)])
step = env.step(env.reset().masks.argmax(axis=1))
before = [env.state(game) for game in range(4)]
try:
    ready(); env.step(step.masks.argmax(axis=1))
except KeyboardInterrupt:
    print(before == [env.state(game) for game in range(4)], len(env.sample()))
"""
    assert interrupted(script, tmp_path) == "True 4\n"


def test_a_game_that_another_thread_is_reading_refuses_a_change_in_our_words(monkeypatch):
    game, reading, tried = cc.Game(seed=1), threading.Event(), threading.Event()
    monkeypatch.setattr(cc, "PlacedTile", lambda **fields: (reading.set(), tried.wait(60)))
    reader = threading.Thread(target=lambda: game.tiles)
    reader.start()
    reading.wait(60)
    try:
        with pytest.raises(cc.InUseError, match="this game is in use by another thread"):
            game.play(game.legal_actions()[0])
    finally:
        tried.set()
        reader.join()
    assert game == cc.Game(seed=1)


def test_a_batch_that_is_stepping_refuses_another_call_in_our_words():
    def nosy(state):
        return env.sample()

    env = cc.env.batch_env(1, opponent=nosy, positions=[cc.Game(seed=1)])
    env.step(env.sample())
    with pytest.raises(cc.BotError, match="InUseError: this batch is in use"):
        env.step(env.sample())


def test_the_threads_of_a_dask_worker_enter_a_python_bot_one_at_a_time():
    from distributed import Client, LocalCluster

    where = {"host": "127.0.0.1", "processes": True, "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=2, **where) as local, Client(local) as client:
        report = cc.arena(alone, "random", games=8, client=client, **SHORT)
    assert (report.games, report.forfeits) == (8, [])


INSIDE = threading.Lock()


def alone(state):
    assert INSIDE.acquire(blocking=False), "entered twice at once"
    time.sleep(0.005)
    INSIDE.release()
    return state.legal_moves()[0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_large_observations_are_written_and_read_in_less_than_twice_their_size(tmp_path):
    script = """
import carcassonne as cc, carcassonne.selfplay
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
before = peak()
data = cc.selfplay.generate("data", 1, "random", planes="full")
written = peak() - before
size = sum(array.nbytes for array in data.arrays().values())
print(size, written, peak() - before)
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
    size, written, read = np.array(said.split(), np.int64)
    assert size > 150_000_000
    assert written < size
    assert read < 2 * size
