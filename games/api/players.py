"""The routes that need no credentials."""

from http import HTTPStatus

from django.utils.decorators import method_decorator
from django.views.decorators.csrf import ensure_csrf_cookie
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.players import find_player, new_token, register

from . import bodies, credentials, shapes
from .schema import operation


class MeView(APIView):
    authentication_classes = ()

    @operation("getMe", answer=shapes.Me)
    @method_decorator(ensure_csrf_cookie)
    def get(self, request: Request) -> Response:
        """The request's player, if it has one. Sets the CSRF cookie, and renews the player's."""
        token, from_cookie = credentials.presented_token(request)
        player = find_player(token)
        if player is None:
            return Response(shapes.Me(player=None))
        response = Response(shapes.Me(player={"id": player.id, "name": player.name}))
        if from_cookie:
            credentials.set_cookie(request, response, token)
        return response


class PlayersView(APIView):
    authentication_classes = ()

    @operation("register", body=shapes.Registration, answer=shapes.Credentials, creates=True)
    @method_decorator(ensure_csrf_cookie)
    def post(self, request: Request) -> Response:
        """Make a player, or find the one who has this token. Sets both cookies."""
        # Otherwise another site could replace the cookie, and so part a player from their games.
        credentials.refuse_other_sites(request)
        token = bodies.read_token(request.data) or new_token()
        player, created = register(token)
        answer = shapes.Credentials(id=player.id, name=player.name, token=token)
        response = Response(answer, HTTPStatus.CREATED if created else HTTPStatus.OK)
        credentials.set_cookie(request, response, token)
        return response
