import pytest

from games.engine import BySide, Side, Undertricks
from tests.support.books import illegal
from tests.support.sheets import chicago, totals


@pytest.mark.parametrize(
    ("results", "dealer", "vulnerable"),
    [
        ("", "N", "None"),
        ("4SE=", "E", "NS"),
        ("4SE= 4SN=", "S", "EW"),
        ("1CN-1 1CN-1 1CN-1", "W", "All"),
    ],
)
def test_the_deal_number_alone_sets_dealer_and_vulnerability(results, dealer, vulnerable):
    sheet = chicago(results)
    assert (sheet.dealer, sheet.vulnerable) == (dealer, vulnerable)


def test_after_a_pass_out_the_same_dealer_deals_again_at_the_same_vulnerability():
    sheet = chicago("1CN= Pass Pass")
    assert (sheet.number, sheet.dealer, sheet.vulnerable) == (2, "E", "NS")
    assert sheet.part_scores == BySide(20, 0)


def test_four_deals_end_the_game_and_pass_outs_do_not_count():
    assert not chicago("4SN= 4SN= 4SN= Pass Pass").finished
    sheet = chicago("4SN= 4SN= 4SN= Pass 4SN=")
    assert sheet.finished
    with illegal("The game is over"):
        sheet.after(None)


def test_part_scores_carry_forward_and_the_game_bonus_is_that_of_the_completing_deal():
    sheet = chicago("2HN= 1NTS=")
    assert totals(sheet) == (600, 0)
    assert [deal.game for deal in sheet.deals] == [None, Side.NS]
    assert sheet.deals[-1].entries[-1].reason == "Game with 60 carried forward, vulnerable"


def test_a_part_score_made_when_vulnerable_does_not_raise_a_later_game_bonus():
    assert totals(chicago("1CN-1 2HN= 1NTS=")) == (400, 50)


def test_overtricks_do_not_count_towards_game():
    sheet = chicago("2HN+4")
    assert (totals(sheet), sheet.part_scores) == ((180, 0), BySide(60, 0))


def test_a_game_ends_both_sides_part_scores_but_their_points_stay():
    assert totals(chicago("2HN= 4SE= 2CS=")) == (100, 420)


def test_points_beyond_100_do_not_start_the_next_game():
    assert chicago("3SN= 3SN=").part_scores == BySide(0, 0)


def test_a_defeat_leaves_part_scores_standing():
    assert chicago("2HN= 2CE= 4SN-1").part_scores == BySide(60, 40)


def test_a_part_score_can_be_redoubled_into_game():
    assert totals(chicago("1NTXXN=")) == (560, 0)


def test_undertricks_follow_the_modern_scale_unless_the_classic_is_chosen():
    assert totals(chicago("Pass 4SXE-5")) == (1100, 0)
    assert totals(chicago("Pass 4SXE-5", undertricks=Undertricks.CLASSIC)) == (900, 0)


def test_a_part_score_made_on_the_fourth_deal_earns_100_and_an_earlier_one_does_not():
    assert totals(chicago("1CE-1 4SE-1 2HN= 1CW=")) == (160, 120)


def test_a_part_score_that_completes_a_game_on_the_fourth_deal_earns_only_the_game():
    assert totals(chicago("1CE-1 4SE-1 2HN= 1NTS=")) == (700, 0)


def test_the_fourth_deal_is_counted_without_pass_outs():
    assert totals(chicago("Pass 1CE-1 4SE-1 2HN=")) == (160, 0)


def test_the_side_with_more_points_wins_even_with_fewer_games():
    assert chicago("4SN= 4SN= 6SXN-6 1CN-1").leader is Side.EW


def test_equal_totals_are_a_tie():
    assert chicago("4SN= 4SE= 4SN= 1CE-1").leader is Side.NS
    assert chicago("1CN-1 1CE-1 1CE-1 1CN-1").leader is None


def test_a_chicago_stopped_early_pays_nothing_more():
    sheet = chicago("4SN= 2HE=").stop()
    assert sheet.finished
    assert totals(sheet) == (420, 60)
