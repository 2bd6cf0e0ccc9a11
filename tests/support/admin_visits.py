"""An admin at a browser."""

import json
from functools import cache

PASSWORD = "three no trumps, doubled"


@cache
def _add_admin(server):
    server.run("add_admin", "chief", "--role", "moderator", typed=PASSWORD)


def sign_in(admin):
    _add_admin(admin.server)
    log_in(admin, "chief")


def log_in(admin, name):
    admin.page.goto("/admin")
    admin.page.get_by_label("Username").fill(name)
    admin.page.get_by_label("Password").fill(PASSWORD)
    admin.tap("Log in")
    admin.page.get_by_role("heading", name="At a glance").wait_for()


def follow(admin, name, within="body"):
    with admin.page.expect_navigation():
        admin.page.locator(within).get_by_role("link", name=name).first.tap()


@cache
def _complaints(server):
    return json.loads(server.call("tests.moderation.complaints", "gather"))


def _page(name):
    def opened(admin):
        address = _complaints(admin.server)[name]
        sign_in(admin)
        admin.page.goto(f"/admin/{address}")

    return opened


ADMIN = {
    f"admin-{name}": _page(name)
    for name in (
        *("dashboard", "queue", "games", "forged-game", "diverged-game", "player", "peeking"),
        *("report", "board", "act", "refusals"),
    )
}
"""Scenes for screenshots."""
