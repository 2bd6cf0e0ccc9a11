"""Sets of hands, told apart by shape and high-card points.

There are only 560 shapes and 38 point counts, so a set is one integer with a bit for each pair.
That makes "this rule, less every rule above it" exact, and as cheap as an AND.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from games.engine import SUITS, Hand, Suit

Shape = Mapping[Suit, int]

UNLIMITED = 60
"""More than any hand can score on any measure."""

_POINTS = range(38)
_LENGTHS = [(*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13]
_PLACES = {lengths: place for place, lengths in enumerate(_LENGTHS)}
_SHAPES = [dict(zip(SUITS, lengths, strict=True)) for lengths in _LENGTHS]


@dataclass(frozen=True, slots=True)
class HandSet:
    _bits: int = field(repr=False)

    @staticmethod
    def like(hand: Hand) -> HandSet:
        """The hands with the same shape and points as this one."""
        place = _PLACES[tuple(hand.length(suit) for suit in SUITS)]
        return HandSet(1 << (hand.points * len(_SHAPES) + place))

    @staticmethod
    def shaped(test: Callable[[Shape], bool]) -> HandSet:
        return _stacked([_row(map(test, _SHAPES))] * len(_POINTS))

    def __and__(self, other: HandSet) -> HandSet:
        return HandSet(self._bits & other._bits)

    def __or__(self, other: HandSet) -> HandSet:
        return HandSet(self._bits | other._bits)

    def __sub__(self, other: HandSet) -> HandSet:
        return HandSet(self._bits ^ (self._bits & other._bits))

    def __invert__(self) -> HandSet:
        return ANY_HAND - self

    def __le__(self, other: HandSet) -> bool:
        return self._bits & other._bits == self._bits

    def is_disjoint(self, other: HandSet) -> bool:
        return not self._bits & other._bits

    def __bool__(self) -> bool:
        return bool(self._bits)


NO_HAND = HandSet(0)
ANY_HAND = HandSet((1 << len(_POINTS) * len(_SHAPES)) - 1)


class Range(NamedTuple):
    least: int
    most: int


@dataclass(frozen=True)
class Measure:
    """A number that every hand has: something for its shape, and perhaps its high cards."""

    for_shape: Callable[[Shape], int]
    with_high_cards: bool

    def between(self, least: int, most: int) -> HandSet:
        return self._at_least(least) - self._at_least(most + 1)

    def range_over(self, hands: HandSet) -> Range:
        """The lowest and highest value in a set, which must not be empty."""
        return Range(
            bisect_left(self._ladder, True, key=lambda rung: not hands <= rung) - 1,
            bisect_left(self._ladder, True, key=hands.is_disjoint) - 1,
        )

    def _at_least(self, value: int) -> HandSet:
        return self._ladder[max(value, 0)] if value < len(self._ladder) else NO_HAND

    @cached_property
    def _ladder(self) -> tuple[HandSet, ...]:
        """Rung n holds the hands that measure n or more."""
        values = [self.for_shape(shape) for shape in _SHAPES]
        beyond = max(values) + 1
        rows = [_row(value >= rung for value in values) for rung in range(beyond + 1)]
        high_cards = [points if self.with_high_cards else 0 for points in _POINTS]
        return tuple(
            _stacked(rows[min(max(rung - points, 0), beyond)] for points in high_cards)
            for rung in range(beyond + high_cards[-1])
        )


def _row(wanted: Iterable[bool]) -> bytes:
    """A bit for each shape; 560 bits happen to fill whole bytes."""
    bits = sum(1 << place for place, is_wanted in enumerate(wanted) if is_wanted)
    return bits.to_bytes(len(_SHAPES) // 8, "little")


def _stacked(rows: Iterable[bytes]) -> HandSet:
    """A row for each point count, from none upwards."""
    return HandSet(int.from_bytes(b"".join(rows), "little"))
