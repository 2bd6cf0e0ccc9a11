"""Our side's first call after the opponents have opened."""

from games.engine import DOUBLE, PASS, Suit

from ..honours import good_suit
from ..judgement import doubles
from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, NT, bid, length, longest, points, strength
from .pre_empts import pre_empts

_TOO_STRONG_TO_OVERCALL = 18


def overcalls(at: Position) -> Rules:
    # In the last seat partner is marked with some points, so every call may be a king lighter.
    borrowed = 3 if at.is_last_chance and at.level <= 2 else 0
    yield from pre_empts(at)
    if at.trumps in at.their_suits:
        yield from _no_trumps(at, borrowed)
    for suit in at.majors:
        yield from _suit(at, suit, borrowed)
    if doubles.would_be_takeout(at):
        yield from _takeout_double(at, borrowed)
    elif at.last_bid == bid(1, NT):
        yield Rule(DOUBLE, Purpose.PENALTY, points(16))
    for suit in at.minors:
        yield from _suit(at, suit, borrowed)
    yield from doubles.on_high_cards(at)
    yield Rule(PASS, Purpose.NO_BID)


def _no_trumps(at: Position, borrowed: int) -> Rules:
    call = at.cheapest(NT)
    if call.level == 1 and borrowed:
        yield Rule(call, Purpose.NT_OVERCALL, points(11, 15), BALANCED, at.stoppers)
    elif call.level <= 2:
        yield Rule(call, Purpose.NT_OVERCALL, points(15, 18), BALANCED, at.stoppers)
    elif call.level == 3 and len(at.their_suits) == 1:
        yield Rule(call, Purpose.NT_OVERCALL, points(16, 21), BALANCED, at.stoppers)


def _suit(at: Position, suit: Suit, borrowed: int) -> Rules:
    call = at.cheapest(suit)
    five, six = length(suit, 5) & longest(suit, at.suits), length(suit, 6) & longest(suit)
    most = _TOO_STRONG_TO_OVERCALL - 1 if doubles.would_be_takeout(at) and call.level < 3 else 37
    if call.level == 1:
        yield Rule(call, Purpose.OVERCALL, five, points(10 - borrowed, most))
        yield Rule(call, Purpose.OVERCALL, five, points(8, most), good_suit(suit))
    elif call.level == 2:
        yield Rule(call, Purpose.OVERCALL, six, points(10 - borrowed, most))
        shape = five if at.trumps else five - BALANCED
        yield Rule(call, Purpose.OVERCALL, shape, points(11 - borrowed, most), good_suit(suit))
    elif call.level == 3:
        yield Rule(call, Purpose.OVERCALL, six, points(12 - borrowed), good_suit(suit))
        yield Rule(call, Purpose.OVERCALL, five, points(14), good_suit(suit))
    elif call.level <= 5:
        needs = six, points(11), strength(suit, 4 * call.level), good_suit(suit)
        yield Rule(call, Purpose.OVERCALL, *needs)


def _takeout_double(at: Position, borrowed: int) -> Rules:
    least = 12 + max(at.level - 2, 0) * 2 - borrowed
    yield Rule(DOUBLE, Purpose.TAKEOUT, points(least), doubles.takeout_shape(at))
    yield Rule(DOUBLE, Purpose.TAKEOUT, points(_TOO_STRONG_TO_OVERCALL))
