"""Answering partner's overcall or takeout double."""

from games.engine import PASS, Suit

from ..hand_sets import HandSet
from ..honours import trump_tricks
from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import (
    GAME_POINTS,
    MINOR_GAME_POINTS,
    NT,
    SLAM_POINTS,
    bid,
    length,
    longest,
    points,
    strength,
)
from .raises import raises

# The higher the opponents are, the fewer trumps and trump tricks it takes to beat them.
_TRUMPS_TO_DEFEND = {1: (5, 3), 2: (4, 3), 3: (4, 2)}


def of_an_overcall(at: Position) -> Rules:
    suit = at.partner.suits[-1]
    # An overcall's range is wide, and most are well above its foot.
    game = GAME_POINTS - at.partner.points.least - 2
    if suit.is_major:
        to_make = at.fit(suit) & strength(suit, game)
        to_obstruct = at.fit(suit, 10) & strength(suit, 9)
        no_slam = ~at.together(suit, SLAM_POINTS - 2)
        yield Rule(bid(4, suit), Purpose.GAME, to_make | to_obstruct, no_slam)
        yield from raises(at, suit, simple=6, jump=game - 4, game=game)
    for major in at.unbid_majors:
        yield from _new_suit(at, major)
    yield Rule(bid(3, NT), Purpose.GAME, points(game, game + 5), ~at.major_fit, at.stoppers)
    yield Rule(bid(2, NT), Purpose.INVITATION, points(game - 2, game - 1), at.stoppers)
    if not suit.is_major:
        yield from raises(at, suit, simple=6, jump=game - 4, game=game)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, points(8, game - 3), at.stoppers)
    for minor in at.unbid_minors:
        yield from _new_suit(at, minor)


def _new_suit(at: Position, suit: Suit) -> Rules:
    call = at.cheapest(suit)
    is_a_passed_hand = at.me.has_called(Purpose.NO_OPENING)
    purpose = Purpose.NEW_SUIT if is_a_passed_hand else Purpose.FORCING_SUIT
    least = {1: 8, 2: 10, 3: GAME_POINTS - 1 - at.partner.likely_strength(NT)}.get(call.level)
    if least:
        yield Rule(call, purpose, length(suit, 5), longest(suit), points(least))


def of_a_takeout_double(at: Position) -> Rules:
    if at.must_bid and at.trumps:
        cards, tricks = _TRUMPS_TO_DEFEND[at.level]
        needs = length(at.trumps, cards), trump_tricks(at.trumps, tricks)
        yield Rule(PASS, Purpose.PENALTY_PASS, *needs)
    yield from _in_a_major(at)
    yield Rule(bid(3, NT), Purpose.GAME, at.together(NT, GAME_POINTS + 1), at.stoppers)
    yield Rule(bid(2, NT), Purpose.INVITATION, at.together(NT, GAME_POINTS - 1), at.stoppers)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, points(7, 11), at.stoppers)
    yield from _preference(at, fit=8)
    yield from _in_a_minor(at)
    yield from _preference(at, fit=7)
    if at.must_bid:
        weak = ~at.together(NT, GAME_POINTS - 2)
        for suit in sorted(at.unbid_suits, key=at.cheapest):
            yield Rule(at.cheapest(suit), Purpose.ANSWER, length(suit, 3), weak)


def _in_a_major(at: Position) -> Rules:
    for major in at.partner.suits:
        if major.is_major:
            yield Rule(bid(4, major), Purpose.GAME, at.fit(major), at.together(major, GAME_POINTS))
    for major in at.unbid_majors:
        held = length(major, 4) & longest(major, at.unbid_majors)
        yield Rule(bid(4, major), Purpose.GAME, held, points(8), at.together(major, GAME_POINTS))
        yield from _answer(at, major, held, jump=points(7) & at.together(major, GAME_POINTS - 3))


def _in_a_minor(at: Position) -> Rules:
    for minor in at.unbid_minors:
        held = length(minor, 4) & longest(minor, at.unbid_minors)
        values = at.together(minor, MINOR_GAME_POINTS)
        yield Rule(bid(5, minor), Purpose.GAME, held, length(minor, 5), values)
        yield from _answer(at, minor, held, jump=at.together(NT, GAME_POINTS - 3))


def _answer(at: Position, suit: Suit, held: HandSet, jump: HandSet) -> Rules:
    call = at.cheapest(suit)
    if call.level <= 2:
        yield Rule(at.jump(suit), Purpose.JUMP_ANSWER, held, jump)
    if at.must_bid:
        yield Rule(call, Purpose.ANSWER, held)
    elif call.level <= 3:
        # Once an opponent has bid over the double, an answer is free and promises something.
        yield Rule(call, Purpose.ANSWER, held, points(4), strength(suit, 3 + 2 * call.level))


def _preference(at: Position, fit: int) -> Rules:
    if at.must_bid:
        for suit in at.partner.suits:
            yield Rule(at.cheapest(suit), Purpose.PREFERENCE, at.fit(suit, fit))
