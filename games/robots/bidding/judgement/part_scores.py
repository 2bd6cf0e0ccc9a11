"""We hold the contract and game is not in sight: keep the bidding alive, or find a safer spot."""

from games.engine import Suit

from ..hand_sets import ANY_HAND, HandSet
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, GAME_POINTS, NT, bid, length, longer, longest


def part_scores(at: Position) -> Rules:
    if at.at_game or at.forced_to_game or at.partner.demand is Demand.STOP:
        return
    yield from _raises(at)
    for suit in at.suits:
        yield from _better_trumps(at, suit, at.fit(suit))
    yield from _six_card_suits(at)
    yield Rule(bid(1, NT), Purpose.NO_TRUMPS, at.together(NT, 19), _no_fit_yet(at), at.stoppers)
    for suit in at.partner.suits:
        yield from _better_trumps(at, suit, at.fit(suit, 6))
    yield from _new_suits(at)


def plain_purpose(at: Position, suit: Suit) -> Purpose:
    """Of a suit bid that asks nothing of partner."""
    if suit in at.partner.suits:
        return Purpose.PREFERENCE
    return Purpose.REBID if suit in at.me.suits else Purpose.NEW_SUIT


def _raises(at: Position) -> Rules:
    """Tell partner of a fit while it is cheap, in case partner has enough for game."""
    for suit in at.partner.suits:
        if suit.is_major and not at.is_agreed(suit):
            yield Rule(bid(2, suit), Purpose.RAISE, at.fit(suit), at.at_best(suit, GAME_POINTS))


def _six_card_suits(at: Position) -> Rules:
    for suit in at.me.suits:
        call = at.cheapest(suit)
        held = length(suit, max(6, at.me.lengths[suit].least + 1)) & _no_fit_yet(at)
        if call.level <= 2 or at.must_bid:
            yield Rule(call, plain_purpose(at, suit), held)
        elif call.level == 3 and at.trumps:
            yield Rule(call, plain_purpose(at, suit), held, ~at.fit(at.trumps, 7))


def _new_suits(at: Position) -> Rules:
    five_will_do = at.at_best(NT, GAME_POINTS) if at.trumps else ~BALANCED
    for suit in at.unbid_suits:
        held = length(suit, 6) | (length(suit, 5) & five_will_do)
        if at.cheapest(suit).level <= 2:
            needs = held, longest(suit, at.unbid_suits), _no_fit_yet(at)
            yield Rule(at.cheapest(suit), Purpose.NEW_SUIT, *needs)


def _no_fit_yet(at: Position) -> HandSet:
    return ANY_HAND if at.must_bid or at.trumps is NT else ~at.fit(at.trumps)


def _better_trumps(at: Position, suit: Suit, held: HandSet) -> Rules:
    call = at.cheapest(suit)
    # Leaving no trumps, or answering a force, may cost a level. So may leaving the one level.
    highest = max(at.level + 1 if at.trumps is NT or at.must_bid else at.level, 2)
    if call.level <= highest and (suit is not at.trumps or at.must_bid):
        yield Rule(call, plain_purpose(at, suit), held, _plays_better(at, suit))


def _plays_better(at: Position, suit: Suit) -> HandSet:
    """The hands for which this suit promises more than the present contract."""
    current = at.trumps
    if current is NT:
        return at.fit(suit) if suit.is_major else at.fit(suit, 9) - BALANCED
    if at.must_bid:
        return at.fit(suit, 7)
    # With equal fits go back to partner's first suit, which is often longer than promised.
    tie_will_do = at.partner.suits[:1] == (suit,) and at.cheapest(suit).level == at.level
    deficit = at.partner.likely_length(current) - at.partner.likely_length(suit)
    better = longer(suit, current, by=deficit if tie_will_do else deficit + 1)
    return better - at.fit(current) if current.is_major else better
