"""No game is lost or changed by accident, and nothing is passed over in silence."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import carcassonne

from .driver import TablePage, expect

Opener = Callable[..., TablePage]


def referee(table: TablePage, *turns: tuple[str, str, str]) -> None:
    for tile, cell, action in turns:
        table.root.locator(f'.deck [data-id="{tile}"]').click()
        table.place(cell)
        table.claim(action)


def test_a_referee_corrects_an_early_turn_and_the_later_ones_stay(table: TablePage) -> None:
    table.start(opponent="Person", tick=["Referee mode"])
    referee(
        table, ("E", "0,-1", "No follower"), ("U", "1,0", "road:E"), ("U", "2,0", "No follower")
    )
    expect(table.bar).to_contain_text("To correct a turn")
    table.root.get_by_role("tab", name="Log").click()
    table.root.locator(".log .entry").last.click()
    table.button("Correct this turn").click()
    expect(table.root.locator(".banner")).to_contain_text("2 later turns")
    referee(table, ("E", "0,-1", "city:S"))
    expect(table.tiles).to_have_count(4)
    expect(table.scores).to_have_text(["4", "0"])


def test_a_double_click_on_no_follower_does_not_end_the_game(table: TablePage) -> None:
    table.start(opponent="Person", tick=["Referee mode"])
    table.root.locator('.deck [data-id="E"]').click()
    table.place("0,-1")
    table.button("No follower").dblclick(delay=150)
    expect(table.bar).to_contain_text("Which tile did Blue draw?")
    expect(table.dialog).to_be_hidden()
    table.button("End and score").click()
    table.button("Cancel").click()
    expect(table.bar).to_contain_text("Which tile did Blue draw?")


def test_a_dialog_does_not_outlast_its_game(table_with: Opener, new_page: Any) -> None:
    first = table_with("E V")
    first.button("Players").click()
    second = TablePage(new_page()).visit(first.page.url)
    second.button("New").click()
    second.start(names=["Cy", "Di"])
    expect(first.dialog).to_be_hidden()
    expect(first.root.locator(".players")).to_contain_text("Cy")


def hold_replies(table: TablePage, op: str) -> None:
    """Keeps back the replies to such requests until `release()`, so a poll brings their news."""
    table.page.evaluate(
        """(op) => {
            const [send, held] = [fetch, new Promise((resolve) => (window.release = resolve))];
            window.fetch = async (url, request) => {
                const response = await send(url, request);
                if (JSON.parse(request.body).op !== op) return response;
                const reply = await response.json();
                return { json: () => held.then(() => reply) };
            };
        }""",
        op,
    )


def test_a_position_on_show_takes_a_move_before_the_last_reply_is_in(table_with: Opener) -> None:
    table = table_with("E V")
    hold_replies(table, "play")
    table.place("0,-1")
    table.button("No follower").click()
    expect(table.bar).to_contain_text("Blue, place your tile")


def test_a_late_answer_to_one_dialog_leaves_the_next_one_open(table: TablePage) -> None:
    hold_replies(table, "new")
    table.start(opponent="Person")
    table.button("Players").click()
    table.page.evaluate("() => (release(), new Promise((resolve) => setTimeout(resolve)))")
    expect(table.button("End and score now")).to_be_visible()


def test_saving_says_when_the_table_is_down(new_page: Any, serve: Any) -> None:
    server = serve()
    table = TablePage(new_page()).visit(server.url)
    table.start()
    table.button("Save").click()
    server.kill()
    server.wait()
    table.dialog.get_by_text("Saved game", exact=True).click()
    expect(table.dialog.get_by_role("alert")).to_contain_text("Nothing was saved")


def test_the_next_game_starts_from_the_last_after_a_reload(table: TablePage) -> None:
    table.start(tick=[re.compile("The River"), "A city of two tiles scores 2"])
    table.reload()
    table.button("New").click()
    expect(table.dialog.get_by_label(re.compile("The River"))).to_be_checked()
    expect(table.dialog.get_by_label("A city of two tiles scores 2")).to_be_checked()


def test_set_up_refuses_in_the_forms_own_words(table: TablePage) -> None:
    table.dialog.get_by_text("Preset, seed and options").click()
    for typed, refusal in [("-1", "“Followers each” must be"), ("\u06f0", "“One follower marks")]:
        table.dialog.get_by_label("Followers each").fill(typed)
        table.dialog.get_by_label("One follower marks the score").check()
        table.button("Start the game").click()
        expect(table.dialog.get_by_role("alert")).to_contain_text(refusal)


def test_warnings_and_a_refused_file_stay_until_dismissed(table: TablePage, tmp_path: Path) -> None:
    table.page.clock.install()
    (tmp_path / "typed.txt").write_text("rules: official\nU 1,0 90\nwe stopped for tea\n")
    table.open(tmp_path / "typed.txt")
    warning, refusal = (table.root.locator(f".lasting.{kind}") for kind in ("caveat", "error"))
    expect(warning).to_contain_text("typed.txt: line 3")
    table.root.evaluate(
        """(root) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(["milk, eggs"], "list.txt"));
            root.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }"""
    )
    expect(refusal).to_contain_text("list.txt")
    table.page.clock.fast_forward(60_000)
    for notice in (warning, refusal):
        notice.get_by_role("button", name="Dismiss").click()
        expect(notice).to_have_count(0)


def test_a_pasted_position_far_from_the_origin_is_played_on(table: TablePage) -> None:
    tiles = [("U", 9000, -9000, 90), ("U", 9001, -9000, 90)]
    state = carcassonne.State.from_board(tiles, hand="V", scores=[12, 7], rules="official")
    table.button("Open a game").click()
    table.dialog.get_by_label("Or paste").fill(state.to_line())
    table.button("Read it").click()
    expect(table.scores).to_have_text(["12", "7"])
    table.place("9002,-9000")
    expect(table.tiles.last).to_be_in_viewport(ratio=1)


def test_a_second_tab_leaves_someone_looking_back(table_with: Opener, new_page: Any) -> None:
    first = table_with("E U V V", played=["0,-1 180", "pass", "1,0 90", "pass"])
    second = TablePage(new_page()).visit(first.page.url)
    expect(second.tiles).to_have_count(3)
    second.root.get_by_role("slider").fill("1")
    expect(second.tiles).to_have_count(2)
    first.place()
    expect(second.root.locator(".count")).to_have_text("Turn 1 / 3")
    expect(second.tiles).to_have_count(2)
