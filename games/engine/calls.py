"""Bids, and the three calls that are not bids."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Final

from .cards import Suit
from .errors import UnreadableError, quoted


class Strain(IntEnum):
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    SPADES = 4
    NO_TRUMPS = 5

    @classmethod
    def of(cls, trumps: Suit | None) -> Strain:
        return cls(trumps) if trumps else cls.NO_TRUMPS

    def __str__(self) -> str:
        return str(self.trumps or "NT")

    @property
    def trumps(self) -> Suit | None:
        return _TRUMPS[self]

    @property
    def symbol(self) -> str:
        return self.trumps.symbol if self.trumps else "NT"


_TRUMPS: dict[Strain, Suit | None] = dict(zip(Strain, (*Suit, None), strict=True))


# Not a named tuple, as Card is: 1♦ and ♣2 would both be (1, 2), and so equal.
@dataclass(frozen=True, order=True, slots=True)
class Bid:
    """Bids compare as they rank in the auction."""

    level: int
    strain: Strain

    def __str__(self) -> str:
        return f"{self.level}{self.strain}"

    @property
    def symbols(self) -> str:
        return f"{self.level}{self.strain.symbol}"


class NonBid(StrEnum):
    PASS = "Pass"
    DOUBLE = "X"
    REDOUBLE = "XX"


Call = Bid | NonBid

PASS: Final = NonBid.PASS
DOUBLE: Final = NonBid.DOUBLE
REDOUBLE: Final = NonBid.REDOUBLE
BIDS = tuple(Bid(level, strain) for level in range(1, 8) for strain in Strain)
CALLS: tuple[Call, ...] = (*NonBid, *BIDS)

_CALLS = {str(call): call for call in CALLS}


def parse_call(text: str) -> Call:
    if call := _CALLS.get(text):
        return call
    raise UnreadableError(f"{quoted(text)} is not a call; calls are written Pass, X, XX, 1C to 7NT")
