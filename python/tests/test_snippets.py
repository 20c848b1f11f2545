"""Runs every fenced block of the README and of docs/, each page in a folder of its own.

A block with a file name after its language is written to that file for the blocks below it.
Rust blocks are the doctests of `examples/src/lib.rs`.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import carcassonne as cc

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
BUILT = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug"
# Long runs are cut to two games, and long thought to one playout.
SMALLER = [
    (r"(--games |games=|data\", |calibrate -- \d+ )[\d_]+", r"\g<1>2"),
    (r"--example train -- .*", r"\g<0> 2,1,1"),
    (r"\b(ms|playouts)=\d+", "playouts=1"),
    (r"^carcassonne analyze", "carcassonne analyze --playouts 1"),
]
# Each of these would install, or build or run for minutes, so only what it names is checked.
TOO_LONG = re.compile(
    r"pip install|cargo (install|bench|test|mutants)|scripts/|python benches/|.*train_"
)


def smaller(code):
    for pattern, replacement in SMALLER:
        code = re.sub(pattern, replacement, code)
    return code


@pytest.fixture(scope="module")
def built():
    """The debug builds of the command and the examples, which the Rust tests have left behind."""
    command = "cargo build --quiet --workspace --bins --examples"
    subprocess.run(command.split(), cwd=ROOT, check=True)


@pytest.fixture
def folder(tmp_path, monkeypatch, random_game):
    """Holds the files that the pages take for granted, and has no browser."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("CARCASSONNE_DATA_DIR", str(tmp_path))
    for name in ("examples/bots/claimer.py", "docs/images/game.txt", "docs/images/dragon.txt"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes((ROOT / name).read_bytes())
    Path("crates/bots/src/expert").mkdir(parents=True)
    for name, seed in (("table.json", "bga.json"), ("saved.jcz", "jcz6.jcz")):
        Path(name).write_bytes((ROOT / "fuzz/seeds/importers" / seed).read_bytes())
    for name in ("game.json", "game.txt", "games.jsonl.gz"):
        random_game().save(name)
    return tmp_path


def check_what_it_names(line):
    manifest = (ROOT / "pyproject.toml").read_text("utf-8")
    for extra in re.findall(r"\[(\w+)\]", line):
        assert f"\n{extra} = [" in manifest, line
    for bench in re.findall(r"--bench (\w+)", line):
        assert (ROOT / "benches" / "benches" / f"{bench}.rs").exists(), line
    for package in re.findall(r"\bcarcassonne-\w+", line):
        manifests = [*ROOT.glob("*/Cargo.toml"), *ROOT.glob("crates/*/Cargo.toml")]
        assert any(f'name = "{package}"' in path.read_text("utf-8") for path in manifests), line
    for path in re.findall(r"\b(?:benches|crates|examples|scripts)/[\w./]+", line):
        assert (ROOT / path).exists(), line


def serve(line):
    words = [*shlex.split(line, comments=True), *([] if "--no-open" in line else ["--no-open"])]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "http://127.0.0.1:" in process.stdout.readline(), line
        finally:
            process.kill()


def shell(line):
    return subprocess.run(
        ["sh", "-c", line], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def run_sh(code):
    for line in code.splitlines():
        if TOO_LONG.match(line):
            check_what_it_names(line)
        elif line.startswith("carcassonne play"):
            serve(line)
        elif line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))
        else:
            line = re.sub(
                r"^cargo run .*--example (\w+) --", rf"{BUILT}/examples/\1", smaller(line)
            )
            line = re.sub(r"^cargo demo", f"{BUILT}/demo", line)
            result = shell(re.sub(r"^cargo run --release --", f"{BUILT}/carcassonne", line))
            assert result.returncode == 0, f"{line}\n{result.stdout}"


def run_console(code):
    for line, output in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", code, re.MULTILINE):
        assert shell(line).stdout == output


def run_python(code):
    Path("snippet.py").write_text(smaller(code), "utf-8")
    subprocess.run([sys.executable, "snippet.py"], stdin=subprocess.DEVNULL, check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.usefixtures("built", "folder")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_snippets_of_a_page_work(page):
    text, names = page.read_text("utf-8"), {"__name__": "docs"}
    assert 2 * len(BLOCK.findall(text)) == len(re.findall(r"^ *```", text, re.MULTILINE))
    for block in BLOCK.finditer(text):
        language, file, code = block.groups()
        if file:
            Path(file).write_text(code, "utf-8")
        if language == "pycon":
            line = text.count("\n", 0, block.start(3))
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
            runner = doctest.DocTestRunner(
                optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            )
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "rust":
            included = f'include_str!("../../{page.relative_to(ROOT).as_posix()}")'
            assert included in (ROOT / "examples/src/lib.rs").read_text("utf-8")
        elif language in ("text", "json"):
            # A picture in characters has no file.
            assert not file or (cc.load_tiles if file.endswith(".tiles") else cc.load)(file)
        else:
            {"sh": run_sh, "console": run_console, "python": run_python}[language](code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]
