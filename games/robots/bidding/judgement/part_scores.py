"""We hold the contract and game is not in sight: keep the bidding alive, or find a safer spot."""

from games.engine import Suit

from ..hand_sets import ANY_HAND, HandSet
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, GAME_POINTS, NT, bid, length, longer, longest, points


def part_scores(at: Position) -> Rules:
    if at.at_game or at.forced_to_game or at.partner.demand is Demand.STOP:
        return
    hopeful = at.at_best(NT, GAME_POINTS)
    for suit in at.majors:
        if suit in at.partner.suits and not at.is_agreed(suit):
            yield Rule(bid(2, suit), Purpose.RAISE, at.fit(suit), at.at_best(suit, GAME_POINTS))
    for suit in at.suits:
        yield from _better_trumps(at, suit, at.fit(suit))
    for suit in at.me.suits:
        if at.cheapest(suit).level <= 2 or at.must_bid:
            needs = length(suit, 6), length(suit, at.me.lengths[suit].least + 1), _no_fit_here(at)
            yield Rule(at.cheapest(suit), Purpose.REBID, *needs)
    yield Rule(
        bid(1, NT),
        Purpose.NO_TRUMPS,
        hopeful | points(6) & at.together(NT, 19),
        _no_fit_here(at),
        at.stoppers,
    )
    for suit in at.partner.suits:
        yield from _better_trumps(at, suit, at.fit(suit, 7))
    for suit in at.unbid_suits:
        if at.cheapest(suit).level <= 2:
            held = length(suit, 6) | (length(suit, 5) & (hopeful if at.trumps else ~BALANCED))
            if at.trumps is NT and suit.is_major and any(own > suit for own in at.me.suits):
                held = length(suit, 4) - BALANCED
            yield Rule(
                at.cheapest(suit),
                Purpose.NEW_SUIT,
                held,
                longest(suit, at.unbid_suits),
                _no_fit_here(at),
            )
    for suit in at.suits:
        yield from _better_trumps(at, suit, at.fit(suit, 7) & length(suit, 6))


def _no_fit_here(at: Position) -> HandSet:
    return ANY_HAND if at.must_bid or at.trumps is NT else ~at.fit(at.trumps)


def _better_trumps(at: Position, suit: Suit, held: HandSet) -> Rules:
    call, current = at.cheapest(suit), at.trumps
    if suit is current or call.level > max(at.level + (current is NT), 2) + at.must_bid:
        return
    if current is NT:
        better = at.fit(suit) & (ANY_HAND if suit.is_major else ~BALANCED & at.fit(suit, 9))
    elif at.must_bid:
        better = ANY_HAND
    else:
        # With equal fits, go back to partner's first suit, which may be longer than promised.
        margin = 0 if at.partner.suits[:1] == (suit,) and call.level == at.level else 1
        lead = at.partner.likely_length(current) - at.partner.likely_length(suit)
        better = longer(suit, current, by=lead + margin)
        if current.is_major:
            better -= at.fit(current)
    purpose = (
        Purpose.PREFERENCE
        if suit in at.partner.suits
        else Purpose.REBID
        if suit in at.me.suits
        else Purpose.NEW_SUIT
    )
    yield Rule(call, purpose, held, better)
