"""The partnership's agreements: which card to lead from a holding, and attitude signals."""

from games.engine import Card, Rank, Suit

from ..holdings import Holding, headed_by, is_honour
from ..position import Position

SEQUENCES = ("AKQ", "AKJ", "KQJ", "KQT", "QJT", "QJ9", "JT9", "JT8", "T98")
_INTERIOR_SEQUENCES = ("AQJ", "AJT", "KJT", "AT9", "KT9", "QT9")
_TOUCHING_HONOURS = ("AK", "KQ", "QJ", "JT", "T9")
_LOWEST_COME_ON = Rank.SEVEN


def standard_lead(position: Position, suit: Suit) -> Card:
    """The agreed card for the first round of a suit."""
    holding = position.hand[suit]
    if suit is position.trumps:
        return holding[0 if headed_by(holding, "AK", "KQ", *SEQUENCES) else -1]
    if len(holding) <= 2 or headed_by(holding, *SEQUENCES):
        return holding[0]
    # Against a suit, an ace that is underled may never make.
    if position.trumps and headed_by(holding, "A"):
        return holding[0]
    if headed_by(holding, *_TOUCHING_HONOURS) and (position.trumps or len(holding) == 3):
        return holding[0]
    if headed_by(holding, *_INTERIOR_SEQUENCES):
        return holding[1]
    return holding[:4][-1]


def come_on(holding: Holding) -> Card | None:
    """The highest spot card, if there is one."""
    return next((card for card in holding if not is_honour(card)), None)


def partner_likes(position: Position, suit: Suit) -> bool | None:
    """Partner's attitude to a suit that we led first; None without a signal that we can read."""
    if not position.reads_signals or suit not in position.suits_led(position.seat):
        return None
    trick = next(trick for trick in position.play.completed if trick.suit_led is suit)
    led, second, card = trick.cards[:3]
    tried_to_win = card > led and (second.suit is not suit or card > second)
    if card.suit is not suit or is_honour(card) or tried_to_win:
        return None
    return card.rank >= _LOWEST_COME_ON
