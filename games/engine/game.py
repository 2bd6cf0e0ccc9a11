"""A whole game: its setup, folded over its log."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from .board import Board
from .errors import IllegalMoveError
from .events import Dealt, Event, Moved
from .hands import Deal
from .seats import Seat, Side
from .setup import Setup
from .sheet import ScoreSheet

PLAYER = Seat.SOUTH

MAX_DEAL_EVENTS = 1 + 319 + 52
"""The deal, the longest legal auction, and the cards."""
MAX_GAME_EVENTS = 10_000


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    sheet: ScoreSheet
    board: Board | None = None
    """The latest deal. It stays, once scored, until the next is dealt."""
    version: int = 0
    """The length of the log."""

    @classmethod
    def start(cls, setup: Setup) -> Game:
        return cls(setup, ScoreSheet(setup.format, setup.options))

    @property
    def finished(self) -> bool:
        return self.sheet.finished

    @property
    def live_board(self) -> Board | None:
        """The deal on which a call or a card is due, if there is one."""
        if self.board is None or self.board.finished or self.sheet.stopped:
            return None
        return self.board

    @property
    def is_players_turn(self) -> bool:
        """The player has South's moves, and North's cards too when North-South declare."""
        board = self.live_board
        if board is None:
            return False
        if board.play and board.play.contract.declarer.side is Side.NS:
            return board.turn.side is Side.NS
        return board.turn is PLAYER

    def next_deal(self) -> Deal:
        return self.setup.deal(self.sheet.number, self.sheet.redeal)

    def after(self, event: Event) -> Game:
        """Apply an event of a trusted log. Its deals stand, so replay needs no dealing code."""
        if isinstance(event, Moved):
            return self._after_move(event)
        if isinstance(event, Dealt):
            return self._after_deal(event.deal)
        return replace(self, sheet=self.sheet.stop(), version=self.version + 1)

    def admit(self, event: Event) -> Game:
        """Apply an event from outside: a deal must also be the one that the setup gives."""
        game = self.after(event)
        if isinstance(event, Dealt) and event.deal != self.next_deal():
            raise IllegalMoveError("These are not the cards that this game's setup deals")
        return game

    def _after_deal(self, deal: Deal) -> Game:
        if self.finished:
            raise IllegalMoveError("The game is over")
        if self.live_board:
            raise IllegalMoveError("This deal must be finished before the next is dealt")
        board = Board.start(deal, self.sheet.dealer, self.sheet.vulnerable)
        return Game(self.setup, self.sheet, board, self.version + 1)

    def _after_move(self, event: Moved) -> Game:
        board = self.live_board
        if board is None:
            raise IllegalMoveError(
                "The game is over" if self.finished else "The cards have not been dealt yet"
            )
        if event.seat is not board.turn:
            raise IllegalMoveError(f"It is {board.turn.word}'s turn, not {event.seat.word}'s")
        board, sheet, version = board.after(event.move), self.sheet, self.version + 1
        if board.finished:
            sheet = sheet.after(board.result, board.deal)
            # A rubber, or a run of pass-outs, could go on for ever. No deal is cut short.
            if not sheet.finished and version + MAX_DEAL_EVENTS >= MAX_GAME_EVENTS:
                sheet = sheet.stop()
        return Game(self.setup, sheet, board, version)


def replay(setup: Setup, events: Iterable[Event]) -> Game:
    return reduce(Game.after, events, Game.start(setup))
