"""Processes that a benchmark starts for itself, on loopback, so that it may kill them."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tests.support.server import ROOT


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Process:
    """It leads a group of its own, so that a kill takes its children too."""

    def __init__(self, command, log, port=None, **how):
        self.command, self.log, self.port, self.how = command, Path(log), port, {"cwd": ROOT} | how

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()

    def start(self):
        with self.log.open("a") as log:
            self.running = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.how
            )
        while self.port and not self._listens():
            assert self.running.poll() is None, self.log.read_text()
            time.sleep(0.1)
        return self

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.running.pid, signal.SIGKILL)
        self.running.wait()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Process):
    def __init__(self, folder):
        port = free_port()
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        super().__init__(command, Path(folder, "redis.log"), port, cwd=folder)
        self.url = f"redis://127.0.0.1:{port}"


class PostgreSQL(Process):
    """With its default settings, so each commit reaches the disk."""

    def __init__(self, folder):
        port, data = free_port(), Path(folder, "postgresql")
        programs = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
        data.mkdir()
        how = {"cwd": data}
        if os.geteuid() == 0:
            # It refuses to run as root.
            Path(folder).chmod(0o755)
            shutil.chown(data, "postgres")
            how["user"] = "postgres"
        create = [programs / "initdb", "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8"]
        subprocess.run(create, check=True, capture_output=True, **how)
        command = [programs / "postgres", "-D", data, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        super().__init__(command, Path(folder, "postgresql.log"), port, **how)
        self.url = f"postgres://postgres@127.0.0.1:{port}/postgres"
        self._ready = [programs / "pg_isready", "--quiet", "-d", self.url]

    def kill(self):
        """Its immediate shutdown: every process quits at once, and the next start must recover."""
        self.running.send_signal(signal.SIGQUIT)
        self.running.wait()

    def _listens(self):
        return subprocess.run(self._ready, check=False).returncode == 0
