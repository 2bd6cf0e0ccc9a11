import pytest

from games.engine import BIDS, PASS, Seat, parse_call
from tests.support.books import auction, illegal
from tests.support.logs import longest_auction


def outcome(calls):
    """The contract and declarer, with North as dealer."""
    finished = auction(calls)
    assert finished.finished
    return f"{finished.contract} by {finished.contract.declarer.word}"


def test_the_dealer_calls_first_and_the_turn_goes_clockwise():
    bidding = auction("Pass 1C Pass 1H Pass", dealer=Seat.WEST)
    assert [seat for seat, _ in bidding.by_seat()] == ["W", "N", "E", "S", "W"]
    assert bidding.turn is Seat.NORTH


def test_the_dealer_may_pass_or_make_any_bid():
    assert auction("").legal_calls == (PASS, *BIDS)


def test_strains_rank_clubs_diamonds_hearts_spades_no_trumps_within_a_level():
    assert outcome("1C 1D 1H 1S 1NT 2C Pass Pass Pass") == "2C by East"


@pytest.mark.parametrize("bid", ["2H", "2D", "1NT"])
def test_a_bid_must_outrank_the_last(bid):
    with illegal("You must bid higher than 2♥"):
        auction(f"2H Pass {bid}")


def test_nothing_outranks_seven_no_trumps():
    assert auction("7NT").legal_calls == ("Pass", "X")


def test_a_player_who_has_passed_may_bid_later():
    assert outcome("Pass 1H Pass Pass 1S Pass Pass Pass") == "1S by North"


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("1S X Pass Pass Pass", "1SX by North"),
        ("1S Pass Pass X Pass Pass Pass", "1SX by North"),
        ("1S X XX Pass Pass Pass", "1SXX by North"),
        ("1S X Pass Pass XX Pass Pass Pass", "1SXX by North"),
    ],
)
def test_either_opponent_may_double_and_either_partner_redouble(calls, contract):
    assert outcome(calls) == contract


@pytest.mark.parametrize(
    ("calls", "objection"),
    [
        ("X", "There is no bid to double"),
        ("Pass X", "There is no bid to double"),
        ("1S Pass X", "You cannot double your own side's bid"),
        ("1S X X", "You cannot double your own side's bid"),
        ("1S X Pass X", "1♠ is already doubled"),
        ("1S X XX X", "1♠ is already doubled"),
    ],
)
def test_only_the_opponents_last_bid_can_be_doubled(calls, objection):
    with illegal(objection):
        auction(calls)


@pytest.mark.parametrize(
    ("calls", "objection"),
    [
        ("XX", "There is no double to redouble"),
        ("1S Pass XX", "There is no double to redouble"),
        ("1S X 2S Pass XX", "There is no double to redouble"),
        ("1S X Pass XX", "You cannot redouble your own side's double"),
        ("1NT X XX Pass XX", "1NT is already redoubled"),
    ],
)
def test_only_their_double_of_our_bid_can_be_redoubled(calls, objection):
    with illegal(objection):
        auction(calls)


def test_a_new_bid_cancels_a_double():
    assert outcome("1H X 2H Pass Pass Pass") == "2H by North"


def test_a_new_bid_cancels_a_redouble():
    assert outcome("1H X XX 1S Pass Pass Pass") == "1S by West"


@pytest.mark.parametrize("calls", ["1C", "1C X", "1C X XX", "Pass Pass Pass 1C"])
def test_it_takes_three_passes_after_a_bid_double_or_redouble_to_end_the_auction(calls):
    assert not auction(calls).finished
    assert not auction(f"{calls} Pass Pass").finished
    assert auction(f"{calls} Pass Pass Pass").finished


def test_it_takes_four_passes_to_pass_the_deal_out():
    assert not auction("Pass Pass Pass").finished
    passed_out = auction("Pass Pass Pass Pass")
    assert passed_out.finished
    assert passed_out.contract is None


@pytest.mark.parametrize("calls", ["1C Pass Pass Pass", "Pass Pass Pass Pass"])
def test_no_call_follows_the_final_pass(calls):
    assert auction(calls).legal_calls == ()
    with illegal("The auction is over"):
        auction(calls).after(parse_call("7NT"))


def test_declarer_is_the_first_to_name_the_strain_not_the_last_bidder():
    assert outcome("1H Pass 1S Pass 2S Pass 3H Pass 4S Pass Pass Pass") == "4S by South"


def test_an_opponent_who_named_the_strain_earlier_does_not_declare():
    assert outcome("1S 2S Pass 4S Pass Pass Pass") == "4S by East"


def test_the_longest_auction_has_319_calls():
    assert len(auction(longest_auction()).calls) == 319
    assert outcome(longest_auction()) == "7NTXX by West"
