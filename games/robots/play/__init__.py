"""Card play by rules of thumb."""

from games.engine import Card, Hand

from ..request import CardRequest

__all__ = ["choose_card"]


def choose_card(request: CardRequest) -> Card:
    """Win as cheaply as possible, unless partner is winning; otherwise play low."""
    play = request.play
    dealt = request.hand if play.turn is request.seat else request.dummy or ()
    played = [card for _, card in play.by_seat()]
    legal = play.legal_cards(Hand(card for card in dealt if card not in played))
    if play.trick.cards and play.trick.winner is not play.turn.partner:
        legal = tuple(filter(play.trick.would_win, legal)) or legal
    return min(legal, key=lambda card: card.rank)
