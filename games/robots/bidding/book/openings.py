"""The first bid of the auction."""

from games.engine import PASS

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, CLUBS, DIAMONDS, MAJORS, NT, bid, length, longer, longest, points
from .pre_empts import pre_empts


def openings(at: Position) -> Rules:
    yield Rule(bid(2, CLUBS), Purpose.STRONG_CLUB, points(22))
    yield Rule(bid(2, NT), Purpose.NT_OPENING, points(20, 21), BALANCED)
    yield Rule(bid(1, NT), Purpose.NT_OPENING, points(15, 17), BALANCED)
    for major in MAJORS:
        yield Rule(bid(1, major), Purpose.OPENING, points(12, 21), length(major, 5), longest(major))

    # The longer minor; diamonds with four or more of each, so that clubs can follow cheaply.
    diamonds = longer(DIAMONDS, CLUBS) | (length(DIAMONDS, 4) & longer(DIAMONDS, CLUBS, by=0))
    yield Rule(bid(1, DIAMONDS), Purpose.OPENING, points(12, 21), diamonds)
    yield Rule(bid(1, CLUBS), Purpose.OPENING, points(12, 21))

    yield from pre_empts(at)
    yield Rule(PASS, Purpose.NO_OPENING)
