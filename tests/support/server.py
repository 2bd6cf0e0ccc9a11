"""The real `fourdeal serve`, in a process of its own and on a database of its own."""

import os
import re
import signal
import subprocess
import sys
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

FOURDEAL = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


class Server:
    """Use it in a `with` block. After `stop`, `start` brings back the same port and games."""

    def __init__(self, data_dir, **environment):
        self.data_dir = Path(data_dir)
        self.port = 0
        self._environment = {**os.environ, "FOURDEAL_DATA": str(data_dir), **environment}
        self._shared_url = os.environ.get("DATABASE_URL")
        self._database = None
        self._process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception):
        self.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        """All that the server has written to standard error."""
        return (self.data_dir / "stderr.log").read_text()

    def start(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        if self._shared_url and not self._database:
            self._create_database()
        with (self.data_dir / "stderr.log").open("a") as stderr:
            self._process = subprocess.Popen(
                [*FOURDEAL, "serve", "--port", str(self.port)],
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not address:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.errors}")
        self.port = int(address[1])
        return self

    def stop(self, signal_number=signal.SIGTERM):
        """Stop the server, if it is running, and return its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        with process:
            process.send_signal(signal_number)
            try:
                return process.wait(timeout=60)
            finally:
                process.kill()

    def close(self):
        """Stop for good, and drop the PostgreSQL database if there is one."""
        self.stop()
        if self._database:
            self._administer(f"DROP DATABASE {self._database} WITH (FORCE)")
            self._database = None

    def _create_database(self):
        name = f"fourdeal_test_{uuid.uuid4().hex}"
        self._administer(f"CREATE DATABASE {name}")
        self._database = name
        shared = urlsplit(self._shared_url)
        self._environment["DATABASE_URL"] = (
            f"{shared.scheme}://{shared.netloc}/{name}?{shared.query}"
        )

    def _administer(self, statement):
        with psycopg.connect(self._shared_url, autocommit=True) as connection:
            connection.execute(statement)
