import pytest

from tests.leaderboard.conftest import clock, daily, new_player, other, player, visitor
from tests.moderation.admins import Admin

__all__ = ["clock", "daily", "new_player", "other", "player", "visitor"]


@pytest.fixture(autouse=True)
def _quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def reviewer(clock):
    return Admin("Reviewer")


@pytest.fixture
def moderator(clock):
    return Admin("Moderator")
