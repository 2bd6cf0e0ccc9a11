"""The rules in force at one turn. Choosing and explaining both read them here, so they agree."""

from typing import NamedTuple

from games.engine import PASS, Bid, Call, Hand

from .hand_sets import HandSet
from .off_system import improvised_rule
from .position import Position
from .purposes import Demand, Purpose
from .rule import Rule
from .shown import Meaning
from .system import rules_for
from .terms import GAME_POINTS, NT, STRENGTH, any_of, is_game


class _Taker(NamedTuple):
    """A rule, and the hands that are left for it by the rules above."""

    rule: Rule
    hands: HandSet


class Turn:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._rules: list[Rule] = []
        self._takers: dict[Call, list[_Taker]] = {}
        undecided = position.me.hands
        for rule in rules_for(position):
            if not self._admits(rule):
                continue
            self._rules.append(rule)
            if taken := rule.hands & undecided:
                self._takers.setdefault(rule.call, []).append(_Taker(rule, taken))
                if rule.is_exact:
                    undecided -= taken

    def call_with(self, hand: Hand) -> Call:
        """The system ends every list with a rule that takes any hand."""
        like = HandSet.like(hand)
        return next(r.call for r in self._rules if like <= r.hands and r.finds_honours_in(hand))

    def meaning_of(self, call: Call) -> Meaning:
        """The hands that the call's rules take, once the rules above them have taken theirs."""
        takers = self._takers.get(call)
        if not takers:
            improvised = improvised_rule(self.position, call)
            takers = [_Taker(improvised, improvised.hands)]
        first = takers[0].rule
        hands = any_of(taker.hands for taker in takers)
        stoppers = tuple(s for s in first.stoppers if all(s in t.rule.stoppers for t in takers))
        return Meaning(call, first.purpose, self._demand(first, hands), hands, stoppers)

    def _admits(self, rule: Rule) -> bool:
        if rule.call is PASS:
            return not self.position.must_bid or rule.purpose is Purpose.PENALTY_PASS
        # A call keeps the first purpose that it is given, or partner could not read it.
        # Only a hand that must bid, and has no bid of its own, may borrow one.
        takers = self._takers.get(rule.call)
        if takers and rule.purpose not in (takers[0].rule.purpose, Purpose.FORCED):
            return False
        return self.position.allows(rule.call)

    def _demand(self, rule: Rule, hands: HandSet) -> Demand:
        demand, position = rule.purpose.demand, self.position
        if not isinstance(rule.call, Bid):
            return demand
        if is_game(rule.call):
            stands = rule.purpose.is_artificial or demand in (Demand.SLAM_TRY, Demand.STOP)
            return demand if stands else Demand.NOTHING
        shown = STRENGTH[NT].range_over(hands).least + position.partner.points.least
        if position.forced_to_game or (shown >= GAME_POINTS and demand is not Demand.STOP):
            return Demand.GAME
        return demand
