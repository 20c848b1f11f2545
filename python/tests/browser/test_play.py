"""Playing by mouse, keyboard and touch."""

import re

import carcassonne

from .driver import TablePage, expect


def test_a_whole_game_against_a_bot_by_clicking(table, tmp_path):
    table.start(names=["Ann", "Robot"])
    while table.turn() != "over":
        pass

    game = carcassonne.load(table.save("Saved game", tmp_path))
    scores = [str(score) for score in game.scores]
    assert game.is_over
    expect(table.tiles).to_have_count(game.turn_count + 1)
    expect(table.scores).to_have_text(scores)
    expect(table.root.locator(".sheet tfoot td")).to_have_text(scores)
    expect(table.root.locator(".winner")).to_have_text(f"{game.names[game.winners[0]]} wins")
    expect(table.root.locator(".farm").first).to_be_visible()


def test_a_preview_turns_and_a_score_lights_its_feature(table_with):
    table = table_with("E C V")
    table.root.locator('[data-cell="0,1"]').click()
    expect(table.bar).to_contain_text("rotation 1 of 3")
    table.root.locator(".preview").click()
    expect(table.bar).to_contain_text("rotation 2 of 3")
    expect(table.tiles).to_have_count(1)

    table.root.locator('[data-cell="0,-1"]').click()
    table.root.locator(".handle.confirm").click()
    table.page.evaluate("() => { window.setTimeout = () => 0 }")  # so that nothing fades
    table.root.locator(".spot").first.click()
    expect(table.root.locator(".lit path")).to_have_count(2)
    expect(table.root.locator(".notice.scored")).to_contain_text("2 tiles \u00d7 2 = 4")
    expect(table.root.locator(".notice.discard")).to_contain_text("fits nowhere")
    expect(table.scores).to_have_text(["4", "0"])


def test_pointing_at_a_feature_shows_its_extent_owner_and_worth(table_with):
    table = table_with("F V")
    table.place("0,-1")
    table.claim("city:N")
    table.page.mouse.move(*table.point_at((0, 0), 50, 8))
    expect(table.root.locator(".card")).to_contain_text(re.compile("Held by Red.*Worth now.* = 3"))
    expect(table.root.locator(".lit path")).to_have_count(2)


def test_undo_takes_back_the_bots_answer_too_and_redo_restores_both(table):
    table.start()
    table.turn()
    expect(table.tiles).to_have_count(3)
    for button, tiles in [("Undo", 2), ("Undo", 1), ("Redo", 2), ("Redo", 3)]:
        table.button(button).click()
        expect(table.tiles).to_have_count(tiles)
    expect(table.button("Redo")).to_be_disabled()


def test_a_double_click_places_the_tile_and_nothing_more(table_with):
    table = table_with("E V")
    table.root.locator('[data-cell="0,-1"]').click()
    table.button("Place").dblclick(delay=150)
    table.claim("city:S")
    expect(table.scores).to_have_text(["4", "0"])


def test_a_second_tab_follows_the_first(table_with, new_page):
    first = table_with("E V")
    second = TablePage(new_page()).visit(first.page.url)
    expect(second.tiles).to_have_count(1)
    first.place("0,-1")
    expect(second.tiles).to_have_count(2)


def test_turns_a_hint_and_undo_by_keyboard_alone(table_with):
    table = table_with("E U V")
    press = table.page.keyboard.press
    for key, result in [
        ("h", "Hint: at (0, -1) turned round, with a follower in the city"),
        ("Enter", "add a follower?"),
        ("1", "Blue, place your tile"),
        ("ArrowRight", "At (1, -1)"),
        ("r", "At (1, -1)"),
        ("Enter", "add a follower?"),
        ("0", "Red, place your tile"),
        ("u", "Blue, add a follower?"),
    ]:
        press(key)
        expect(table.bar).to_contain_text(result)
    expect(table.scores).to_have_text(["4", "0"])
    press("i")
    expect(table.root.locator(".card")).not_to_be_empty()
    press("?")
    expect(table.dialog).to_contain_text("How to play")
    press("Escape")
    expect(table.root.locator(".board")).to_be_focused()


def test_the_board_pans_zooms_and_fits_again(table_with):
    table = table_with("E V")
    mouse, fitted = table.page.mouse, table.point_at((0, 0), 0, 0)
    mouse.move(*table.point_at((0, 1), 50, 50))
    mouse.down()
    mouse.move(*table.point_at((1, 1), 0, 50), steps=3)
    mouse.up()
    assert table.point_at((0, 0), 0, 0)[0] > fitted[0] + 40
    expect(table.root.locator(".preview")).to_have_count(0)
    mouse.wheel(0, -200)
    expect(table.root.locator(".world")).not_to_have_attribute("style", re.compile(r"scale\(1.25"))
    table.button("Fit the board").click()
    assert table.point_at((0, 0), 0, 0) == fitted


def test_a_turn_by_touch_at_phone_width(table_with):
    table = table_with("E V", viewport={"width": 360, "height": 640}, has_touch=True)
    table.root.locator('[data-cell="0,-1"]').tap()
    for button in table.root.locator(".toolbar button, .turnbar button, .tabs button").all():
        expect(button).to_be_in_viewport(ratio=1)
    table.button("Place").tap()
    table.bar.locator('[data-id="city:S"]').tap()
    expect(table.scores).to_have_text(["4", "0"])
    table.page.touchscreen.tap(*table.point_at((0, 0), 50, 8))
    expect(table.root.locator(".card")).to_contain_text("Completed city")

    def tile_width():
        return table.point_at((1, 0), 0, 0)[0] - table.point_at((0, 0), 0, 0)[0]

    before, (x, y) = tile_width(), table.point_at((0, 0), 50, 50)
    touch = table.page.context.new_cdp_session(table.page)
    for kind, spread in [("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)]:
        fingers = [{"x": x + side * spread, "y": y} for side in (-1, 1) if spread]
        if not fingers:
            # Fingers that lift while moving start a fling, and Chromium spends the next tap on it.
            table.page.wait_for_timeout(200)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert tile_width() > 1.4 * before, "a pinch zooms"

    table.root.get_by_role("tab", name="Log").tap()
    expect(table.root.locator(".log")).to_be_in_viewport()


def test_a_referee_picks_each_tile_and_the_table_keeps_the_score(table):
    table.start(opponent="Person", tick=["Referee mode"])
    for tile, cell, action in [("E", "0,-1", "city:S"), ("U", "1,0", "road:E")]:
        table.root.locator(f'.deck [data-id="{tile}"]').click()
        expect(table.bar).to_contain_text("place your tile")
        table.place(cell)
        table.claim(action)
    table.button("End and score").click()
    table.button("End the game").click()
    expect(table.scores).to_have_text(["4", "2"])
    table.root.get_by_role("tab", name="Log").click()
    expect(table.root.locator(".final")).to_contain_text("Unfinished road")


def test_the_sixth_seat_needs_inns_and_a_refusal_keeps_the_form(table):
    for _ in range(3):
        table.button("Add a player").click()
    expect(table.button("Add a player")).to_have_count(0)
    inns = table.dialog.get_by_label("Inns & Cathedrals", exact=True)
    inns.check()
    table.button("Add a player").click()
    inns.uncheck()
    table.button("Start the game").click()
    expect(table.dialog.get_by_role("alert")).to_contain_text("Inns & Cathedrals")
    inns.check()
    table.button("Start the game").click()
    expect(table.scores).to_have_count(6)
