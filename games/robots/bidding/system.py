"""The natural system: a chapter of the book where one applies, and judgement below it."""

from collections.abc import Callable

from .book import (
    advances,
    no_trumps,
    openings,
    overcalls,
    pre_empts,
    rebids,
    responses,
    strong_club,
)
from .judgement import (
    competition,
    doubles,
    exploring,
    games,
    invitations,
    last_resort,
    part_scores,
    preference,
    slams,
)
from .position import Position
from .purposes import Purpose
from .rule import Rules

_Chapter = Callable[[Position], Rules]

# A chapter is found by the purpose of an earlier call, never by the calls themselves.
_AFTER_PARTNERS: dict[Purpose | None, _Chapter] = {
    Purpose.OPENING: responses.to_one_of_a_suit,
    Purpose.RESPONSE: rebids.by_opener,
    Purpose.PASSED_RESPONSE: rebids.by_opener,
    Purpose.NT_RESPONSE: rebids.by_opener,
    Purpose.NT_OPENING: no_trumps.responses,
    Purpose.NT_OVERCALL: no_trumps.responses,
    Purpose.NT_REBID: no_trumps.responses,
    Purpose.STRONG_NT: no_trumps.responses,
    Purpose.STRONG_CLUB: strong_club.responses,
    Purpose.PRE_EMPT: pre_empts.responses,
    Purpose.OVERCALL: advances.of_an_overcall,
    Purpose.TAKEOUT: advances.of_a_takeout_double,
}
_AFTER_MY_OWN: dict[Purpose | None, _Chapter] = {
    Purpose.STRONG_CLUB: strong_club.rebids,
    Purpose.PRE_EMPT: pre_empts.rebids,
}


def rules_for(at: Position) -> Rules:
    if at.last_bid is None:
        yield from openings.openings(at)
    elif at.me.is_silent and at.partner.is_silent:
        yield from overcalls.overcalls(at)
    else:
        if chapter := _AFTER_PARTNERS.get(at.partner.purpose) or _AFTER_MY_OWN.get(at.me.purpose):
            yield from chapter(at)
        yield from _judgement(at)


def _judgement(at: Position) -> Rules:
    """From the biggest prize to the smallest."""
    partner_wants_to_defend = at.is_doubled and not at.is_ours and not at.must_bid
    if not partner_wants_to_defend:
        yield from slams.in_a_major(at)
        yield from games.in_a_major(at)
        yield from doubles.on_trumps(at)
        yield from exploring.for_a_major(at)
        yield from slams.elsewhere(at)
        yield from exploring.with_a_side_suit(at)
        yield from games.elsewhere(at)
        yield from invitations.to_game(at)
        yield from part_scores.part_scores(at) if at.is_ours else competition.competing(at)
        yield from preference.corrections(at)
        yield from doubles.on_high_cards(at)
    yield from last_resort.last_resort(at)
