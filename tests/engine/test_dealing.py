from collections import Counter
from hashlib import sha256
from itertools import product
from math import comb, prod, sqrt

import pytest

from games.engine import PACK, SEATS, Deal, deal_from
from games.engine.stream import Stream
from tests.support.books import diagram
from tests.support.logs import SEED

DEALS = 200_000


def test_a_seed_gives_the_same_cards_for_ever():
    """Phones deal offline and the server checks them, so this deal must never change."""
    assert deal_from(bytes(32), 1) == diagram("""
                    ♠ K752
                    ♥ 52
                    ♦ Q7
                    ♣ AT732
        ♠ AQ94                  ♠ J86
        ♥ AKT4                  ♥ Q86
        ♦ AKT                   ♦ J6543
        ♣ J8                    ♣ 65
                    ♠ T3
                    ♥ J973
                    ♦ 982
                    ♣ KQ94
    """)


def test_seed_number_and_redeal_each_change_the_cards():
    keys = list(product((SEED, bytes(32)), (1, 2, 11), (0, 1, 11)))
    assert len({deal_from(*key) for key in keys}) == len(keys)


def test_a_deal_is_the_whole_pack_in_four_sorted_hands():
    for number in range(1, 100):
        deal = deal_from(SEED, number)
        assert Deal.parse(str(deal)) == deal


def test_the_stream_is_sha256_of_its_key_and_a_counter():
    stream = Stream(b"key")
    for counter in (b"\0\0\0\0\0\0\0\0", b"\0\0\0\0\0\0\0\1"):
        assert stream.below(2**256) == int(sha256(b"key" + counter).hexdigest(), 16)


def test_the_stream_does_not_favour_small_numbers():
    # With this bound, plain remainders would fall in the lowest third half of the time.
    stream, third = Stream(b"key"), 2**254
    thirds = Counter(stream.below(3 * third) // third for _ in range(3000))
    assert_fit(thirds, dict.fromkeys(range(3), 1000))


@pytest.mark.parametrize("bound", [0, -1, 2**256 + 1])
def test_the_stream_refuses_a_bound_that_it_cannot_serve(bound):
    with pytest.raises(ValueError, match="The bound must be from 1"):
        Stream(b"key").below(bound)


@pytest.fixture(scope="module")
def samples():
    """One hand from each of many deals, by seat. Hands of one deal would not be independent."""
    return {
        seat: [deal_from(SEED, number)[seat] for number in range(first, DEALS + 1, len(SEATS))]
        for first, seat in enumerate(SEATS, start=1)
    }


def test_200_000_deals_fit_the_exact_frequencies_of_hand_shapes(samples):
    expected = Counter()
    for lengths in product(range(14), repeat=4):
        if sum(lengths) == 13:
            ways = prod(comb(13, length) for length in lengths)
            expected[tuple(sorted(lengths, reverse=True))] += DEALS * ways / comb(52, 13)
    assert expected[4, 4, 3, 2] / DEALS == pytest.approx(0.2155, abs=0.0001)
    assert_fit(Counter(hand.shape for hands in samples.values() for hand in hands), expected)


@pytest.mark.parametrize("seat", SEATS)
def test_every_card_comes_to_a_seat_one_time_in_four(samples, seat):
    hands = samples[seat]
    held = Counter(card for hand in hands for card in hand)
    # A hand never repeats a card, so its counts vary less than independent draws would.
    assert_fit(held, dict.fromkeys(PACK, len(hands) / 4), variance=(52 - 13) / (52 - 1))


def assert_fit(observed, expected, variance=1):
    """Pearson's chi-square test at the 0.1% level, with the rare outcomes pooled."""
    assert observed.keys() <= expected.keys()
    rare = [outcome for outcome, count in expected.items() if count < 5]
    pools = [[outcome] for outcome in expected if outcome not in rare] + ([rare] if rare else [])
    counts = [[sum(table[key] for key in pool) for table in (observed, expected)] for pool in pools]
    chi_square = sum((seen - due) ** 2 / due for seen, due in counts) / variance
    # Wilson and Hilferty's approximation to the critical value.
    freedom = len(pools) - 1
    spread = 2 / (9 * freedom)
    assert chi_square < freedom * (1 - spread + 3.09 * sqrt(spread)) ** 3
