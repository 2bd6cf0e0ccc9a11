"""Reading an auction: a fold over its calls, with each step remembered."""

from functools import lru_cache, reduce

from games.engine import Auction, Call, Seat

from ..request import Conditions
from .position import Position
from .turn import Turn


# A turn holds some hundred kilobytes of hand sets and a position only a few, hence the sizes.
@lru_cache(maxsize=16)
def turn_after(auction: Auction, conditions: Conditions) -> Turn:
    return _turn(reduce(_after, auction.calls, _start(auction.dealer, conditions)))


@lru_cache(maxsize=16)
def _start(dealer: Seat, conditions: Conditions) -> Position:
    return Position(Auction(dealer), conditions)


@lru_cache(maxsize=512)
def _after(position: Position, call: Call) -> Position:
    return position.after(_turn(position).meaning_of(call))


@lru_cache(maxsize=16)
def _turn(position: Position) -> Turn:
    return Turn(position)
