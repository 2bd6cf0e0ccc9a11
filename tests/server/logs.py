"""Logs to push, made by the engine alone so that they stay the same when the robots change."""

from games.engine import Dealt, Game, Moved, Setup, event_to_json, parse_call

SETUP = {"format": "chicago", "seed": "5e" * 32}


def called(seat, call, **more):
    return {"type": "called", "seat": seat, "call": call, **more}


def whole_game(setup=SETUP):
    """The log and its end, when each dealer plays in 1NT and all play their first legal card."""
    game, log = Game.start(Setup.from_json(setup)), []
    while not game.finished:
        board = game.live_board
        if board is None:
            event = Dealt(game.next_deal())
        elif board.play:
            event = Moved(board.turn, board.legal_moves[0])
        else:
            event = Moved(board.turn, parse_call("Pass" if board.auction.calls else "1NT"))
        game = game.after(event)
        log.append(event_to_json(event))
    return log, game


LOG, END = whole_game()
DEAL_LENGTH = 1 + 4 + 52
SOUTH_TO_CALL = 3
"""The version after the deal, North's 1NT and East's pass."""
