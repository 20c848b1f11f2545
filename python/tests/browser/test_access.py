"""Fingers, keyboards of any script, and names that are long or run from right to left."""

import itertools
import math
from collections.abc import Callable

from .driver import PHONE, TablePage, expect

Opener = Callable[..., TablePage]

ALI, SARA = "علی رضایی تهرانی نژاد اصفهانی", "سارا"


def test_a_tap_that_closes_a_dialog_presses_nothing_behind_it(table_with: Opener) -> None:
    table = table_with("E V", played=["0,-1 180", "pass"], **PHONE)
    undo = table.button("Undo").bounding_box()
    table.button("Save").tap()
    table.page.touchscreen.tap(undo["x"] + 20, undo["y"] + 20)
    expect(table.dialog).to_be_hidden()
    table.root.locator(".slot").first.tap()
    expect(table.bar).to_contain_text("Blue, place your tile")


def test_a_tap_may_slide_a_little(table_with: Opener) -> None:
    table = table_with("E V", **PHONE)
    x, y = table.point_at((0, -1), 50, 50)
    touch = table.page.context.new_cdp_session(table.page)
    for kind, points in [("touchStart", [x]), ("touchMove", [x + 9]), ("touchEnd", [])]:
        fingers = [{"x": at, "y": y} for at in points]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(table.root.locator(".preview")).to_have_count(1)


def test_on_a_phone_every_choice_shows_and_no_spot_covers_another(table_with: Opener) -> None:
    road = itertools.chain.from_iterable([f"{x},0 90", "pass"] for x in range(1, 9))
    for tile, cell, count in [("X", "9,0 0", 8), ("T", "9,0 90", 4)]:
        road, played = itertools.tee(road)
        table = table_with(f"{'U ' * 8}{tile} V", played=[*played, cell], **PHONE)
        expect(table.bar.locator(".choice")).to_have_count(count)
        for button in table.bar.get_by_role("button").all():
            expect(button).to_be_in_viewport(ratio=1)
        spots = [spot.bounding_box() for spot in table.root.locator(".spot circle").all()]
        assert min(spot["width"] for spot in spots) >= 24
        for a, b in itertools.combinations(spots, 2):
            assert math.dist((a["x"], a["y"]), (b["x"], b["y"])) >= 24


def test_keys_work_on_a_persian_layout_and_pick_a_figure(table_with: Opener) -> None:
    table = table_with("E V", expansions=["inns"])
    keyboard = table.page.context.new_cdp_session(table.page)
    for key, code, result in [
        ("د", "KeyN", "At (0, -1)"),
        ("Enter", "Enter", "add a follower?"),
        ("ن", "KeyK", "add the big follower?"),
        ("\u06f1", "Digit1", "Blue, place your tile"),
    ]:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        expect(table.bar).to_contain_text(result)


def test_the_focus_stays_in_a_dialog_and_at_the_table(table_with: Opener) -> None:
    table = table_with("E V", played=["0,-1 180", "pass"])
    press = table.page.keyboard.press
    table.button("Save").click()
    for key in ["Tab"] * 6 + ["Shift+Tab"] * 7:
        press(key)
        expect(table.dialog.locator(":focus")).to_have_count(1)
    press("Escape")

    table.root.locator(".log .entry").click()
    for result in ["Red, add a follower?", "Red, place your tile"]:
        press("u")
        expect(table.bar).to_contain_text(result)
    table.button("Hint").click()
    expect(table.bar).to_contain_text("Hint:")
    press("Enter")
    expect(table.tiles).to_have_count(2)


def test_an_early_arrow_does_not_hold_the_computer_up(table: TablePage) -> None:
    table.start(opponent="Computer: master")
    table.place()
    table.claim("No follower")
    table.page.keyboard.press("ArrowLeft")
    expect(table.tiles).to_have_count(3)


def test_persian_names_keep_their_scores_and_leave_the_instruction(table: TablePage) -> None:
    table.page.set_viewport_size(PHONE["viewport"])
    level = table.dialog.get_by_label("Who plays seat 2")
    assert level.bounding_box()["width"] >= 180
    table.start(names=[ALI, SARA], opponent="Person")
    words = table.bar.locator(".words")
    assert words.evaluate("(words) => words.scrollHeight <= words.clientHeight")

    table.end()
    table.button("Score sheet").click()
    name = table.root.locator(".sheet bdi").first
    assert name.evaluate(
        "(name) => [name.matches(':dir(rtl)'), name.scrollWidth > name.clientWidth]"
    ) == [True, True]
    table.button("Open").click()
    names = table.dialog.locator(".item bdi")
    expect(names).to_have_count(2)
    first, second = (name.bounding_box() for name in names.all())
    assert (first["y"], first["x"]) < (second["y"], second["x"])


def test_the_bar_names_the_only_figure_that_can_go(table_with: Opener) -> None:
    played = ["1,0 90", "field:NNW", "0,1 90", "field:NNW"]
    table = table_with("U U U V", played=[*played, "2,0 90"], expansions=["traders"], followers=1)
    expect(table.bar).to_contain_text("add the pig?")
    table.button("Rules").click()
    expect(table.dialog.locator(".rule", has_text="The pig").locator(".figure")).to_be_visible()


def test_open_cells_show_on_request_with_what_fits(table_with: Opener) -> None:
    table = table_with("E V")
    table.page.keyboard.press("d")
    expect(table.root.locator(".open-cell")).to_have_count(4)
    table.page.mouse.move(*table.point_at((1, 0), 50, 50))
    expect(table.root.locator(".card")).to_contain_text("Cell (1, 0)")
    table.button("Open cells").click()
    expect(table.root.locator(".open-cell")).to_have_count(0)
