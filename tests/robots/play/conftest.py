"""Positions are drawn as in a book. South declares, North is dummy, and West leads."""

import re

import pytest

from games.engine import PASS, Auction, Board, Card, Deal, Seat, Vulnerability, parse_call
from games.robots.play import choose_card
from games.robots.request import CardRequest, Conditions


def _card_chosen(diagram, bidding, cards="", signals=True):
    north, west, east, south = re.findall(r"\S+", diagram)
    deal = Deal.parse(f"N:{north} {east} {south} {west}")
    calls = [*map(parse_call, bidding.split()), PASS, PASS, PASS]
    assert Auction.of(Seat.SOUTH, calls).contract.declarer is Seat.SOUTH
    board = Board.start(deal, Seat.SOUTH, Vulnerability.NONE)
    for move in (*calls, *map(Card.parse, cards.replace(",", "").split())):
        board = board.after(move)
    play, dummy = board.play, deal[Seat.NORTH] if cards else None
    request = CardRequest(
        deal[play.player], dummy, board.auction, play, Conditions(), signals=signals
    )
    return str(choose_card(request))


@pytest.fixture
def next_card():
    """The robot's card, given the diagram, the bidding from South, and the play so far."""
    return _card_chosen
