"""What each released version stored and answered. A version's folder never changes."""

import json
import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta
from http.client import HTTPConnection
from pathlib import Path

import psycopg

from tests.leaderboard.days import NOON
from tests.support.server import Server

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("v[0-9]*"))
SECRET_KEY = "Only for the recorded sites, whose links it has signed."
ANY = "<any {}>"
LATER = NOON + timedelta(minutes=5)
"""After all that a site recorded from noon holds, and before its link code expires."""


def read(release, name):
    return (FOLDER / release / name).read_text(encoding="utf-8")


def exchanges(release):
    return [json.loads(line) for line in read(release, "exchanges.jsonl").splitlines()]


def make_sqlite(release, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(read(release, "sqlite.sql"))


def new_server(folder, now=LATER):
    return Server(folder, now=now, FOURDEAL_SECRET_KEY=SECRET_KEY)


@contextmanager
def upgraded(release, folder):
    """Today's server, started on that release's database."""
    with closing(new_server(folder)) as server:
        if os.environ.get("DATABASE_URL"):
            server.create_database()
            with psycopg.connect(server.environment["DATABASE_URL"]) as database:
                database.execute(read(release, "postgresql.sql"))
        else:
            make_sqlite(release, server.data_dir / "fourdeal.sqlite3")
        yield server.start()


def ask(server, token, method, path, body):
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        response = connection.getresponse()
        text = response.read().decode()
    is_json = response.headers["Content-Type"] == "application/json"
    return {"status": response.status, "body": json.loads(text) if is_json else text}


def as_recorded(found, recorded):
    """Without what a later release may add, or what differs from one run to the next."""
    if recorded == ANY.format(type(found).__name__):
        return recorded
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: as_recorded(found[key], recorded[key]) for key in recorded if key in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return [as_recorded(*pair) for pair in zip(found, recorded, strict=True)]
    return found
