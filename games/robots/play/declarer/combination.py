"""One suit as declarer sees it: what it is worth, and how it is best led."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from games.engine import Card

from ..holdings import Holding, above, equals, gap, masters, merged


@dataclass(frozen=True)
class Combination:
    """The near hand leads; the defenders play second and fourth, and the far hand third."""

    near: Holding
    far: Holding
    missing: Holding
    second_is_void: bool = False
    fourth_is_void: bool = False

    @cached_property
    def reversed(self) -> Combination:
        """The same suit, led from the other hand."""
        return Combination(
            self.far, self.near, self.missing, self.fourth_is_void, self.second_is_void
        )

    def without(self, *cards: Card) -> Combination:
        near, far, missing = (
            tuple(card for card in holding if card not in cards)
            for holding in (self.near, self.far, self.missing)
        )
        return Combination(near, far, missing, self.second_is_void, self.fourth_is_void)

    @cached_property
    def ours(self) -> Holding:
        return merged(self.near, self.far)

    @cached_property
    def top_cards(self) -> Holding:
        return masters(self.ours, self.missing)

    @property
    def their_top_cards(self) -> Holding:
        return masters(self.missing, self.ours)

    @property
    def length(self) -> int:
        return max(len(self.near), len(self.far))

    @property
    def short_length(self) -> int:
        return min(len(self.near), len(self.far))

    @property
    def their_length(self) -> int:
        """The longer defender's likely length: an even number of cards breaks unevenly."""
        if self.second_is_void or self.fourth_is_void or not self.missing:
            return len(self.missing)
        return len(self.missing) // 2 + 1

    @cached_property
    def winners(self) -> int:
        """The tricks that can be taken without losing the lead."""
        tops = min(len(self.top_cards), self.length)
        return self.length if tops >= self.their_length else tops

    @property
    def is_solid(self) -> bool:
        return self.winners == self.length

    @cached_property
    def promise(self) -> int:
        """The tricks still to be developed, in halves: the sum of a bad lie and a good one."""
        missing, uneven = self.missing, self.their_length
        even = uneven if uneven == len(missing) else (len(missing) + 1) // 2
        offside = missing[1:] if self.finesse or self.reversed.finesse else missing
        bad, good = self._tricks_against(missing[:uneven]), self._tricks_against(offside[:even])
        return bad + good - 2 * self.winners

    @cached_property
    def finesse(self) -> Card | None:
        """The card that gains a trick if second hand holds what is missing above it."""
        if self.is_solid or not self.near or not self.far or self.second_is_void:
            return None
        if not (self.fourth_is_void or self._odds_favour_a_finesse):
            return None
        toward = [card for card in self._sequence if card in self.far]
        if toward and self.length > 1:
            return toward[-1]
        # An honour with no equal behind it would only be covered.
        can_run = len(self._sequence) > 1 and len(self.far) > 1 and self.far[0] in self.top_cards
        return self._sequence[0] if can_run else None

    @property
    def is_better_led_from_far(self) -> bool:
        if not self.near:
            return True
        if not (finesse := self.reversed.finesse):
            return False
        if not self.top_cards:
            return not self.finesse and len(self._sequence) < min(3, self.length)
        traps_an_honour = finesse in self.near or len(self._sequence) > 1
        return not self.finesse or (traps_an_honour and self.far[0] not in self.top_cards)

    def cash(self) -> Card:
        """High cards from the short hand first, so that the suit does not block."""
        near_tops, far_tops = masters(self.near, self.missing), masters(self.far, self.missing)
        is_short = len(self.near) <= len(self.far)
        return self.near[0 if near_tops and (is_short or not far_tops) else -1]

    def develop(self) -> Card:
        """The lead that makes the most of the suit from this side."""
        if self.is_solid:
            return self.cash()
        honours = [card for card in self._sequence if card in self.near]
        if self.finesse:
            # With equals to spare, leading one unblocks, and may keep the lead for another round.
            can_run = len(self._sequence) > 2 and self.far[0] == self.ours[0]
            unblocks = len(self._sequence) > 2 and len(self.near) < len(self.far)
            if honours and (can_run or unblocks or self.finesse in self.near):
                return honours[0]
            return self.near[0 if self._can_cash_before_finessing else -1]
        may_drop = len(self.missing) <= 2 * len(self.top_cards) + 2
        if self.top_cards and (may_drop or len(self._sequence) < 2):
            return self.cash()
        return honours[0] if honours and len(self._sequence) > 1 else self.near[-1]

    @cached_property
    def _sequence(self) -> Holding:
        """Our best card that is not yet a winner, and its equals. The suit is not solid."""
        return equals(self.ours, self.ours[len(self.top_cards)], self.missing)

    @property
    def _odds_favour_a_finesse(self) -> bool:
        """Eight ever, nine never: play for the drop when an even break would fell the honour."""
        tops, honours_out = len(self.top_cards), gap(self._sequence[0], self.missing)
        if honours_out == 1:
            return len(self.missing) > 2 * tops
        return honours_out == 2 and tops < self.length

    @property
    def _can_cash_before_finessing(self) -> bool:
        """A top card that the finesse does not need may drop a singleton honour."""
        has_spare = self.near[0] in self.top_cards and self.near[-1] not in self.top_cards
        return has_spare and len(self.far) > 2 and not self.fourth_is_void

    def _tricks_against(self, defender: Holding) -> int:
        """Lead our cards from the top into one defender, who wins whenever possible."""
        tricks = 0
        for card in self.ours[: self.length]:
            covers = above(defender, card)
            spent = (covers or defender)[-1:]
            defender = tuple(held for held in defender if held not in spent)
            tricks += not covers
        return tricks
