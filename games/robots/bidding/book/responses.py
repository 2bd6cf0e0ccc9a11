"""Responding to an opening of one of a suit, whether or not an opponent has come in."""

from games.engine import DOUBLE, PASS, Suit

from ..judgement import doubles
from ..position import Position
from ..purposes import Purpose
from ..rule import Rule, Rules
from ..terms import BALANCED, NT, bid, length, longest, points, strength
from .raises import raises


def to_one_of_a_suit(at: Position) -> Rules:
    opened = at.partner.suits[0]
    if opened.is_major:
        # Ten trumps belong in game: it makes, or it shuts the opponents out of their own.
        yield Rule(bid(4, opened), Purpose.GAME, length(opened, 5), strength(opened, 10, 16))
        yield from raises(at, opened, simple=6, jump=11, game=13)
    if at.right.purpose is Purpose.NT_OVERCALL:
        yield Rule(DOUBLE, Purpose.PENALTY, points(9))
        return
    yield from _jump_shifts(at)
    yield from _new_suits(at, [suit for suit in at.unbid_suits if suit.is_major])
    yield from doubles.on_trumps(at)
    if not opened.is_major:
        yield Rule(bid(3, NT), Purpose.GAME, points(13, 15), BALANCED, at.stoppers)
        yield Rule(bid(2, NT), Purpose.INVITATION, points(11, 12), BALANCED, at.stoppers)
    yield from _new_suits(at, [suit for suit in at.unbid_suits if not suit.is_major])
    if not opened.is_major:
        yield from raises(at, opened, simple=6, jump=11, game=13)
    yield Rule(bid(1, NT), Purpose.NT_RESPONSE, points(6, 10), at.stoppers)
    if at.is_ours:
        yield Rule(PASS, Purpose.TOO_WEAK, points(0, 5))


def _jump_shifts(at: Position) -> Rules:
    for suit in at.unbid_suits:
        if at.jump(suit).level <= 3:
            needs = points(17), length(suit, 5), longest(suit)
            yield Rule(at.jump(suit), Purpose.JUMP_SHIFT, *needs)


def _new_suits(at: Position, suits: list[Suit]) -> Rules:
    """The longest suit; the higher of two five-card suits, and the cheaper of two of four."""
    for suit in suits:
        yield from _new_suit(at, suit, cards=5)
    for suit in sorted(suits, key=at.cheapest):
        yield from _new_suit(at, suit, cards=4)


def _new_suit(at: Position, suit: Suit, cards: int) -> Rules:
    call = at.cheapest(suit)
    purpose = Purpose.PASSED_RESPONSE if at.me.meanings else Purpose.RESPONSE
    held, best = length(suit, cards), longest(suit, at.unbid_suits)
    if call.level == 1:
        # A hand worth only one or two bids shows its major, even beside a longer minor.
        major_first = points(6, 11) & longest(suit, (s for s in at.unbid_suits if s.is_major))
        yield Rule(call, purpose, points(6), held, best | major_first if suit.is_major else best)
    elif call.level == 2 and (cards == 5 or not suit.is_major):
        yield Rule(call, purpose, points(10 if cards == 5 else 11), held, best)
    elif call.level == 3 and cards == 5:
        yield Rule(call, purpose, points(12), held, best)
