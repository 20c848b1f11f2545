"""Entering a real table as a person does."""

from .driver import TablePage, expect


class Counter:
    def __init__(self, table: TablePage, touch: bool = False) -> None:
        self.page = table.page
        self.root = table.root.locator(".counter")
        self.status = self.root.locator(".verdict > div")
        self.totals = self.root.locator(".total b")
        self.touch = touch

    def settle(self) -> None:
        """Waits for the session's answers. Until they are in, the cell's panel takes no press."""
        self.root.locator(".panel[aria-busy=false]").wait_for()

    def press(self, selector: str) -> None:
        self.settle()
        target = self.root.locator(selector).first
        target.tap() if self.touch else target.click()

    def tab(self, index: int) -> None:
        self.press(f"[role=tab]:nth-child({index})")

    def choose(self, x: int, y: int) -> None:
        self.settle()
        point = self.root.locator(".world").evaluate(
            """(world, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
                return [point.x, point.y];
            }""",
            [100 * x + 50, 100 * y + 50],
        )
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        chosen = self.root.locator(".chosen")
        expect(chosen).to_have_attribute("transform", f"translate({100 * x} {100 * y})")

    def lay(self, tile: str, x: int, y: int) -> None:
        self.choose(x, y)
        self.press(f"[data-tile={tile}]")
        self.root.locator(".lying").wait_for()

    def put(self, seat: int, spot: str) -> None:
        count = self.root.locator(".standing").count()
        self.press(f'[data-id="seat {seat}"]')
        self.press(f'[data-spot="{spot}"]')
        self.root.locator(".standing").nth(count).wait_for()

    def enter_a_farm(self) -> None:
        """A finished city of two caps with the second player's farmer, and the first one's monk."""
        self.lay("E", 0, 0)
        self.put(1, "field:ENE")
        self.lay("B", 1, -1)
        self.put(0, "monastery")
        self.lay("E", 0, -1)
