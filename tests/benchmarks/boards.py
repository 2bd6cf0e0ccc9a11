"""How the boards grow with a day's field, on PostgreSQL.

    python -m tests.benchmarks.boards [RESULTS]

It makes databases of its own beside DATABASE_URL's, each behind a real server. The field is made
up, and has no logs. The games whose arrival is timed are real, and so are the workers.
"""

import json
import os
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("DATABASE_URL", "postgres://postgres@127.0.0.1/postgres")
django.setup()

from tests.leaderboard import days  # noqa: E402
from tests.leaderboard.honest import honest_log  # noqa: E402
from tests.leaderboard.sites import eventually, new_player  # noqa: E402
from tests.support.server import Server  # noqa: E402

PAGES = {
    "day": f"/api/v1/daily/{days.DAY}/standings",
    "week": f"/api/v1/standings/week?date={days.DAY}",
}
REQUESTS = 200
ARRIVALS = 12


def on_its_database(server, *call):
    return json.loads(server.call("tests.benchmarks.boards_field", *call))


def arrive(server):
    """A new player, and the seconds from sending their last event to seeing their row."""
    player, log = new_player(server), honest_log(days.setup_of())
    game = player.new_game(log[:-1], days.setup_of())
    start = time.perf_counter()
    game.push(len(log) - 1, log[-1:])
    eventually(lambda: days.board(player)["me"])
    return player, time.perf_counter() - start


def measure_arrivals(server):
    """With workers that are past their start. Afterwards the server runs the web alone."""
    server.stop()
    server.workers = True
    player, _ = arrive(server.start())
    eventually(lambda: days.board(player)["me"]["status"] == "verified")
    waits = [arrive(server)[1] for _ in range(ARRIVALS)]
    eventually(lambda: player.call("GET", PAGES["week"].removeprefix("/api/v1")).body["me"], 300)
    server.stop()
    server.workers = False
    server.start()
    return player, {"on the board, median": median(waits), "on the board, worst": max(waits)}


def time_pages(players, path):
    """The servers take turns, so a busy spell cannot favour one of them."""
    times = [[] for _ in players]
    connections = [HTTPConnection("127.0.0.1", player.port) for player in players]
    for _ in range(REQUESTS):
        for player, connection, samples in zip(players, connections, times, strict=True):
            start = time.perf_counter()
            connection.request("GET", path, headers=player.headers)
            body = connection.getresponse().read()
            samples.append(time.perf_counter() - start)
            assert json.loads(body)["me"]
    return [median(samples) for samples in times]


def show(name, figures, form=".2f"):
    cells = "".join(f"{figure:>11{form}}" for figure in figures)
    print(f"{name:<42}{cells}{figures[-1] / figures[0]:>11.2f}", flush=True)


def main(largest):
    sizes = (largest // 100, largest // 10, largest)
    print(f"{'Results in the day':<42}{''.join(f'{size:>11,}' for size in sizes)} last/first")
    with ExitStack() as stack:
        folders = [stack.enter_context(TemporaryDirectory()) for _ in sizes]
        servers = [stack.enter_context(Server(folder, now=days.NOON)) for folder in folders]
        counts = [
            on_its_database(server, "fill_and_count", size)
            for server, size in zip(servers, sizes, strict=True)
        ]
        for name in counts[0]:
            show(f"Counting {name}, s", [times[name] for times in counts])
        players, waits = zip(*map(measure_arrivals, servers), strict=True)
        for name in waits[0]:
            show(f"A finished game is {name}, s", [times[name] for times in waits])
        for name, path in PAGES.items():
            milliseconds = [1000 * seconds for seconds in time_pages(players, path)]
            show(f"The {name}'s first page and my rank, ms", milliseconds)
            queries = [
                on_its_database(server, "count_queries", path, player.token)
                for server, player in zip(servers, players, strict=True)
            ]
            show("  queries", queries, "d")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
