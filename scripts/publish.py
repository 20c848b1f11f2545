"""Publish the workspace's crates on crates.io, each after those that it depends on.

python scripts/publish.py

crates.io takes five new crates at once and then one every ten minutes, so this waits for as long as
it is told to. A version that is there already is passed over: after a failure, run it again.
"""

import json
import re
import subprocess
import sys
import time
from email.utils import parsedate_to_datetime
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Cargo's words if its index has the version, and the registry's if the index lags.
IS_THERE = re.compile(r"crate \S+ already exists on|crate version `\S+` is already uploaded")
TRIES = 4
# In seconds. The margin is for a clock that runs ahead of the registry's.
MARGIN, PAUSE, REFILL, LONGEST_WAIT = 15, 60, 600, 3600


def cargo(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = ["cargo", "--color=never", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def crates_in_order() -> list[str]:
    result = cargo("metadata", "--no-deps", "--format-version=1")
    if result.returncode != 0:
        sys.exit(result.stderr)
    # `publish = false` is an empty list of registries.
    crates = {c["name"]: c for c in json.loads(result.stdout)["packages"] if c["publish"] != []}
    needs = {
        name: sorted(({each["name"] for each in crate["dependencies"]} & crates.keys()) - {name})
        for name, crate in crates.items()
    }
    return list(TopologicalSorter(needs).static_order())


def seconds_to_wait(error: str) -> float:
    if "429 Too Many Requests" not in error:
        # The network may have failed, or the index may not yet list the crate before this one.
        return PAUSE
    if moment := re.search(r"try again after (\w+, \d+ \w+ \d+ [\d:]+ GMT)", error):
        return max(parsedate_to_datetime(moment[1]).timestamp() - time.time() + MARGIN, PAUSE)
    return REFILL


def publish(name: str) -> None:
    for tries_left in reversed(range(TRIES)):
        # scripts/packages has built and tested them, with no token in reach of a build script.
        result = cargo("publish", "--locked", "--no-verify", "--package", name)
        print(result.stderr, flush=True)
        if result.returncode == 0 or IS_THERE.search(result.stderr):
            print(f"{name} is on crates.io.", flush=True)
            return
        seconds = seconds_to_wait(result.stderr)
        if not tries_left or seconds > LONGEST_WAIT:
            sys.exit(f"error: {name} was not published. Another run goes on from there.")
        print(f"Trying {name} again in {seconds:.0f} seconds.", flush=True)
        time.sleep(seconds)


def main() -> None:
    if sys.argv[1:]:
        sys.exit(__doc__)
    for name in crates_in_order():
        publish(name)


if __name__ == "__main__":
    main()
