"""All that the server holds about a player, as one file."""

from collections import defaultdict
from typing import cast
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Event, Player
from games.players import games_of
from games.signals import exporting

from . import shapes
from .credentials import token_of
from .games import summary
from .players import profile
from .schema import operation


class ExportView(APIView):
    @operation("exportMe", answer=shapes.Export)
    def get(self, request: Request) -> Response:
        """All my data, as an attachment."""
        token = token_of(request)
        player, mine = token.player, games_of(token)
        games = list(mine.order_by("created_at", "id"))
        logs: dict[UUID, list[shapes.Event]] = defaultdict(list)
        for game_id, data in Event.objects.filter(game__in=mine).values_list("game", "data"):
            logs[game_id].append(data)
        ours = shapes.Export(
            player={**profile(player), "created_at": player.created_at, "barred": player.barred},
            devices=[
                {"browser": each.browser, "seen_at": each.seen_at} for each in player.tokens.all()
            ],
            games=[
                # A move may have been stored between the two queries.
                {**summary(game), "setup": game.setup, "events": logs[game.id][: game.version]}
                for game in games
            ],
        )
        everything = dict(ours)
        for _, theirs in exporting.send(Player, player=player):
            everything.update(cast(dict[str, object], theirs or {}))
        attachment = {"Content-Disposition": 'attachment; filename="fourdeal.json"'}
        return Response(everything, headers=attachment)
