"""Players' reports. The reporter and the player concerned must both be locked."""

from datetime import date

from rest_framework.exceptions import NotFound

from games.engine import PLAYER, UnreadableError
from games.engine.fields import Json
from games.models import Game, Player
from leaderboard.statuses import ON_BOARD

from .history.deals import deals_of
from .models import Flag, Report


def of_name(reporter: Player, player: Player, note: str) -> None:
    _file(reporter, note, Flag.Kind.NAME, player, None, {"name": player.name})


def of_result(reporter: Player, player: Player, day: date, note: str) -> None:
    attempt = player.attempts.filter(date=day, status__in=ON_BOARD).first()
    if attempt is None:
        raise NotFound(f"This player has no result on the board of {day}")
    evidence = {"date": str(day), "points": attempt.points}
    _file(reporter, note, Flag.Kind.RESULT, player, attempt.game, evidence)


def of_robot(reporter: Player, game: Game, deal: int, move: int, note: str) -> None:
    """`deal` counts the game's deals, and `move` that deal's calls and cards, from 0."""
    deals = deals_of(game.read_setup(), game.read_log())
    if deal >= len(deals) or move >= len(deals[deal].positions):
        raise NotFound("This move has not reached the server")
    study = deals[deal].study
    if study.boards[move].is_for(PLAYER):
        raise UnreadableError("That move was yours, not a robot's")
    evidence = {
        "position": deals[deal].positions[move],
        "seat": study.boards[move].turn,
        "move": str(study.moves[move]),
    }
    _file(reporter, note, Flag.Kind.ROBOT, reporter, game, evidence)


def _file(
    reporter: Player, note: str, kind: Flag.Kind, player: Player, game: Game | None, evidence: Json
) -> None:
    """A repeat adds nothing, so one player cannot bring back a flag that was cleared."""
    same = [flag for flag in player.flags.filter(kind=kind, game=game) if flag.evidence == evidence]
    if reporter.reports.filter(flag__in=same).exists():
        return
    flag = next((flag for flag in same if not flag.cleared), None)
    flag = flag or player.flags.create(kind=kind, game=game, evidence=evidence, sample=0)
    Report.objects.create(flag=flag, reporter=reporter, note=note)
    flag.sample += 1
    flag.save(update_fields=["sample"])
