"""These run on the fully migrated database, so a migration that loses a trigger fails them."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction

from games.models import Event, Game

LOG_KEPT = "The log is append-only"
SETUP_KEPT = "The setup of a game never changes"

ANYWHERE = [
    ("UPDATE games_event SET data = '{}'", LOG_KEPT),
    ("UPDATE games_event SET position = position + 100", LOG_KEPT),
    ("DELETE FROM games_event WHERE position = 2", LOG_KEPT),
    ("DELETE FROM games_event", LOG_KEPT),
    (
        "INSERT INTO games_event (game_id, position, data) SELECT id, 0, '{}' FROM games_game"
        " WHERE TRUE ON CONFLICT (game_id, position) DO UPDATE SET data = '{}'",
        LOG_KEPT,
    ),
    ("UPDATE games_game SET setup = '{}'", SETUP_KEPT),
    ("UPDATE games_game SET id = player_id", SETUP_KEPT),
    ("DELETE FROM games_game", SETUP_KEPT),
]
ONLY_ON = {
    "sqlite": [
        (
            "INSERT OR REPLACE INTO games_event (game_id, position, data)"
            " SELECT id, 0, '{}' FROM games_game",
            LOG_KEPT,
        ),
        (
            "INSERT OR REPLACE INTO games_event (id, game_id, position, data)"
            " SELECT id, game_id, 100, '{}' FROM games_event WHERE position = 0",
            LOG_KEPT,
        ),
        ("INSERT OR REPLACE INTO games_game SELECT * FROM games_game", SETUP_KEPT),
    ],
    "postgresql": [
        ("TRUNCATE games_event", LOG_KEPT),
        ("TRUNCATE games_player CASCADE", LOG_KEPT),
    ],
}


@pytest.mark.parametrize(("statement", "refusal"), ANYWHERE + ONLY_ON[connection.vendor])
def test_the_database_refuses_to_rewrite_history(game, statement, refusal):
    before = game.pull().body
    # PostgreSQL would refuse TRUNCATE for the wrong reason while foreign keys await their check.
    connection.check_constraints()
    with pytest.raises(IntegrityError, match=refusal), transaction.atomic():
        connection.cursor().execute(statement)
    assert game.pull().body == before


def test_a_position_holds_one_event(game):
    with pytest.raises(IntegrityError):
        Event.objects.create(game_id=game.id, position=0, data={})


def test_a_game_can_be_saved_with_its_setup_unchanged(game):
    stored = Game.objects.get()
    stored.ns_total = 50
    stored.save()
    assert Game.objects.get().ns_total == 50


@pytest.mark.django_db
def test_no_migration_is_missing():
    call_command("makemigrations", check=True, dry_run=True)
