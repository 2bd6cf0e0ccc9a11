"""How other apps learn of changes here. Each is sent inside the transaction that makes it."""

from django.dispatch import Signal

attempts_settled = Signal()
"""One player's `attempts` at one day have their statuses, which may be those they had before."""
