"""Pages of games. A cursor, unlike a page number, holds its place while games are played."""

from datetime import UTC, datetime

from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request


class LatestFirst(CursorPagination):
    ordering = ("-updated_at", "id")
    page_size = 50
    invalid_cursor_message = "There is no page at this cursor"

    def decode_cursor(self, request: Request) -> Cursor | None:
        cursor = super().decode_cursor(request)
        # DRF would hand the position to the database unread.
        if cursor and cursor.position is not None and not _is_utc_time(str(cursor.position)):
            raise NotFound(self.invalid_cursor_message)
        return cursor


def _is_utc_time(text: str) -> bool:
    try:
        return datetime.fromisoformat(text).tzinfo is UTC
    except ValueError:
        return False
