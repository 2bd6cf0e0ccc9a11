"""Under load, kill the web process and the workers, and restart PostgreSQL and Redis.

    python -m tests.benchmarks.faults [PLAYERS]

It starts all four for itself. Each is struck twice, as the players' games go by.
"""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import traffic
from tests.benchmarks.load import NOON, ask, check_logs, play, statuses
from tests.benchmarks.services import PostgreSQL, Process, Redis
from tests.support.server import Server

GAMES = 5
SECONDS_DOWN = 2
PATIENCE = 600


class Web:
    def __init__(self, server):
        self.kill, self.start = lambda: server.stop(9), server.start


def strike(victims, phones, playing):
    """At even steps through the games, whatever the machine's speed."""
    blows = 2 * list(victims.items())
    for count, (name, victim) in enumerate(blows, 1):
        due = len(phones) * GAMES * count // (len(blows) + 1)
        while sum(len(phone.acknowledged) for phone in phones) < due and not playing.done():
            time.sleep(0.05)
        assert not playing.done(), playing.exception() or "The load ended too soon"
        victim.kill()
        time.sleep(SECONDS_DOWN)
        victim.start()
        print(f"After {due} games: {name}", flush=True)


def settle(server, players):
    start = time.monotonic()
    while (found := ask(server, "progress")) != {"verified": players, "behind": False}:
        assert time.monotonic() - start < PATIENCE, found
        time.sleep(2)
    print(f"All {players} results were audited and counted {time.monotonic() - start:.0f} s later.")


def main(players):
    traffic.prepare()
    with ExitStack() as stack:
        enter = stack.enter_context
        folder = Path(enter(TemporaryDirectory()))
        database, broker = enter(PostgreSQL(folder)), enter(Redis(folder))
        os.environ |= {"DATABASE_URL": database.url, "CELERY_BROKER_URL": broker.url}
        server = enter(Server(folder / "site", now=NOON))
        server.call("tests.leaderboard.days", "make_calendar")

        def celery(*arguments):
            command = [sys.executable, "-m", "celery", "-A", "config.celery", *arguments]
            return enter(Process(command, folder / "celery.log", env=server.environment))

        celery("beat")
        victims = {
            "the web process was killed": Web(server),
            "the audits' worker was killed": celery("worker", "-Q", "audits", "-c", "1", "-n", "a"),
            "PostgreSQL was restarted": database,
            "the boards' worker was killed": celery("worker", "-Q", "boards,periods", "-c", "1"),
            "Redis was restarted": broker,
        }
        phones = [traffic.Phone(server.port, number) for number in range(players)]
        with ThreadPoolExecutor(1) as pool:
            playing = pool.submit(play, phones, GAMES)
            strike(victims, phones, playing)
            playing.result()
        print(f"Answers: {statuses(phones)}")
        check_logs(server, phones)
        settle(server, players)
        counted = ask(server, "boards")
        ask(server, "forget_boards")
        server.run("rebuild_boards")
        assert ask(server, "boards") == counted
        print(f"The boards' {sum(map(len, counted)):,} rows equal a rebuild from the logs.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
