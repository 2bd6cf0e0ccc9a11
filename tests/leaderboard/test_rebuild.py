import io
import uuid

import pytest
from django.core.management import call_command
from django.db.models import F

from games.engine import Setup
from games.models import Game
from leaderboard import dates
from leaderboard.audits import backlog
from leaderboard.management.commands import rebuild_boards
from leaderboard.models import Attempt, DayBoard, Line, Period, Standing, Tally
from tests.leaderboard import days
from tests.leaderboard.days import DAY, FIRST_MOVE, log_at, make_daily, play, setup_of
from tests.server.clients import GameRoutes
from tests.server.logs import LOG, SETUP

YESTERDAY = DAY - dates.DAY


@pytest.fixture
def rebuild(monkeypatch):
    # Migrating closes the connection, and with it the test's transaction.
    monkeypatch.setattr(rebuild_boards, "migrate", lambda: None)

    def run(*arguments):
        call_command("rebuild_boards", *arguments, stdout=(printed := io.StringIO()))
        return printed.getvalue()

    return run


@pytest.fixture
def everything(new_player, clock):
    """Two days with games of every kind, and a function that gives all that their players see."""
    make_daily(YESTERDAY, rival=6)
    make_daily(rival=5)
    ann, bob, cy, di = players = [new_player() for _ in range(4)]
    play(di, 3)
    backlog.audit_best()
    waiting = ann.new_game(log_at(4)[: FIRST_MOVE - 1], setup_of())
    play(ann, 6)
    waiting.push(0, log_at(4))
    play(ann, 4, YESTERDAY)
    ann.new_game()
    days.count()
    bob.new_game(log_at(4, pass_out=True), setup_of())
    late = bob.new_game(log_at(4, YESTERDAY)[:-1], setup_of(YESTERDAY))
    cy.new_game(setup=setup_of(daily=None))
    play(cy, 4)
    cy.new_game(log_at(4, YESTERDAY, by="home-made"), setup_of(YESTERDAY))
    clock.now = dates.close(YESTERDAY)
    late.push(0, log_at(4, YESTERDAY))
    days.count()
    paths = ["/attempts", "/me/statistics", f"/standings/week?date={DAY}"]
    paths += [f"/daily/{day}/{end}" for day in (YESTERDAY, DAY) for end in ("standings", "deals")]

    def look():
        return [one.call("GET", path).body | {"counted_at": 0} for one in players for path in paths]

    return look


def test_the_logs_alone_give_back_every_board_and_every_status(everything, rebuild):
    before = everything()
    assert set(Attempt.objects.values_list("status", flat=True)) == {
        *("checking", "forged", "second_attempt", "late", "other_terms", "unknown_edition")
    }
    for model in (Attempt, Tally, Line, DayBoard, Standing, Period):
        model.objects.all().delete()
    assert rebuild() == "Games replayed: 9. Days counted: 2.\n"
    assert everything() == before


def test_wrong_figures_are_mended_a_day_at_a_time(everything, rebuild):
    before = everything()
    Attempt.objects.filter(date=DAY).update(points=9000, deals=[], listed=~F("listed"))
    Attempt.objects.filter(date=DAY, status="forged").update(status="verified")
    Line.objects.filter(date=DAY).update(tables=70)
    Standing.objects.update(score=1)
    assert everything() != before
    assert rebuild(str(DAY)) == "Games replayed: 6. Days counted: 1.\n"
    assert everything() == before


def test_a_game_from_before_there_were_dailies_goes_on_and_is_left_alone(player, rebuild):
    stored = Setup.from_json(SETUP).to_json()
    del stored["daily"]
    old = Game.objects.create(id=uuid.uuid4(), player_id=player.me()["id"], setup=stored, version=1)
    old.events.create(position=0, data=LOG[0])
    game = GameRoutes(player, old.id)
    assert (game.put(stored).status, game.push(0, LOG).status) == (200, 200)
    assert rebuild() == "Games replayed: 0. Days counted: 0.\n"
