"""Anonymous players, known by a token."""

import hashlib
import re
import secrets

from django.db import IntegrityError, transaction

from .models import Player, Token
from .names import friendly_name

TOKEN = re.compile(r"[A-Za-z0-9._~-]{32,128}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def find_player(token: str) -> Player | None:
    return Player.objects.filter(tokens__digest=_digest(token)).first()


def register(token: str) -> tuple[Player, bool]:
    """The player who holds this token, and whether that player is new."""
    if player := find_player(token):
        return player, False
    try:
        with transaction.atomic():
            player = Player.objects.create(name=friendly_name())
            Token.objects.create(digest=_digest(token), player=player)
    except IntegrityError:
        # Another request registered the same token since we looked.
        return Player.objects.get(tokens__digest=_digest(token)), False
    return player, True


def _digest(token: str) -> str:
    # Unlike a password, a token is long and random: it needs no salt and no slow hash.
    return hashlib.sha256(token.encode()).hexdigest()
