"""Seeded deals as the robots bid them, and what is counted of their auctions."""

import re
from random import Random
from typing import NamedTuple

from games.engine import SEATS, SUITS, Auction, Deal, Vulnerability, deal_from
from games.robots.bidding import choose_call, explain_call
from games.robots.request import CallRequest, Conditions


class Board(NamedTuple):
    deal: Deal
    conditions: Conditions
    auction: Auction

    def turns(self):
        """Each call, with the auction before it."""
        before = Auction(self.auction.dealer)
        for call in self.auction.calls:
            yield before, call
            before = before.after(call)

    def meanings(self):
        return [explain_call(before, call, self.conditions) for before, call in self.turns()]


def bid_board(number, wild=(), seed=b"bidding"):
    """The wild seats call at random, mostly low, so that the auction goes on."""
    deal, chance = deal_from(seed, number), Random(number)
    conditions = Conditions(list(Vulnerability)[number // 4 % 4])
    auction = Auction(SEATS[number % 4])
    while not auction.finished:
        if auction.turn in wild:
            call = chance.choice(auction.legal_calls[: chance.choice((1, 5, 10, 38))])
        else:
            call = choose_call(CallRequest(deal[auction.turn], auction, conditions))
        # The engine refuses an illegal call.
        auction = auction.after(call)
    board = Board(deal, conditions, auction)
    return board, board.meanings()


def _fits(hand, meaning):
    """Check the words that the player reads against the cards."""
    facts = []
    for least, plus, most, shape in re.findall(
        r"(\d+)(\+)?(?:–(\d+))? points( counting)?", meaning
    ):
        facts.append(plus or hand.points <= int(most or least))
        facts.append(shape or hand.points >= int(least))
    for suit in SUITS:
        for cards, plus in re.findall(rf"(\d+)(\+)? {suit.word}", meaning):
            facts.append(
                hand.length(suit) >= int(cards) if plus else hand.length(suit) == int(cards)
            )
    if "balanced" in meaning:
        facts.append(hand.shape in ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2)))
    return all(facts)


def meanings_fit(boards):
    """For each call, whether the hand is what the explanation says."""
    return [
        _fits(board.deal[before.turn], meaning)
        for board, meanings in boards
        for (before, _), meaning in zip(board.turns(), meanings, strict=True)
    ]


def trump_fits(boards):
    """The declaring side's trumps in each undoubled suit contract."""
    return [
        sum(
            board.deal[seat].length(contract.trumps) for seat in (contract.declarer, contract.dummy)
        )
        for board, _ in boards
        if (contract := board.auction.contract) and contract.trumps and not contract.doubling
    ]
