"""Reloading, restarting, files and replays."""

from urllib.parse import urlsplit

from .driver import TablePage, expect

MARKUP = '<img src=x onerror="window.hit=1"></script>'


def test_neither_a_reload_nor_a_killed_server_loses_anything(new_page, serve):
    server = serve()
    table = TablePage(new_page()).visit(server.url)
    table.start(names=["Ann", "Robot"])
    table.turn()
    table.place()
    parts = table.root.locator(".players, .turnbar, .log, .count")
    shown = parts.all_text_contents()
    table.reload()
    expect(parts).to_have_text(shown)

    server.kill()
    expect(table.root.get_by_role("alert")).to_contain_text("does not answer")
    serve(port=urlsplit(server.url).port)
    table.dialog.get_by_role("button", name="Ann").click()
    expect(table.dialog).to_be_hidden()
    expect(parts).to_have_text(shown)
    table.claim("No follower")
    expect(table.tiles).to_have_count(5)


def test_an_opened_game_is_stepped_through_reviewed_and_played_on(table, random_game, tmp_path):
    (tmp_path / "notes.txt").write_text("milk, eggs")
    table.open(tmp_path / "notes.txt")
    expect(table.dialog.get_by_role("alert")).to_contain_text("notes.txt")

    random_game(decisions=16).save(tmp_path / "game.txt")
    table.dialog.locator("[type=file]").set_input_files(tmp_path / "game.txt")
    expect(table.tiles).to_have_count(9)
    table.root.get_by_role("tab", name="Review").click()
    table.button("Review the game").click()
    expect(table.root.locator(".loss").first).to_be_visible()
    expect(table.root.locator("progress")).to_have_count(0)

    table.root.get_by_role("slider").fill("4")
    expect(table.tiles).to_have_count(5)
    expect(table.root.locator(".verdict")).to_contain_text("Turn 4")
    table.button("Play on from here").click()
    table.button("Play on").click()
    expect(table.root.locator(".count")).to_have_text("Turn 4 / 4")
    table.place()

    table.button("Back to the original game").click()
    # The branch has a review too, which is on show until the original is back.
    expect(table.root.locator(".count")).to_contain_text("/ 8")
    loss = table.root.locator(".loss").first
    turn = loss.locator("span").inner_text()
    loss.click()
    expect(table.root.locator(".count")).to_have_text(f"{turn} / 8")
    expect(table.root.locator(".verdict")).to_contain_text(turn)
    table.button("Try it against the computer").click()
    expect(table.root.locator(".players")).to_contain_text("expert")


def test_a_board_game_arena_log_opens_at_its_result(table, real):
    table.open(real / "raw/bga/game-1.json")
    expect(table.root.locator(".winner")).to_have_text("PlayerA wins")


def test_markup_in_a_name_stays_text_at_the_table_and_in_its_replay(table, new_page, tmp_path):
    table.start(names=[MARKUP, MARKUP])
    table.turn()
    table.end()
    replay = TablePage(new_page(offline=True)).visit(table.save("Replay", tmp_path).as_uri())
    table.button("Open").click()
    expect(table.dialog).to_contain_text(MARKUP)
    assert MARKUP in replay.page.title()
    for shown in (table, replay):
        expect(shown.root.locator(".winner")).to_contain_text(MARKUP)
        expect(shown.page.locator("img")).to_have_count(0)
        assert shown.page.evaluate("window.hit") is None

    expect(replay.tiles).to_have_count(3)
    replay.button("Previous turn").click()
    expect(replay.tiles).to_have_count(2)
    expect(replay.bar).to_contain_text(MARKUP)
