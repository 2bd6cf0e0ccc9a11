"""The two ways in which input can be wrong. Messages are written for the player."""

import reprlib

_LONGEST_QUOTE = 80


class BridgeError(ValueError):
    """Anything that the engine refuses."""


class UnreadableError(BridgeError):
    """The input does not name a card, a call, a deal or the like."""


class IllegalMoveError(BridgeError):
    """The move can be read, but the laws do not allow it now."""


def quoted(value: object) -> str:
    """Quote untrusted input in a message: short, and with control characters escaped."""
    # Plain repr would overflow the stack on lists nested as deep as JSON allows.
    text = repr(value) if isinstance(value, str) else reprlib.repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
