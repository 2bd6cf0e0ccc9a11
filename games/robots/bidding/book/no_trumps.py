"""Facing a balanced hand of known strength. Games, slams and invitations are left to judgement."""

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import GAME_POINTS, NT, bid, length, longest


def responses(at: Position) -> Rules:
    for major in at.majors:
        five = length(major, 5) & longest(major, at.majors) & ~at.major_fit
        yield Rule(bid(3, major), Purpose.CHOICE_OF_GAMES, five, at.together(NT, GAME_POINTS))
    if not at.is_ours:
        return
    for suit in at.suits:
        # A five-card minor is worth as much in 1NT, until that is doubled.
        long = length(suit, 5 if suit.is_major or at.is_doubled else 6) & longest(suit)
        hopeful = at.together(NT, GAME_POINTS - 1)
        if suit.is_major:
            hopeful |= at.fit(suit) & at.together(suit, GAME_POINTS)
        yield Rule(bid(2, suit), Purpose.SIGN_OFF, long, ~hopeful)
