"""How the admin's pages grow with the number of games, on SQLite or on DATABASE_URL's server.

    python -m tests.benchmarks.admin [GAMES]

Two real servers are asked in turn: one with that many made-up games, and one with a hundredth.
"""

import json
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.server import Server

REQUESTS = 31


def seconds(server, path, cookie):
    connection = HTTPConnection("127.0.0.1", server.port)
    start = time.perf_counter()
    connection.request("GET", path, headers={"Cookie": cookie})
    answer = connection.getresponse()
    answer.read()
    assert answer.status == 200, path
    return time.perf_counter() - start


def main(most):
    sizes = (most // 100, most)
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(stack.enter_context(TemporaryDirectory()))) for _ in sizes
        ]
        sites = [
            json.loads(server.call("tests.benchmarks.admin_site", "fill", size))
            for server, size in zip(servers, sizes, strict=True)
        ]
        print(f"{'Games':<28}{'queries':>10}", *(f"{size:>8,} ms" for size in sizes), "ratio")
        for name in sites[0]["pages"]:
            pages = [site["pages"][name] for site in sites]
            visits = list(zip(servers, pages, sites, strict=True))
            rounds = [
                [seconds(server, path, site["cookie"]) for server, (path, _), site in visits]
                for _ in range(REQUESTS)
            ]
            few, many = (1000 * median(times) for times in zip(*rounds, strict=True))
            # Round by round, so that a busy spell favours neither.
            ratio = median(larger / smaller for smaller, larger in rounds)
            queries = " and ".join(str(count) for _, count in pages)
            print(f"{name:<28}{queries:>10} {few:11.0f} {many:11.0f} {ratio:5.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
