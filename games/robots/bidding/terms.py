"""The words in which a rule describes a hand's points and shape, and names a bid."""

from collections.abc import Iterable
from functools import cache, partial, reduce
from operator import and_, itemgetter, or_
from typing import Final

from games.engine import GAME, SUITS, Bid, Strain, Suit, trick_points

from .grades import Grade
from .hand_sets import ANY_HAND, NO_HAND, HandSet, Measure, Shape

Trumps = Suit | None

CLUBS, DIAMONDS, HEARTS, SPADES = Suit
NT: Final = None
MAJORS = (SPADES, HEARTS)
MINORS = (DIAMONDS, CLUBS)

# What two hands need between them.
FIT = 8
GAME_POINTS = 25
_IN_A_SUIT = (16, 19, 22, GAME_POINTS, 28, 31, 36)
_IN_NO_TRUMPS = (20, 23, GAME_POINTS, 28, 30, 32, 36)


def points_for(level: int, trumps: Trumps) -> int:
    """What two hands must be worth for the contract to make about half the time."""
    return (_IN_A_SUIT if trumps else _IN_NO_TRUMPS)[min(level, 7) - 1]


def _shape_points(trumps: Suit, shape: Shape) -> int:
    """Short suits are worth tricks only to a hand with trumps to ruff with."""
    if shape[trumps] < 3:
        return 0
    sides = list(shape.values())
    voids = sides.count(0) * (4 if shape[trumps] > 3 else 3)
    # The first doubleton is not counted, since most balanced hands have it.
    doubletons = max(sides.count(2) - (min(sides) == 2), 0)
    return voids + 2 * sides.count(1) + doubletons + max(shape[trumps] - 5, 0)


# In half points, from double-dummy results, by the number of trumps held.
_FOR_TRUMPS = (-8, -8, -6, -4, -2, 1, 3, 6, 8, 10, 12, 14, 16, 18)
_FOR_VOID_SINGLETON_DOUBLETON = {0: (), 1: (), 2: (3, 1), 3: (4, 3, 1), 4: (7, 4, 2)}


def _shape_worth(trumps: Suit, shape: Shape) -> int:
    sides, ruffs = list(shape.values()), _FOR_VOID_SINGLETON_DOUBLETON[min(shape[trumps], 4)]
    return _FOR_TRUMPS[shape[trumps]] + sum(sides.count(n) * each for n, each in enumerate(ruffs))


def _high_cards(points: int, grade: Grade) -> int:
    return points


LENGTH = {suit: Measure(itemgetter(suit)) for suit in SUITS}
STRENGTH: dict[Trumps, Measure] = {
    NT: Measure(for_high_cards=_high_cards),
    **{suit: Measure(partial(_shape_points, suit), _high_cards) for suit in SUITS},
}
"""The count that a player makes at the table. The book and the explanations use it."""
WORTH: dict[Trumps, Measure] = {
    NT: Measure(lambda shape: max(shape.values()) >= 6, lambda points, grade: 2 * points + grade),
    **{
        suit: Measure(partial(_shape_worth, suit), lambda points, grade: 2 * (points + grade))
        for suit in SUITS
    },
}
"""A finer count, in half points, for judgement."""

_GRADE = Measure(for_high_cards=lambda points, grade: grade)
_TWO_SUITS = Measure(lambda shape: sum(sorted(shape.values())[2:]))

POOR_CARDS = ~_GRADE.at_least(Grade.PLAIN)
BALANCED = HandSet.shaped(lambda shape: sorted(shape.values())[:2] in ([2, 3], [3, 3]))


def two_suits(cards: int) -> HandSet:
    """At least so many cards in the two longest suits."""
    return _TWO_SUITS.at_least(cards)


FREAK = two_suits(11)


def points(least: int, most: int | None = None) -> HandSet:
    """High-card points."""
    return strength(NT, least, most)


def strength(trumps: Trumps, least: int, most: int | None = None) -> HandSet:
    """High-card points, and points for shape if there are trumps."""
    return STRENGTH[trumps].between(least, most)


@cache
def length(suit: Suit, least: int, most: int | None = None) -> HandSet:
    return LENGTH[suit].between(least, most)


@cache
def _excess(suit: Suit, other: Suit) -> Measure:
    return Measure(lambda shape: shape[suit] - shape[other])


def longer(suit: Suit, other: Suit, by: int = 1) -> HandSet:
    return _excess(suit, other).at_least(by)


@cache
def longest(suit: Suit, among: tuple[Suit, ...] = SUITS) -> HandSet:
    """Ties count, so the order of the rules settles them."""
    return all_of(longer(suit, other, by=0) for other in among if other is not suit)


def all_of(sets: Iterable[HandSet]) -> HandSet:
    return reduce(and_, list(sets) or [ANY_HAND])


def any_of(sets: Iterable[HandSet]) -> HandSet:
    return reduce(or_, list(sets) or [NO_HAND])


@cache
def bid(level: int, trumps: Trumps) -> Bid:
    return Bid(level, Strain.of(trumps))


@cache
def is_game(call: Bid, part_score: int = 0) -> bool:
    return part_score + trick_points(call) >= GAME
