import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import find_chromium
from tests.support.browser import Player
from tests.support.server import Server

expect.set_options(timeout=20_000)


# One for each file: while Playwright runs, Django refuses to use a database on the same thread.
@pytest.fixture(scope="module")
def browser():
    path = find_chromium()
    assert path, "The browser tests need Chromium; `make test` installs it"
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_player(browser, server):
    players = []

    def arrive(**how):
        players.append(Player(browser, server, **how))
        return players[-1]

    yield arrive
    for player in players:
        player.context.close()
        assert player.errors == []


@pytest.fixture
def player(new_player):
    return new_player()
