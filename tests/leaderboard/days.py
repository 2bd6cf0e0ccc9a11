"""A Daily with a known seed, and logs for it that do not depend on what any robot does."""

import json
from datetime import UTC, date, datetime
from functools import cache

from games.engine import Game, Setup, Side, event_from_json, replay
from games.robots.edition import edition
from leaderboard import dailies, dates
from leaderboard.boards import day, periods
from leaderboard.models import Daily, DayBoard
from tests.support.logs import PASS_OUT, Log

DAY = date(2031, 3, 12)
"""A Wednesday."""
NOON = datetime(2031, 3, 12, 12, tzinfo=UTC)
TERMS = dailies.TERMS | {"level": "relaxed"}
"""These robots are the quicker."""
FIRST_MOVE = 4
"""The version after the deal, North's bid, East's pass and the player's."""


def setup_of(when=DAY, **changes):
    return TERMS | {"daily": str(when), "seed": f"{when:%Y%m%d}" * 8, **changes}


def make_daily(when=DAY, rival=None):
    """`rival` is the level at which the all-robot table plays."""
    daily = Daily.objects.create(
        date=when,
        seed=setup_of(when)["seed"],
        terms=TERMS,
        closes_at=dates.close(when),
        rival_log=rival and log_at(rival, when),
    )
    DayBoard.objects.create(date=when)
    return daily


def make_calendar():
    """All that a new server's workers would make first, at a fraction of the cost."""
    soon = DAY + 10 * dates.DAY
    for when in dates.span(DAY - dates.DAY, soon):
        make_daily(when, rival=5)
    Daily.objects.bulk_create(
        Daily(date=when, seed=setup_of(when)["seed"], terms=TERMS, closes_at=dates.close(when))
        for when in dates.span(soon + dates.DAY, soon + dates.YEAR)
    )


def log_at(level, when=DAY, *, pass_out=False, by=None):
    """North-South play every deal in no trumps at this level, badly. Higher scores less."""
    return json.loads(_log(level, when, pass_out, by or edition()))


def stamped(log, name, setup):
    """The log with this edition on every move that the rules give to a robot."""
    game, marked = Game.start(Setup.from_json(setup)), []
    for event in log:
        robots = "seat" in event and not game.is_players_turn
        marked.append(event | {"edition": name} if robots else event)
        game = game.after(event_from_json(event))
    return marked


def points_of(log, setup=None):
    totals = replay(Setup.from_json(setup or setup_of()), map(event_from_json, log)).sheet.totals
    return totals.ns - totals.ew


def play(player, level, when=DAY, **changes):
    return player.new_game(log_at(level, when), setup_of(when, **changes))


def attempt(game):
    [found] = game.caller.call("GET", f"/attempts?game={game.id}").body["results"]
    return found


def status(game):
    return attempt(game)["status"]


def count():
    """What the boards' worker would do."""
    for when in day.due():
        day.recount(when)
    for span in periods.all_spans():
        periods.recount(span)


def board(player, when=DAY, query=""):
    answer = player.call("GET", f"/daily/{when}/standings{query}")
    assert answer.status == 200, answer.body
    return answer.body


def column(page, name):
    return [row[name] for row in page["results"]]


@cache
def _log(level, when, pass_out, name):
    log = Log(Setup.from_json(setup_of(when)))
    if pass_out:
        log.deal().moves(PASS_OUT)
    while not log.game.finished:
        wait = "" if log.game.sheet.dealer.side is Side.NS else "Pass "
        log.deal().moves(f"{wait}{level}NT Pass Pass Pass").play_out()
    return json.dumps(stamped(log.to_json(), name, setup_of(when)))
