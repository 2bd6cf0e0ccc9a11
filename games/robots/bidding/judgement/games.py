"""Which game, if any: an eight-card major first, then no trumps, then a minor."""

from games.engine import Suit

from ..hand_sets import HandSet
from ..position import Position
from ..purposes import Demand, Purpose
from ..rule import Rule, Rules
from ..terms import FIT, GAME_POINTS, MINOR_GAME_POINTS, NT, all_of, any_of, bid, length, longest
from .targets import can_invite_game, game_invitation, game_values


def in_a_major(at: Position) -> Rules:
    for major in at.majors:
        if not (at.is_ours and at.at_game):
            yield Rule(bid(4, major), Purpose.GAME, at.fit(major), game_values(at, major))
        elif at.trumps is NT and not at.is_agreed(major):
            # Partner chose 3NT without knowing of the fit.
            yield Rule(bid(4, major), Purpose.GAME, at.fit(major))


def seeking_a_major(at: Position) -> Rules:
    """Show major-suit length that partner does not know of, and may be able to match."""
    for major in at.majors:
        theirs, mine = at.partner.lengths[major], at.me.lengths[major]
        if major in at.unbid_suits:
            held = length(major, max(FIT - theirs.most, 4)) & longest(major, at.unbid_suits)
            yield from _forcing_suit(at, major, held)
        elif at.forced_to_game and at.cheapest(major).level <= 3:
            least = 5 if major in at.me.suits else 3
            held = length(major, max(FIT - theirs.most, mine.least + 1, least))
            yield Rule(at.cheapest(major), Purpose.CHOICE_OF_GAMES, held)


def elsewhere(at: Position) -> Rules:
    if at.is_ours and at.at_game:
        return
    values = game_values(at, NT) - at.major_fit
    unguarded = [suit for suit in at.unbid_suits if at.partner.lengths[suit].least < 2]
    no_singleton = all_of(length(suit, 2) for suit in unguarded)
    for suit in at.unbid_suits:
        yield from _forcing_suit(at, suit, length(suit, 4) & _major_to_offer(at))
    yield Rule(bid(3, NT), Purpose.GAME, values, no_singleton, at.stoppers)
    for minor in at.minors:
        needs = at.fit(minor), at.together(minor, MINOR_GAME_POINTS), ~at.major_fit
        yield Rule(bid(5, minor), Purpose.GAME, *needs)
    for suit in at.unbid_suits:
        yield from _forcing_suit(at, suit, length(suit, 4) & longest(suit, at.unbid_suits))
    yield Rule(bid(3, NT), Purpose.GAME, values, at.stoppers)
    for major in at.majors:
        yield Rule(bid(4, major), Purpose.GAME, values, length(major, 6), at.fit(major, 7))


def invitations(at: Position) -> Rules:
    for major in at.majors:
        yield from _invitation(at, major, at.fit(major))
    for major in at.majors:
        yield from _invitation(at, major, length(major, 6) & at.together(NT, GAME_POINTS - 2))
    if can_invite_game(at, NT):
        needs = at.together(NT, GAME_POINTS - 1), ~at.major_fit, at.stoppers
        yield Rule(game_invitation(NT), Purpose.INVITATION, *needs)
    for minor in at.minors:
        held = at.fit(minor) | length(minor, 6)
        yield from _invitation(at, minor, held & at.together(NT, GAME_POINTS - 1))


def _invitation(at: Position, suit: Suit, held: HandSet) -> Rules:
    if can_invite_game(at, suit):
        values = at.together(suit, GAME_POINTS - 1)
        yield Rule(game_invitation(suit), Purpose.INVITATION, held, values)


def _major_to_offer(at: Position) -> HandSet:
    """A fifth card in a major already bid, where partner may yet hold three."""
    return any_of(
        length(major, max(at.me.lengths[major].least + 1, FIT - at.partner.lengths[major].most, 5))
        for major in at.majors
        if major in at.me.suits and not at.forced_to_game
    )


def _forcing_suit(at: Position, suit: Suit, held: HandSet) -> Rules:
    # Over no trumps, a suit at the two level is an attempt to stop.
    over_no_trumps = at.is_ours and at.trumps is NT and not at.forced_to_game
    call = max(at.cheapest(suit), bid(3, suit)) if over_no_trumps else at.cheapest(suit)
    if call.level <= 3 and not at.partner.is_silent and at.partner.demand is not Demand.STOP:
        values = game_values(at, NT) if call.level > 1 else at.together(NT, 19)
        yield Rule(call, Purpose.FORCING_SUIT, held, values, ~at.major_fit)
