"""Positions and refusals, written as a bridge book would."""

import re

import pytest

from games.engine import (
    Auction,
    Board,
    Card,
    Deal,
    IllegalMoveError,
    Seat,
    UnreadableError,
    Vulnerability,
    parse_call,
    parse_move,
)

_HOLDING = re.compile(r"[♠♥♦♣] ([2-9TJQKA]+|-)")


def diagram(text):
    """Read a deal drawn with North at the top, West on the left and a dash for a void."""
    holdings = [holding.strip("-") for holding in _HOLDING.findall(text)]
    north, west, east, south = holdings[:4], holdings[4:12:2], holdings[5:12:2], holdings[12:]
    return Deal.parse("N:" + " ".join(".".join(hand) for hand in (north, east, south, west)))


def auction(calls, dealer=Seat.NORTH):
    return Auction.of(dealer, map(parse_call, calls.split()))


def cards(text):
    return tuple(map(Card.parse, text.split()))


def board(deal, moves, dealer=Seat.NORTH):
    position = Board.start(deal, dealer, Vulnerability.NONE)
    for move in moves.split():
        position = position.after(parse_move(move))
    return position


def illegal(message):
    """Expect an illegal move, refused in exactly these words."""
    return pytest.raises(IllegalMoveError, match=f"^{re.escape(message)}$")


def unreadable(words):
    """Expect unreadable input, with these words somewhere in the message."""
    return pytest.raises(UnreadableError, match=re.escape(words))
