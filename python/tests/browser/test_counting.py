"""Counting a real table."""

from collections.abc import Callable
from typing import Any

from .counter import Counter
from .driver import PHONE, TablePage, expect


def test_a_table_is_entered_by_touch_in_any_order_and_outlasts_a_reload(
    new_page: Callable[..., Any], serve: Callable[..., Any]
) -> None:
    table = TablePage(new_page(**PHONE)).visit(serve().url)
    table.dialog.get_by_text("Count a table").tap()
    counter = Counter(table, touch=True)
    counter.root.get_by_label("Name of player 2").fill("سارا")
    table.button("Lay out the tiles").tap()
    counter.lay("E", 0, 0)
    counter.put(1, "field:ENE")
    counter.lay("B", 1, -1)
    counter.put(0, "monastery")
    expect(counter.status).to_contain_text("not joined to the others yet")

    table.reload()
    expect(counter.status).to_contain_text("not joined to the others yet")
    counter.choose(0, -1)
    expect(counter.root.locator("[data-tile=U]")).to_have_count(0)
    counter.lay("E", 0, -1)
    expect(counter.totals).to_have_text(["3", "3"])
    counter.tab(3)
    points = counter.root.get_by_label("Points so far: سارا")
    points.fill("4o")
    expect(counter.status).to_contain_text("takes whole numbers")
    points.fill("۴۰")
    expect(counter.totals).to_have_text(["3", "43"])
    expect(counter.root.locator(".winner")).to_contain_text("سارا wins")
    expect(counter.root.locator(".scored small")).to_have_text(
        ["1 completed city × 3 = 3", "3 tiles × 1 = 3"]  # noqa: RUF001
    )

    table.button("Clear the table").tap()
    expect(counter.status).to_contain_text("Pick any tile")
    table.reload()
    table.button("Undo").tap()
    expect(counter.totals).to_have_text(["3", "43"])


def test_a_table_is_entered_by_keyboard_and_played_on(table: TablePage) -> None:
    table.dialog.get_by_role("button", name="Count a table").press("Enter")
    counter, press = Counter(table), table.page.keyboard.press
    table.button("Lay out the tiles").press("Enter")
    counter.settle()
    for key in ("Enter", "ArrowRight"):
        press(key)
    expect(counter.root.locator("[data-tile]").nth(1)).to_be_focused()
    counter.root.locator("[data-tile=E]").press("Enter")
    expect(counter.root.get_by_role("application")).to_be_focused()
    press("r")
    counter.settle()
    counter.root.locator('[data-spot="city:E"]').press("Enter")
    expect(counter.totals).to_have_text(["1", "0"])
    press("Escape")
    press("ArrowRight")
    counter.settle()
    counter.root.locator("[data-tile=E]").press("Enter")
    expect(counter.status).to_contain_text("stands on something complete")
    press("Delete")
    expect(counter.totals).to_have_text(["1", "0"])

    counter.tab(3)
    counter.root.get_by_label("Who plays next").select_option(label="Blue")
    table.button("Analyse it").press("Enter")
    expect(table.bar).to_contain_text("Which tile did Blue draw?")
    expect(table.tiles).to_have_count(1)


def test_two_tabs_enter_one_table_and_a_player_keeps_their_figures(table: TablePage) -> None:
    other = TablePage(table.page.context.new_page()).visit(table.page.url)
    first, second = Counter(table), Counter(other)
    for each in (table, other):
        each.dialog.get_by_text("Count a table").click()
    table.button("Add a player").click()
    table.button("Lay out the tiles").click()
    first.lay("B", 0, 0)
    first.put(2, "monastery")
    expect(second.totals).to_have_text(["0", "0", "1"])
    other.button("Remove player 1").click()
    expect(first.totals).to_have_text(["0", "1"])


def test_it_says_when_nothing_can_be_stored(table: TablePage) -> None:
    table.dialog.get_by_text("Count a table").click()
    table.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    table.button("Lay out the tiles").click()
    Counter(table).lay("B", 0, 0)
    expect(table.root.locator(".counter [role=alert]")).to_contain_text("a reload would lose it")
