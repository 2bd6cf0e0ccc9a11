"""A maxim is a function that names a card, or None where it does not apply.

The first line of its docstring is the reason, in words fit to show to a player.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from games.engine import Card

_View = TypeVar("_View")


class Advice(NamedTuple):
    card: Card
    reason: str


def first_to_apply(maxims: Sequence[Callable[[_View], Card | None]], view: _View) -> Advice:
    for maxim in maxims:
        if card := maxim(view):
            return Advice(card, (maxim.__doc__ or "").partition("\n")[0])
    raise AssertionError("The last maxim of a list must always apply")
