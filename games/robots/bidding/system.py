"""The natural system: a chapter of the book where one applies, and judgement below it."""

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
from .judgement import competition, doubles, endings, games, part_scores, slams
from .position import Position
from .purposes import Purpose
from .rule import Rules


def rules_for(at: Position) -> Rules:
    yield from _book(at)
    yield from _judgement(at)


def _book(at: Position) -> Rules:
    """The chapter depends on why we last called, never on the calls themselves."""
    match at.me.purpose, at.partner.purpose:
        case _ if at.last_bid is None:
            yield from openings.openings(at)
        case _ if at.me.is_silent and at.partner.is_silent:
            yield from overcalls.overcalls(at)
        case _, Purpose.OPENING:
            yield from responses.to_one_of_a_suit(at)
        case _, Purpose.NT_OPENING | Purpose.NT_OVERCALL | Purpose.STRONG_NT:
            yield from no_trumps.responses(at)
        case _, Purpose.STRONG_CLUB:
            yield from strong_club.responses(at)
        case _, Purpose.PRE_EMPT:
            yield from pre_empts.responses(at)
        case _, Purpose.OVERCALL:
            yield from advances.of_an_overcall(at)
        case _, Purpose.TAKEOUT:
            yield from advances.of_a_takeout_double(at)
        case Purpose.OPENING, Purpose.RESPONSE | Purpose.PASSED_RESPONSE | Purpose.NT_RESPONSE:
            yield from rebids.by_opener(at)
        case Purpose.STRONG_CLUB, _:
            yield from strong_club.rebids(at)
        case Purpose.PRE_EMPT, _:
            yield from pre_empts.rebids(at)


def _judgement(at: Position) -> Rules:
    """From the biggest prize to the smallest."""
    # Partner's penalty double has settled the matter.
    if at.is_ours or not at.is_doubled or at.must_bid:
        yield from slams.in_a_major(at)
        yield from games.in_a_major(at)
        yield from doubles.on_trumps(at)
        yield from games.seeking_a_major(at)
        yield from slams.elsewhere(at)
        yield from games.elsewhere(at)
        yield from games.invitations(at)
        yield from part_scores.part_scores(at) if at.is_ours else competition.competing(at)
        yield from doubles.on_high_cards(at)
    yield from endings.last_resort(at)
