import pytest

from games.engine import Card, Seat, Side, Suit, Trick
from tests.support.books import board, cards, diagram, illegal

DEAL = diagram("""
                ♠ Q73
                ♥ A85
                ♦ K742
                ♣ 863
    ♠ 2                     ♠ 984
    ♥ KQJ942                ♥ -
    ♦ JT9                   ♦ Q865
    ♣ K95                   ♣ QJT742
                ♠ AKJT65
                ♥ T763
                ♦ A3
                ♣ A
""")
FOUR_SPADES = "Pass Pass 4S Pass Pass Pass"
THREE_NO_TRUMPS = "Pass Pass 3NT Pass Pass Pass"


def played_out(position):
    while not position.finished:
        position = position.after(position.legal_moves[0])
    return position


def test_declarers_left_hand_opponent_leads_any_card():
    position = board(DEAL, FOUR_SPADES)
    assert position.turn is Seat.WEST
    assert position.legal_moves == DEAL[Seat.WEST]


def test_dummy_goes_down_after_the_lead():
    assert not board(DEAL, FOUR_SPADES).play.lead_made
    assert board(DEAL, f"{FOUR_SPADES} HK").play.lead_made
    assert board(DEAL, f"{FOUR_SPADES} HK HA S4 H3").play.lead_made


def test_declarer_plays_dummys_cards():
    play = board(DEAL, f"{FOUR_SPADES} HK").play
    assert (play.turn, play.player) == (Seat.NORTH, Seat.SOUTH)


def test_each_defender_plays_for_one_hand_only():
    play = board(DEAL, f"{FOUR_SPADES} HK HA").play
    assert (play.turn, play.player) == (Seat.EAST, Seat.EAST)


def test_a_player_must_follow_suit():
    position = board(DEAL, f"{FOUR_SPADES} HK")
    assert position.legal_moves == cards("HA H8 H5")
    with illegal("You must follow suit: hearts were led"):
        position.after(Card.parse("S3"))


def test_a_player_who_is_void_may_ruff_or_discard():
    assert board(DEAL, f"{FOUR_SPADES} HK HA").legal_moves == DEAL[Seat.EAST]


def test_a_ruff_does_not_change_the_suit_to_follow():
    assert board(DEAL, f"{FOUR_SPADES} HK HA S4").legal_moves == cards("HT H7 H6 H3")


def test_a_player_who_has_run_out_of_a_suit_need_not_follow():
    position = board(DEAL, f"{FOUR_SPADES} S2 S3 S4 SA SK")
    assert position.legal_moves == DEAL[Seat.WEST].without(Card.parse("S2"))


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        pytest.param(Suit.SPADES, "SA S2 S3 S4", "SA", id="the ace of trumps wins"),
        pytest.param(Suit.SPADES, "H9 HK HA HT", "HA", id="aces are high"),
        pytest.param(Suit.CLUBS, "HA HK C2 HQ", "C2", id="any trump beats any plain card"),
        pytest.param(Suit.CLUBS, "HA C2 C9 C5", "C9", id="the highest ruff wins"),
        pytest.param(Suit.CLUBS, "H2 C3 HA SA", "C3", id="following high does not beat a ruff"),
        pytest.param(Suit.CLUBS, "D2 SA HA D3", "D3", id="a discard never wins"),
        pytest.param(None, "C2 SA HA DA", "C2", id="nothing ruffs at no trumps"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_card_of_the_suit_led(trumps, trick, winner):
    assert str(Trick(Seat.WEST, trumps, cards(trick)).winning_card) == winner


def test_a_card_would_win_if_it_beats_all_played_so_far():
    ruffed = Trick(Seat.WEST, Suit.SPADES, cards("HK S4"))
    assert [ruffed.would_win(card) for card in cards("HA S3 S5 DA")] == [False, False, True, False]
    assert Trick(Seat.WEST, Suit.SPADES).would_win(Card.parse("C2"))


def test_the_winner_of_a_trick_leads_to_the_next():
    assert board(DEAL, f"{FOUR_SPADES} HK HA S4 H3").turn is Seat.EAST
    assert board(DEAL, f"{THREE_NO_TRUMPS} HK HA S4 H3").turn is Seat.NORTH


def test_a_trick_counts_for_the_side_once_it_is_complete():
    play = board(DEAL, f"{FOUR_SPADES} HK HA S4 H3 CQ CA C5 C3 SA S2 S3 S8 SK").play
    assert (play.tricks_won(Side.NS), play.tricks_won(Side.EW)) == (2, 1)
    assert play.result is None


def test_a_player_cannot_play_a_card_from_another_hand():
    with illegal("West is to play, and does not hold the ace of spades"):
        board(DEAL, f"{FOUR_SPADES} SA")


def test_a_card_cannot_be_played_twice():
    with illegal("West is to play, and does not hold the king of hearts"):
        board(DEAL, f"{THREE_NO_TRUMPS} HK H5 C2 H3 HK")


@pytest.mark.parametrize("calls", ["", "1S Pass Pass", "Pass Pass Pass Pass"])
def test_no_card_is_played_without_a_contract(calls):
    with illegal("No card can be played until the auction gives a contract"):
        board(DEAL, f"{calls} SQ")


def test_no_call_is_made_during_the_play():
    with illegal("The auction is over"):
        board(DEAL, f"{FOUR_SPADES} X")


def test_thirteen_tricks_end_the_deal():
    position = played_out(board(DEAL, FOUR_SPADES))
    assert len(position.play.completed) == 13
    assert position.legal_moves == ()
    with illegal("All thirteen tricks have been played"):
        position.after(Card.parse("SA"))


@pytest.mark.parametrize(("bid", "result"), [("4S", "4SN+3"), ("7NT", "7NTN-13")])
def test_the_result_counts_the_tricks_of_declarers_side(bid, result):
    one_suit_each = diagram("""
                    ♠ AKQJT98765432
                    ♥ -
                    ♦ -
                    ♣ -
        ♠ -                         ♠ -
        ♥ -                         ♥ AKQJT98765432
        ♦ -                         ♦ -
        ♣ AKQJT98765432             ♣ -
                    ♠ -
                    ♥ -
                    ♦ AKQJT98765432
                    ♣ -
    """)
    assert str(played_out(board(one_suit_each, f"{bid} Pass Pass Pass")).result) == result


def test_four_spades_needs_ten_tricks_to_make_and_four_to_defeat():
    contract = board(DEAL, FOUR_SPADES).play.contract
    assert (contract.tricks_to_make, contract.tricks_to_defeat) == (10, 4)
