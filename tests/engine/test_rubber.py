import pytest

from games.engine import Side, Undertricks
from tests.support.books import illegal
from tests.support.sheets import rubber, totals


def test_north_deals_first_and_the_deal_passes_to_the_left_even_after_a_pass_out():
    results = ["1CN=", "Pass", "Pass", "1CN-1"]
    dealers = [rubber(" ".join(results[:played])).dealer for played in range(5)]
    assert dealers == ["N", "E", "S", "W", "N"]


@pytest.mark.parametrize(
    ("results", "vulnerable"),
    [("", "None"), ("3SN=", "None"), ("4SN=", "NS"), ("2SE= 2CW=", "EW"), ("4SN= 3NTW=", "All")],
)
def test_a_side_with_one_game_is_vulnerable(results, vulnerable):
    assert rubber(results).vulnerable == vulnerable


def test_a_first_game_earns_no_bonus():
    assert totals(rubber("4SN= 3NTW=")) == (120, 100)


def test_two_games_to_none_earn_700():
    assert totals(rubber("4SN= 3NTS=")) == (920, 0)


def test_two_games_to_one_earn_500():
    assert totals(rubber("4SE= 3NTS= 5CW=")) == (100, 720)


def test_only_a_second_game_ends_the_rubber():
    assert not rubber("4SN= 4SE= 1CN= 1CN= 1CN= 1CN=").finished
    sheet = rubber("4SN= 4SE= 1CN= 1CN= 1CN= 1CN= 1CN=")
    assert sheet.finished
    with illegal("The game is over"):
        sheet.after(None)
    with illegal("The game is over"):
        sheet.stop()


def test_a_part_score_on_the_fourth_deal_earns_nothing_extra():
    assert totals(rubber("Pass Pass Pass 2HN=")) == (60, 0)


def test_a_whole_rubber():
    sheet = rubber("2HN+2 4SXE-2 3NTE+1 3SE= 2DE-2 6HXN+1 1NTE+1 3CN= 3HE=")
    assert totals(sheet) == (1690, 880)
    assert sheet.finished


def test_the_side_that_takes_the_rubber_can_still_lose_on_points():
    assert rubber("4SN= 7NTXN-5 4SN=").leader is Side.EW


def test_the_classic_scale_applies_to_a_rubber_too():
    assert totals(rubber("4SXE-5", undertricks=Undertricks.CLASSIC)) == (900, 0)


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        pytest.param("4SN= 2HE=", (420, 160), id="a game against a part-score"),
        pytest.param("4SE= 2HE=", (0, 580), id="a game and a part-score"),
        pytest.param("4SN= 4SE=", (120, 120), id="a game each"),
        pytest.param("2HN= 1CE=", (60, 20), id="a part-score each"),
        pytest.param("2HE= 4SN=", (420, 60), id="a part-score of a finished game"),
        pytest.param("", (0, 0), id="nothing played"),
    ],
)
def test_a_stopped_rubber_pays_300_for_the_only_game_and_100_for_the_only_part_score(
    results, expected
):
    sheet = rubber(results).stop()
    assert sheet.finished
    assert totals(sheet) == expected
