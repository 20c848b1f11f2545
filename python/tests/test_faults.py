"""A process that is killed, or whose disk is full, loses nothing and leaves no half of a file."""

import errno
import json
import signal
import subprocess
import sys
import time

import pytest

import carcassonne as cc

resource = pytest.importorskip("resource", reason="needs POSIX limits")

COMMAND = [sys.executable, "-m", "carcassonne"]
DECK = {"E": 4, "V": 4, "B": 2, "N": 2}
ARENA = [*COMMAND, "arena", "greedy", "random", "--deck", "E=4,V=4,B=2,N=2", "--json"]
SELF_PLAY = {"bot": "greedy", "shard_size": 2, "deck": DECK}


def self_play(games):
    script = f"import carcassonne as c; c.selfplay.generate('data', {games}, **{SELF_PLAY})"
    return [sys.executable, "-c", script]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def files(folder):
    """Those under a real name."""
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def kill_when(command, condition):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            while not condition():
                assert process.poll() is None, "it ended before it could be killed"
                time.sleep(0.002)
        finally:
            process.kill()


def run_with_room_for(size, command):
    """A write past the size fails, part of it done, as on a full disk."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit, check=False)
    assert result.returncode == 1
    assert "too large" in result.stderr
    return result.stderr


@pytest.mark.parametrize("name", ["games.json", "games.jsonl.gz", "games.txt"])
def test_a_save_that_is_killed_leaves_the_earlier_file(folder, name):
    cc.Game(seed=1).save(name)
    before = files(folder)
    # An unfinished file may have no name to watch, so the process kills itself in mid-save.
    script = (
        "import carcassonne as c, signal\n"
        "def games():\n"
        "    yield from (c.Game() for _ in range(5000))\n"
        "    signal.raise_signal(signal.SIGKILL)\n"
        f"c.save(games(), {name!r})"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGKILL
    assert files(folder) == before


@pytest.mark.parametrize(
    "words",
    [
        "convert game.json -o old.txt",
        "convert game.json -o old.jsonl.gz",
        "render game.json -o old.svg",
        "render game.json -o old.html",
        "tiles --deck E -o old.png",
        "analyze game.json --playouts 1 --plot old.svg",
        "demo --bot random --save old.json",
    ],
)
def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(folder, random_game, words):
    random_game().save("game.json")
    old = folder / words.split()[-1]
    old.write_text("earlier")
    assert f"cannot write {old.name}" in run_with_room_for(300, [*COMMAND, *words.split()])
    assert (old.read_text(), len(list(folder.iterdir()))) == ("earlier", 2)


def saved_numbers():
    return [game.meta["arena"]["outcome"]["number"] for game in cc.read_games("match.jsonl")]


def assert_the_match_resumes(folder):
    before, games = (folder / "match.jsonl").read_bytes(), max(saved_numbers()) + 3
    resumed, straight = (
        json.loads(subprocess.check_output([*ARENA, "--games", str(games), *more]))
        for more in (["--save", "match.jsonl"], [])
    )
    assert resumed["pairings"] == straight["pairings"]
    assert (folder / "match.jsonl").read_bytes().startswith(before)
    assert sorted(saved_numbers()) == list(range(games))


def test_a_match_that_is_killed_again_and_again_keeps_its_games(folder):
    path = folder / "match.jsonl"
    path.touch()
    for size in (1, 20_000, 50_000):
        command = [*ARENA, "--games", "100000", "--save", path.name]
        kill_when(command, lambda size=size: path.stat().st_size > size)
    # The system may cut a write short for a kill, and the next run takes that line out.
    subprocess.run([*ARENA, "--games", "1", "--save", path.name], check=True)
    assert_the_match_resumes(folder)


def test_a_match_on_a_full_disk_keeps_its_whole_games(folder):
    run_with_room_for(5000, [*ARENA, "--games", "100", "--save", "match.jsonl"])
    assert len(saved_numbers()) >= 2
    assert_the_match_resumes(folder)


def assert_self_play_resumes(folder):
    before, games = files(folder / "data"), len(cc.selfplay.Dataset("data")) + 4
    for name in ("data", "straight"):
        cc.selfplay.generate(name, games, **SELF_PLAY)
    assert before.items() <= files(folder / "data").items()
    assert files(folder / "data") == files(folder / "straight")


def test_self_play_that_is_killed_again_and_again_keeps_its_shards(folder):
    for shards in (1, 4, 9):
        kill_when(self_play(10**6), lambda n=shards: len(list(folder.glob("data/games/0*"))) >= n)
    assert_self_play_resumes(folder)


def test_self_play_on_a_full_disk_keeps_its_shards(folder):
    cc.selfplay.generate("data", 2, **SELF_PLAY)
    before = files(folder)
    assert f"[Errno {errno.EFBIG}]" in run_with_room_for(1000, self_play(6))
    assert (files(folder), list(folder.rglob(".*"))) == (before, [])
    assert_self_play_resumes(folder)
