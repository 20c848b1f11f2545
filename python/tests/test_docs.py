"""Runs what the docstrings show and what examples/ holds."""

import doctest
import os
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).resolve().parents[2]
PACKAGE, EXAMPLES = ROOT / "python" / "carcassonne", ROOT / "examples"
# Training takes minutes and needs PyTorch.
NOT_RUN = {"train_ppo.py"}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def each(paths):
    paths = sorted(path for path in paths if ".ipynb_checkpoints" not in path.parts)
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(ROOT)))


def holding(text, paths):
    return [path for path in paths if text in path.read_text("utf-8")]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@each(holding(">>> ", PACKAGE.rglob("*.py")))
def test_the_examples_in_docstrings_are_true(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    name = ".".join(parts).removesuffix(".__init__")
    __import__(name)
    result = doctest.testmod(sys.modules[name], optionflags=FLAGS)
    assert (result.failed, result.attempted > 0) == (0, True)


@each(path for path in EXAMPLES.rglob("*.py") if path.name not in NOT_RUN)
def test_a_script_runs(path):
    result = subprocess.run(
        [sys.executable, path],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
        env={**os.environ, "MPLBACKEND": "Agg", "CARCASSONNE_QUICK": "1"},
        check=False,
    )
    assert result.returncode == 0, result.stderr


@each(EXAMPLES.rglob("*.ipynb"))
def test_a_notebook_runs(path, monkeypatch):
    monkeypatch.setenv("CARCASSONNE_QUICK", "1")
    notebook = nbformat.read(path, as_version=4)
    nbclient.NotebookClient(notebook, timeout=300).execute()
    assert any(cell.get("outputs") for cell in notebook.cells)
