"""One line of the convention card."""

from collections.abc import Iterator

from games.engine import Call, Hand, Suit

from .hand_sets import HandSet
from .honours import HonourTest, Stoppers
from .purposes import Purpose
from .terms import all_of

_NO_STOPPERS = Stoppers(())


class Rule:
    """Make this call, for this purpose, with a hand that meets every need."""

    __slots__ = ("_tests", "call", "hands", "purpose")

    def __init__(self, call: Call, purpose: Purpose, *needs: HandSet | HonourTest) -> None:
        self.call = call
        self.purpose = purpose
        self.hands = all_of(need for need in needs if isinstance(need, HandSet))
        self._tests = [
            need for need in needs if not isinstance(need, HandSet) and need != _NO_STOPPERS
        ]

    @property
    def is_exact(self) -> bool:
        """Whether points and shape decide it, so that any other call denies them."""
        return not self._tests

    @property
    def stoppers(self) -> tuple[Suit, ...]:
        return tuple(s for test in self._tests if isinstance(test, Stoppers) for s in test.suits)

    def finds_honours_in(self, hand: Hand) -> bool:
        return all(test(hand) for test in self._tests)


Rules = Iterator[Rule]
"""Best first."""
