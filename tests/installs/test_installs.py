"""Each way of installing, into a new virtual environment outside the checkout.

PYTHON names the Python to install into. `make try-installs` builds the packages first.
"""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import chromium
from tests.leaderboard.sites import eventually
from tests.support.admin_visits import sign_in
from tests.support.phones import Phone
from tests.support.server import ROOT, Server, stopped

__all__ = ["chromium"]

SOURCES = {
    "wheel": lambda: next(ROOT.glob("dist/*.whl")),
    "source": lambda: next(ROOT.glob("dist/*.tar.gz")),
    "git": lambda: f"git+{ROOT.as_uri()}",
}


@pytest.fixture(params=os.environ.get("WAYS", "wheel").split())
def server(request, tmp_path, monkeypatch):
    """Only git's way may use the machine's programs: the others find no Node and no compiler."""
    monkeypatch.chdir(tmp_path)
    folder, way = tmp_path / "venv" / "bin", request.param
    subprocess.run(
        [os.environ.get("PYTHON", sys.executable), "-m", "venv", folder.parent], check=True
    )
    bare = {"PATH": str(folder), "PYTHONPATH": ""}
    install = [folder / "pip", "install", "--quiet", "--no-compile", SOURCES[way]()]
    # CI must not fail on the day that some package makes a new release.
    install += ["-c", ROOT / "constraints.txt"] if way == "wheel" else []
    subprocess.run(install, env=os.environ | ({} if way == "git" else bare), check=True)
    installed = Server(tmp_path / "data", workers=True, **bare)
    installed.command = [folder / "fourdeal"]
    with installed:
        yield installed


def test_a_daily_is_played_offline_and_then_audited_and_the_admin_sees_it(
    server, chromium, tmp_path
):
    phone = Phone(chromium, server, tmp_path / "profile")
    phone.hurry()
    phone.get_ready()
    phone.follow("The Daily")
    phone.start("Play the Daily")
    with stopped(server):
        phone.page.reload()
        phone.autoplay()
    phone.reconnect()
    phone.adopt_player()
    eventually(lambda: phone.api("GET", "/attempts")["results"][0]["status"] == "verified")

    sign_in(phone)
    phone.page.goto(f"/admin/games/game/{phone.game.rpartition('/')[2]}/")
    phone.tap("Next trick")
    expect(phone.page.locator(".step[aria-current]")).to_be_visible()
    kept = phone.page.evaluate(CACHED)
    assert "/index.html" in kept
    assert [path for path in kept if path.startswith(("/admin", "/api", "/static"))] == []
    phone.close()
    assert (phone.errors, server.errors) == ([], "")


CACHED = """async () => {
    const opened = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const requests = await Promise.all(opened.map(cache => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
}"""
