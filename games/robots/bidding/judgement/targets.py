"""Whether to bid a game now, or to ask partner first."""

from games.engine import Bid

from ..hand_sets import ANY_HAND, HandSet
from ..position import Position
from ..purposes import Demand
from ..terms import GAME_POINTS, NT, Trumps, bid


def game_invitation(trumps: Trumps) -> Bid:
    return bid(3, trumps) if trumps else bid(2, NT)


def can_invite_game(at: Position, trumps: Trumps) -> bool:
    if at.forced_to_game or at.partner.demand in (Demand.GAME_TRY, Demand.STOP):
        return False
    # A bid made under pressure, from partner or the opponents, promises nothing unless it jumps.
    pressed = at.must_bid or (trumps is not NT and not at.is_ours)
    lowest = at.jump(trumps) if pressed else at.cheapest(trumps)
    return game_invitation(trumps) >= lowest and at.partner.has_more_to_tell(trumps)


def game_values(at: Position, trumps: Trumps) -> HandSet:
    """A borderline hand asks partner if it can, and respects a sign-off. Otherwise it goes on."""
    if at.forced_to_game:
        return ANY_HAND
    cautious = can_invite_game(at, trumps) or at.partner.demand is Demand.STOP
    return at.together(trumps, GAME_POINTS + 1 if cautious else GAME_POINTS)
