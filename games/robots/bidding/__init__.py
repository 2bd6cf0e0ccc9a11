"""The bidder: it chooses a call, and says what any call means."""

from games.engine import DOUBLE, PASS, SUITS, Auction, Bid, Call, Strain

from ..request import CallRequest, Conditions

__all__ = ["choose_call", "explain_call"]


def choose_call(request: CallRequest) -> Call:
    hand, auction = request.hand, request.auction
    contract = auction.contract
    if contract is None:
        longest = max(SUITS, key=hand.length)
        return Bid(1, Strain.of(longest)) if hand.points >= 12 else PASS
    partner_opened = contract.declarer is auction.turn.partner and contract.bid.level == 1
    if partner_opened and contract.trumps and hand.length(contract.trumps) >= 3:
        return Bid(2, contract.bid.strain) if hand.points >= 6 else PASS
    return PASS


def explain_call(auction: Auction, call: Call, conditions: Conditions) -> str:
    if isinstance(call, Bid):
        trumps = call.strain.trumps
        return f"Natural: length in {trumps.word}." if trumps else "Natural: a balanced hand."
    if call is PASS:
        return "Nothing more to say for now."
    return "Expects the contract to fail." if call is DOUBLE else "Expects the contract to make."
