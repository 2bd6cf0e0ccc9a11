import os
import socket
import subprocess

import pytest

from tests.support.server import FOURDEAL


@pytest.fixture
def fourdeal(tmp_path):
    """Run the real command, in an empty folder that is also its home, on SQLite."""

    def run(*arguments, stdin=b"", **environment):
        defaults = {"FOURDEAL_DATA": str(tmp_path / "data"), "HOME": str(tmp_path)}
        return subprocess.run(
            [*FOURDEAL, *arguments],
            input=stdin,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | defaults | {"DATABASE_URL": ""} | environment,
            timeout=120,
        )

    return run


@pytest.fixture
def dead_database():
    """The address of a PostgreSQL that is not there: the port is ours, and nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"postgres://nobody:hunter2@127.0.0.1:{reserved.getsockname()[1]}/bridge"
