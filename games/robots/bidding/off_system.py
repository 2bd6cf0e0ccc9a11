"""What to make of a call that no rule would choose. People make them, and expect an answer."""

from games.engine import DOUBLE, PASS, Bid, Call, Suit

from .hand_sets import HandSet
from .position import Position
from .purposes import Purpose
from .rule import Rule
from .terms import (
    FIT,
    GAME_POINTS,
    GRAND_SLAM_POINTS,
    MINOR_GAME_POINTS,
    NT,
    SLAM_POINTS,
    is_game,
    length,
    points,
)

_NEEDED_AT_LEVEL = (17, 20, 23, GAME_POINTS, MINOR_GAME_POINTS, SLAM_POINTS, GRAND_SLAM_POINTS)


def improvised_rule(at: Position, call: Call) -> Rule:
    """Take the call at face value, as far as the player's earlier calls allow."""
    purpose, *suggestions = _face_value(at, call)
    hands = at.me.hands
    for suggested in suggestions:
        hands = (hands & suggested) or hands
    return Rule(call, purpose, hands)


def _face_value(at: Position, call: Call) -> tuple[Purpose, *tuple[HandSet, ...]]:
    if call is PASS:
        return (Purpose.BROKEN_FORCE if at.must_bid else Purpose.NO_BID,)
    if not isinstance(call, Bid):
        return (Purpose.PENALTY,) if call is DOUBLE else (Purpose.REDOUBLE, points(10))
    suit = call.strain.trumps
    if suit in at.their_suits and not is_game(call) and not at.me.has_called(Purpose.CUE_BID):
        return Purpose.CUE_BID, at.together(NT, GAME_POINTS - 1)
    purpose = _purpose_of(call)
    if suit is None:
        return purpose, at.together(NT, _NEEDED_AT_LEVEL[min(call.level + (call.level < 4), 7) - 1])
    # Against opponents who are bidding, a high bid may well be a sacrifice.
    discount = 0 if at.left.is_silent and at.right.is_silent else 4
    values = at.together(suit, _NEEDED_AT_LEVEL[call.level - 1] - discount)
    return purpose, length(suit, _suit_length(at, call, suit)), values


def _purpose_of(call: Bid) -> Purpose:
    if call.level >= 6:
        return Purpose.SLAM if call.level == 6 else Purpose.GRAND_SLAM
    return Purpose.NATURAL


def _suit_length(at: Position, call: Bid, suit: Suit) -> int:
    if suit in at.partner.suits:
        return min(FIT - at.partner.likely_length(suit), 4)
    if suit in at.me.suits or call.level >= 4 or call > at.cheapest(suit):
        return 6
    return 4 if call.level == 1 else 5
