"""Keeping attempts in step with their games, inside the transactions that change those."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db import transaction

from games import engine
from games.models import Game, Player
from games.refusals import RefusedEventError

from .. import waking
from ..models import Attempt, Daily
from . import judging, reading

_READ_FROM_THE_LOG = ("claimed_at", "strayed_at", "ended_at", "editions", "deals", "points")


def start(game: Game) -> None:
    if attempt := _begin(game):
        attempt.save()
        judging.settle(attempt.player_id, attempt.date)


def extend(game: Game, before: engine.Game, events: Sequence[engine.Event], at: datetime) -> None:
    if not before.setup.daily:
        return
    attempt = Attempt.objects.filter(game=game).first()
    _refuse_aids(attempt, before.version, events)
    if attempt is None:
        reread(game.id)
    elif reading.follow(attempt, before, ((event, at) for event in events)):
        judging.lock(attempt.player_id, attempt.date)
        attempt.save(update_fields=_READ_FROM_THE_LOG)
        judging.settle(attempt.player_id, attempt.date)


@transaction.atomic
def reread(game_id: UUID) -> None:
    """Make a game's attempt again from its setup and its whole log."""
    game = Game.objects.select_for_update().get(id=game_id)
    attempt = _begin(game)
    if attempt is None:
        return
    setup = game.read_setup()
    if setup.daily:
        rows = game.events.values_list("data", "arrived_at")
        arrivals = ((engine.event_from_json(data), at or game.created_at) for data, at in rows)
        reading.follow(attempt, engine.Game.start(setup), arrivals)
    judging.lock(attempt.player_id, attempt.date)
    names = ("player_id", "date", "system", "unfit", *_READ_FROM_THE_LOG)
    facts = {name: getattr(attempt, name) for name in names}
    Attempt.objects.update_or_create(game=game, defaults=facts)
    judging.settle(attempt.player_id, attempt.date)


def hand_over(merged: Player, kept: Player) -> None:
    if merged.attempts.update(player=kept, pending=True):
        waking.wake("count_days")
    judging.settle_player(kept.id)


def _refuse_aids(attempt: Attempt | None, version: int, events: Sequence[engine.Event]) -> None:
    aids = (
        at for at, e in enumerate(events, version) if isinstance(e, engine.Hinted | engine.Undone)
    )
    position = next(aids, None)
    if position is None or (
        attempt and judging.allows_aids(attempt, judging.close_of(attempt.date))
    ):
        return
    reason = engine.IllegalMoveError("A ranked Daily allows no hints and no undo")
    raise RefusedEventError(position, reason)


def _begin(game: Game) -> Attempt | None:
    daily = Daily.objects.defer("rival_log").filter(seed=game.setup["seed"]).first()
    return reading.begin(game, daily)
