"""Card play by rules of thumb. The first maxim that applies chooses the card and explains it."""

from games.engine import Card

from ..request import CardRequest
from . import declarer, defence
from .maxims import Advice
from .position import Position

__all__ = ["Advice", "advise", "choose_card"]


def choose_card(request: CardRequest) -> Card:
    """The card comes from the hand whose turn it is, which may be dummy's."""
    return advise(request).card


def advise(request: CardRequest) -> Advice:
    position = Position(request)
    if len(position.legal) == 1:
        return Advice(position.legal[0], "This is the only card that can be played.")
    return declarer.advise(position) if position.declaring else defence.advise(position)
