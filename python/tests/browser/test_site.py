"""The static site, whose session runs in the browser."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import carcassonne

from .conftest import Site
from .driver import ROOT, TablePage, expect

Pages = Callable[..., Any]

WORKBOOK = ROOT / "crates/record/tests/cases/typed/game.xlsx"


def test_it_plays_hints_and_reviews_offline_and_outlasts_a_reload(
    new_page: Pages, site: Site, tmp_path: Path
) -> None:
    table = TablePage(new_page()).visit(site.url)
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    site.stop()
    table.reload()
    table.start(opponent="Computer: hard")
    expect(table.bar).to_contain_text("place your tile")
    table.turn()
    table.button("Hint").click()
    expect(table.bar).to_contain_text("Hint:")
    table.reload()
    expect(table.tiles).to_have_count(3)

    # The browser deals what any other machine does.
    saved = carcassonne.load(table.save("Saved game", tmp_path))
    assert saved.upcoming == carcassonne.Game(rules="official", seed=1).upcoming[2:]
    table.root.get_by_role("tab", name="Review").click()
    table.button("Review the game").click()
    expect(table.root.locator(".panel")).to_contain_text("ccuracy")


def test_clicks_are_answered_while_a_computer_player_thinks(new_page: Pages, site: Site) -> None:
    with (site.folder / "thinker.js").open("a") as thinker:
        thinker.write("for (;;);")
    table = TablePage(new_page()).visit(site.url)
    table.start()
    table.place()
    table.claim(None)
    expect(table.bar).to_have_attribute("data-phase", "thinking")
    table.button("Undo").click()
    expect(table.bar).to_have_attribute("data-phase", "claim")


def test_two_tabs_that_go_on_with_one_game_keep_both_lines(new_page: Pages, site: Site) -> None:
    first = TablePage(new_page()).visit(site.url)
    first.start(opponent="Person")
    first.turn()
    second = TablePage(first.page.context.new_page()).visit(site.url)
    second.dialog.get_by_text("Turn 2").click()
    expect(second.tiles).to_have_count(2)
    for table in (first, first, first, second):
        table.turn()
    for table, tiles in ((first, 5), (second, 3)):
        table.reload()
        expect(table.tiles).to_have_count(tiles)
    first.button("Open").click()
    expect(first.dialog.locator(".item small")).to_contain_text(["a branch from turn 1", "Turn 5"])


def test_full_storage_is_reported_and_the_game_is_stored_once_there_is_room(
    new_page: Pages, site: Site
) -> None:
    page = new_page()
    tools, origin = page.context.new_cdp_session(page), site.url.split("/my")[0]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    table = TablePage(page).visit(site.url)
    table.start(opponent="Person")
    table.turn()
    warning = table.root.get_by_text("storage is full")
    expect(warning).to_be_visible()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    table.turn()
    expect(warning).to_be_hidden()
    table.reload()
    expect(table.tiles).to_have_count(3)


def test_it_plays_where_storage_is_refused(new_page: Pages, site: Site) -> None:
    with (site.folder / "session.js").open("a") as session:
        session.write("indexedDB.open = () => { throw new DOMException('', 'SecurityError') };")
    table = TablePage(new_page(service_workers="block")).visit(site.url)
    table.start()
    assert table.turn() == "place"
    expect(table.root.get_by_text("games are not being saved")).to_be_visible()


def test_links_open_a_game_and_a_position_on_another_device(new_page: Pages, site: Site) -> None:
    table = TablePage(new_page()).visit(site.url)
    table.start(names=["سارا"])
    table.turn()
    table.button("Save").click()
    table.dialog.get_by_text("Link", exact=True).click()
    game = table.dialog.get_by_label("The game").input_value()
    position = table.dialog.get_by_label("Only the position").input_value()

    other = TablePage(new_page()).visit(game[:-9])
    expect(other.dialog).to_contain_text("cut short")
    for link, name in ((game, "سارا"), (position, "Red")):
        other.visit(link)
        expect(other.bar).to_contain_text(f"{name}, place your tile")
        expect(other.tiles).to_have_count(3)
    other.reload()
    expect(other.tiles).to_have_count(3)
    other.place()
    other.reload()
    expect(other.tiles).to_have_count(4)


def test_a_workbook_is_refused_with_the_way_out(new_page: Pages, site: Site) -> None:
    table = TablePage(new_page()).visit(site.url)
    table.open(WORKBOOK)
    expect(table.dialog).to_contain_text("save its sheet as CSV")
