"""The opponents hold the contract: outbid them as far as our trumps or our points make safe."""

from games.engine import DOUBLE, Suit

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import NT, bid, length, longest, points
from .doubles import takeout_shape, would_be_takeout

_BOOK = 6


def competing(at: Position) -> Rules:
    for suit in at.suits:
        if suit in at.partner.suits or at.partner.lengths[suit].least >= 2:
            yield from _with_a_fit(at, suit)
    for suit in at.suits:
        yield from _alone(at, suit)
    if would_be_takeout(at):
        least = at.me.points.least + (0 if at.is_last_chance and at.level <= 2 else 3)
        needs = points(max(least, 10 + 2 * at.level - 2)), takeout_shape(at)
        yield Rule(DOUBLE, Purpose.TAKEOUT, *needs)
        yield Rule(DOUBLE, Purpose.TAKEOUT, points(max(least, 19)), ~at.major_fit)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, at.together(NT, 21), at.stoppers)


def _with_a_fit(at: Position, suit: Suit) -> Rules:
    """The law of total tricks: it is safe to bid for as many tricks as we have trumps."""
    call = at.cheapest(suit)
    tricks = _BOOK + call.level
    if call.level <= 3:
        yield Rule(call, Purpose.COMPETE, at.fit(suit, max(tricks, 8)), at.together(suit, 16))
        yield Rule(call, Purpose.COMPETE, at.fit(suit), at.together(suit, 23))
    elif call.level <= 5:
        risk = 2 * (at.vulnerable - at.they_are_vulnerable)
        yield Rule(call, Purpose.COMPETE, at.fit(suit, tricks), at.together(suit, 19 + risk))
        yield Rule(
            call, Purpose.COMPETE, at.fit(suit, tricks - 1), at.together(suit, 4 * call.level + 7)
        )


def _alone(at: Position, suit: Suit) -> Rules:
    """A suit that partner has not supported needs more strength, or length, for each level."""
    call = at.cheapest(suit)
    if suit in at.partner.suits or call.level > 4:
        return
    purpose = Purpose.REBID if suit in at.me.suits else Purpose.NEW_SUIT
    untold = length(suit, at.me.lengths[suit].least + 1)
    values = at.together(suit, 12 + 3 * call.level)
    yield Rule(call, purpose, untold, length(suit, 7 if call.level == 4 else 6), values)
    if suit in at.unbid_suits and call.level <= 3:
        cards = 4 if call.level == 1 else 5
        yield Rule(
            call,
            purpose,
            length(suit, cards),
            longest(suit, at.unbid_suits),
            values,
            at.together(NT, 13 + 2 * call.level),
        )
