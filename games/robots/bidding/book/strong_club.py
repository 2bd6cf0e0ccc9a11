"""After the strong 2♣ opening."""

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, DIAMONDS, NT, bid, length, longest, points


def responses(at: Position) -> Rules:
    for suit in at.unbid_suits:
        # 2♦ is the weak reply, so real diamonds go to the three level.
        call = max(at.cheapest(suit), bid(3, suit)) if suit is DIAMONDS else at.cheapest(suit)
        if call.level <= 3:
            yield Rule(call, Purpose.POSITIVE, points(8), length(suit, 5), longest(suit))
    yield Rule(bid(2, NT), Purpose.POSITIVE, points(8), at.stoppers)
    yield Rule(bid(2, DIAMONDS), Purpose.NEGATIVE, points(0, 7))


def rebids(at: Position) -> Rules:
    if not at.forced_to_game:
        yield Rule(bid(2, NT), Purpose.STRONG_NT, points(22, 24), BALANCED, at.stoppers)
        yield Rule(bid(3, NT), Purpose.STRONG_NT, points(25, 27), BALANCED, at.stoppers)
    for suit in at.unbid_suits:
        if at.cheapest(suit).level <= 4:
            needs = length(suit, 5), longest(suit), ~at.major_fit
            yield Rule(at.cheapest(suit), Purpose.STRONG_SUIT, *needs)
    if not at.forced_to_game:
        # What is left is 4-4-4-1, which is nearer balanced than anything else.
        yield Rule(bid(2, NT), Purpose.STRONG_NT, points(22, 24), at.stoppers)
