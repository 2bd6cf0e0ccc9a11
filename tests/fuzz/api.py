"""Schemathesis against a server of our own, on loopback. It needs the `fuzz` extra.

    python -m tests.fuzz.api [EXAMPLES]

It runs twice: with the ids that it invents, and with ids of things that exist. DATABASE_URL
selects PostgreSQL, which refuses some text that SQLite takes.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from tests.leaderboard import days  # noqa: E402
from tests.leaderboard.sites import new_player  # noqa: E402
from tests.support.server import Server  # noqa: E402

# A schema cannot say which moves are legal, so a body that fits it may still be refused.
SKIPPED_CHECKS = ["positive_data_acceptance"]
# The real ids replace this route's invalid ones, after the case has been counted as invalid.
OVERWRITTEN = """[[operations]]
include-operation-id = "shareDeal"
checks.negative_data_rejection.enabled = false
"""


def things_of(player):
    club = player.call("POST", "/clubs", {"name": "Tuesday"}).body
    return {
        "game_id": days.play(player, 1).id,
        "place": 0,
        "date": days.DAY,
        "period": "week",
        "club_id": club["id"],
        "code": club["invitation"],
        "member_id": player.me()["id"],
    }


def passes(server, examples, knows_ids):
    player, settings = new_player(server), server.data_dir / "schemathesis.toml"
    known = things_of(player) if knows_ids else {}
    server.run("rebuild_boards")
    ids = "".join(f'"path.{name}" = "{value}"\n' for name, value in known.items())
    settings.write_text(f"[parameters]\n{ids}{OVERWRITTEN if known else ''}")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "--config-file", settings),
        *("run", f"{server.url}/api/v1/schema", "--seed", "1", "--max-examples", examples),
        *("--header", f"Authorization: Bearer {player.token}", "--max-redirects", "0"),
        *("--exclude-checks", ",".join(SKIPPED_CHECKS), "--continue-on-failure"),
        # These take no body, and would leave the other routes nothing to work on.
        *(("--exclude-method", "DELETE") if known else ("--exclude-operation-id", "deleteMe")),
    ]
    return subprocess.run(command, cwd=server.data_dir, check=False).returncode == 0


def main(examples="100"):
    with TemporaryDirectory() as folder, Server(folder, now=days.NOON) as server:
        server.call("tests.leaderboard.days", "make_calendar")
        outcomes = [passes(server, examples, knows_ids) for knows_ids in (False, True)]
        print(server.errors)
        sys.exit(not all(outcomes) or bool(server.errors))


if __name__ == "__main__":
    main(*sys.argv[1:])
