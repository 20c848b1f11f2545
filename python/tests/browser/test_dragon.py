"""The Princess & the Dragon, and through it any decision that is a list of choices."""

import random
from collections.abc import Callable
from pathlib import Path

import carcassonne

from .driver import PHONE, TablePage, expect

Opener = Callable[..., TablePage]

ROAD = ["1,0 90", "road:E"]
VOLCANO = ["0,1 0", "pass"]


def test_a_game_with_the_dragon_is_set_up_and_played_to_its_end(
    table: TablePage, tmp_path: Path
) -> None:
    table.dialog.get_by_label("The Princess & the Dragon").check()
    table.dialog.get_by_text("Options of The Princess & the Dragon").click()
    table.start(opponent="Computer: beginner", tick=["The dragon moves after scoring"])
    rng, phases = random.Random(1), set()
    while table.tiles.count() < 28:
        phases.add(table.decide(rng))
    table.end()

    game = carcassonne.load(table.save("Saved game", tmp_path))
    assert phases == {"place", "claim", "dragon"}
    assert "dragon_after_scoring" in game.to_json()
    expect(table.scores).to_have_text([str(score) for score in game.scores])
    expect(table.root.locator(".log")).to_contain_text("The dragon goes hunting")
    table.button("Rules").click()
    expect(table.dialog).to_contain_text("hunting after that turn's scoring")


def test_the_dragon_is_moved_by_button_board_and_key_by_each_player(table_with: Opener) -> None:
    table = table_with(
        "U PD01 PD16 V", played=[*ROAD, *VOLCANO, "-1,0 0", "pass"], expansions=["dragon"]
    )
    expect(table.bar).to_contain_text("Red, move the dragon")
    table.bar.get_by_role("button", name="North").click()
    expect(table.bar).to_contain_text("Blue, move the dragon")
    expect(table.root.locator(".trail circle")).to_have_count(2)
    table.page.keyboard.press("ArrowLeft")
    expect(table.bar).to_contain_text("Blue, place your tile")

    table.button("Undo").click()
    expect(table.bar.locator('[data-id="dragon E"] .cross')).to_have_count(1)
    table.page.mouse.click(*table.point_at((1, 0), 20, 20))
    expect(table.root.locator(".log")).to_contain_text("The dragon eats Red's follower")
    expect(table.root.locator('.pieces [data-figure="0-follower"]')).to_have_count(0)


def test_fairy_portal_and_princess_on_a_phone(table_with: Opener) -> None:
    played = [*ROAD, "0,-1 90", "city:S", "2,0 90", "pass", "3,0 90", "pass", "4,0 90", "pass"]
    table = table_with("U G U U U PD02 PD20 U U", played=played, expansions=["dragon"], **PHONE)
    table.place("-1,0")
    table.button("Portal").tap()
    expect(table.bar).to_contain_text("marked tiles")
    table.root.locator('.pick[data-cell="2,0"]').tap()
    table.bar.locator(".choice").first.tap()
    expect(table.root.locator(".pieces image")).to_have_count(3)

    table.place("0,-2")
    table.button("Princess").tap()
    table.bar.get_by_role("button", name="Send home").tap()
    expect(table.root.locator(".notice.note")).to_contain_text("The princess sends Blue's follower")

    table.place("5,0")
    table.button("Fairy").tap()
    table.root.locator(".spot text").first.tap()
    expect(table.root.locator('.pieces [data-figure="fairy"]')).to_have_count(1)
    table.place("6,0")
    table.claim("Do nothing")
    expect(table.scores).to_have_text(["0", "1"])
