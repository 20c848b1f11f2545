"""A Firefox as Debian ships it, driven by WebDriver BiDi. Playwright needs a build of its own."""

import json
import subprocess
import time
from pathlib import Path
from typing import Any

PATIENCE = 30
# The middle of the first element with this selector and text, once nothing covers it.
FIND = """(selector, text, mayBeCovered) => {
    const found = [...document.querySelectorAll(selector)].find(
        (one) => one.textContent.includes(text) && one.checkVisibility());
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    const point = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    const isFree = point && (mayBeCovered || found.contains(document.elementFromPoint(...point)));
    return JSON.stringify(isFree ? point : null);
}"""


class Firefox:
    def __init__(self, program: str, profile: Path) -> None:
        profile.mkdir()
        (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
        self.profile = profile
        self.errors: list[str] = []
        command = [program, "--headless", "--no-remote", "--remote-debugging-port=0"]
        self.process = subprocess.Popen([*command, "--profile", str(profile)])

    def connect(self) -> None:
        import websocket

        address = self.profile / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + 2 * PATIENCE
        while not (address.exists() and address.stat().st_size):
            assert time.monotonic() < deadline, "Firefox did not start"
            time.sleep(0.1)
        url = f"ws://127.0.0.1:{json.loads(address.read_text())['ws_port']}/session"
        self.socket = websocket.create_connection(url, timeout=2 * PATIENCE, suppress_origin=True)
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method: str, **params: Any) -> Any:
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv()))["type"] == "event":
            if message["params"]["type"] == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url: str) -> None:
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def reload(self) -> None:
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def wait_for(self, selector: str, text: str = "", *, may_be_covered: bool = False) -> list[int]:
        deadline = time.monotonic() + PATIENCE
        while True:
            found = self.send(
                "script.evaluate",
                expression=f"({FIND})(...{json.dumps([selector, text, may_be_covered])})",
                target={"context": self.tab},
                awaitPromise=False,
            )
            if point := json.loads(found["result"]["value"]):
                return point
            assert time.monotonic() < deadline, f"no {selector} shows {text!r}: {self.errors}"
            time.sleep(0.05)

    def click(self, selector: str, text: str = "") -> None:
        x, y = self.wait_for(selector, text)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])
        # Or else the next click would be the second half of a double one.
        self.send("input.releaseActions", context=self.tab)
