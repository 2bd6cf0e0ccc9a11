from games.robots.bidding.hand_sets import ANY_HAND, HandSet
from games.robots.bidding.terms import (
    BALANCED,
    HEARTS,
    LENGTH,
    NT,
    SPADES,
    STRENGTH,
    length,
    points,
)
from tests.robots.bidding.notation import hand


def like(cards):
    return HandSet.like(hand(cards))


def test_a_hand_is_in_the_sets_that_describe_it():
    cards = like("♠AQ842 ♥K75 ♦QJ3 ♣64")
    assert cards <= points(12, 12) & length(SPADES, 5, 5) & BALANCED
    assert cards.is_disjoint(points(13) | length(HEARTS, 4) | ~BALANCED)


def test_length_in_one_suit_limits_the_others():
    assert LENGTH[HEARTS].range_over(length(SPADES, 5) & BALANCED) == (2, 3)


def test_the_extremes_of_the_pack_are_covered():
    assert STRENGTH[NT].range_over(ANY_HAND) == (0, 37)
    assert like("♠AKQJ ♥AKQ ♦AKQ ♣AKQ") <= points(37)
    assert like("♠AKQJT98765432 ♥- ♦- ♣-") <= length(SPADES, 13)


def test_a_range_beyond_the_pack_is_empty():
    assert not points(38)
    assert not length(SPADES, 14)


def test_a_singleton_counts_only_with_trumps_to_ruff_with():
    cards = like("♠AQ84 ♥K7 ♦QJ6532 ♣4")
    assert STRENGTH[SPADES].range_over(cards) == (15, 15)
    assert STRENGTH[HEARTS].range_over(cards) == (12, 12)
