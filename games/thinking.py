"""Keeps the robots on the server from taking every thread, or all the time, and starving sync."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import BoundedSemaphore
from time import thread_time

from .engine import Level
from .limits import Limit
from .models import Player
from .refusals import RobotsBusyError

THINKERS = 3
"""Requests of one web process that may be with Expert robots. They take turns on one core."""
ROBOT_TIME = Limit(
    "robot time",
    timedelta(hours=1),
    per_player=300_000,
    per_address=3_600_000,
    complaint="The server's robots have thought long enough for you",
)
"""In milliseconds of a processor. A player has room for about 50 Chicagos against Experts."""

# Counting less than this would cost as much again.
_LEAST_CHARGED = 20

_places = BoundedSemaphore(THINKERS)


@contextmanager
def room_to_think(level: Level) -> Iterator[None]:
    if level is Level.RELAXED:
        yield
        return
    if not _places.acquire(blocking=False):
        raise RobotsBusyError
    try:
        yield
    finally:
        _places.release()


@contextmanager
def metered(player: Player, address: str) -> Iterator[None]:
    """A refused claim costs time too, so even work that fails is charged."""
    ROBOT_TIME.check(player, address)
    start = thread_time()
    try:
        yield
    finally:
        if (spent := round(1000 * (thread_time() - start))) >= _LEAST_CHARGED:
            ROBOT_TIME.charge(player, address, spent)
