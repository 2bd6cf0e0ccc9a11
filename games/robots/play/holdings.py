"""What can be said of the cards of one suit."""

from games.engine import Card, Rank

Holding = tuple[Card, ...]
"""Cards of one suit, highest first."""


def above(holding: Holding, card: Card) -> Holding:
    return tuple(held for held in holding if held.rank > card.rank)


def gap(card: Card, rivals: Holding) -> int:
    """How many rivals beat the card: one for a king with the ace still out."""
    return len(above(rivals, card))


def masters(holding: Holding, rivals: Holding) -> Holding:
    """The cards that beat every rival."""
    return above(holding, rivals[0]) if rivals else holding


def equals(holding: Holding, card: Card, rivals: Holding) -> Holding:
    """The cards that are worth the same as this one, as no rival ranks between."""
    beaten_by = gap(card, rivals)
    return tuple(held for held in holding if gap(held, rivals) == beaten_by)


def needs_every_guard(holding: Holding, rivals: Holding) -> bool:
    """Whether a card is only just guarded, as in Kx, Qxx or AJxx."""
    return any(place + gap(card, rivals) == len(holding) for place, card in enumerate(holding, 1))


def merged(first: Holding, second: Holding) -> Holding:
    return tuple(sorted(first + second, reverse=True))


def lowest(holding: Holding) -> Card | None:
    return holding[-1] if holding else None


def is_honour(card: Card) -> bool:
    return card.rank >= Rank.TEN


def headed_by(holding: Holding, *tops: str) -> bool:
    """Whether the holding starts with any of these ranks, written as a book does: KQT."""
    return "".join(str(card.rank) for card in holding).startswith(tops)
