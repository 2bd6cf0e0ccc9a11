"""A challenge's results side by side. They are replayed from the logs when they are asked for."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise
from typing import TypedDict
from uuid import UUID

from django.db.models import QuerySet

from games import states
from games.engine.fields import Json
from games.models import Game, Player
from games.table import studies
from games.table.view_types import ScoredDealView
from games.table.viewing import scored_deal

from ..attempts.reading import net_points
from ..models import Challenge, Entry

MOST_PLAYERS = 100


class PlayedDeal(ScoredDealView):
    points: int
    study: Json


class Line(TypedDict):
    """`deals` is empty for one who may not yet see them."""

    name: str
    me: bool
    finished: bool
    points: int
    deals: list[PlayedDeal]


class Results(TypedDict):
    """`game` is my entry. The deals are `revealed` to the owner, and once my entry is finished."""

    game: UUID | None
    revealed: bool
    results: list[Line]


def for_reader(challenge: Challenge, reader: Player | None) -> Results:
    entries = challenge.entries.select_related("game__player").order_by("game__created_at", "id")
    mine = entries.filter(game__player=reader).first()
    is_owner = reader is not None and challenge.owner_id == reader.id
    revealed = mine.game.finished if mine else is_owner
    lines = [_line(entry, entry == mine, revealed=revealed) for entry in _counted(entries, mine)]
    lines.sort(key=lambda line: (not line["finished"], -line["points"]))
    return Results(game=mine.game_id if mine else None, revealed=revealed, results=lines)


def _counted(entries: QuerySet[Entry], mine: Entry | None) -> list[Entry]:
    """Each player's first game, of the first players to arrive; and the reader's in any case."""
    firsts: dict[UUID, Entry] = {}
    for entry in entries.filter(game__player__deleted=False).iterator():
        if len(firsts) == MOST_PLAYERS:
            break
        firsts.setdefault(entry.game.player_id, entry)
    return list((firsts | ({mine.game.player_id: mine} if mine else {})).values())


def _line(entry: Entry, is_mine: bool, *, revealed: bool) -> Line:
    game = entry.game
    return Line(
        name=game.player.name,
        me=is_mine,
        finished=game.finished and not game.stopped,
        points=game.ns_total - game.ew_total,
        deals=_deals(game, states.stamp(game)) if revealed else [],
    )


@lru_cache(10 * MOST_PLAYERS)
def _deals(entered: Game, stamp: Hashable) -> list[PlayedDeal]:
    """Kept, since a whole class may watch one page, and each view would replay every game."""
    finished = list(studies.finished_deals(entered.read_setup(), entered.read_log()))
    leads = pairwise([0, *(net_points(game) for _, game in finished)])
    return [
        PlayedDeal(**scored_deal(game, place), points=after - before, study=study.to_json())
        for place, ((study, game), (before, after)) in enumerate(zip(finished, leads, strict=True))
    ]
