"""What each seat at the table may see."""

from games.analysis.study import partner_signals
from games.engine import PLAYER, Board, Game, Seat
from games.robots.request import Conditions, Request, request_at


def conditions(game: Game, board: Board) -> Conditions:
    """The conditions under which the latest deal is, or was, bid."""
    sheet = game.sheet
    if board.finished:
        # The sheet has moved on to the next deal.
        sheet = Game.start(game.setup).sheet
        for scored in game.sheet.deals[:-1]:
            sheet = sheet.after(scored.result)
    return Conditions(
        vulnerable=board.vulnerable,
        systems=game.setup.systems,
        format=game.setup.format,
        part_scores=sheet.part_scores,
        deal_number=sheet.number,
        options=game.setup.options,
    )


def robot_request(game: Game, board: Board) -> Request:
    known, signals = conditions(game, board), partner_signals(board)
    return request_at(board, known, game.setup.level, signals=signals)


def face_up(board: Board) -> tuple[Seat, ...]:
    """The hands that the player sees while the deal lasts."""
    if not (board.play and board.play.lead_made):
        return (PLAYER,)
    contract = board.play.contract
    ours = contract.declarer.side is PLAYER.side
    return (PLAYER, PLAYER.partner if ours else contract.dummy)
