"""A player at a browser: what they can tap, and what the tests want to know of the screen."""

import json
import uuid
from pathlib import Path

from playwright.sync_api import expect

from games.engine import Setup
from tests.support.logs import Log

AXE = Path(__file__).parents[2] / "pwa/client/node_modules/axe-core/axe.min.js"
SIZES = {
    "phone": (360, 640),
    "landscape": (640, 360),
    "tablet": (768, 1024),
    "desktop": (1280, 800),
}
PLAYABLE = ".hand [aria-disabled=false]"
SEED = "5e" * 32


class Player:
    def __init__(self, browser, server, size="phone", settings=None, **context):
        width, height = SIZES[size]
        self.context = browser.new_context(
            base_url=server.url,
            viewport={"width": width, "height": height},
            has_touch=True,
            **context,
        )
        self.context.set_default_timeout(30_000)
        self.prefer(speed="fast", **(settings or {}))
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.game = None
        self._token = None

    def prefer(self, **settings):
        """Settings to begin with. Those that the player changes later stand."""
        self.context.add_init_script(
            f"localStorage['fourdeal.settings'] = JSON.stringify({{...{json.dumps(settings)},"
            " ...JSON.parse(localStorage['fourdeal.settings'] ?? '{}')})"
        )

    def api(self, method, path, body=None):
        if not self._token:
            self._token = self.context.request.post("/api/v1/players", data={}).json()["token"]
        headers = {"Authorization": f"Bearer {self._token}"}
        answer = self.context.request.fetch(
            f"/api/v1{path}", method=method, data=body, headers=headers
        )
        assert answer.ok, answer.text()
        return answer.json()

    def sit_down(self, deals=(), moves="", **setup):
        """Open a game on given deals, after the moves written. `*N` is N lowest legal cards."""
        setup = {"format": "chicago", "seed": SEED, "deals": list(deals), **setup}
        self.game = f"/games/{uuid.uuid4()}"
        self.api("PUT", self.game, setup)
        if moves:
            self.api("POST", f"{self.game}/events", {"version": 0, "events": _log(setup, moves)})
        self.page.goto("/#" + self.game.replace("games", "game"))
        expect(self.page).to_have_title("The table – Fourdeal")
        self.wait()

    @property
    def log(self):
        return self.api("GET", f"{self.game}/events")["events"]

    @property
    def view(self):
        return self.api("GET", self.game)

    def wait(self):
        """Until the table wants the player."""
        self.page.locator(".game[data-ready=true]").wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def cards(self, selector):
        return self.page.locator(selector).evaluate_all("all => all.map(c => c.dataset.card)")

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def settle(self):
        """Until fonts have loaded and nothing is moving."""
        self.page.evaluate(
            "Promise.allSettled([document.fonts.ready,"
            " ...document.getAnimations().map(animation => animation.finished)])"
        )

    def axe_findings(self):
        self.settle()
        self.page.evaluate(AXE.read_text())
        violations = self.page.evaluate("axe.run()")["violations"]
        return [
            (found["id"], node["target"], node["failureSummary"])
            for found in violations
            for node in found["nodes"]
        ]


def _log(setup, moves):
    log = Log(Setup.from_json(setup))
    for word in moves.split():
        if not log.game.live_board:
            log.deal()
        if word.startswith("*"):
            for _ in range(int(word[1:])):
                log.move(log.game.board.legal_moves[-1])
        else:
            log.moves(word)
    return log.to_json()
