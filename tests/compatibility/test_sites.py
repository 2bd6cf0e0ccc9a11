"""Each released version's database opens, and gives that version's answers to its requests."""

import os
from contextlib import closing

import pytest

from tests.compatibility import releases
from tests.compatibility.releases import RELEASES, as_recorded


def check_exchanges(server, release):
    for exchange in releases.exchanges(release):
        request, recorded = exchange["request"], exchange["answer"]
        assert as_recorded(releases.ask(server, *request), recorded) == recorded, request[1:3]
    assert server.errors == ""


@pytest.mark.parametrize("release", RELEASES)
def test_an_upgraded_site_answers_as_it_did(release, tmp_path):
    with releases.upgraded(release, tmp_path) as server:
        check_exchanges(server, release)


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="DATABASE_URL is not set")
@pytest.mark.parametrize("release", RELEASES)
def test_a_site_that_is_moved_to_postgresql_answers_as_it_did(release, tmp_path):
    file = tmp_path / "old" / "fourdeal.sqlite3"
    old = releases.new_server(file.parent)
    del old.environment["DATABASE_URL"]
    releases.make_sqlite(release, file)
    old.run("migrate")
    with closing(releases.new_server(tmp_path / "new")) as server:
        server.create_database()
        assert "Rows copied" in server.run("copy_from", file)
        check_exchanges(server.start(), release)


def test_a_field_may_be_added_but_not_dropped_or_changed():
    recorded = {"results": [{"rank": 1, "name": "<any str>"}]}
    assert as_recorded({"results": [{"rank": 1, "name": "A", "new": 0}]}, recorded) == recorded
    for rows in ([], [{"name": "A"}], [{"rank": 2, "name": "A"}], [{"rank": 1, "name": None}]):
        assert as_recorded({"results": rows}, recorded) != recorded
