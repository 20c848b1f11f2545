"""A real Chromium, and real tables for it to visit."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest

import carcassonne

from .driver import ROOT, TablePage, missing

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="package")
def playwright() -> Iterator[Any]:
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("Playwright is not installed")
    expect.set_options(timeout=20_000)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    path = os.environ.get("CHROMIUM") or next(found, None)
    if path is None:
        missing("no Chromium on PATH or in $CHROMIUM")
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """What `scripts/site` builds, unless $CARCASSONNE_SITE names a folder that has it."""
    if built := os.environ.get("CARCASSONNE_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    result = subprocess.run([ROOT / "scripts/site", folder], capture_output=True, text=True)
    if "rustup target add" in result.stderr:
        missing("there is no wasm32-unknown-unknown target")
    assert result.returncode == 0, result.stderr
    return folder


class Site(ThreadingHTTPServer):
    """Serves a copy of the static site in `folder` at `url`, which is not the top of the server."""

    def __init__(self, built: Path, top: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=top))
        self.folder = shutil.copytree(built, top / "my games" / "table")
        self.url = f"http://127.0.0.1:{self.server_port}/my%20games/table/"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


@pytest.fixture
def site(site_folder: Path, tmp_path: Path) -> Iterator[Site]:
    server = Site(site_folder, tmp_path / "served")
    yield server
    server.stop()


@pytest.fixture
def new_page(browser):
    """Opens pages. An error in any of their scripts fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        defaults = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].add_init_script("localStorage.setItem('carcassonne-pace', 'instant')")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def serve(tmp_path):
    """Starts `carcassonne play`, and gives the process with its `url`."""
    processes = []

    def start(*arguments, port=0):
        command = [sys.executable, "-m", "carcassonne", "play", "--no-open", f"--port={port}"]
        environment = os.environ | {"CARCASSONNE_DATA_DIR": str(tmp_path / "data")}
        process = subprocess.Popen([*command, *arguments], env=environment, stdout=subprocess.PIPE)
        processes.append(process)
        process.url = process.stdout.readline().decode().strip()
        return process

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def table(new_page, serve):
    """The page of a table that has just been started."""
    return TablePage(new_page()).visit(serve().url)


@pytest.fixture
def table_with(new_page, serve, tmp_path):
    """Opens a table for two people that draws these tiles, after some actions."""

    def open_table(draws, played=(), expansions=(), followers=None, **page_options):
        options = {"expansions": expansions, "followers": followers}
        game = carcassonne.Game(rules="official", draws=draws, seed=1, **options)
        for action in played:
            game.play(action)
        game.save(tmp_path / "draws.json")
        return TablePage(new_page(**page_options)).visit(serve(tmp_path / "draws.json").url)

    return open_table
