"""The Celery app: on Redis if CELERY_BROKER_URL is set, and otherwise on a folder."""

import os
from datetime import UTC, datetime, timedelta

from celery import Celery, signals
from django.conf import settings

from . import data

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_QUEUES = ("boards", "periods", "audits")
_SCHEDULE = {
    "leaderboard.tasks.sweep": timedelta(seconds=5),
    "leaderboard.tasks.keep_calendar": timedelta(hours=1),
    "moderation.tasks.patrol": timedelta(seconds=5),
    "moderation.tasks.tidy": timedelta(hours=1),
}

app = Celery("fourdeal", include=["leaderboard.tasks", "moderation.tasks", "hosting.heartbeats"])
app.conf.update(
    task_queues={name: {"exchange": name, "routing_key": name} for name in _QUEUES},
    task_default_queue="boards",
    task_ignore_result=True,
    # A message only says "look in the database", and the next sweep says so again. So none is
    # worth retrying, and the scheduler needs no memory: it runs everything as it starts.
    task_publish_retry=False,
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        name: {"task": name, "schedule": interval, "last_run_at": datetime.fromtimestamp(0, UTC)}
        for name, interval in _SCHEDULE.items()
    },
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_prefetch_multiplier=1,
)


@signals.setup_logging.connect
def _leave_logging_to_django(**_: object) -> None:
    """Celery sets up none of its own if anything receives this signal."""


if settings.BROKER_URL:
    app.conf.update(
        broker_url=settings.BROKER_URL,
        broker_transport_options={
            "global_keyprefix": settings.BROKER_PREFIX,
            "socket_connect_timeout": 5,
            "max_retries": 0,
        },
    )
else:
    app.conf.update(
        broker_url="filesystem://localhost",
        broker_transport="config.broker:Transport",
        broker_transport_options={
            "data_folder_in": str(data.folder() / "broker"),
            "polling_interval": 0.2,
        },
    )
