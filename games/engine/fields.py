"""Typed access to untrusted JSON, with errors that name the field."""

import re
from collections.abc import Callable, Collection
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

from .errors import UnreadableError, quoted

Json = dict[str, Any]

_T = TypeVar("_T")
_Choice = TypeVar("_Choice", bound=StrEnum)
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class Fields:
    """One JSON object. A null field counts as absent, and one without a default is required."""

    def __init__(self, data: object, name: str, known: Collection[str] | None = None) -> None:
        if not isinstance(data, dict):
            raise UnreadableError(f"Expected a JSON object for {name}, not {quoted(data)}")
        self._data = data
        self._name = name
        if known is not None:
            self.allow_only(known)

    def __contains__(self, key: str) -> bool:
        return self._data.get(key) is not None

    def allow_only(self, known: Collection[str]) -> None:
        for key in self._data:
            if key not in known:
                raise UnreadableError(
                    f"Unknown field {quoted(key)} in {self._name}; it may have {', '.join(known)}"
                )

    def get(self, key: str, kind: type[_T], default: _T | None = None) -> _T:
        value = self._data.get(key)
        if value is None:
            if default is None:
                raise UnreadableError(f"'{key}' is missing from {self._name}")
            return default
        # To Python, though not to JSON, true is a whole number.
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            raise self._wrong(key, _KINDS[kind])
        return value

    def choice(self, key: str, choices: type[_Choice], default: _Choice | None = None) -> _Choice:
        members: dict[str, _Choice] = _by_value(choices)
        text = self.get(key, str, default)
        if text not in members:
            raise self._wrong(key, f"one of {', '.join(members)}")
        return members[text]

    def number(self, key: str, allowed: range, default: int | None = None) -> int:
        value = self.get(key, int, default)
        if value not in allowed:
            raise self._wrong(key, f"from {allowed[0]} to {allowed[-1]}")
        return value

    def matching(self, key: str, pattern: re.Pattern[str], description: str) -> str:
        text = self.get(key, str)
        if not pattern.fullmatch(text):
            raise self._wrong(key, description)
        return text

    def each(
        self, key: str, parse: Callable[[str], _T], default: list[str] | None = None
    ) -> tuple[_T, ...]:
        texts = self.get(key, list, default)
        if not all(isinstance(text, str) for text in texts):
            raise self._wrong(key, "a list of texts")
        return tuple(parse(text) for text in texts)

    def nested(self, key: str, known: Collection[str]) -> "Fields":
        return Fields(self._data[key] if key in self else {}, f"'{key}'", known)

    def _wrong(self, key: str, expected: str) -> UnreadableError:
        found = quoted(self._data[key])
        return UnreadableError(f"'{key}' in {self._name} must be {expected}, not {found}")


@cache
def _by_value(choices: type[_Choice]) -> dict[str, _Choice]:
    """Calling an enum is slow, and every move in a log names a seat."""
    return {choice.value: choice for choice in choices}
