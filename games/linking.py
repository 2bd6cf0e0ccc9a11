"""Finding a device's player, and making one player of two."""

from collections.abc import Callable

from django.db import IntegrityError
from django.db.models import Q
from django.utils import timezone

from . import codes, limits
from .models import LinkCode, Player, Token
from .names import friendly_name
from .players import alive, digest, locked
from .refusals import WrongCodeError
from .signals import players_linked


def register(token: str, other_token: str, admit: Callable[[], None]) -> tuple[Player, bool]:
    """The player who holds this token, and whether that player is new.

    If a living player holds `other_token`, the two tokens are one person's. `admit` is called
    before a new token is stored, and may raise.
    """
    try:
        return _register(token, other_token, admit)
    except IntegrityError:
        # Another request registered the same token since we looked.
        return _register(token, other_token, admit)


def link_by_code(token: Token, code: str) -> Player:
    """Link the token's player into the one who made this code, and use the code up."""
    hashed = codes.code_digest(code)
    maker = Q(link_code__digest=hashed, link_code__expires_at__gt=timezone.now())
    this_token = Token.objects.filter(pk=token.pk)
    with locked(Q(tokens=token), maker) as [found, kept]:
        caller = alive(found)
        # A device whose answer was lost asks again.
        if kept == caller or this_token.filter(used_code=hashed).exists():
            return caller
        if kept is None:
            raise WrongCodeError("This code is wrong, used or expired. Make a new one")
        LinkCode.objects.filter(player=kept).delete()
        this_token.update(used_code=hashed)
        return _link(kept, caller)


def link_by_key(token: Token, key: str) -> Player:
    """Link the token's player into the one whose recovery key this is."""
    with locked(Q(tokens=token), Q(recovery_keys=codes.key_digest(key))) as [found, kept]:
        caller = alive(found)
        if kept is None:
            raise WrongCodeError("This recovery key is wrong, or a newer one has replaced it")
        return _link(kept, caller)


def _register(token: str, other_token: str, admit: Callable[[], None]) -> tuple[Player, bool]:
    with locked(Q(tokens=digest(token)), Q(tokens=digest(other_token))) as [known, other]:
        if other and other.deleted:
            other = None
        if known is None:
            admit()
            player = other or Player.objects.create(name=friendly_name())
            Token.objects.create(digest=digest(token), player=player)
            return player, other is None
        older, newer = sorted((alive(known), other or known), key=lambda one: one.created_at)
        return _link(older, newer), False


def _link(kept: Player, merged: Player) -> Player:
    """Both must be locked."""
    if kept == merged:
        return kept
    merged.games.update(player=kept)
    merged.tokens.update(player=kept)
    # Whichever key was written down goes on working.
    merged.recovery_keys.update(player=kept)
    kept.barred |= merged.barred
    kept.save(update_fields=["barred"])
    limits.forget(merged)
    players_linked.send(Player, kept=kept, merged=merged)
    merged.delete()
    return kept
