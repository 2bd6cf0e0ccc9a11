"""The words in which a rule asks for particular cards, which points and shape do not tell."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from games.engine import SUITS, Hand, Rank, Suit

from .terms import Trumps

HonourTest = Callable[[Hand], bool]
"""Tests are cached, so that two rules which ask the same thing can be seen to."""


@dataclass(frozen=True, slots=True)
class Stoppers:
    """The one test of honours that partner is told about."""

    suits: tuple[Suit, ...]

    def __call__(self, hand: Hand) -> bool:
        return all(_guarded_honours(hand, suit) for suit in self.suits)


@cache
def good_suit(suit: Suit) -> HonourTest:
    """Two of the top four honours."""
    return lambda hand: sum(card.rank >= Rank.JACK for card in hand.holding(suit)) >= 2


@cache
def fair_suit(suit: Suit) -> HonourTest:
    """Two of the top five honours, better than the jack and ten."""

    def test(hand: Hand) -> bool:
        ranks = [card.rank for card in hand.holding(suit) if card.rank >= Rank.TEN]
        return len(ranks) >= 2 and ranks[0] >= Rank.QUEEN

    return test


@cache
def trump_tricks(suit: Suit, least: int) -> HonourTest:
    """Tricks to expect from the opponents' trump suit."""
    return lambda hand: _trump_tricks(hand, suit) >= least


@cache
def defence(trumps: Trumps, tricks: int) -> HonourTest:
    """Quick tricks in the side suits, and tricks in the opponents' trumps."""

    def test(hand: Hand) -> bool:
        halves = sum(_quick_half_tricks(hand, suit) for suit in SUITS if suit is not trumps)
        return halves // 2 + (_trump_tricks(hand, trumps) if trumps else 0) >= tricks

    return test


@cache
def controls(least: int) -> HonourTest:
    """An ace is two controls and a king one; the pack holds twelve."""
    return lambda hand: sum(max(card.rank - Rank.QUEEN, 0) for card in hand) >= least


def _guarded_honours(hand: Hand, suit: Suit) -> int:
    """The honours that outlast every higher card: A, Kx, Qxx, Jxxx."""
    holding = hand.holding(suit)
    return sum(card.rank >= Rank.JACK and len(holding) > Rank.ACE - card.rank for card in holding)


def _trump_tricks(hand: Hand, suit: Suit) -> int:
    return _guarded_honours(hand, suit) + (hand.length(suit) >= 5)


def _quick_half_tricks(hand: Hand, suit: Suit) -> int:
    ranks = [card.rank for card in hand.holding(suit)]
    match ranks:
        # In a long suit the second round is likely to be ruffed.
        case [Rank.ACE, Rank.KING, *rest] if len(rest) < 4:
            return 4
        case [Rank.ACE, Rank.QUEEN, *rest] if len(rest) < 4:
            return 3
        case [Rank.ACE, *_] | [Rank.KING, Rank.QUEEN, *_]:
            return 2
        case [Rank.KING, _, *_]:
            return 1
    return 0
