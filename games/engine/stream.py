"""Randomness that is the same on every Python and every machine."""

from hashlib import sha256

_BLOCK = 1 << 256


class Stream:
    """Uniform numbers from the blocks SHA-256(key + counter), the counter 8 bytes big-endian."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._counter = 0

    def below(self, bound: int) -> int:
        if not 0 < bound <= _BLOCK:
            raise ValueError(f"The bound must be from 1 to 2**256, not {bound}")
        while True:
            block = int.from_bytes(sha256(self._key + self._counter.to_bytes(8)).digest())
            self._counter += 1
            # The last, incomplete run of remainders would favour small numbers.
            if block < _BLOCK - _BLOCK % bound:
                return block % bound
