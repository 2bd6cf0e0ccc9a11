"""Slams, bid on combined strength. 4NT invites one."""

from games.engine import Suit

from ..honours import HonourTest, controls
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, GRAND_SLAM_POINTS, NT, SLAM_POINTS, Trumps, bid
from .targets import has_more_to_tell

_HIGH_CARDS_FOR_SLAM = 27


def in_a_major(at: Position) -> Rules:
    if not _is_open(at):
        return
    for major in at.majors:
        yield from _in_a_suit(at, major)
    if trumps := _major_in_view(at):
        if at.partner.demand is Demand.SLAM_TRY:
            if at.is_ours:
                yield Rule(bid(5, trumps), Purpose.SLAM_REFUSAL)
        elif _can_invite(at, trumps):
            needs = at.fit(trumps), at.together(trumps, SLAM_POINTS - 1), _controls(at, 9)
            yield Rule(bid(4, NT), Purpose.SLAM_TRY, *needs, at.together(NT, _HIGH_CARDS_FOR_SLAM))


def elsewhere(at: Position) -> Rules:
    if not _is_open(at):
        return
    can_invite = not _major_in_view(at) and _can_invite(at, NT)
    slam = at.together(NT, SLAM_POINTS + can_invite)
    yield Rule(bid(7, NT), Purpose.GRAND_SLAM, at.together(NT, GRAND_SLAM_POINTS + 1), at.stoppers)
    yield Rule(bid(6, NT), Purpose.SLAM, slam, BALANCED, at.stoppers)
    for minor in at.minors:
        yield from _in_a_suit(at, minor)
    yield Rule(bid(6, NT), Purpose.SLAM, slam, at.stoppers)
    if can_invite:
        yield Rule(bid(4, NT), Purpose.SLAM_TRY, at.together(NT, SLAM_POINTS - 1), at.stoppers)


def _in_a_suit(at: Position, suit: Suit) -> Rules:
    sound = at.fit(suit) & at.together(NT, _HIGH_CARDS_FOR_SLAM)
    grand = at.together(suit, GRAND_SLAM_POINTS + 1) & at.together(NT, SLAM_POINTS)
    slam = at.together(suit, SLAM_POINTS + (suit is _major_in_view(at) and _can_invite(at, suit)))
    yield Rule(bid(7, suit), Purpose.GRAND_SLAM, sound, grand, _controls(at, 12))
    if at.partner.demand is Demand.SLAM_TRY:
        yield Rule(bid(6, suit), Purpose.SLAM, at.fit(suit), slam)
    else:
        yield Rule(bid(6, suit), Purpose.SLAM, sound, slam, _controls(at, 9))


def _is_open(at: Position) -> bool:
    """Partner's choice of slam, or refusal of one, is final."""
    return not (at.is_ours and at.level >= 6) and not at.me.has_called(Purpose.SLAM_TRY)


def _can_invite(at: Position, trumps: Trumps) -> bool:
    return at.allows(bid(4, NT)) and has_more_to_tell(at, trumps) and not at.partner.is_silent


def _major_in_view(at: Position) -> Suit | None:
    """The trumps that 4NT implies: a major that is agreed, or that partner has just bid."""
    agreed = (major for major in at.majors if at.is_agreed(major))
    return next(agreed, at.partner.suit if at.partner.suit in at.majors else None)


def _controls(at: Position, total: int) -> HonourTest:
    """With no way to ask for aces, reckon on one control for every three of partner's points."""
    return controls(total - at.partner.likely_strength(NT) // 3)
