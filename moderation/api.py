"""The route by which players report a name, a result or a robot's move."""

import datetime
import re
from enum import StrEnum
from typing import Required, TypedDict
from uuid import UUID

from django.db.models import Q
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.credentials import spend, token_of
from games.api.games import own_game
from games.api.schema import operation
from games.engine import MAX_DEAL_EVENTS, MAX_GAME_EVENTS, UnreadableError
from games.engine.fields import Fields
from games.limits import Limit
from games.players import alive, holder, locked
from leaderboard.api.queries import read_date, read_id

from . import reports

REPORTING = Limit("reporting", datetime.timedelta(hours=1), 20, 200, "Too many reports")
LONGEST_NOTE = 500

# A database would refuse a null or a lone surrogate, and the rest could disguise the text.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class About(StrEnum):
    NAME = "name"
    RESULT = "result"
    ROBOT = "robot"


_SUBJECTS = {
    About.NAME: ("player",),
    About.RESULT: ("player", "date"),
    About.ROBOT: ("game", "deal", "move"),
}


class Report(TypedDict, total=False):
    """A name needs `player`; a result `player` and `date`; a robot `game`, `deal` and `move`."""

    about: Required[About]
    note: str
    player: UUID
    date: datetime.date
    game: UUID
    deal: int
    move: int


class Receipt(TypedDict):
    received: bool


class ReportsView(APIView):
    @operation("report", body=Report, answer=Receipt)
    def post(self, request: Request) -> Response:
        """Put something before the site's admins. Safe to repeat."""
        fields = Fields(request.data, "the report")
        about = fields.choice("about", About)
        fields.allow_only(("about", "note", *_SUBJECTS[about]))
        note = _UNPRINTABLE.sub("", fields.get("note", str, "")).strip()
        if len(note) > LONGEST_NOTE:
            raise UnreadableError(f"A note has at most {LONGEST_NOTE} characters")
        spend(REPORTING, request)
        if about is About.ROBOT:
            _report_robot(request, fields, note)
        else:
            _report_player(request, fields, about, note)
        return Response(Receipt(received=True))


def _report_robot(request: Request, fields: Fields, note: str) -> None:
    deal = fields.number("deal", range(MAX_GAME_EVENTS))
    move = fields.number("move", range(MAX_DEAL_EVENTS))
    with holder(token_of(request)) as me:
        game = own_game(request, read_id(fields.get("game", str), "game"))
        reports.of_robot(me, game, deal, move, note)


def _report_player(request: Request, fields: Fields, about: About, note: str) -> None:
    named = Q(id=read_id(fields.get("player", str), "player"), deleted=False)
    with locked(Q(tokens=token_of(request)), named) as [me, player]:
        if player is None:
            raise NotFound("There is no player with this id")
        if about is About.NAME:
            reports.of_name(alive(me), player, note)
        else:
            reports.of_result(alive(me), player, read_date(fields.get("date", str)), note)
