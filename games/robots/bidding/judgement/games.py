"""Which game, if any: an eight-card major first, then no trumps, then a minor."""

from games.engine import Suit

from ..hand_sets import HandSet
from ..honours import good_suit
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import (
    BALANCED,
    FIT,
    GAME_POINTS,
    MINOR_GAME_POINTS,
    NT,
    all_of,
    any_of,
    bid,
    length,
    longest,
)
from .targets import can_invite_game, game_invitation, game_values


def in_a_major(at: Position) -> Rules:
    for major in at.majors:
        if not (at.is_ours and at.at_game):
            yield Rule(bid(4, major), Purpose.GAME, at.fit(major), game_values(at, major))
        elif at.trumps is NT and not at.is_agreed(major):
            # Partner chose 3NT without knowing of the fit.
            untold = at.fit(major, 7) & _untold_length(at, major, 6)
            yield Rule(bid(4, major), Purpose.GAME, at.fit(major) | untold)


def seeking_a_major(at: Position) -> Rules:
    """Show major-suit length that partner does not know of, and may be able to match."""
    for major in at.majors:
        if major not in at.unbid_suits and _would_force(at, major):
            held = _untold_length(at, major, 5 if major in at.me.suits else 3)
            yield Rule(at.cheapest(major), Purpose.CHOICE_OF_GAMES, held, game_values(at, NT))
    for major in at.unbid_majors:
        held = length(major, 4) & _could_fit(at, major) & longest(major, at.unbid_suits)
        yield from _forcing_suit(at, major, held)
    if not at.forced_to_game:
        # A rebid of the major could be passed, so a new suit must keep the bidding open.
        extra = any_of(_untold_length(at, suit, 5) for suit in at.me.suits if suit.is_major)
        for suit in sorted(at.unbid_suits, key=at.cheapest):
            partner_may_raise = suit.is_major and at.partner.lengths[suit].most >= 4
            yield from _forcing_suit(at, suit, extra & length(suit, 4 if partner_may_raise else 3))


def elsewhere(at: Position) -> Rules:
    if at.is_ours and at.at_game:
        return
    values = game_values(at, NT) - at.major_fit
    unguarded = [suit for suit in at.unbid_suits if at.partner.lengths[suit].least < 2]
    no_singleton = all_of(length(suit, 2) for suit in unguarded)
    if at.is_ours and at.trumps and not at.forced_to_game:
        for suit in at.unbid_suits:
            yield from _forcing_suit(at, suit, length(suit, 4) - BALANCED)
    if at.forced_to_game:
        # Partner cannot pass, so there is no need to take away room.
        yield Rule(bid(2, NT), Purpose.CHOICE_OF_GAMES, values, no_singleton, at.stoppers)
    yield Rule(bid(3, NT), Purpose.GAME, values, no_singleton, at.stoppers)
    for major in at.majors:
        six = length(major, 6) & at.fit(major, 7)
        yield Rule(bid(4, major), Purpose.GAME, values, six, good_suit(major))
    for minor in at.minors:
        needs = at.fit(minor), at.together(minor, MINOR_GAME_POINTS), ~at.major_fit
        yield Rule(bid(5, minor), Purpose.GAME, *needs)
    for suit in at.unbid_suits:
        yield from _forcing_suit(at, suit, length(suit, 4) & longest(suit, at.unbid_suits))
    yield Rule(bid(3, NT), Purpose.GAME, values, at.stoppers)
    # With their suit wide open, seven trumps will have to do.
    for major in at.majors:
        plenty = values & at.together(NT, GAME_POINTS + 1)
        if major in at.me.suits + at.partner.suits:
            yield Rule(bid(4, major), Purpose.GAME, plenty, at.fit(major, 7))


def invitations(at: Position) -> Rules:
    nearly = GAME_POINTS - 1
    for major in at.majors:
        yield from _invitation(at, major, at.fit(major) & at.together(major, nearly))
    for major in at.majors:
        yield from _invitation(at, major, length(major, 6) & at.together(NT, nearly))
    for minor in at.minors:
        shapely = (at.fit(minor) | length(minor, 6)) - BALANCED - at.major_fit
        if at.trumps and minor not in at.unbid_suits:
            yield from _invitation(at, minor, shapely & at.together(NT, nearly))
    if can_invite_game(at, NT):
        needs = at.together(NT, nearly), ~at.major_fit
        yield Rule(game_invitation(NT), Purpose.INVITATION, *needs, at.stoppers)
    for minor in at.minors:
        held = at.fit(minor) | length(minor, 6)
        yield from _invitation(at, minor, held & at.together(NT, nearly))


def _invitation(at: Position, suit: Suit, hands: HandSet) -> Rules:
    if can_invite_game(at, suit):
        yield Rule(game_invitation(suit), Purpose.INVITATION, hands)


def _would_force(at: Position, major: Suit) -> bool:
    """Whether partner will take a major that has been bid before as a search for game."""
    level = at.cheapest(major).level
    if at.forced_to_game:
        return level <= 3
    if level != 3 or not at.is_ours or at.must_bid or at.partner.demand is Demand.STOP:
        return False
    # From the two level, my first suit is a retreat, and a raise is an invitation.
    return at.level == 3 or (at.me.suits[:1] != (major,) and at.trumps is not major)


def _could_fit(at: Position, suit: Suit) -> HandSet:
    return length(suit, FIT - at.partner.lengths[suit].most)


def _untold_length(at: Position, suit: Suit, least: int) -> HandSet:
    return length(suit, max(least, at.me.lengths[suit].least + 1)) & _could_fit(at, suit)


def _forcing_suit(at: Position, suit: Suit, held: HandSet) -> Rules:
    if at.partner.is_silent or at.partner.demand is Demand.STOP:
        return
    # Over no trumps, a suit at the two level is an attempt to stop.
    over_no_trumps = at.is_ours and at.trumps is NT and not at.forced_to_game
    call = max(at.cheapest(suit), bid(3, suit)) if over_no_trumps else at.cheapest(suit)
    if 2 <= call.level <= 3:
        yield Rule(call, Purpose.FORCING_SUIT, held, game_values(at, NT), ~at.major_fit)
    elif call.level == 1:
        yield Rule(call, Purpose.FORCING_SUIT, held, at.together(NT, 19), ~at.major_fit)
