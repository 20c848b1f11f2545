"""Using the table as a person does."""

import os
import random
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parents[3]
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}


def missing(what: str) -> NoReturn:
    """Skips a test for want of a tool, which CI must have."""
    if os.environ.get("CI"):
        pytest.fail(what)
    pytest.skip(what)


def expect(locator):
    # Imported late, so that the tests can be skipped where Playwright is missing.
    from playwright.sync_api import expect

    return expect(locator)


class TablePage:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".table")
        self.bar = self.root.locator(".turnbar")
        self.tiles = self.root.locator(".laid")
        self.scores = self.root.locator(".score")
        self.dialog = self.root.get_by_role("dialog")

    def visit(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        self.ready()

    def ready(self):
        """Waits for a game, or else for the dialog that sets one up and covers the toolbar."""
        self.page.locator(".bare .dialog, .table .score").first.wait_for(state="attached")
        return self

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def start(self, *, names=(), opponent="Computer: easy", seed=1, tick=()):
        for number, name in enumerate(names, 1):
            self.dialog.get_by_label(f"Name of player {number}").fill(name)
        self.dialog.get_by_label("Who plays seat 2").select_option(label=opponent)
        self.dialog.get_by_text("Preset, seed and options").click()
        self.dialog.get_by_label("Seed", exact=True).fill(str(seed))
        for label in tick:
            self.dialog.get_by_label(label).check()
        self.button("Start the game").click()
        expect(self.dialog).to_be_hidden()

    def open(self, path):
        self.button("Open a game" if self.dialog.count() else "Open").click()
        with self.page.expect_file_chooser() as chooser:
            self.dialog.get_by_text("Choose a file").click()
        chooser.value.set_files(path)

    def save(self, kind, folder):
        self.button("Save").click()
        with self.page.expect_download() as download:
            self.dialog.get_by_text(kind, exact=True).click()
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def due(self):
        """Waits for the computer players, and returns the phase."""
        bar = self.root.locator(".turnbar[data-phase]:not([data-phase=thinking])")
        return bar.get_attribute("data-phase")

    def place(self, cell=None):
        """Clicks a marked cell and confirms, and waits for the tile."""
        count = self.tiles.count()
        self.root.locator(f'[data-cell="{cell}"]' if cell else ".slot").first.click()
        self.bar.locator("[data-id=Place]").click()
        self.tiles.nth(count).wait_for()

    def claim(self, action):
        """Clicks the button of a spot or a label, or with None the first spot."""
        button = self.bar.locator(f'[data-id="{action}"]' if action else ".choice").first
        button.click()
        self.root.locator(".turnbar:not([data-phase=claim])").wait_for()

    def turn(self):
        assert self.due() == "place"
        self.place()
        if self.due() == "claim":
            self.claim(None)
        return self.due()

    def decide(self, rng: random.Random) -> str:
        """Makes whatever decision is due by its buttons, and returns its phase."""
        phase = self.due()
        if phase == "place":
            self.place()
            return phase
        if kinds := self.bar.locator(".kind").all():
            rng.choice(kinds).click()
        if self.button("Next tile").count():
            self.button("Next tile").click()
        # The bar is built anew for each position.
        choice = rng.choice(self.bar.locator(".choice, .pass").element_handles())
        choice.click()
        self.page.wait_for_function("(choice) => !choice.isConnected", arg=choice)
        return phase

    def end(self) -> None:
        self.due()
        self.button("Players").click()
        self.button("End and score now").click()
        self.button("End the game").click()
        expect(self.dialog).to_be_hidden()

    def point_at(self, cell, x, y):
        """The page's coordinates of a point of a tile, given in hundredths of its width."""
        return self.root.locator(".world").evaluate(
            """(world, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
                return [point.x, point.y];
            }""",
            [100 * cell[0] + x, 100 * cell[1] + y],
        )
