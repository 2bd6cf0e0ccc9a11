"""How truthful and sound the robots' auctions are. Run with `make benchmark`."""

from tests.support.auctions import bid_board, meanings_fit, trump_fits

DEALS = 5000
# Not the tests' seed, so that these deals had no part in shaping the rules.
SEED = b"benchmark"


def share(found):
    return f"{sum(found)} of {len(found)} ({sum(found) / len(found):.2%})"


if __name__ == "__main__":
    boards = [bid_board(number, seed=SEED) for number in range(DEALS)]
    poor_fits = [trumps <= 6 for trumps in trump_fits(boards)]
    print(f"{DEALS} deals bid by four robots")
    print(f"  calls whose hand fits the explanation          {share(meanings_fit(boards))}")
    print(f"  undoubled suit contracts, six trumps or fewer  {share(poor_fits)}")
