"""Supporting partner's suit: the better the hand, the higher the raise."""

from games.engine import Suit

from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import bid, points, strength


def raises(at: Position, suit: Suit, *, simple: int, jump: int, game: int) -> Rules:
    """Each figure is the least strength for that raise. Bigger hands and minors take it slowly."""
    support = at.fit(suit) & points(simple - 2)
    cheapest = at.cheapest(suit)
    if suit.is_major:
        yield Rule(bid(4, suit), Purpose.GAME, support, strength(suit, game, game + 3))
    else:
        # The likely game is 3NT, where short suits are worth nothing.
        support &= points(0, game - 1)
        game += 3
    if cheapest.level == 2:
        yield Rule(bid(3, suit), Purpose.JUMP_RAISE, support, strength(suit, jump, game - 1))
        yield Rule(cheapest, Purpose.RAISE, support, strength(suit, simple, jump - 1))
    elif cheapest.level == 3:
        least = simple if at.must_bid else simple + 2
        yield Rule(cheapest, Purpose.RAISE, support, strength(suit, least, game - 1))
