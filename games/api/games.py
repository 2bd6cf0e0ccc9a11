"""The routes to a player's own games."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import cast
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games import rows, services, states, table
from games.limits import Limit
from games.models import Game
from games.players import games_of, holder
from games.signals import push_refused
from games.thinking import metered

from . import bodies, shapes
from .credentials import address_of, spend, token_of
from .errors import refusal_for
from .paging import LatestFirst
from .schema import operation

# Room for a phone that comes back from months offline.
STARTING = Limit("starting games", timedelta(hours=1), 500, 20_000, "Too many new games")


class GamesView(APIView):
    @operation(
        "listGames",
        answer=shapes.GamePage,
        query=[OpenApiParameter("finished", bool), OpenApiParameter("cursor", str)],
    )
    def get(self, request: Request) -> Response:
        """My games, the latest played first."""
        games = games_of(token_of(request)).filter(**bodies.read_filter(request.query_params))
        pages = LatestFirst()
        results = [summary(game) for game in pages.paginate_queryset(games, request) or ()]
        return Response(
            shapes.GamePage(count=games.count(), results=results, next=pages.get_next_link())
        )


class GameView(APIView):
    @operation("getGame", answer=table.View)
    def get(self, request: Request, game_id: UUID) -> Response:
        """All that the table shows, and no hidden card."""
        return Response(table.view(states.of(own_game(request, game_id))))

    @operation("startGame", body=shapes.Setup, answer=table.View, creates=True)
    def put(self, request: Request, game_id: UUID) -> Response:
        """Start a game under an id of the client's making. Safe to repeat."""
        with _noting_refusal(request, game_id):
            setup = request.data
            # Locked, or a link could leave the new game behind.
            with holder(token_of(request)) as player:
                game, created = services.start_game(player, game_id, setup)
                if created:
                    spend(STARTING, request)
        status = HTTPStatus.CREATED if created else HTTPStatus.OK
        return Response(table.view(states.of(game)), status)


class MovesView(APIView):
    @operation("makeMove", body=shapes.Move, answer=shapes.ViewWithSteps)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Move; then deal, or move the robots, up to the player's turn. Safe to repeat."""
        game, move = own_game(request, game_id), bodies.read_move(request.data)
        with metered(token_of(request).player, address_of(request)):
            *steps, final = map(table.view, services.make_move(game, *move))
        return Response({**final, "steps": steps})


class EventsView(APIView):
    @operation("getLog", answer=shapes.Log)
    def get(self, request: Request, game_id: UUID) -> Response:
        """The setup and the whole log, hidden cards included."""
        game = own_game(request, game_id)
        events = list(game.events.values_list("data", flat=True))
        return Response(shapes.Log(setup=game.setup, events=events))

    @operation("pushEvents", body=shapes.Push, answer=shapes.Version)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Append events that were made elsewhere. Safe to repeat."""
        with _noting_refusal(request, game_id):
            state = services.append(own_game(request, game_id), *bodies.read_push(request.data))
        return Response(shapes.Version(version=state.version))


@contextmanager
def _noting_refusal(request: Request, game_id: UUID) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if refusal := refusal_for(error):
            sent = bodies.part_refused(request, getattr(error, "position", None))
            # The caller must hear of the refusal even if it cannot be noted.
            push_refused.send_robust(
                Game, token=token_of(request), game_id=game_id, sent=sent, refusal=refusal
            )
        raise


def own_game(request: Request, game_id: UUID) -> Game:
    token, game = token_of(request), rows.find(Game, "id", game_id)
    # They differ too if a link has moved both since the token was read.
    if game and (game.player_id == token.player_id or games_of(token).filter(id=game_id).exists()):
        return game
    raise NotFound("You have no game with this id")


def summary(game: Game) -> shapes.GameSummary:
    return {
        "id": game.id,
        "format": cast(shapes.GameFormat, game.format),
        "version": game.version,
        "finished": game.finished,
        "stopped": game.stopped,
        "deal_number": game.deal_number,
        "totals": {"NS": game.ns_total, "EW": game.ew_total},
        "created_at": game.created_at,
        "updated_at": game.updated_at,
    }
