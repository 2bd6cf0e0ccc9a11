"""A server's Daily with more than a page of players, a day behind it, and a club."""

import json
from datetime import date, datetime
from functools import cache
from itertools import cycle
from zoneinfo import ZoneInfo

from django.utils import timezone

from leaderboard import dates
from tests.support.browser import ZONE

ODD_NAMES = [
    "<img src=x onerror=alert(1)>",
    "🂡🎉 Zoë 👩‍👩‍👧‍👧",
    "שרה בת אברהם ויצחק מהמועדון הגדול שבעיר",
    "W" * 40,
]
CLUB_NAME = "<i>Tuesday</i> نادي 🃏"
SIZE = 56


@cache
def crowd(server):
    """`today`, the `club`, and the `token` of its owner, who stands on the board's second page."""
    return json.loads(server.call(__name__, "_gather", str(datetime.now(ZoneInfo(ZONE)).date())))


def _gather(today):
    # Only the server's own shell has its database.
    from leaderboard.models import Daily, DayBoard
    from tests.leaderboard import days
    from tests.server.clients import Caller

    day = date.fromisoformat(today)
    for each in (day, day - dates.DAY):
        Daily.objects.filter(date=each).delete()
        DayBoard.objects.filter(date=each).delete()
        days.make_daily(each, rival=3)

    owner, *others = [Caller().sign_in() for _ in range(SIZE)]
    club = owner.call("POST", "/clubs", {"name": CLUB_NAME}).body
    for player, name in zip(others, ODD_NAMES, strict=False):
        player.call("PATCH", "/me", {"name": name})
        player.call("POST", f"/invitations/{club['invitation']}/accept")
    worst, *better = sorted(
        range(1, 5), key=lambda level: days.points_of(days.log_at(level, day), days.setup_of(day))
    )
    for player, level in [*zip(others, cycle(better)), (owner, worst)]:
        days.play(player, level, day)
    days.play(owner, 1, day - dates.DAY)
    days.count()
    print(json.dumps({"today": today, "club": club, "token": owner.token}))


def only_one_day(server, seed):
    """Give today in UTC this seed, and spare the workers the drawing and playing of other days."""
    server.call(__name__, "_fill_the_calendar", seed)


def _fill_the_calendar(seed):
    from leaderboard.dailies import TERMS
    from leaderboard.models import Daily

    today = timezone.now().date()
    Daily.objects.bulk_create(
        Daily(
            date=day,
            seed=seed if day == today else f"{day:%Y%m%d}" * 8,
            terms=TERMS,
            closes_at=dates.close(day),
            rival_log=None if day == today else [],
        )
        for day in dates.span(dates.earliest_open(), dates.latest_today() + dates.YEAR)
    )
