"""The auction as the player on turn understands it. It holds nothing about any hidden card."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from games.engine import PASS, SUITS, Auction, Bid, Call, Strain, Suit

from ..request import Conditions
from .hand_sets import HandSet
from .honours import Stoppers
from .purposes import Demand, Purpose
from .shown import Meaning, Shown
from .terms import FIT, Trumps, any_of, bid, is_game, length, points, strength


@dataclass(frozen=True, eq=False)
class Position:
    auction: Auction
    conditions: Conditions
    me: Shown = field(default_factory=Shown)
    left: Shown = field(default_factory=Shown)
    partner: Shown = field(default_factory=Shown)
    right: Shown = field(default_factory=Shown)

    def after(self, meaning: Meaning) -> Position:
        """The same table, seen from the next seat."""
        auction, caller = self.auction.after(meaning.call), self.me.after(meaning)
        return Position(auction, self.conditions, self.left, self.partner, self.right, caller)

    # The state of the auction

    @property
    def last_bid(self) -> Bid | None:
        return self.auction.contract.bid if self.auction.contract else None

    @property
    def level(self) -> int:
        return self.last_bid.level if self.last_bid else 0

    @property
    def trumps(self) -> Trumps:
        return self.auction.contract.trumps if self.auction.contract else None

    @cached_property
    def is_ours(self) -> bool:
        """Whether our side made the last bid."""
        contract = self.auction.contract
        return contract is not None and contract.declarer.side is self.auction.turn.side

    @property
    def is_doubled(self) -> bool:
        return bool(self.auction.contract and self.auction.contract.doubling)

    @property
    def at_game(self) -> bool:
        return self.last_bid is not None and is_game(self.last_bid)

    @property
    def we_are_in_game(self) -> bool:
        return self.is_ours and self.at_game

    @property
    def is_last_chance(self) -> bool:
        """Whether a pass would end the auction."""
        return len(self.auction.calls) > 2 and self.auction.calls[-2:] == (PASS, PASS)

    @property
    def vulnerable(self) -> bool:
        return self.conditions.vulnerable.covers(self.auction.turn.side)

    @property
    def they_are_vulnerable(self) -> bool:
        return self.conditions.vulnerable.covers(self.auction.turn.side.opponents)

    def allows(self, call: Call) -> bool:
        return self.auction.allows(call) and not (isinstance(call, Bid) and call.level > 7)

    def cheapest(self, trumps: Trumps) -> Bid:
        last = self.last_bid
        outranks = last is not None and Strain.of(trumps) > last.strain
        return bid(self.level if outranks else self.level + 1, trumps)

    def jump(self, trumps: Trumps) -> Bid:
        return bid(self.cheapest(trumps).level + 1, trumps)

    # What we are bound to do

    @cached_property
    def forced_to_game(self) -> bool:
        ours = (*self.me.meanings, *self.partner.meanings)
        settled = any(
            m.purpose is Purpose.PENALTY or (isinstance(m.call, Bid) and is_game(m.call))
            for m in ours
        )
        return not settled and any(meaning.demand is Demand.GAME for meaning in ours)

    @cached_property
    def must_bid(self) -> bool:
        if self.partner.demand is Demand.TAKE_OUT:
            return not isinstance(self.auction.calls[-1], Bid)
        if not self.is_ours:
            return self.forced_to_game and self.is_last_chance and not self.is_doubled
        if self.auction.calls[-1] is not PASS:
            return False
        # An artificial bid that comes back doubled is no place to play.
        stranded = self.is_last_chance and bool(self.me.purpose and self.me.purpose.is_artificial)
        return stranded or self.forced_to_game or self.partner.demand is Demand.ONE_ROUND

    # The suits

    @cached_property
    def their_suits(self) -> tuple[Suit, ...]:
        theirs, ours = self.left.suits + self.right.suits, self.me.suits + self.partner.suits
        return tuple(suit for suit in SUITS if suit in theirs and suit not in ours)

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        """Those that could be our trumps: majors first, then partner's longer."""
        free = (suit for suit in SUITS if suit not in self.their_suits)
        return tuple(sorted(free, key=lambda s: (not s.is_major, -self.partner.likely_length(s))))

    @property
    def majors(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in self.suits if suit.is_major)

    @property
    def minors(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in self.suits if not suit.is_major)

    @cached_property
    def unbid_suits(self) -> tuple[Suit, ...]:
        """Highest first."""
        named = self.their_suits + self.me.suits + self.partner.suits
        return tuple(suit for suit in SUITS if suit not in named)

    @property
    def unbid_majors(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in self.unbid_suits if suit.is_major)

    @property
    def unbid_minors(self) -> tuple[Suit, ...]:
        return tuple(suit for suit in self.unbid_suits if not suit.is_major)

    def is_agreed(self, suit: Suit) -> bool:
        """Whether both of us know of a fit."""
        return self.me.lengths[suit].least + self.partner.lengths[suit].least >= FIT

    # Terms for rules: the hands that make up a total with partner's

    def fit(self, suit: Suit, cards: int = FIT) -> HandSet:
        return length(suit, cards - self.partner.likely_length(suit))

    @cached_property
    def major_fit(self) -> HandSet:
        return any_of(self.fit(major) for major in self.majors)

    def together(self, trumps: Trumps, total: int) -> HandSet:
        """Enough for the total with partner's likely strength. A ninth trump is worth a point."""
        needed = total - self.partner.likely_strength(trumps)
        if trumps is None:
            return points(needed)
        return strength(trumps, needed) | (strength(trumps, needed - 1) & self.fit(trumps, FIT + 1))

    def at_best(self, trumps: Trumps, total: int) -> HandSet:
        """Enough for the total if partner has the most high cards possible."""
        return strength(trumps, total - self.partner.points.most)

    @cached_property
    def stoppers(self) -> Stoppers:
        """What no trumps needs: the opponents' suits stopped, unless partner stops them."""
        return Stoppers(tuple(suit for suit in self.their_suits if not self.partner.stops(suit)))
