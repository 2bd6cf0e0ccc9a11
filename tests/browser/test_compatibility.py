"""Each released version's device and admins carry on with today's server."""

import json

import pytest
from playwright.sync_api import expect

from tests.compatibility import devices, releases
from tests.support.admin_visits import follow, log_in


@pytest.fixture(scope="module", params=releases.RELEASES)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def server(release, tmp_path_factory):
    with releases.upgraded(release, tmp_path_factory.mktemp("server")) as running:
        yield running


def test_a_device_keeps_its_player_games_and_settings_and_sends_what_was_unsent(release, phone):
    device = json.loads(releases.read(release, "device.json"))
    logs = {game: log["events"] for game, log in device["stores"]["logs"].items()}
    phone.hurry()
    phone.page.goto("/healthz")
    phone.page.evaluate(devices.LOAD, device)
    phone.get_ready()
    phone.reconnect()
    assert phone.stored_logs() == logs == phone.logs

    phone.follow("Continue")
    phone.wait()
    game = phone.page.url.rpartition("/")[2]
    phone.autoplay(2)
    phone.reconnect()
    longer = phone.stored_logs()[game]
    assert longer[: len(logs[game])] == logs[game] != longer
    phone.page.goto("/#/settings")
    expect(phone.page.get_by_label("Four-colour suits")).to_be_checked()


def test_an_admin_signs_in_and_finds_what_was_done(player):
    log_in(player, "moderator")
    follow(player, "Actions")
    expect(player.page.locator("#result_list tbody tr")).to_have_count(3)
