"""Opener's second bid, after a response in a new suit or of 1NT."""

from games.engine import Suit

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import (
    BALANCED,
    GAME_POINTS,
    NT,
    SLAM_POINTS,
    any_of,
    bid,
    length,
    longest,
    points,
    strength,
)
from .raises import raises

_MINIMUM = 12
_REVERSE = 17


def by_opener(at: Position) -> Rules:
    opened, response = at.me.suits[0], at.partner.suit
    game = GAME_POINTS - at.partner.points.least
    if response and response.is_major:
        yield from raises(at, response, simple=_MINIMUM, jump=game - 3, game=game)
        no_slam = strength(response, game) - at.together(response, SLAM_POINTS - 1)
        yield Rule(bid(4, response), Purpose.GAME, at.fit(response), no_slam)
    for suit in reversed(at.unbid_suits):
        if suit.is_major:
            yield Rule(bid(1, suit), Purpose.SECOND_SUIT, length(suit, 4), points(_MINIMUM, 18))
    if response:
        yield from _balanced(at, game)
    if opened.is_major:
        yield from _long_suit(at, opened, game)
    if response and not response.is_major:
        yield from raises(at, response, simple=_MINIMUM, jump=game - 3, game=game)
    yield from _second_suits(at, opened, game)
    if not opened.is_major:
        yield from _long_suit(at, opened, game)
    if at.must_bid:
        yield Rule(
            at.cheapest(opened),
            Purpose.REBID,
            length(opened, 5),
            points(0, min(game, _REVERSE) - 1),
        )


def _balanced(at: Position, game: int) -> Rules:
    """A balanced hand too weak, or too strong, for a 1NT opening."""
    cheapest = at.cheapest(NT)
    if cheapest.level == 1 or (cheapest.level == 2 and at.must_bid):
        yield Rule(cheapest, Purpose.NT_REBID, BALANCED, points(12, 14), at.stoppers)
    level = 3 if game <= 18 else 2
    yield Rule(bid(level, NT), Purpose.NT_REBID, BALANCED, points(18, 19), at.stoppers)


def _long_suit(at: Position, suit: Suit, game: int) -> Rules:
    one_suited = length(suit, 6) - any_of(length(other, 5) for other in at.unbid_suits)
    cheapest, strong = at.cheapest(suit), min(game, 16)
    if suit.is_major and game > strong:
        yield Rule(bid(4, suit), Purpose.GAME, one_suited, points(strong), strength(suit, game + 2))
    if cheapest.level == 2:
        yield Rule(cheapest, Purpose.REBID, one_suited, points(_MINIMUM, strong - 1))
        top = 18 if game > strong else 21
        yield Rule(bid(3, suit), Purpose.JUMP_REBID, one_suited, points(strong, top))


def _second_suits(at: Position, opened: Suit, game: int) -> Rules:
    others = at.unbid_suits
    for suit in others:
        call, held = at.cheapest(suit), length(suit, 4) & longest(suit, others) & ~BALANCED
        if call.level > 3:
            continue
        if call > bid(2, opened):
            # Partner must go to the three level to return to the first suit.
            yield Rule(call, Purpose.REVERSE, held, length(opened, 5), points(min(game, _REVERSE)))
        elif game < _REVERSE and at.must_bid:
            yield Rule(call, Purpose.FORCING_SUIT, held)
        else:
            yield Rule(at.jump(suit), Purpose.JUMP_SHIFT, held, points(19))
            yield Rule(call, Purpose.SECOND_SUIT, held, points(_MINIMUM, 18))
