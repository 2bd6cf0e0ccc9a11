"""The two ways in which input can be wrong. Messages are written for the player."""

_LONGEST_QUOTE = 80


class BridgeError(ValueError):
    """Anything that the engine refuses."""


class UnreadableError(BridgeError):
    """The input does not name a card, a call, a deal or the like."""


class IllegalMoveError(BridgeError):
    """The move can be read, but the laws do not allow it now."""


def quoted(value: object) -> str:
    """Quote untrusted input in a message: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
