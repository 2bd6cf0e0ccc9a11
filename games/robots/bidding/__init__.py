"""The bidder: it chooses a call, and says what any call means, by the same rules."""

from games.engine import Auction, Call

from ..request import CallRequest, Conditions
from .reading import turn_after
from .wording import in_words

__all__ = ["choose_call", "explain_call"]


def choose_call(request: CallRequest) -> Call:
    return turn_after(request.auction, request.conditions).call_with(request.hand)


def explain_call(auction: Auction, call: Call, conditions: Conditions) -> str:
    """What a legal call would mean if it were made next."""
    turn = turn_after(auction, conditions)
    return in_words(turn.meaning_of(call), turn.position)
