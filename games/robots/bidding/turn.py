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
from .terms import FREAK, GAME_POINTS, NT, STRENGTH, any_of, is_game


class _Share(NamedTuple):
    """A rule, and the hands that the rules above leave to it."""

    rule: Rule
    hands: HandSet


class Turn:
    """Deals out the hands that the player may hold among the rules, from the top down."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._rules: list[Rule] = []
        self._shares: dict[Call, list[_Share]] = {}
        unclaimed = position.me.hands
        with_honours: list[Rule] = []
        for rule in rules_for(position):
            if not self._admits(rule):
                continue
            self._rules.append(rule)
            hands = rule.hands & unclaimed
            if not hands:
                continue
            # A rule that asks for honours is denied only by a rule that asks for them too.
            hands -= any_of(r.hands for r in with_honours if rule.wants_the_honours_of(r))
            if self._gives_meaning(rule, hands):
                self._shares.setdefault(rule.call, []).append(_Share(rule, hands))
            if rule.tests:
                with_honours.append(rule)
            else:
                unclaimed -= hands

    def call_with(self, hand: Hand) -> Call:
        """The system ends every list with a rule that takes any hand."""
        like = HandSet.like(hand)
        return next(
            rule.call
            for rule in self._rules
            if like <= rule.hands and all(test(hand) for test in rule.tests)
        )

    def meaning_of(self, call: Call) -> Meaning:
        shares = self._shares.get(call)
        if not shares:
            improvised = improvised_rule(self.position, call)
            shares = [_Share(improvised, improvised.hands)]
        first = shares[0].rule
        hands = any_of(share.hands for share in shares)
        stoppers = tuple(s for s in first.stoppers if all(s in r.stoppers for r, _ in shares))
        return Meaning(call, first.purpose, self._demand(first, hands), hands, stoppers)

    def _admits(self, rule: Rule) -> bool:
        if rule.call is PASS:
            return not self.position.must_bid or rule.purpose is Purpose.PENALTY_PASS
        # A call keeps the first purpose that it is given, or partner could not read it.
        # Only a hand that must bid, and has no bid of its own, may borrow one.
        shares = self._shares.get(rule.call)
        if shares and rule.purpose not in (shares[0].rule.purpose, Purpose.FORCED):
            return False
        return self.position.allows(rule.call)

    def _gives_meaning(self, rule: Rule, hands: HandSet) -> bool:
        """Rare cases would blur a call for all the ordinary hands that make it."""
        if rule.purpose is Purpose.FORCED and rule.call in self._shares:
            return False
        return bool(hands) if self.position.me.hands <= FREAK else not hands <= FREAK

    def _demand(self, rule: Rule, hands: HandSet) -> Demand:
        demand, position = rule.purpose.demand, self.position
        if not isinstance(rule.call, Bid):
            return demand
        if is_game(rule.call):
            still_applies = demand in (Demand.SLAM_TRY, Demand.STOP)
            return demand if still_applies else Demand.NOTHING
        points = STRENGTH[NT].range_over(hands).least + position.partner.points.least
        if position.forced_to_game or (points >= GAME_POINTS and demand is not Demand.STOP):
            return Demand.GAME
        return demand
