"""A log cut into its deals, unfinished ones included."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.analysis.study import Study, moves_of
from games.engine import Dealt, Event, Game, Moved, Setup, Undone
from games.table.seating import conditions


@dataclass(frozen=True)
class LoggedDeal:
    study: Study
    span: range
    """The positions of all its events."""
    positions: tuple[int, ...]
    """Those of the study's moves, which are the ones that were not taken back."""

    @property
    def number(self) -> int:
        return self.study.conditions.deal_number


def deals_of(setup: Setup, log: Sequence[Event]) -> list[LoggedDeal]:
    starts = [position for position, event in enumerate(log) if isinstance(event, Dealt)]
    game, deals = Game.start(setup), []
    for start, end in pairwise([*starts, len(log)]):
        standing: list[int] = []
        for position, event in enumerate(log[start:end], start):
            game = game.after(event)
            if isinstance(event, Moved):
                standing.append(position)
            elif isinstance(event, Undone):
                del standing[standing.index(event.to) :]
        board = game.board
        assert board
        study = Study(board.deal, board.auction.dealer, conditions(game, board), moves_of(board))
        deals.append(LoggedDeal(study, range(start, end), tuple(standing)))
    return deals
