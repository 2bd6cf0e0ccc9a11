"""One line of the convention card."""

from __future__ import annotations

from collections.abc import Iterator

from games.engine import Call, Suit

from .hand_sets import HandSet
from .honours import HonourTest, Stoppers
from .purposes import Purpose
from .terms import all_of

_NO_STOPPERS = Stoppers(())


class Rule:
    """Make this call, for this purpose, with a hand that meets every need."""

    __slots__ = ("call", "hands", "purpose", "tests")

    def __init__(self, call: Call, purpose: Purpose, *needs: HandSet | HonourTest) -> None:
        self.call = call
        self.purpose = purpose
        self.hands = all_of(need for need in needs if isinstance(need, HandSet))
        self.tests = tuple(need for need in needs if callable(need) and need != _NO_STOPPERS)

    @property
    def stoppers(self) -> tuple[Suit, ...]:
        return tuple(s for test in self.tests if isinstance(test, Stoppers) for s in test.suits)

    def wants_the_honours_of(self, other: Rule) -> bool:
        return all(test in self.tests for test in other.tests)


Rules = Iterator[Rule]
"""Best first."""
