"""Another deal that would have looked the same from one seat."""

from dataclasses import replace

from games.engine import SEATS, Board, Deal, Hand


def with_hidden_cards_swapped(game, hidden, chance):
    """The game as it would stand had the `hidden` seats been dealt each other's unplayed cards."""
    board = game.board
    hands = {seat: list(board.deal[seat]) for seat in SEATS}
    voids = _voids_shown(board.play)
    played = [card for _, card in board.play.by_seat()] if board.play else []
    for _ in range(40):
        one, other = chance.sample(hidden, 2)
        given, taken = chance.choice(hands[one]), chance.choice(hands[other])
        would_have_revoked = voids & {(other, given.suit), (one, taken.suit)}
        if given not in played and taken not in played and not would_have_revoked:
            hands[one][hands[one].index(given)] = taken
            hands[other][hands[other].index(taken)] = given
    deal = Deal(tuple(Hand.of(hands[seat]) for seat in SEATS))
    swapped = Board.start(deal, board.auction.dealer, board.vulnerable)
    for move in (*board.auction.calls, *played):
        swapped = swapped.after(move)
    # The seed goes too, for it would give the cards away.
    return replace(game, setup=replace(game.setup, seed=chance.randbytes(32)), board=swapped)


def _voids_shown(play):
    tricks = (*play.completed, play.trick) if play else ()
    return {
        (seat, trick.suit_led)
        for trick in tricks
        for seat, card in trick.by_seat()
        if card.suit is not trick.suit_led
    }
