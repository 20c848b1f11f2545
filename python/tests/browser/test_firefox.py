"""The main flows in a Firefox as Debian ships it, which Playwright drives by WebDriver BiDi."""

import os
import shutil
from collections.abc import Callable, Iterator
from typing import Any

import pytest

from .conftest import Site
from .counter import Counter
from .driver import TablePage, expect, missing


@pytest.fixture
def page(playwright: Any) -> Iterator[Any]:
    path = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        missing("no Firefox on PATH or in $FIREFOX")
    preferences = {"ui.prefersReducedMotion": 1}
    firefox = playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=preferences
    )
    # This Firefox has no command to override them.
    media = dict.fromkeys(["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null")
    page, errors = firefox.new_page(viewport={"width": 1280, "height": 800}, **media), []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.add_init_script("localStorage.setItem('carcassonne-pace', 'instant')")
    yield page
    firefox.close()
    assert errors == []


def test_the_served_table_and_the_site(page: Any, serve: Callable[..., Any], site: Site) -> None:
    for url in (serve().url, site.url):
        table = TablePage(page).visit(url)
        table.start()
        table.turn()
        table.button("Hint").click()
        expect(table.bar).to_contain_text("Hint:")
        page.reload()
        expect(table.tiles).to_have_count(3)
        table.end()
        expect(table.root.locator(".winner")).to_be_visible()

    site.stop()
    page.reload()
    table.button("New").click()
    table.dialog.get_by_text("Count a table").click()
    table.button("Lay out the tiles").click()
    counter = Counter(table)
    counter.enter_a_farm()
    expect(counter.totals).to_have_text(["3", "3"])
