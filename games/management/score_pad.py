"""A score sheet in plain text, laid out as on a bridge pad."""

from collections.abc import Sequence
from itertools import zip_longest

from games.engine import Entry, ScoreSheet, Side

_WIDTH = 18

_Figure = tuple[Entry, str]
"""An entry, and the note written beside it."""


def written(sheet: ScoreSheet) -> str:
    above: list[_Figure] = []
    games: list[list[_Figure]] = [[]]
    for deal in sheet.deals:
        for entry in deal.entries:
            (games[-1] if entry.below_line else above).append((entry, str(deal.result)))
        if deal.game:
            games.append([])
    above += [(entry, "unfinished") for entry in sheet.closing_entries]

    # Both halves grow away from the line, and each game is ruled off.
    lines = [_row("We (NS)".center(_WIDTH), "They (EW)".center(_WIDTH)), _rule("-")]
    lines += [*reversed(_rows(above) or [_row("", "")]), _rule("=")]
    for game in games:
        lines += [*_rows(game), _rule("-")] if game else []
    totals = sheet.totals
    lines += [_row(_cell("Total", totals.ns), _cell("Total", totals.ew)), "", _verdict(sheet)]
    return "\n".join(lines)


def _rows(figures: Sequence[_Figure]) -> list[str]:
    columns = (
        [_cell(note, entry.points) for entry, note in figures if entry.side is side]
        for side in Side
    )
    return [_row(we, they) for we, they in zip_longest(*columns, fillvalue="")]


def _cell(note: str, points: int) -> str:
    return f"{note}{points:>{_WIDTH - len(note)}}"


def _row(we: str, they: str) -> str:
    return f" {we:{_WIDTH}} | {they}".rstrip()


def _rule(stroke: str) -> str:
    return "+".join([stroke * (_WIDTH + 2)] * 2)


def _verdict(sheet: ScoreSheet) -> str:
    if sheet.leader is None:
        return "A tie." if sheet.finished else "Level so far."
    side = "We" if sheet.leader is Side.NS else "They"
    margin = abs(sheet.totals.ns - sheet.totals.ew)
    return f"{side} {'win' if sheet.finished else 'lead'} by {margin}."
