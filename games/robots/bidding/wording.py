"""A meaning in a beginner's words. Every figure is read off the hands that make the call."""

from collections.abc import Iterator

from games.engine import SUITS, Bid, Suit

from .hand_sets import Range
from .shown import Meaning, Shown
from .terms import BALANCED, LENGTH, NT, STRENGTH

# Only freak hands reach the top of a range wider than these, so it is left open.
_WIDEST_POINTS = 17
_WIDEST_WITH_SHAPE = 7


def in_words(meaning: Meaning, before: Shown) -> str:
    facts = ", ".join((*_points(meaning), *_shape(meaning, before), *_stoppers(meaning)))
    headline = f"{meaning.purpose.words}: {facts}" if facts else meaning.purpose.words
    return f"{headline}. {meaning.demand}".rstrip()


def _points(meaning: Meaning) -> Iterator[str]:
    trumps = meaning.suit if meaning.purpose.counts_shape else NT
    least, most = STRENGTH[trumps].range_over(meaning.hands)
    unit = "points counting shape" if trumps else "points"
    if least == most:
        yield f"{least} {unit}"
    elif most - least <= (_WIDEST_WITH_SHAPE if trumps else _WIDEST_POINTS):
        yield f"{least}–{most} {unit}"
    elif least:
        yield f"{least}+ {unit}"


def _shape(meaning: Meaning, before: Shown) -> Iterator[str]:
    if not isinstance(meaning.call, Bid):
        return
    if meaning.suit is None and meaning.hands <= BALANCED:
        yield "a balanced hand"
        return
    for suit in sorted(SUITS, key=lambda suit: suit is not meaning.suit):
        cards = LENGTH[suit].range_over(meaning.hands)
        is_news = cards.least > max(before.lengths[suit].least, 3)
        if is_news or (suit is meaning.suit and cards.least > 1):
            yield _cards(suit, cards)


def _cards(suit: Suit, cards: Range) -> str:
    return f"{cards.least}{'+' if cards.most > cards.least else ''} {suit.word}"


def _stoppers(meaning: Meaning) -> Iterator[str]:
    if meaning.stoppers:
        yield f"a stopper in {' and '.join(suit.symbol for suit in meaning.stoppers)}"
