"""Whether to bid a game now, or to ask partner first."""

from games.engine import Bid, Suit

from ..hand_sets import ANY_HAND, HandSet
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, GAME_POINTS, NT, Trumps, bid, length


def game_values(at: Position, trumps: Trumps) -> HandSet:
    """A borderline hand asks partner if it can, and respects a sign-off. Otherwise it goes on."""
    if at.forced_to_game:
        return ANY_HAND
    cautious = _can_invite(at, trumps) or at.partner.demand is Demand.STOP
    return at.together(trumps, GAME_POINTS + 1 if cautious else GAME_POINTS)


def to_game(at: Position) -> Rules:
    nearly = at.together(NT, GAME_POINTS - 1)
    for major in at.majors:
        yield from _in_a_suit(at, major, at.fit(major) & at.together(major, GAME_POINTS - 1))
    for major in at.majors:
        yield from _in_a_suit(at, major, length(major, 6) & nearly)

    # An invitation in a minor still aims at 3NT, so only high cards count.
    nearly -= at.major_fit
    for minor in at.minors:
        if at.trumps and minor not in at.unbid_suits:
            yield from _in_a_suit(at, minor, nearly & _playable(at, minor) & ~BALANCED)
    if _can_invite(at, NT):
        yield Rule(_invitation(NT), Purpose.INVITATION, nearly, at.stoppers)
    for minor in at.minors:
        yield from _in_a_suit(at, minor, nearly & _playable(at, minor))


def _in_a_suit(at: Position, suit: Suit, hands: HandSet) -> Rules:
    if _can_invite(at, suit):
        yield Rule(_invitation(suit), Purpose.INVITATION, hands)


def _playable(at: Position, suit: Suit) -> HandSet:
    return at.fit(suit) | length(suit, 6)


def _invitation(trumps: Trumps) -> Bid:
    return bid(3, trumps) if trumps else bid(2, NT)


def _can_invite(at: Position, trumps: Trumps) -> bool:
    if at.forced_to_game or at.partner.demand in (Demand.GAME_TRY, Demand.STOP):
        return False
    # A bid made under pressure, from partner or the opponents, promises nothing unless it jumps.
    pressed = at.must_bid or (trumps is not NT and not at.is_ours)
    lowest = at.jump(trumps) if pressed else at.cheapest(trumps)
    return _invitation(trumps) >= lowest and at.partner.has_more_to_tell(trumps)
