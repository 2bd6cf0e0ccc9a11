"""`fourdeal restore`: put a backup in place of the SQLite database."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.utils import timezone

from hosting import sqlite_files


class Command(BaseCommand):
    help = (
        "Puts a backup in place of the SQLite database, and runs `restored`. Stop the site first."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        database = sqlite_files.ours()
        sqlite_files.check(file)
        if database.exists():
            if database.samefile(file):
                raise CommandError(f"{file} is the site's own database")
            self._set_aside(database)
        sqlite_files.save_as(file, database)
        call_command("restored", stdout=self.stdout)

    def _set_aside(self, database: Path) -> None:
        """Moved, not copied, since it may be too damaged to read."""
        kept = database.with_name(f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{database}{ending}")).exists():
                part.rename(f"{kept}{ending}")
        self.stdout.write(f"The database that was in use is kept as {kept}")
