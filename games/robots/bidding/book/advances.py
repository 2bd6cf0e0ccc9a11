"""Answering partner's overcall or takeout double."""

from games.engine import PASS, Suit

from ..hand_sets import HandSet
from ..honours import trump_tricks
from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import GAME_POINTS, NT, bid, length, longest, points, strength
from .raises import raises


def of_an_overcall(at: Position) -> Rules:
    suit = at.partner.suits[-1]
    # An overcall's range is wide, and most are well above its foot.
    game = GAME_POINTS - at.partner.points.least - 2
    if suit.is_major:
        yield Rule(bid(4, suit), Purpose.GAME, at.fit(suit, 10), strength(suit, 9, game))
        yield from raises(at, suit, simple=6, jump=game - 4, game=game)
    for other in at.unbid_suits:
        call = at.cheapest(other)
        if call.level <= 2 and (other.is_major or not suit.is_major or call.level == 1):
            needs = length(other, 5), longest(other), points(6 + 2 * call.level, game)
            yield Rule(call, Purpose.NEW_SUIT, *needs)
    yield Rule(bid(3, NT), Purpose.GAME, points(game, game + 4), ~at.major_fit, at.stoppers)
    yield Rule(bid(2, NT), Purpose.INVITATION, points(game - 2, game - 1), at.stoppers)
    if not suit.is_major:
        yield from raises(at, suit, simple=6, jump=game - 4, game=game)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, points(8, game - 3), at.stoppers)


def of_a_takeout_double(at: Position) -> Rules:
    if at.must_bid and at.trumps:
        # The higher they are, the fewer trumps it takes to beat them.
        cards, tricks = {1: (5, 3), 2: (5, 2), 3: (4, 1)}.get(at.level, (2, 0))
        needs = length(at.trumps, cards), trump_tricks(at.trumps, tricks)
        if at.level < 4:
            yield Rule(PASS, Purpose.PENALTY_PASS, *needs)
    majors = [suit for suit in at.unbid_suits if suit.is_major]
    game, invitation = GAME_POINTS + 1, GAME_POINTS - 3
    for major in majors:
        held = length(major, 4) & longest(major, majors)
        yield Rule(bid(4, major), Purpose.GAME, held, points(8), at.together(major, game))
        if at.jump(major).level <= 3:
            needs = held, points(7), at.together(major, invitation)
            yield Rule(at.jump(major), Purpose.JUMP_ANSWER, *needs)
    for major in majors:
        yield from _answer(at, major, length(major, 4) & longest(major, majors))
    yield Rule(bid(3, NT), Purpose.GAME, at.together(NT, game), at.stoppers)
    yield Rule(bid(2, NT), Purpose.INVITATION, at.together(NT, GAME_POINTS - 1), at.stoppers)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, points(7, 11), at.stoppers)
    for suit in at.partner.suits:
        if at.must_bid:
            yield Rule(at.cheapest(suit), Purpose.PREFERENCE, at.fit(suit))
    for minor in at.minors:
        held = length(minor, 4) & longest(minor, at.minors)
        if minor in at.unbid_suits:
            yield Rule(bid(5, minor), Purpose.GAME, held, length(minor, 5), at.together(minor, 29))
            if at.jump(minor).level <= 3:
                yield Rule(at.jump(minor), Purpose.JUMP_ANSWER, held, at.together(NT, invitation))
            yield from _answer(at, minor, held)
    if at.must_bid:
        for suit in at.partner.suits:
            yield Rule(at.cheapest(suit), Purpose.PREFERENCE, at.fit(suit, 7))
        for suit in sorted(at.unbid_suits, key=at.cheapest):
            yield Rule(
                at.cheapest(suit), Purpose.ANSWER, length(suit, 3), longest(suit, at.unbid_suits)
            )


def _answer(at: Position, suit: Suit, held: HandSet) -> Rules:
    """Once an opponent has bid over the double, an answer is voluntary and promises something."""
    call = at.cheapest(suit)
    if at.must_bid:
        yield Rule(call, Purpose.ANSWER, held)
    elif call.level <= 3:
        yield Rule(call, Purpose.ANSWER, held, strength(suit, 3 + 2 * call.level), points(4))
