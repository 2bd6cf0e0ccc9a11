"""Reading a setting from the environment. An empty one counts as unset."""

import os

from django.core.exceptions import ImproperlyConfigured


def choice(name: str, default: str, *others: str) -> str:
    text = os.environ.get(name) or default
    if text not in (default, *others):
        raise ImproperlyConfigured(
            f"{name} must be {' or '.join((default, *others))}, not {text!r}"
        )
    return text


def whole_number(name: str, default: int) -> int:
    text = os.environ.get(name) or str(default)
    if not (text.isascii() and text.isdigit() and 0 < int(text) <= 1000):
        raise ImproperlyConfigured(f"{name} must be a whole number from 1 to 1000, not {text!r}")
    return int(text)


def secret(name: str, shortest: int) -> str:
    text = os.environ.get(name, "")
    if 0 < len(text) < shortest:
        raise ImproperlyConfigured(f"{name} must have at least {shortest} characters")
    return text
