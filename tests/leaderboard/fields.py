"""Big fields, put straight into the database: their games have no logs."""

import uuid
from itertools import repeat

from games.models import Game, Player
from leaderboard.models import Attempt
from tests.leaderboard.days import setup_of


def add_players(count):
    return Player.objects.bulk_create(
        [Player(name=f"Player {number}") for number in range(count)], 5000
    )


def add_results(when, points, players=None, deals=None, status="checking"):
    """An attempt that awaits counting for each number of points."""
    players = players or add_players(len(points))
    games = Game.objects.bulk_create(
        [
            Game(id=uuid.uuid4(), player=player, setup=setup_of(when), format="chicago")
            for player in players
        ],
        5000,
    )
    shared = {"date": when, "system": "natural", "status": status, "pending": True}
    return Attempt.objects.bulk_create(
        [
            Attempt(game=game, player=game.player, points=score, deals=played, **shared)
            for game, score, played in zip(games, points, deals or repeat([]), strict=False)
        ],
        2000,
    )
