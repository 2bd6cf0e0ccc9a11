"""Hands and auctions written as in a bridge book: "♠K84 ♥3 ♦AQJ65 ♣QJ73" after "1♦ P 1♥ P"."""

from games.engine import Auction, Bid, Hand, Seat, Vulnerability, parse_call
from games.robots.bidding import choose_call, explain_call
from games.robots.request import CallRequest, Conditions

_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def hand(text):
    return Hand.parse(".".join(holding[1:].strip("-") for holding in text.split()))


def call(text):
    return parse_call("Pass" if text == "P" else text.translate(_LETTERS))


def auction(text):
    """North deals."""
    return Auction.of(Seat.NORTH, map(call, text.split()))


def chosen(cards, after="", vulnerable=Vulnerability.NONE):
    choice = choose_call(CallRequest(hand(cards), auction(after), Conditions(vulnerable)))
    return choice.symbols if isinstance(choice, Bid) else str(choice).replace("Pass", "P")


def meaning(calls):
    """Of the last call."""
    *earlier, last = calls.split()
    return explain_call(auction(" ".join(earlier)), call(last), Conditions())


def uncontested(opener, responder):
    """The calls of two partners, with the opponents silent."""
    calls = []
    while calls[-1:] != ["P"]:
        cards = (opener, responder)[len(calls) % 2]
        calls.append(chosen(cards, " ".join(f"{made} P" for made in calls)))
    return " ".join(calls[:-1])
