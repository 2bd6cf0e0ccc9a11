"""One deal to be studied, from a game, a file or a link."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from games.engine import (
    MAX_DEAL_EVENTS,
    PLAYER,
    SEATS,
    Board,
    Deal,
    Move,
    Result,
    Seat,
    UnreadableError,
    parse_move,
)
from games.engine.fields import Fields, Json
from games.robots.request import CONDITIONS, Conditions

_FIELDS = ("deal", "dealer", "moves", "tricks", "players", "made_up", *CONDITIONS)


@dataclass(frozen=True)
class Study:
    deal: Deal
    dealer: Seat
    conditions: Conditions
    moves: tuple[Move, ...] = ()
    """The calls and then the cards, as far as they are known."""
    tricks: int | None = None
    """Declarer's total, where a claim cut the play short."""
    players: tuple[str, ...] = ()
    """From North, as a file names them. With none, it is a deal that South played with robots."""
    made_up: bool = False
    """The calls only stand in for an auction that was not recorded."""

    @classmethod
    def from_json(cls, data: object) -> Study:
        fields = Fields(data, "the deal", _FIELDS)
        moves, players = fields.get("moves", str, "").split(), fields.each("players", str, [])
        if len(moves) >= MAX_DEAL_EVENTS or len(players) not in (0, len(SEATS)):
            raise UnreadableError("The deal has too many moves, or does not name four players")
        return cls(
            Deal.parse(fields.get("deal", str)),
            fields.choice("dealer", Seat),
            Conditions.read(fields),
            tuple(map(parse_move, moves)),
            fields.number("tricks", range(14)) if "tricks" in fields else None,
            players,
            fields.get("made_up", bool, default=False),
        )

    def to_json(self) -> Json:
        return {
            "deal": str(self.deal),
            "dealer": self.dealer,
            "moves": " ".join(map(str, self.moves)),
            "tricks": self.tricks,
            "players": list(self.players),
            "made_up": self.made_up,
            **self.conditions.to_json(),
        }

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """Before each move, and after the last."""
        start = Board.start(self.deal, self.dealer, self.conditions.vulnerable)
        return tuple(accumulate(self.moves, Board.after, initial=start))

    @property
    def result(self) -> Result | None:
        last = self.boards[-1]
        if last.play and not last.finished and self.tricks is not None:
            return Result(last.play.contract, self.tricks)
        return last.result

    def is_a_persons(self, board: Board) -> bool:
        """Whether the move that is due on this board was not a robot's."""
        return bool(self.players) or board.is_for(PLAYER)


def moves_of(board: Board) -> tuple[Move, ...]:
    cards = (card for _, card in board.play.by_seat()) if board.play else ()
    return (*board.auction.calls, *cards)


def partner_signals(board: Board) -> bool:
    """The player has promised no signals, so North does not read any into South's cards."""
    return not (board.play and board.play.player.partner is PLAYER)
