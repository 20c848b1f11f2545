"""scripts/publish.py against a make-believe crates.io, with a clock that only sleeping moves."""

import importlib.util
from email.utils import formatdate
from pathlib import Path
from subprocess import CompletedProcess

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "publish.py"
NEEDS = {
    "carcassonne": [],
    "carcassonne-bots": ["carcassonne"],
    "carcassonne-record": ["carcassonne"],
    "carcassonne-render": ["carcassonne"],
    "carcassonne-learn": ["carcassonne-bots"],
    "carcassonne-arena": ["carcassonne-bots", "carcassonne-record"],
    "carcassonne-table": ["carcassonne-bots", "carcassonne-record", "carcassonne-render"],
    "carcassonne-cli": ["carcassonne-arena", "carcassonne-table"],
}
REFUSED = "the remote server responded with an error"


class Registry:
    """Takes five crates, and one more for each ten minutes. It answers in cargo's words."""

    def __init__(self):
        self.crates, self.unlisted = [], set()
        self.now, self.ahead, self.refill = 0, 0, 600
        # For a crate, the errors that its next tries meet, before and after it is stored.
        self.faults, self.lost_answers = {}, {}

    def time(self):
        return self.now + self.ahead

    def sleep(self, seconds):
        self.now += seconds

    def error(self, name):
        if name in self.unlisted:
            return f"{REFUSED} (status 400 Bad Request): crate version `0.2.0` is already uploaded"
        if name in self.crates:
            return f"crate {name}@0.2.0 already exists on crates.io index"
        assert set(NEEDS[name]) <= set(self.crates), name
        if self.faults.get(name):
            return self.faults[name].pop()
        allowed_at = (len(self.crates) - 4) * self.refill
        if self.now < allowed_at:
            return (
                f"{REFUSED} (status 429 Too Many Requests): too many new crates. "
                f"Please try again after {formatdate(allowed_at, usegmt=True)} and see the limits."
            )
        self.crates.append(name)
        if name in self.lost_answers:
            self.unlisted.add(name)
        return self.lost_answers.get(name)


@pytest.fixture
def registry():
    return Registry()


@pytest.fixture
def publish(registry, monkeypatch):
    spec = importlib.util.spec_from_file_location("publish", SCRIPT)
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    real_cargo = script.cargo

    def cargo(*arguments):
        if arguments[0] == "metadata":
            return real_cargo(*arguments)
        error = registry.error(arguments[-1])
        return CompletedProcess(arguments, 101 if error else 0, "", error or "")

    script.cargo, script.time = cargo, registry
    monkeypatch.setattr("sys.argv", ["publish.py"])
    return script.main


@pytest.mark.parametrize("ahead", [0, 100, -100])
def test_it_waits_out_the_rate_limit_even_with_a_wrong_clock(publish, registry, ahead):
    registry.ahead = ahead
    publish()
    assert sorted(registry.crates) == sorted(NEEDS)
    assert 1800 <= registry.now < 2000


def test_a_lasting_failure_stops_it_and_the_next_run_goes_on(publish, registry):
    registry.faults["carcassonne-table"] = [f"{REFUSED} (status 403 Forbidden)"] * 4
    with pytest.raises(SystemExit, match="carcassonne-table was not published"):
        publish()
    assert "carcassonne-render" in registry.crates
    assert "carcassonne-cli" not in registry.crates
    publish()
    assert sorted(registry.crates) == sorted(NEEDS)
    finished = registry.now
    publish()
    assert (len(registry.crates), registry.now) == (len(NEEDS), finished)


def test_passing_faults_and_a_lost_answer_do_not_stop_it(publish, registry):
    registry.faults["carcassonne-cli"] = ["no matching package named `carcassonne-table` found"]
    registry.faults["carcassonne-bots"] = [f"{REFUSED} (status 429 Too Many Requests)"]
    registry.lost_answers["carcassonne"] = "Timeout was reached"
    publish()
    assert sorted(registry.crates) == sorted(NEEDS)


def test_it_does_not_wait_for_a_day(publish, registry):
    registry.refill = 24 * 3600
    with pytest.raises(SystemExit, match="was not published"):
        publish()
    assert (len(registry.crates), registry.now) == (5, 0)
