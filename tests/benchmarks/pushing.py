"""The cost of a push: against a bare view, and as the table of events grows.

    python -m tests.benchmarks.pushing [EVENTS]

With EVENTS, which needs DATABASE_URL, two sites are compared: one with so many events already, and
one with a tenth. All that is compared takes turns, so that a busy spell favours nothing.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks import traffic
from tests.benchmarks.load import NOON, ask
from tests.benchmarks.services import Process, free_port
from tests.support.server import Server

ROUNDS = 11
GAMES_A_ROUND = 16

_numbers = count()


def new_site(stack):
    server = stack.enter_context(Server(stack.enter_context(TemporaryDirectory()), now=NOON))
    server.call("tests.leaderboard.days", "make_calendar")
    return server


def rate(server, port, is_daily, at_once, size=None):
    """Pushes a second. Each game is a new player's, and is started before the clock."""
    games = []
    for line in range(GAMES_A_ROUND if size is None else 2):
        phone = traffic.Phone(server.port, next(_numbers)).join()
        games.append((phone, phone.start(is_daily), traffic.pushes(is_daily, line, size)))
        phone.connection.close()
        phone.connection.port = port

    def send(phone, game, pushes):
        for body, _ in pushes:
            phone.push(game, body)
        phone.connection.close()
        return len(pushes)

    with ThreadPoolExecutor(at_once) as pool:
        start = time.perf_counter()
        return sum(pool.map(send, *zip(*games, strict=True))) / (time.perf_counter() - start)


def compare(sides, *how):
    """The median of each side's rate, and of the rounds' ratios. A first round warms both up."""
    rounds = [[rate(*side, *how) for side in sides] for _ in range(ROUNDS + 1)][1:]
    return *map(median, zip(*rounds, strict=True)), median(one / other for one, other in rounds)


def against_the_bare_view(stack):
    server, port = new_site(stack), free_port()
    command = [sys.executable, "-m", "tests.benchmarks.bare", str(port)]
    stack.enter_context(Process(command, server.data_dir / "bare", port, env=server.environment))
    print(f"{'Pushes a second':<36}Fourdeal    bare   ratio")
    for name, *how in [
        ("A deal, one phone at a time", False, 1),
        ("A deal, eight at once", False, 8),
        ("A Daily's deal, one at a time", True, 1),
        ("A Daily's deal, eight at once", True, 8),
        ("One event of a Daily, one at a time", True, 1, 1),
    ]:
        ours, bare, ratio = compare([(server, server.port), (server, port)], *how)
        print(f"{name:<36}{ours:8.0f}{bare:8.0f}{ratio:8.2f}", flush=True)


def as_the_table_grows(stack, events):
    servers = new_site(stack), new_site(stack)
    for server, size in zip(servers, (events // 10, events), strict=True):
        found = ask(server, "fill", size, traffic.line(True, 0))
        print(f"{found['rows']:,} events take {found['bytes'] / found['rows']:.0f} bytes each.")
    few, many, ratio = compare([(server, server.port) for server in servers], True, 1)
    print(f"A Daily's deal takes {1000 / few:.1f} ms and {1000 / many:.1f} ms: {ratio:.2f} times.")


if __name__ == "__main__":
    traffic.prepare()
    with ExitStack() as cleanup:
        if sys.argv[1:]:
            as_the_table_grows(cleanup, int(sys.argv[1]))
        else:
            against_the_bare_view(cleanup)
