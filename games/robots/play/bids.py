"""What the auction says about the suits, read without any one system in mind."""

from games.engine import SEATS, Auction, Bid, Seat, Strain, Suit

_STRONG_CLUBS = Bid(2, Strain.CLUBS)
_ACE_ASKING = Bid(4, Strain.NO_TRUMPS)


def suits_bid(auction: Auction) -> dict[Seat, list[Suit]]:
    """Each seat's natural suit bids in order. A suit bid twice is there twice."""
    shown: dict[Seat, list[Suit]] = {seat: [] for seat in SEATS}
    bids = [(seat, call) for seat, call in auction.by_seat() if isinstance(call, Bid)]
    for turn, (seat, bid) in enumerate(bids):
        suit = bid.strain.trumps
        ours = [earlier for bidder, earlier in bids[:turn] if bidder.side is seat.side]
        is_cue_bid = suit in shown[seat.left] + shown[seat.right]
        is_strong_opening = not turn and bid == _STRONG_CLUBS
        if suit and not (is_cue_bid or is_strong_opening or _is_conventional_reply(bid, ours)):
            shown[seat].append(suit)
    return shown


def _is_conventional_reply(bid: Bid, ours: list[Bid]) -> bool:
    """Answers to Blackwood, and the cheap replies to no trumps or 2♣, seldom show their suit."""
    if ours[-1:] == [_ACE_ASKING]:
        return bid.level == 5
    if ours == [_STRONG_CLUBS]:
        return bid == Bid(2, Strain.DIAMONDS)
    if len(ours) == 1 and ours[0].strain is Strain.NO_TRUMPS:
        return bid.level == ours[0].level + 1 and bid.strain is not Strain.SPADES
    return False
