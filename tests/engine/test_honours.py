import pytest

from games.engine import parse_result
from tests.support.books import diagram
from tests.support.sheets import chicago, rubber

DEAL = diagram("""
                ♠ 543
                ♥ 432
                ♦ QJ2
                ♣ 5432
    ♠ 876                   ♠ Q92
    ♥ 765                   ♥ 98
    ♦ 876                   ♦ 9543
    ♣ 9876                  ♣ KQJT
                ♠ AKJT
                ♥ AKQJT
                ♦ AKT
                ♣ A
""")
ACES_APART = diagram("""
                ♠ A43
                ♥ 432
                ♦ QJ2
                ♣ 5432
    ♠ 876                   ♠ Q92
    ♥ 765                   ♥ 98
    ♦ 876                   ♦ 9543
    ♣ 9876                  ♣ KQJT
                ♠ KJT5
                ♥ AKQJT
                ♦ AKT
                ♣ A
""")


def honours(result, deal=DEAL):
    """The entries that the option adds to the first deal of a rubber."""
    counted, plain = (
        sheet.after(parse_result(result), deal).deals[0].entries
        for sheet in (rubber(honours=True), rubber())
    )
    added = [entry for entry in counted if entry not in plain]
    assert not any(entry.below_line for entry in added)
    return [(entry.side, entry.points, entry.reason) for entry in added]


def test_four_trump_honours_in_one_hand_earn_100():
    assert honours("2SS=") == [("NS", 100, "Four trump honours, held by South")]


def test_all_five_earn_150():
    assert honours("4HS=") == [("NS", 150, "Five trump honours, held by South")]


def test_four_aces_in_one_hand_earn_150_at_no_trumps():
    assert honours("3NTS=") == [("NS", 150, "Four aces, held by South")]


def test_dummys_honours_count():
    assert honours("2SN=") == [("NS", 100, "Four trump honours, held by South")]


def test_a_defenders_honours_count_for_the_defence():
    assert honours("2CN=") == [("EW", 100, "Four trump honours, held by East")]


def test_honours_count_though_the_contract_fails():
    assert honours("7HXS-2") == [("NS", 150, "Five trump honours, held by South")]


@pytest.mark.parametrize(
    ("result", "deal"),
    [
        pytest.param("3DS=", DEAL, id="three trump honours and two"),
        pytest.param("2SS=", ACES_APART, id="three trump honours and one"),
        pytest.param("3NTS=", ACES_APART, id="three aces and one"),
    ],
)
def test_honours_split_between_partners_earn_nothing(result, deal):
    assert honours(result, deal) == []


def test_results_given_without_their_cards_earn_no_honours():
    assert rubber("2HS=", honours=True).totals.ns == 60


def test_honours_never_count_in_chicago():
    assert chicago(honours=True).after(parse_result("2HS="), DEAL).totals.ns == 60
