from tests.commands.conftest import dead_database, fourdeal
from tests.leaderboard.conftest import clock, daily, new_player, other, player, visitor

__all__ = [
    "clock",
    "daily",
    "dead_database",
    "fourdeal",
    "new_player",
    "other",
    "player",
    "visitor",
]
