from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import (
    CALLS,
    MAX_DEAL_EVENTS,
    PACK,
    SEATS,
    IllegalMoveError,
    Moved,
    Side,
    UnreadableError,
    event_from_json,
    replay,
)
from tests.support.logs import CHICAGO, RUBBER, Log, random_move

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

setups = st.builds(
    replace, st.sampled_from([CHICAGO, RUBBER]), seed=st.binary(min_size=32, max_size=32)
)
chances = st.randoms(use_true_random=True)
nonsense = st.text("as1 \0♠")
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | nonsense,
    lambda values: st.lists(values) | st.dictionaries(nonsense, values),
    max_leaves=4,
)

STRAINS = ["C", "D", "H", "S", "NT"]
LADDER = [f"{level}{strain}" for level in range(1, 8) for strain in STRAINS]


def lawful_calls(calls):
    """The laws again, on plain text, so that the engine is not its own judge."""
    bids = [call for call in calls if call in LADDER]
    lawful = {"Pass", *LADDER[LADDER.index(bids[-1]) + 1 if bids else 0 :]}
    # An opponent made the last call, and the last but two.
    for call in (calls[-1:], calls[-3:-2] if calls[-2:] == ["Pass", "Pass"] else []):
        if call == ["X"]:
            lawful.add("XX")
        elif call and call[0] in LADDER:
            lawful.add("X")
    return lawful


def lawful_moves(dealt, made):
    """What the hand on turn may do after these calls and cards, all of them text."""
    played = [move for move in made if move[0] in "SHDC"]
    if len(made) < 4 or not (played or made[-3:] == ["Pass"] * 3):
        return lawful_calls(made)
    held = set(dealt) - set(played)
    trick = played[len(played) // 4 * 4 :]
    return {card for card in held if trick and card[0] == trick[0][0]} or held


@quick
@given(setups, st.data())
def test_any_legal_sequence_keeps_52_cards_and_ends(setup, data):
    log = Log(setup).deal()
    board = log.game.board
    while not board.finished:
        board = log.move(data.draw(st.sampled_from(board.legal_moves))).game.board
        played = list(board.play.by_seat()) if board.play else []
        for seat in SEATS:
            cards = [*board.unplayed[seat], *(card for owner, card in played if owner is seat)]
            assert sorted(cards) == sorted(board.deal[seat])
        assert len(log.events) <= MAX_DEAL_EVENTS
    assert sorted(card for hand in board.deal.hands for card in hand) == sorted(PACK)
    assert len(log.game.sheet.deals) == 1
    if board.play:
        assert len(played) == 52
        assert board.play.tricks_won(Side.NS) + board.play.tricks_won(Side.EW) == 13


@settings(quick, max_examples=20)
@given(setups, chances)
def test_any_illegal_move_is_refused_and_changes_nothing(setup, chance):
    log = Log(setup).deal()
    while board := log.game.live_board:
        game, before = log.game, deepcopy(log.game)
        made = [str(event.move) for event in log.events[1:]]
        lawful = lawful_moves(map(str, board.deal[board.turn]), made)
        assert {str(move) for move in board.legal_moves} == lawful

        moves = (*CALLS, *PACK)
        wrong = [Moved(board.turn, move) for move in moves if str(move) not in lawful]
        wrong += [Moved(board.turn.after(n), board.legal_moves[0]) for n in (1, 2, 3)]
        for event in wrong:
            with pytest.raises(IllegalMoveError):
                game.admit(event)
        assert game == before
        log.move(random_move(board, chance))


@quick
@given(setups, chances)
def test_any_log_replays_from_its_json_to_the_same_game(setup, chance):
    log = Log(setup)
    for _ in range(chance.randrange(400)):
        if board := log.game.live_board:
            log.move(random_move(board, chance))
        elif not log.game.finished:
            log.deal()
    assert replay(setup, map(event_from_json, log.to_json())) == log.game


@quick
@given(st.sampled_from(["type", "seat", "card"]), json_values)
def test_any_other_json_in_an_event_is_refused_as_unreadable(key, value):
    with pytest.raises(UnreadableError):
        event_from_json({"type": "played", "seat": "S", "card": "SA", key: value})
