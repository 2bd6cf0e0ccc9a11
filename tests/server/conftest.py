import pytest

from tests.server.clients import Caller
from tests.server.logs import LOG, SOUTH_TO_CALL


@pytest.fixture
def visitor(db):
    """A browser that has no cookies yet."""
    return Caller()


@pytest.fixture
def player(db):
    return Caller().sign_in()


@pytest.fixture
def game(player):
    """North has opened 1NT, East has passed, and it is the player's turn."""
    return player.new_game(LOG[:SOUTH_TO_CALL])
