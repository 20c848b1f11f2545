"""The widget inside a real JupyterLab."""

import json
import os
import secrets
import subprocess
import sys
import time

import pytest

from .driver import TablePage, expect

CELLS = [
    "import carcassonne\nfrom carcassonne.widget import Table\n"
    "game = carcassonne.Game(rules='official', draws='E U V', seed=1)\n"
    "Table(game, bots={1: 'easy'}, height=520)",
    "print('python sees', game.turn_count, game.scores[0])",
    "game.seek(0)",
]


@pytest.fixture
def notebook_url(browser, tmp_path):
    nbformat = pytest.importorskip("nbformat")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in CELLS])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "table.ipynb")
    token = secrets.token_hex()
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(tmp_path / "jupyter") for name in folders}
    arguments = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
        f"--IdentityProvider.token={token}",
        # These would go to the network.
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    command = [sys.executable, "-m", "jupyterlab", *arguments]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as lab:
        try:
            yield f"{address_of(lab, tmp_path)}lab/tree/table.ipynb?token={token}"
        finally:
            lab.terminate()


def address_of(lab, folder):
    for _ in range(1200):
        assert lab.poll() is None, "JupyterLab has stopped"
        try:
            return json.loads((folder / f"jupyter/jpserver-{lab.pid}.json").read_text())["url"]
        except (OSError, ValueError):
            time.sleep(0.1)
    pytest.fail("JupyterLab did not start")


def test_the_widget_and_the_game_stay_in_step_both_ways(notebook_url, new_page):
    page = new_page(viewport={"width": 1400, "height": 1000})
    page.set_default_timeout(90_000)
    page.goto(notebook_url)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )

    def run(cell):
        page.locator(".jp-Cell .cm-content").nth(cell).click()
        page.keyboard.press("Control+Enter")

    run(0)
    table = TablePage(page)
    table.tiles.first.wait_for()
    table.place("0,-1")
    page.keyboard.press("1")
    expect(table.tiles).to_have_count(3)

    run(1)
    expect(page.get_by_text("python sees 2 4")).to_be_visible()
    run(2)
    expect(table.tiles).to_have_count(1)
    table.button("Redo").click()
    expect(table.tiles).to_have_count(2)
