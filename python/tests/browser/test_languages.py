"""English, German and Persian."""

from collections.abc import Callable

from .driver import PHONE, TablePage, expect

Opener = Callable[..., TablePage]


def test_the_browser_chooses_the_language_and_persian_runs_from_the_right(
    table_with: Opener,
) -> None:
    table = table_with("E V", played=["0,-1 180", "city:S"], locale="fa-IR")
    expect(table.bar).to_contain_text("آبی، کاشی‌تان را بگذارید")
    expect(table.scores).to_have_text(["\u06f4", "\u06f0"])
    assert table.root.locator(".players").bounding_box()["x"] == 0
    assert table.point_at((0, 0), 0, 0)[0] < table.point_at((1, 0), 0, 0)[0], "east stays east"
    table.button("قواعد").click()
    expect(table.dialog).to_contain_text("روش بازی")


def test_a_language_chosen_by_hand_changes_everything_and_is_remembered(table_with: Opener) -> None:
    table = table_with("E V", played=["0,-1 180", "city:S"], locale="fr-FR", **PHONE)
    expect(table.bar).to_contain_text("Blue, place your tile")
    table.root.get_by_label("Language").select_option(label="Deutsch")
    expect(table.root.get_by_label("Sprache")).to_be_focused()
    expect(table.root.locator(".log")).to_contain_text("Rot setzt einen Gefolgsmann in die Stadt")
    table.reload()
    expect(table.bar).to_contain_text("Blau, lege dein Plättchen")
    for button in table.root.locator(".toolbar :is(button, select), .turnbar button").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_the_first_screen_offers_the_languages(table: TablePage) -> None:
    table.dialog.get_by_label("Language").select_option(label="Deutsch")
    table.button("Partie beginnen").click()
    expect(table.bar).to_contain_text("lege dein Plättchen")
