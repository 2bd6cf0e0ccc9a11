"""How a request names its player: a cookie from a browser, a Bearer token from a script."""

from datetime import timedelta

from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Player
from games.players import find_player

COOKIE = "fourdeal_player"
# The longest that browsers allow. Every visit renews it.
COOKIE_LIFE = timedelta(days=400)


def presented_token(request: Request) -> tuple[str, bool]:
    """The request's token, empty if it has none, and whether that came from the cookie."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip(), False
    return request.COOKIES.get(COOKIE, ""), True


def set_cookie(request: Request, response: Response, token: str) -> None:
    response.set_cookie(
        COOKIE, token, COOKIE_LIFE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )


def refuse_other_sites(request: Request) -> None:
    """Browsers name the origin of every POST. Scripts name none."""
    ours = f"{request.scheme}://{request.get_host()}"
    if request.headers.get("Origin", ours) != ours:
        raise PermissionDenied(f"The request's Origin is not this site, {ours}", "cross_site")


class PlayerAuthentication(SessionAuthentication):
    """It keeps no session, and inherits only the CSRF check."""

    def authenticate(self, request: Request) -> tuple[Player, None]:
        token, from_cookie = presented_token(request)
        if not token:
            raise NotAuthenticated("Send a player's cookie, or its token as Authorization: Bearer")
        player = find_player(token)
        if player is None:
            raise AuthenticationFailed("No player has this token", "unknown_token")
        if from_cookie:
            try:
                self.enforce_csrf(request)
            except PermissionDenied as error:
                raise PermissionDenied(str(error), "csrf_failed") from error
        return player, None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
