"""What the dashboard and the metrics both read from the database."""

from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Count, Min, Q

from leaderboard import dates
from leaderboard.models import Attempt, Daily
from leaderboard.statuses import Status

from .models import Heartbeat

SCHEDULER = "scheduler"


class Backlog(NamedTuple):
    results: int
    failing: int
    """Those whose audit could not run, and will be tried again."""
    oldest: datetime | None


def audit_backlog() -> Backlog:
    found = Attempt.objects.filter(status=Status.CHECKING).aggregate(
        results=Count("*"),
        failing=Count("id", filter=Q(game__audit__failure__gt="")),
        oldest=Min("ended_at"),
    )
    return Backlog(**found)


def heartbeats() -> dict[str, datetime]:
    return dict(Heartbeat.objects.values_list("name", "at"))


def days_ready() -> list[date]:
    """The unbroken run of days, from the next to be released, whose deals exist."""
    first = dates.latest_today() + dates.DAY
    made = Daily.objects.filter(date__gte=first).order_by("date").values_list("date", flat=True)
    return [day for ahead, day in enumerate(made) if day == first + ahead * dates.DAY]
