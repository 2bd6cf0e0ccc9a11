"""Many players syncing at once, with the workers counting boards and auditing.

    python -m tests.benchmarks.load [PLAYERS [GAMES]]

It uses SQLite and the embedded broker, unless DATABASE_URL and CELERY_BROKER_URL are set. No phone
ever pauses, so a push's time is mostly its wait behind the others.
"""

import json
import os
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks import traffic
from tests.support.server import Server

NOON = datetime(2031, 3, 12, 12, tzinfo=UTC)


def ask(server, function, *arguments):
    return json.loads(server.call("tests.benchmarks.traffic_site", function, *arguments) or "null")


def play(phones, games):
    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(lambda phone: phone.play(games), phones))


def check_logs(server, phones):
    acknowledged = {game: log for phone in phones for game, log in phone.acknowledged.items()}
    assert ask(server, "logs") == acknowledged
    events = sum(map(len, acknowledged.values()))
    print(f"Each of the {events:,} acknowledged events is stored once, and no other.")


def statuses(phones):
    return dict(sum((phone.statuses for phone in phones), Counter()))


def main(players, games):
    traffic.prepare()
    with TemporaryDirectory() as folder, Server(folder, now=NOON) as server:
        server.call("tests.leaderboard.days", "make_calendar")
        server.stop()
        server.workers = True
        server.start()
        phones = [traffic.Phone(server.port, number) for number in range(players)]
        start = time.perf_counter()
        play(phones, games)
        seconds, verified = time.perf_counter() - start, ask(server, "progress")["verified"]
        times = [each for phone in phones for each in phone.push_seconds]
        cuts, answers = quantiles(times, n=100), statuses(phones)
        print(f"{players} players, {games} games each, in {seconds:.0f} s. Answers: {answers}")
        print(f"{sum(answers.values()) / seconds:.0f} requests a second, of which", end=" ")
        print(
            f"{len(times) / seconds:.0f} push a deal: 50th percentile {1000 * cuts[49]:.0f} ms,",
            end=" ",
        )
        print(f"99th {1000 * cuts[98]:.0f} ms. Audited meanwhile: {verified}.")
        check_logs(server, phones)
        assert answers.keys() == {200, 201}
        assert server.errors == ""


if __name__ == "__main__":
    usual = (200, 5) if os.environ.get("DATABASE_URL") else (50, 10)
    given = tuple(map(int, sys.argv[1:]))
    main(*given, *usual[len(given) :])
