"""The main flows in Firefox."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from .conftest import Site
from .driver import missing
from .firefox import Firefox


@pytest.fixture
def firefox(tmp_path: Path) -> Iterator[Firefox]:
    path = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        missing("no Firefox on PATH or in $FIREFOX")
    browser = Firefox(path, tmp_path / "profile")
    try:
        browser.connect()
        yield browser
    finally:
        browser.process.kill()
        browser.process.wait()
    assert browser.errors == []


def test_the_served_table_and_the_site(
    firefox: Firefox, serve: Callable[..., Any], site: Site
) -> None:
    for url in (serve().url, site.url):
        firefox.visit(url)
        firefox.click("button", "Start the game")
        firefox.click(".slot")
        firefox.click(".turnbar [data-id=Place]")
        firefox.click(".choice")
        # The computer's follower, or a mark, can stand on the middle of its tile.
        firefox.wait_for(".laid:nth-child(3)", may_be_covered=True)
        firefox.wait_for(".turnbar", "place your tile")
        firefox.click("button", "Hint")
        firefox.wait_for(".turnbar", "Hint:")
        firefox.reload()
        firefox.wait_for(".laid:nth-child(3)", may_be_covered=True)
        firefox.click("button", "Players")
        firefox.click("button", "End and score now")
        firefox.click("button", "End the game")
        firefox.wait_for(".winner")

    site.stop()
    firefox.reload()
    firefox.click("button", "New")
    firefox.click("button", "Count a table")
    firefox.click("button", "Lay out the tiles")
    firefox.click("[data-tile=B]")
    firefox.click("[data-spot=monastery]")
    firefox.wait_for(".total", "Red1")
