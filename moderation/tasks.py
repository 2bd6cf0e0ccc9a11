"""Celery's tasks. Like the leaderboard's, each finds its work in the database."""

from django.core.management import call_command

from config.celery import app
from games import limits
from leaderboard.audits import backlog

from . import traces
from .actions import rebuilds
from .peeking.screening import screen_next


@app.task(queue="audits", expires=60)
def patrol() -> None:
    """Do one rebuild, or screen one result. Audits come first, since the boards show them."""
    if rebuilds.carry_out_next() or (not backlog.best_due() and screen_next()):
        patrol.delay()


@app.task
def tidy() -> None:
    limits.forget_ended()
    traces.forget_old_refusals()
    call_command("clearsessions")
