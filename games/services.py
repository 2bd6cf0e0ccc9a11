"""Every write to a game. Events reach the log through `append` alone."""

import secrets
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from . import engine, table
from .models import Event, Game, Player
from .refusals import (
    DivergedError,
    GapError,
    NotYoursError,
    OtherSetupError,
    RefusedEventError,
    StaleVersionError,
)
from .signals import completing_setup, events_appended, game_started
from .solver_host import solver
from .table.aids import CLAIM, HINT
from .thinking import room_to_think


@transaction.atomic
def start_game(player: Player, game_id: UUID, setup_json: object) -> tuple[Game, bool]:
    """The game with this id and setup, and whether it is new."""
    picked = secrets.token_bytes(32)
    setup = engine.Setup.from_json(setup_json, default_seed=picked)
    if setup.daily and setup.seed == picked:
        [(_, setup_json)] = completing_setup.send(Game, given=setup_json)
        setup = engine.Setup.from_json(setup_json)
    row = {"setup": setup.to_json(), "format": setup.format, "origin": setup.origin}
    game, created = Game.objects.get_or_create(id=game_id, defaults={"player": player, **row})
    if game.player_id != player.id:
        raise NotYoursError("This id belongs to another player's game")
    stored = game.read_setup()
    # A repeat that names no seed means the one that was picked the first time.
    if engine.Setup.from_json(setup_json, default_seed=stored.seed) != stored:
        raise OtherSetupError(game.version)
    if created:
        game_started.send(Game, game=game)
    return game, created


@transaction.atomic
def append(game: Game, version: int, events: Sequence[engine.Event]) -> engine.Game:
    """Make the log hold these events from `version` on, and return the state at its end.

    Events that are already stored are skipped. The rest are appended together, or not at all.
    """
    # The writers of a game queue here; on SQLite, where the transaction begins.
    game = Game.objects.select_for_update().get(id=game.id)
    log = game.read_log()
    if version > len(log):
        raise GapError(version, len(log))
    for position, (stored, event) in enumerate(zip(log[version:], events, strict=False), version):
        if event != stored:
            raise DivergedError(position, len(log))

    state = before = engine.replay(game.read_setup(), log)
    new, now, rows = events[len(log) - version :], timezone.now(), []
    for position, event in enumerate(new, len(log)):
        try:
            state = state.admit(event)
        except engine.BridgeError as error:
            raise RefusedEventError(position, error) from error
        data = engine.event_to_json(event)
        rows.append(Event(game=game, position=position, data=data, arrived_at=now))
    if rows:
        Event.objects.bulk_create(rows)
        _summarise(game, state)
        events_appended.send(Game, game=game, before=before, events=new, arrived_at=now)
    return state


def make_move(game: Game, version: int, move: str | None) -> list[engine.Game]:
    """Make the move, and let the robots answer. Return the state after each new event.

    A move that was already made at that version adds nothing, and returns the latest state alone.
    """
    setup, log = game.read_setup(), game.read_log()
    if version > len(log):
        raise GapError(version, len(log))
    before = engine.replay(setup, log[:version])
    if version == len(log):
        # The robots think before the game is locked, so another request may get in first.
        with room_to_think(engine.Level.EXPERT if move in (HINT, CLAIM) else setup.level):
            events, states = zip(*table.respond(before, move, solver), strict=True)
        try:
            if append(game, version, events).version == states[-1].version:
                return list(states)
        except DivergedError:
            pass
        log = game.read_log()
    if not table.repeats(before, log[version], move):
        raise StaleVersionError(version, len(log))
    return [engine.replay(setup, log)]


def _summarise(game: Game, state: engine.Game) -> None:
    sheet, totals = state.sheet, state.sheet.totals
    # Once a deal is scored the sheet names the next, which a finished game never reaches.
    ended_on_a_score = state.finished and state.board is not None and state.board.finished
    Game.objects.filter(id=game.id).update(
        version=state.version,
        finished=state.finished,
        stopped=sheet.stopped,
        deal_number=sheet.deals[-1].number if ended_on_a_score else sheet.number,
        ns_total=totals.ns,
        ew_total=totals.ew,
        updated_at=timezone.now(),
    )
