"""What the commands that open the database do first."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

_MIGRATING = int.from_bytes(b"4deal")
"""The key of a PostgreSQL lock."""


def migrate() -> None:
    try:
        with _alone():
            _refuse_a_later_release()
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(
            f"Cannot use the {connection.display_name} database {name}: {error}"
        ) from error


@contextmanager
def _alone() -> Iterator[None]:
    """Web processes that start together would each make the same tables."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        # After a failure the process ends, and its lock with it.
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


def _refuse_a_later_release() -> None:
    loader = MigrationLoader(connection)
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise CommandError(
            f"A later release of Fourdeal has upgraded this database ({'.'.join(unknown[-1])}). "
            "Install that release, or restore a backup from before it."
        )
