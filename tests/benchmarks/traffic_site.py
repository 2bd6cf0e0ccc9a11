"""The parts of the load benchmarks that run on the server's database. They print JSON."""

import json
from collections import defaultdict

from django.db import connection

from games.models import Event, Game, Player
from leaderboard.boards import day, periods
from leaderboard.models import Attempt, DayBoard, Line, Standing, Tally


def logs():
    """Every stored event, by its game. A gap or a double would show in the positions."""
    found = defaultdict(list)
    for game, position, data in Event.objects.values_list("game", "position", "data"):
        assert position == len(found[game.hex])
        found[game.hex].append(data)
    assert all(game.version == len(found[game.id.hex]) for game in Game.objects.all())
    print(json.dumps(found))


def progress():
    statuses = list(Attempt.objects.values_list("status", flat=True))
    counted = {(p.kind, p.first): p.revision for p in periods.Period.objects.all()}
    spans = periods.all_spans().items()
    behind = day.due() or any(counted.get((s.kind, s.first)) != revision for s, revision in spans)
    print(json.dumps({"verified": statuses.count("verified"), "behind": bool(behind)}))


def boards():
    tables = [
        Attempt.objects.values_list("game", "status", "points", "listed", "deals"),
        DayBoard.objects.values_list("date", "field", "chart", "deals", "rival_points"),
        Tally.objects.values_list("date", "points", "rank", "percentage"),
        Line.objects.values_list("date", "number", "redeal", "calls", "result", "points", "tables"),
        Standing.objects.values_list("period__kind", "period__first", "player", "rank", "score"),
    ]
    written = [sorted(json.dumps(r, default=str, sort_keys=True) for r in rows) for rows in tables]
    print(json.dumps(written))


def forget_boards():
    for model in (Attempt, Tally, Line, DayBoard, Standing, periods.Period):
        model.objects.all().delete()


def fill(events, log):
    """Made-up games with random ids, each with this log, until the table has so many events."""
    player = Player.objects.create(name="Filler")
    with connection.cursor() as cursor:
        cursor.execute(
            """WITH games AS (
                INSERT INTO games_game (id, player_id, setup, created_at, updated_at, format,
                    version, finished, stopped, deal_number, ns_total, ew_total)
                SELECT gen_random_uuid(), %s, '{}', now(), now(), 'chicago', 0, TRUE, FALSE, 4, 0, 0
                FROM generate_series(1, %s) RETURNING id
            )
            INSERT INTO games_event (game_id, position, data, arrived_at)
            SELECT id, place - 1, data, now()
            FROM games, jsonb_array_elements(%s::jsonb) WITH ORDINALITY AS log (data, place)""",
            [player.id, -(-events // len(log)), json.dumps(log)],
        )
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("SELECT pg_total_relation_size('games_event')")
        print(json.dumps({"rows": Event.objects.count(), "bytes": cursor.fetchone()[0]}))
        cursor.execute("CHECKPOINT")
