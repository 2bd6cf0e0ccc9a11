"""The words in which a rule describes a hand's points and shape, and names a bid."""

from collections.abc import Iterable
from functools import cache, partial, reduce
from operator import and_, itemgetter, or_
from typing import Final

from games.engine import GAME, SUITS, Bid, Strain, Suit, trick_points

from .hand_sets import ANY_HAND, NO_HAND, UNLIMITED, HandSet, Measure, Shape

Trumps = Suit | None

CLUBS, DIAMONDS, HEARTS, SPADES = Suit
NT: Final = None
MAJORS = (SPADES, HEARTS)

# What two hands need between them.
FIT = 8
ONE_LEVEL_POINTS = 19
GAME_POINTS = 25
MINOR_GAME_POINTS = 28
SLAM_POINTS = 33
GRAND_SLAM_POINTS = 37


def _shape_points(trumps: Suit, shape: Shape) -> int:
    """Short suits are worth tricks only to a hand with trumps to ruff with."""
    if shape[trumps] < 3:
        return 0
    sides = [shape[suit] for suit in SUITS if suit is not trumps]
    voids = sides.count(0) * (4 if shape[trumps] > 3 else 3)
    # The targets above already allow for one doubleton, since most balanced hands have it.
    doubletons = max(sides.count(2) - (min(sides) == 2), 0)
    return voids + 2 * sides.count(1) + doubletons + max(shape[trumps] - 5, 0)


LENGTH = {suit: Measure(itemgetter(suit), with_high_cards=False) for suit in SUITS}
STRENGTH: dict[Trumps, Measure] = {
    NT: Measure(lambda _: 0, with_high_cards=True),
    **{suit: Measure(partial(_shape_points, suit), with_high_cards=True) for suit in SUITS},
}

BALANCED = HandSet.shaped(lambda shape: sorted(shape.values())[:2] in ([2, 3], [3, 3]))
FREAK = HandSet.shaped(lambda shape: sum(sorted(shape.values())[2:]) >= 11)


def points(least: int, most: int = UNLIMITED) -> HandSet:
    """High-card points."""
    return strength(NT, least, most)


def strength(trumps: Trumps, least: int, most: int = UNLIMITED) -> HandSet:
    """High-card points, and points for shape if there are trumps."""
    return STRENGTH[trumps].between(least, most)


def length(suit: Suit, least: int, most: int = 13) -> HandSet:
    return LENGTH[suit].between(least, most)


@cache
def longer(suit: Suit, other: Suit, by: int = 1) -> HandSet:
    return HandSet.shaped(lambda shape: shape[suit] >= shape[other] + by)


def longest(suit: Suit, among: Iterable[Suit] = SUITS) -> HandSet:
    """Ties count, so the order of the rules settles them."""
    return all_of(longer(suit, other, by=0) for other in among)


def all_of(sets: Iterable[HandSet]) -> HandSet:
    return reduce(and_, sets, ANY_HAND)


def any_of(sets: Iterable[HandSet]) -> HandSet:
    return reduce(or_, sets, NO_HAND)


def bid(level: int, trumps: Trumps) -> Bid:
    return Bid(level, Strain.of(trumps))


def is_game(call: Bid) -> bool:
    return trick_points(call) >= GAME
