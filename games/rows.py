"""The statements that every push runs. Through the ORM they would cost more than its checks."""

import json
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection
from django.db.models import Model

from .engine.fields import Json
from .models import Game, Player, Token

_Row = TypeVar("_Row", bound=Model)

_TOKEN = """SELECT id, name, barred, deleted
    FROM games_token JOIN games_player ON id = player_id WHERE digest = %s"""
_UPDATE = """UPDATE games_game
    SET version = %(version)s, finished = %(finished)s, stopped = %(stopped)s, updated_at = %(now)s,
        deal_number = %(deal_number)s, ns_total = %(ns_total)s, ew_total = %(ew_total)s
    WHERE id = %(game)s AND version = %(start)s AND player_id = %(player)s"""
_INSERT = "INSERT INTO games_event (game_id, position, arrived_at, data)"
_APPEND = {
    "postgresql": [
        f"""WITH game AS ({_UPDATE} RETURNING id) {_INSERT}
        SELECT game.id, %(start)s + ordinality - 1, %(now)s, value
        FROM game, jsonb_array_elements(%(events)s::jsonb) WITH ORDINALITY"""
    ],
    "sqlite": [
        _UPDATE,
        f"{_INSERT} SELECT %(game)s, %(start)s + key, %(now)s, value FROM json_each(%(events)s)",
    ],
}


def token(digest: str) -> Token | None:
    """With its player. Their other fields are read if they are asked for."""
    with connection.cursor() as cursor:
        cursor.execute(_TOKEN, [digest])
        row = cursor.fetchone()
    if row is None:
        return None
    values = UUID(str(row[0])), row[1], bool(row[2]), bool(row[3])
    found = Token.from_db(connection.alias, ["digest", "player_id"], [digest, values[0]])
    found.player = Player.from_db(connection.alias, ["id", "name", "barred", "deleted"], values)
    return found


def find(model: type[_Row], column: str, value: UUID) -> _Row | None:
    query = f"SELECT * FROM {model._meta.db_table} WHERE {column} = %s"
    return next(iter(model._default_manager.raw(query, [value.hex])), None)


def append(game: Game, events: list[Json], summary: dict[str, Any], now: datetime) -> bool:
    """Nothing is written unless the game is as it was read. Its writers queue here."""
    values = summary | {
        "game": game.id.hex,
        "player": game.player_id.hex,
        "start": game.version,
        "now": connection.ops.adapt_datetimefield_value(now),
        "events": json.dumps(events),
    }
    with connection.cursor() as cursor:
        for statement in _APPEND[connection.vendor]:
            cursor.execute(statement, values)
            if not cursor.rowcount:
                return False
    return True
