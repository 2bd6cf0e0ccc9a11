import sys

import pytest

from games.engine import (
    BIDS,
    CALLS,
    PACK,
    Card,
    Deal,
    Hand,
    Seat,
    Suit,
    parse_call,
    parse_move,
    parse_result,
)
from games.engine.errors import quoted
from tests.support.books import cards, unreadable

NORTH, EAST, SOUTH, WEST = HANDS = (
    "AKQ.T98.765.5432",
    "JT9.765.432.AKQJ",
    "876.432.AKQJ.T98",
    "5432.AKQJ.T98.76",
)
DEAL = "N:" + " ".join(HANDS)


def test_the_pack_has_52_different_cards():
    assert len(set(PACK)) == len(PACK) == 52


def test_every_card_and_call_reads_back_as_written():
    for move in (*PACK, *CALLS):
        assert parse_move(str(move)) == move


def test_no_bid_is_equal_to_a_card():
    assert not any(bid == card for bid in BIDS for card in PACK)


@pytest.mark.parametrize("text", ["", "S", "S1", "S10", "AS", "sa", "SA ", "NTA", "1S"])
def test_a_card_is_a_suit_and_a_rank(text):
    with unreadable(f"{text!r} is not a card; cards are written SA, HT, D2"):
        Card.parse(text)


@pytest.mark.parametrize("text", ["", "0C", "8C", "1N", "1c", "P", "pass", "XXX", "1SX", "SA"])
def test_a_call_is_a_pass_a_double_a_redouble_or_one_of_35_bids(text):
    with unreadable(f"{text!r} is not a call"):
        parse_call(text)


def test_a_move_is_a_call_or_a_card():
    with unreadable("'Claim' is not a call or a card"):
        parse_move("Claim")


def test_a_hand_is_written_spades_first_and_aces_first():
    assert str(Hand.parse("2QA..89TJK.34567")) == "AQ2..KJT98.76543"
    assert Hand.of(cards("C2 SA HK S3")) == cards("SA S3 HK C2")


def test_a_hand_knows_its_points_and_its_shape():
    hand = Hand.parse("AQ2..KJT98.K6543")
    assert (hand.points, hand.shape) == (13, (5, 5, 3, 0))
    assert hand.holding(Suit.SPADES) == cards("SA SQ S2")
    assert hand.length(Suit.HEARTS) == 0


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "is not a hand"),
        ("AKQ.T98.7655432", "is not a hand"),
        ("AKQ.T98.765.54.32", "is not a hand"),
        ("AKQ.1098.765.543", "is not a hand"),
        ("akq.t98.765.5432", "is not a hand"),
        ("AKQ.T98.765.543", "has 12 cards, not 13"),
        ("AKQJ.T98.765.5432", "has 14 cards, not 13"),
        ("AKQ.T99.765.5432", "holds the nine of hearts more than once"),
    ],
)
def test_a_hand_is_thirteen_different_cards(text, complaint):
    with unreadable(complaint):
        Hand.parse(text)


def test_a_deal_may_be_read_from_any_seat_but_is_written_from_north():
    deal = Deal.parse(f"W:{WEST} {NORTH} {EAST} {SOUTH}")
    assert str(deal) == DEAL
    assert str(deal[Seat.EAST]) == EAST


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "is not a deal"),
        (DEAL.removeprefix("N:"), "is not a deal"),
        (DEAL.replace("N:", "X:"), "is not a deal"),
        (DEAL.replace(WEST, ""), "is not a deal"),
        (f"{DEAL} {WEST}", "is not a deal"),
        (DEAL.replace(WEST, "-"), "is not a hand"),
        (DEAL.replace(WEST, NORTH), "The deal holds the ace of spades more than once"),
    ],
)
def test_a_deal_is_the_whole_pack_in_four_hands(text, complaint):
    with unreadable(complaint):
        Deal.parse(text)


@pytest.mark.parametrize(
    ("text", "tricks"),
    [("4HN=", 10), ("3NTXE-2", 7), ("2SW+1", 9), ("1CXXS+6", 13), ("7NTS-13", 0)],
)
def test_a_result_gives_the_contract_declarer_and_tricks(text, tricks):
    result = parse_result(text)
    assert (str(result), result.tricks) == (text, tricks)
    assert parse_result(text.lower()) == result


def test_a_pass_out_has_no_result():
    assert parse_result("Pass") is None


@pytest.mark.parametrize("text", ["", "4H", "4HN", "4H=", "8HN=", "4HXXXN=", "4HN+0", "4HN=\n"])
def test_an_incomplete_result_is_refused(text):
    with unreadable("is not a result"):
        parse_result(text)


@pytest.mark.parametrize(("text", "tricks"), [("7NTN+1", 14), ("1CN-8", -1)])
def test_a_result_must_fit_thirteen_tricks(text, tricks):
    with unreadable(f"would give declarer {tricks} tricks out of 13"):
        parse_result(text)


def test_input_is_quoted_briefly_and_without_control_characters():
    assert quoted("\x1b[2J\n") == r"'\x1b[2J\n'"
    assert len(quoted("A" * 10_000)) < 100


def test_input_of_any_depth_can_be_quoted():
    nested = []
    for _ in range(sys.getrecursionlimit()):
        nested = [nested]
    assert quoted(nested).startswith("[[[")
