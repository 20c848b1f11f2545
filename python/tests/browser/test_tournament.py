"""Clocks, the tie rule and no aids."""

import json
from pathlib import Path

from .driver import TablePage, expect


def test_a_tournament_has_clocks_that_are_kept_and_no_aids_until_a_flag_falls(
    table: TablePage, tmp_path: Path
) -> None:
    table.start(opponent="Person", tick=["Tournament"])
    clocks = table.root.get_by_role("timer")
    expect(clocks.first).to_contain_text("14:")
    for aid in ["Hint", "Undo", "Open cells"]:
        expect(table.button(aid)).to_be_hidden()
    table.reload()
    expect(clocks.first).to_contain_text("14:")
    expect(clocks.last).to_have_text("15:00")

    path = table.save("Saved game", tmp_path)
    assert "later-player" in path.read_text()
    saved = json.loads(path.read_text())
    saved["meta"]["table_terms"]["milliseconds_left"][0] = 1
    path.write_text(json.dumps(saved))
    table.open(path)
    table.button("Start the clocks").click()
    expect(table.bar).to_contain_text("Blue wins")
    expect(table.root.get_by_role("tabpanel")).to_contain_text("ran out of time")
    expect(table.root.get_by_role("tab", name="Review")).to_be_visible()
