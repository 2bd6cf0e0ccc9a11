"""Copying an SQLite database whole. A plain copy of the file would miss the latest writes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection


def ours() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(
            "This is for SQLite. With PostgreSQL use pg_dump and pg_restore, "
            "and after a restore run: fourdeal restored"
        )
    return Path(connection.settings_dict["NAME"])


def check(path: Path) -> None:
    with _opened(path) as database:
        [verdict] = database.execute("PRAGMA quick_check(1)").fetchone()
        tables = {name for [name] in database.execute("SELECT name FROM sqlite_master")}
    if verdict != "ok":
        raise CommandError(f"{path} is damaged: {verdict}")
    if "games_event" not in tables:
        raise CommandError(f"{path} is not a Fourdeal database")


def save_as(source: Path, target: Path) -> None:
    """The target appears whole or not at all, and only its owner can read it."""
    draft = target.with_name(f"{target.name}.partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        copy(source, draft)
        draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}") from error


def copy(source: Path, target: Path) -> None:
    with _opened(source) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    # SQLite would make an empty database in its place.
    if not path.is_file():
        raise CommandError(f"There is no file {path}")
    try:
        with closing(sqlite3.connect(path)) as database:
            yield database
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {path}: {error}") from error
