"""How long a log takes to replay from its JSON events. Run with `make benchmark`."""

import json
import os
import platform
from functools import partial
from random import Random
from time import process_time

from games.engine import event_from_json, replay
from tests.support.logs import CHICAGO, RUBBER, Log

# Twelve calls, about as many as in an average auction.
AUCTION = "1C Pass 1H 1S 2H 2S 4NT Pass 7NT Pass Pass Pass"
LENGTHS = (260, 520, 1040, 2080, 4160, 8320)
ROUNDS = 15


def stored_log(setup):
    """A finished game's events as the server holds them, with an edition on robots' moves."""
    log, chance = Log(setup), Random(1)
    while not log.game.finished:
        log.deal().moves(AUCTION)
        # Cards at random never make 7NT, so a rubber runs to the limit on events.
        while board := log.game.live_board:
            log.move(chance.choice(board.legal_moves))
    return [
        event | {"edition": "3f9a5c0e71d2b846"} if event.get("seat") in ("N", "E", "W") else event
        for event in log.to_json()
    ]


def replay_json(setup, events):
    return replay(setup, map(event_from_json, events))


def decode_rows(rows):
    return [json.loads(row) for row in rows]


def best_seconds(jobs):
    """Each job's best time. They take turns, so a busy spell cannot favour one of them."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for index, (job, repeats) in enumerate(jobs):
            start = process_time()
            for _ in range(repeats):
                job()
            best[index] = min(best[index], (process_time() - start) / repeats)
    return best


def report_chicago():
    events = stored_log(CHICAGO)
    rows = [json.dumps(event) for event in events]
    ours, baseline = best_seconds(
        [(partial(replay_json, CHICAGO, events), 10), (partial(decode_rows, rows), 50)]
    )
    print(f"A finished Chicago, {len(events)} events")
    print(f"  read and replay           {ours * 1e3:6.2f} ms")
    print(f"  json.loads of each event  {baseline * 1e3:6.2f} ms")
    print(f"  ratio                     {ours / baseline:6.1f}")


def report_growth():
    events = stored_log(RUBBER)
    lengths = (*LENGTHS, len(events))
    # Short logs are repeated, so that every sample takes about as long.
    jobs = [(partial(replay_json, RUBBER, events[:n]), len(events) // n) for n in lengths]
    print("A rubber that runs until the engine stops it")
    print("  events       ms  µs an event")
    for length, seconds in zip(lengths, best_seconds(jobs), strict=True):
        print(f"  {length:6} {seconds * 1e3:8.2f} {seconds / length * 1e6:12.1f}")


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"Process time, best of {ROUNDS}\n")
    report_chicago()
    print()
    report_growth()
