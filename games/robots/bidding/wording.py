"""A meaning in a beginner's words. Every figure is read off the hands that make the call."""

from collections.abc import Iterator

from games.engine import Bid, Suit

from .hand_sets import Range
from .position import Position
from .shown import Meaning
from .terms import BALANCED, LENGTH, NT, STRENGTH

# Hardly a hand reaches the top of a range that is wider or higher than these, so it is left open.
_WIDEST = 17
_WIDEST_WITH_SHAPE = 7
_HIGHEST = 27

_POINTS_WORTH_TELLING = 4


def in_words(meaning: Meaning, at: Position) -> str:
    facts = ", ".join((*_points(meaning), *_shape(meaning, at), *_stoppers(meaning)))
    headline = f"{meaning.purpose.words}: {facts}" if facts else meaning.purpose.words
    return f"{headline}. {meaning.demand}".rstrip()


def _points(meaning: Meaning) -> Iterator[str]:
    trumps = meaning.suit if meaning.purpose.counts_shape else NT
    least, most = STRENGTH[trumps].range_over(meaning.hands)
    unit = "points counting shape" if trumps else "points"
    if least == most:
        yield f"{least} {unit}"
    elif most <= min(least + (_WIDEST_WITH_SHAPE if trumps else _WIDEST), _HIGHEST):
        yield f"{least}–{most} {unit}"
    elif least >= _POINTS_WORTH_TELLING:
        yield f"{least}+ {unit}"


def _shape(meaning: Meaning, at: Position) -> Iterator[str]:
    """The suit that is bid, and at most one other of ours that the call shows to be longer."""
    if not isinstance(meaning.call, Bid):
        return
    if meaning.suit:
        cards = LENGTH[meaning.suit].range_over(meaning.hands)
        if cards.least > 1:
            yield _cards(meaning.suit, cards)
    elif meaning.hands <= BALANCED:
        yield "a balanced hand"
        return
    for suit in at.me.suits + at.partner.suits:
        cards = LENGTH[suit].range_over(meaning.hands)
        if suit is not meaning.suit and cards.least > max(at.me.lengths[suit].least, 3):
            yield _cards(suit, cards)
            return


def _cards(suit: Suit, cards: Range) -> str:
    return f"{cards.least}{'+' if cards.most > cards.least else ''} {suit.word}"


def _stoppers(meaning: Meaning) -> Iterator[str]:
    if meaning.stoppers:
        symbols = "".join(suit.symbol for suit in meaning.stoppers)
        yield f"a stopper in {symbols}" if len(symbols) == 1 else f"stoppers in {symbols}"
