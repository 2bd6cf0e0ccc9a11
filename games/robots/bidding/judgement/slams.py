"""Slams, bid on combined strength. 4NT invites one."""

from games.engine import Suit

from ..honours import HonourTest, controls
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, GRAND_SLAM_POINTS, NT, SLAM_POINTS, Trumps, bid

# Shape can stand in for only so many high cards before two aces are missing.
_HIGH_CARDS_FOR_SLAM = 26


def in_a_major(at: Position) -> Rules:
    if not _is_open(at):
        return
    for major in at.majors:
        yield from _in_a_suit(at, major)
    trumps = _major_in_view(at)
    if trumps is None:
        return
    if at.partner.demand is Demand.SLAM_TRY and at.is_ours:
        yield Rule(bid(5, trumps), Purpose.SLAM_REFUSAL)
    elif _can_invite(at, trumps):
        values = at.together(trumps, _needed(trumps) - 1) & at.together(NT, _HIGH_CARDS_FOR_SLAM)
        yield Rule(bid(4, NT), Purpose.SLAM_TRY, at.fit(trumps), values, _controls(at, 9))


def elsewhere(at: Position) -> Rules:
    if not _is_open(at):
        return
    slam = at.together(NT, _needed_to_bid(at, NT))
    yield Rule(bid(7, NT), Purpose.GRAND_SLAM, at.together(NT, GRAND_SLAM_POINTS + 1), at.stoppers)
    yield Rule(bid(6, NT), Purpose.SLAM, slam, BALANCED, at.stoppers)
    for minor in at.minors:
        yield from _in_a_suit(at, minor)
    yield Rule(bid(6, NT), Purpose.SLAM, slam, at.stoppers)
    if _can_invite(at, NT):
        yield Rule(bid(4, NT), Purpose.SLAM_TRY, at.together(NT, _needed(NT) - 1), at.stoppers)


def _in_a_suit(at: Position, suit: Suit) -> Rules:
    grand = at.together(suit, GRAND_SLAM_POINTS) & at.together(NT, SLAM_POINTS)
    yield Rule(bid(7, suit), Purpose.GRAND_SLAM, at.fit(suit), grand, _controls(at, 12))
    slam = at.fit(suit) & at.together(suit, _needed_to_bid(at, suit))
    if at.partner.demand is Demand.SLAM_TRY:
        yield Rule(bid(6, suit), Purpose.SLAM, slam)
    else:
        high_cards = at.together(NT, _HIGH_CARDS_FOR_SLAM)
        yield Rule(bid(6, suit), Purpose.SLAM, slam, high_cards, _controls(at, 9))


def _needed(trumps: Trumps) -> int:
    """A ruff will often make the twelfth trick."""
    return SLAM_POINTS - 1 if trumps else SLAM_POINTS


def _needed_to_bid(at: Position, trumps: Trumps) -> int:
    """A borderline hand asks partner if it can, and respects a partner who has settled for game."""
    cautious = _can_invite(at, trumps) or at.partner.purpose is Purpose.GAME
    return _needed(trumps) + 1 if cautious else _needed(trumps)


def _is_open(at: Position) -> bool:
    """Partner's choice of slam, or refusal of one, is final."""
    return not (at.is_ours and at.level >= 6) and not at.me.has_called(Purpose.SLAM_TRY)


def _can_invite(at: Position, trumps: Trumps) -> bool:
    return (
        trumps is _major_in_view(at)
        and at.allows(bid(4, NT))
        and at.partner.has_more_to_tell(trumps)
        and not at.partner.is_silent
    )


def _major_in_view(at: Position) -> Suit | None:
    """The trumps that 4NT implies: a major that is agreed, or that partner has just bid."""
    agreed = (major for major in at.majors if at.is_agreed(major))
    return next(agreed, at.partner.suit if at.partner.suit in at.majors else None)


def _controls(at: Position, total: int) -> HonourTest:
    """With no way to ask for aces, reckon on one control for every three of partner's points."""
    return controls(total - at.partner.likely_strength(NT) // 3)
