"""Every write to a game. Events reach the log through `append` alone."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from . import engine, rows, states, table
from .models import Game, Player
from .refusals import (
    DivergedError,
    GapError,
    NotYoursError,
    OtherSetupError,
    RefusedEventError,
    StaleVersionError,
)
from .signals import Step, completing_setup, events_appended, game_started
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


def append(game: Game, version: int, events: Sequence[engine.Event]) -> engine.Game:
    """Make the log hold these events from `version` on, and return the state at its end.

    Events that are already stored are skipped. The rest are appended together, or not at all.
    """
    while True:
        before = states.of(game)
        steps = _admit(before, _unstored(game, version, events))
        if not steps or _store(game, before, steps):
            return states.of(game)
        # Another request has changed the game since it was read.
        game.refresh_from_db()


def make_move(game: Game, version: int, move: str | None) -> list[engine.Game]:
    """Make the move, and let the robots answer. Return the state after each new event.

    A move that was already made at that version adds nothing, and returns the latest state alone.
    """
    if version > game.version:
        raise GapError(version, game.version)
    if version == game.version:
        before = states.of(game)
        with room_to_think(engine.Level.EXPERT if move in (HINT, CLAIM) else before.setup.level):
            events, steps = zip(*table.respond(before, move, solver), strict=True)
        # Another request may have got in while the robots thought.
        with suppress(DivergedError):
            if append(game, version, events).version == steps[-1].version:
                return list(steps)
    *earlier, made = game.read_log(0, version + 1)
    if not table.repeats(engine.replay(game.read_setup(), earlier), made, move):
        raise StaleVersionError(version, game.version)
    return [states.of(game)]


def _unstored(game: Game, version: int, events: Sequence[engine.Event]) -> Sequence[engine.Event]:
    if version > game.version:
        raise GapError(version, game.version)
    stored = game.read_log(version, version + len(events))
    for position, (old, new) in enumerate(zip(stored, events, strict=False), version):
        if old != new:
            raise DivergedError(position, game.version)
    return events[len(stored) :]


def _admit(state: engine.Game, events: Sequence[engine.Event]) -> list[Step]:
    steps = []
    for event in events:
        try:
            state = state.admit(event)
        except engine.BridgeError as error:
            raise RefusedEventError(state.version, error) from error
        steps.append(Step(event, state))
    return steps


def _store(game: Game, before: engine.Game, steps: list[Step]) -> bool:
    """All the checking has been done, with no lock. False if the game has changed meanwhile."""
    events, after = [engine.event_to_json(step.event) for step in steps], steps[-1].state
    with transaction.atomic():
        now, summary = timezone.now(), _summarise(after)
        if not rows.append(game, events, summary, now):
            return False
        events_appended.send(Game, game=game, before=before, steps=steps, arrived_at=now)
    vars(game).update(summary, updated_at=now)
    states.keep(game, after)
    return True


def _summarise(state: engine.Game) -> dict[str, object]:
    sheet, totals = state.sheet, state.sheet.totals
    # Once a deal is scored the sheet names the next, which a finished game never reaches.
    ended_on_a_score = state.finished and state.board is not None and state.board.finished
    return {
        "version": state.version,
        "finished": state.finished,
        "stopped": sheet.stopped,
        "deal_number": sheet.deals[-1].number if ended_on_a_score else sheet.number,
        "ns_total": totals.ns,
        "ew_total": totals.ew,
    }
