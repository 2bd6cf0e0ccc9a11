"""What must hold of every auction, on seeded deals."""

import re

import pytest

from games.engine import (
    DOUBLE,
    PASS,
    SEATS,
    Seat,
    deal_from,
    trick_points,
)
from games.robots.bidding import choose_call, explain_call
from games.robots.request import CallRequest, Conditions
from tests.support import books
from tests.support.auctions import bid_board, meanings_fit, trump_fits
from tests.support.logs import longest_auction

LONGEST_MEANING = 110


@pytest.fixture(scope="module")
def robot_boards():
    return [bid_board(number) for number in range(300)]


@pytest.fixture(scope="module")
def wild_boards():
    return [bid_board(number, wild=(Seat.SOUTH,)) for number in range(120)]


def test_the_hand_fits_the_stated_meaning(robot_boards):
    fitting = meanings_fit(robot_boards)
    assert sum(fitting) / len(fitting) >= 0.995


def test_no_robot_passes_a_forcing_bid(robot_boards, wild_boards):
    answers = [
        board.auction.calls[turn + 2]
        for boards, person in ((robot_boards, None), (wild_boards, Seat.SOUTH))
        for board, meanings in boards
        for turn, meaning in enumerate(meanings)
        if "Forcing" in meaning
        and board.auction.calls[turn + 1] is PASS
        and board.auction.dealer.after(turn + 2) is not person
    ]
    assert len(answers) > 80
    assert PASS not in answers


def test_a_game_force_ends_in_game_or_a_penalty_double(robot_boards):
    forced = [
        board.auction
        for board, meanings in robot_boards
        if any("Forcing to game" in meaning for meaning in meanings)
    ]
    assert len(forced) > 15
    for auction in forced:
        assert trick_points(auction.contract.bid) >= 100 or auction.calls[-4] is DOUBLE


def test_few_suit_contracts_are_played_in_six_trumps_or_fewer(robot_boards):
    trumps = trump_fits(robot_boards)
    assert sum(count <= 6 for count in trumps) / len(trumps) <= 0.05


def test_robots_alone_finish_an_auction_soon(robot_boards):
    assert max(len(board.auction.calls) for board, _ in robot_boards) <= 32


def test_a_robot_has_a_legal_call_whatever_the_other_three_have_bid():
    for number in range(80):
        board, _ = bid_board(number, wild=SEATS)
        for before, _ in board.turns():
            request = CallRequest(board.deal[before.turn], before, board.conditions)
            assert before.allows(choose_call(request))


def test_every_legal_call_has_a_short_meaning_that_suits_any_seat(robot_boards, wild_boards):
    for board, _ in robot_boards[:25] + wild_boards[:25]:
        for before, _ in board.turns():
            for call in before.legal_calls:
                meaning = explain_call(before, call, board.conditions)
                assert re.fullmatch(rf"[A-Z].{{5,{LONGEST_MEANING - 2}}}\.", meaning)
                assert not re.search(r"\b(I|[Yy]ou|[Yy]our|[Ww]e|[Mm]y)\b", meaning)


def test_the_longest_possible_auction_can_be_read():
    auction = books.auction(longest_auction().removesuffix(" Pass Pass Pass"))
    hand = deal_from(b"long", 1)[auction.turn]
    assert choose_call(CallRequest(hand, auction, Conditions())) is PASS
