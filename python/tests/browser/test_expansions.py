"""The decisions of the later expansions in refereed games, by mouse, keyboard and touch."""

from .driver import PHONE, TablePage, expect


def referee(table: TablePage, expansion: str) -> None:
    table.dialog.get_by_label(expansion, exact=True).check()
    table.start(opponent="Person", tick=["Referee mode"])


def draw(table: TablePage, tile: str) -> None:
    table.root.locator(f'.deck button[data-id="{tile}"]').click()


def turn(table: TablePage, tile: str, cell: str, choice: str) -> None:
    draw(table, tile)
    table.place(cell)
    table.claim(choice)


def test_a_tower_takes_a_prisoner_who_is_bought_back(table: TablePage) -> None:
    referee(table, "The Tower")
    turn(table, "U", "1,0", "road:E")
    draw(table, "TO02")
    table.place("1,1")
    table.button("Tower floor").click()
    table.claim("floor 1,1")
    expect(table.bar).to_contain_text("Blue, capture a follower?")
    table.root.locator(".spot").click()
    expect(table.root.locator('.pieces [data-figure="tower-1"]')).to_have_count(1)
    expect(table.root.get_by_role("img", name="Prisoner: follower")).to_be_visible()

    turn(table, "E", "0,-1", "city:S")
    turn(table, "U", "2,0", "Do nothing")
    draw(table, "V")
    expect(table.bar).to_contain_text("Red, pay a ransom first?")
    table.bar.locator(".choice").click()
    expect(table.scores).to_have_text(["1", "3"])
    expect(table.root.locator(".log")).to_contain_text("Red buys a follower back")
    table.button("Rules").click()
    expect(table.dialog.locator(".rule", has_text="Prisoners").locator("svg")).to_be_visible()


def test_a_bridge_and_an_auction_by_keyboard(table: TablePage) -> None:
    referee(table, "Bridges, Castles & Bazaars")
    draw(table, "BB06")
    table.place("0,1")

    def answer(question: str, *keys: str) -> None:
        expect(table.bar).to_contain_text(question)
        for key in keys:
            table.page.keyboard.press(key)

    answer("build a bridge?", "1")
    answer("add a follower?", "0")
    answer("for the bazaar?")
    draw(table, "U")
    expect(table.bar.locator(".others .tile")).to_have_count(1)
    draw(table, "V")
    answer("Blue, pick a tile", "1")
    answer("Blue, open the bidding", "2", "Enter")
    answer("Red, bid higher?", "ArrowRight", "Enter")
    answer("Blue, sell the tile, or buy it?", "2")
    expect(table.scores).to_have_text(["4", "-4"])
    expect(table.root.locator('.pieces [data-figure="bridge-EW"]')).to_have_count(1)
    answer("Blue, place your tile")


def test_a_flock_is_grown_and_scored_on_a_phone(table: TablePage) -> None:
    table.page.set_viewport_size(PHONE["viewport"])
    referee(table, "Hills & Sheep")
    draw(table, "B")
    table.place("0,1")
    table.button("Shepherd").click()
    table.claim(None)
    table.button("3 sheep").click()
    expect(table.root.locator(".players").get_by_role("img", name="3 sheep")).to_be_visible()
    turn(table, "E", "0,-1", "Do nothing")
    turn(table, "B", "0,2", "No follower")
    table.button("Score it").click()
    expect(table.scores).to_have_text(["3", "0"])
