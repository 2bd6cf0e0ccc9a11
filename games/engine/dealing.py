"""Deals from a seed."""

from math import factorial

from .cards import PACK, Card
from .hands import Deal, Hand
from .stream import Stream

_ORDERS = factorial(len(PACK))


def deal_from(seed: bytes, number: int, redeal: int = 0) -> Deal:
    """Every deal is equally likely, and none depends on another, so a pass-out shifts nothing."""
    order = Stream(seed + f"/deal/{number}/{redeal}".encode()).below(_ORDERS)
    # Read in mixed radix, the one number gives each card one of the places still free.
    free = [0, 1, 2, 3] * 13
    hands: list[list[Card]] = [[], [], [], []]
    for card in PACK:
        order, place = divmod(order, len(free))
        hands[free.pop(place)].append(card)
    return Deal(tuple(Hand(cards) for cards in hands))
