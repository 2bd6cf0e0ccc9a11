"""What a call tells the table, and what one player's calls have told it so far."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from games.engine import PASS, SUITS, Bid, Call, Suit

from .hand_sets import ANY_HAND, HandSet, Range
from .purposes import Demand, Purpose
from .terms import LENGTH, STRENGTH, Trumps

# However wide a range, most hands in it lie near this many points or near its foot.
_ORDINARY_HAND = 9
_SILENT_HAND = 5


@dataclass(frozen=True, slots=True)
class Meaning:
    call: Call
    purpose: Purpose
    demand: Demand
    hands: HandSet
    """The hands that make this call, among those that made the player's earlier calls."""
    stoppers: tuple[Suit, ...] = ()

    @property
    def suit(self) -> Suit | None:
        """The suit that the call offers as trumps."""
        if isinstance(self.call, Bid) and not self.purpose.is_artificial:
            return self.call.strain.trumps
        return None


@dataclass(frozen=True)
class Shown:
    meanings: tuple[Meaning, ...] = ()

    def after(self, meaning: Meaning) -> Shown:
        return Shown((*self.meanings, meaning))

    @property
    def hands(self) -> HandSet:
        return self.meanings[-1].hands if self.meanings else ANY_HAND

    @property
    def purpose(self) -> Purpose | None:
        """Of the latest call."""
        return self.meanings[-1].purpose if self.meanings else None

    @property
    def demand(self) -> Demand:
        """Of the latest call."""
        return self.meanings[-1].demand if self.meanings else Demand.NOTHING

    @property
    def suit(self) -> Suit | None:
        """Of the latest call."""
        return self.meanings[-1].suit if self.meanings else None

    @cached_property
    def is_silent(self) -> bool:
        return all(meaning.call is PASS for meaning in self.meanings)

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """In the order in which they were first bid."""
        return tuple(dict.fromkeys(meaning.suit for meaning in self.meanings if meaning.suit))

    @property
    def first_suit(self) -> Suit | None:
        return self.suits[0] if self.suits else None

    @cached_property
    def lengths(self) -> dict[Suit, Range]:
        return {suit: LENGTH[suit].range_over(self.hands) for suit in SUITS}

    @cached_property
    def strengths(self) -> dict[Trumps, Range]:
        return {trumps: measure.range_over(self.hands) for trumps, measure in STRENGTH.items()}

    @property
    def points(self) -> Range:
        return self.strengths[None]

    def has_called(self, purpose: Purpose) -> bool:
        return any(meaning.purpose is purpose for meaning in self.meanings)

    def stops(self, suit: Suit) -> bool:
        return any(suit in meaning.stoppers for meaning in self.meanings)

    def has_more_to_tell(self, trumps: Trumps) -> bool:
        """Whether the range is wide enough for an invitation to be worth making."""
        least, most = self.strengths[trumps]
        return most - least >= 2

    def likely_strength(self, trumps: Trumps) -> int:
        """The strength that partner should reckon on."""
        least, most = self.strengths[trumps]
        usual = _SILENT_HAND if self.is_silent else _ORDINARY_HAND
        likely = min((least + most + 1) // 2, max(least + 1, usual))
        if trumps is None:
            return likely
        # Reckon only on the shape that has been promised, not on the wildest that is possible.
        return min(likely, self.likely_strength(None) + least - self.points.least)

    def likely_length(self, suit: Suit) -> int:
        """The length that partner should reckon on."""
        least, most = self.lengths[suit]
        # Voids are rare, and so are three cards for a 1♦ opening or an answer to a double.
        seldom_three = any(
            meaning.purpose is Purpose.ANSWER
            or (meaning.purpose is Purpose.OPENING and suit is Suit.DIAMONDS)
            for meaning in self.meanings
            if meaning.suit is suit
        )
        return min(max(least, 4 if seldom_three else 1), most)
