"""axe-core on every screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from .conftest import Site
from .counter import Counter
from .driver import PHONE, ROOT, TablePage, expect, missing

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FIND = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`
        .replace(/\\s+/g, " ")))"""


class Audit:
    def __init__(self, table: TablePage) -> None:
        if not AXE.exists():
            missing("axe-core is not installed: run `npm ci`")
        self.table = table
        self.faults: dict[str, str] = {}

    def look(self, screen: str, sign: str) -> None:
        """Checks a screen once its sign is there."""
        page = self.table.page
        page.locator(sign).first.wait_for()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        self.faults = dict.fromkeys(page.evaluate(FIND), screen) | self.faults

    def dialog(self, *path: str) -> None:
        """Checks the dialog that these buttons lead to, and closes it."""
        for name in path:
            self.table.root.get_by_role("button", name=name, exact=True).click()
        self.look(path[-1], ".dialog")
        self.table.page.keyboard.press("Escape")

    def report(self) -> str:
        return "\n".join(f"{screen}: {fault}" for fault, screen in self.faults.items())

    def tab(self, name: str) -> None:
        self.table.root.get_by_role("tab", name=name).click()
        self.look(name, ".panel")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_game(
    new_page: Callable[..., Any], site: Site, tmp_path: Path, device: dict[str, Any]
) -> None:
    table = TablePage(new_page(**device)).visit(site.url)
    audit = Audit(table)
    table.dialog.get_by_label("The Princess & the Dragon").check()
    for summary in table.dialog.locator("summary:visible").all():
        summary.click()
    audit.look("the first", ".dialog")
    table.dialog.get_by_text("Preset, seed and options").click()
    table.start()
    table.root.locator(".slot").first.click()
    table.button("Open cells").click()
    audit.look("placing", ".open-cell")
    table.button("Open cells").click()
    table.button("Place").click()
    audit.look("claiming", ".choice")
    table.claim(None)
    table.due()
    for path in (["Open"], ["Save"], ["Players"], ["Rules"], ["Players", "End and score now"]):
        audit.dialog(*path)
    table.button("Save").click()
    table.dialog.get_by_text("Link", exact=True).click()
    audit.look("links", ".dialog input")
    table.page.keyboard.press("Escape")
    audit.tab("Tiles")
    audit.tab("Log")
    table.end()
    audit.look("the result", "[data-phase=over]")
    audit.tab("Review")
    table.button("Review the game").click()
    table.button("Previous turn").click()
    audit.look("the review", ".chart")

    replay = table.save("Replay", tmp_path)
    table.button("New").click()
    table.dialog.get_by_label("Referee mode").check()
    table.button("Start the game").click()
    audit.look("the referee's", "[data-phase=draw]")
    table.visit(replay.as_uri())
    audit.look("a replay", ".laid")
    assert not audit.faults, audit.report()


@pytest.mark.parametrize(("locale", "device"), [("de", {}), ("fa", PHONE)], ids=["de", "fa"])
def test_counting(
    new_page: Callable[..., Any], site: Site, locale: str, device: dict[str, Any]
) -> None:
    table = TablePage(new_page(locale=locale, **device)).visit(site.url)
    audit, counter = Audit(table), Counter(table)
    audit.look("the first", ".dialog")
    table.dialog.locator(".item").click()
    audit.look("its set-up", ".counter .seat")
    counter.tab(2)
    audit.look("the tiles", ".counter .stack")
    counter.enter_a_farm()
    expect(counter.totals).to_have_count(2)
    counter.choose(0, 0)
    audit.look("a tile", ".standing")
    counter.tab(3)
    audit.look("the score", ".counter .winner")
    assert not audit.faults, audit.report()
