"""Responding to a balanced hand of known strength. Raises of no trumps are left to judgement."""

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import GAME_POINTS, NT, bid, length, longest


def responses(at: Position) -> Rules:
    game = at.together(NT, GAME_POINTS)
    for major in at.majors:
        five = length(major, 5, 5) & longest(major, at.majors)
        yield Rule(bid(3, major), Purpose.CHOICE_OF_GAMES, five, game)
    for suit in at.suits:
        # A long minor is worth as much in 1NT, unless the hand is shapely.
        long = length(suit, 5 if suit.is_major or at.is_doubled else 6) & longest(suit)
        weak = ~(at.together(NT, GAME_POINTS - 1) | (at.fit(suit) & at.together(suit, GAME_POINTS)))
        if at.is_ours:
            yield Rule(bid(2, suit), Purpose.SIGN_OFF, long, weak)
