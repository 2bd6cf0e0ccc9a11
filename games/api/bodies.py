"""Reading what a request says. Anything amiss raises an error that names the field."""

from collections.abc import Mapping

from rest_framework.exceptions import APIException
from rest_framework.request import Request

from games import engine
from games.engine.errors import quoted
from games.engine.fields import Fields
from games.players import TOKEN
from games.refusals import RefusedEventError

# Room for the longest possible deal.
MAX_PUSH = 400


def read_registration(data: object) -> tuple[str | None, bool]:
    fields = Fields(data, "the request", ("token", "link"))
    link = fields.get("link", bool, False)
    if "token" not in fields:
        return None, link
    return fields.matching("token", TOKEN, "32 to 128 URL-safe characters"), link


def read_name(data: object) -> str:
    return Fields(data, "the request", ("name",)).get("name", str)


def read_link(data: object) -> tuple[str, str]:
    """Which of `code` and `key` is given, and its text."""
    fields = Fields(data, "the request", ("code", "key"))
    if ("code" in fields) == ("key" in fields):
        raise engine.UnreadableError("The request must have either 'code' or 'key'")
    field = "code" if "code" in fields else "key"
    return field, fields.get(field, str)


def read_move(data: object) -> tuple[int, str | None]:
    fields = Fields(data, "the request", ("version", "move"))
    return _version(fields), fields.get("move", str) if "move" in fields else None


def read_push(data: object) -> tuple[int, list[engine.Event]]:
    fields = Fields(data, "the request", ("version", "events"))
    version, items = _version(fields), fields.get("events", list)
    if len(items) > MAX_PUSH:
        raise engine.UnreadableError(f"A push holds at most {MAX_PUSH} events, not {len(items)}")
    return version, [_event(position, item) for position, item in enumerate(items, version)]


def part_refused(request: Request, position: int | None) -> object:
    """The pushed event at that position of the log, or else the body, if it can be read."""
    try:
        body = request.data
    except (APIException, engine.UnreadableError):
        return None
    return body if position is None else body["events"][position - body["version"]]


def read_filter(query: Mapping[str, object]) -> dict[str, bool]:
    finished = query.get("finished")
    if finished is None:
        return {}
    if finished not in ("true", "false"):
        raise engine.UnreadableError(f"'finished' must be true or false, not {quoted(finished)}")
    return {"finished": finished == "true"}


def _version(fields: Fields) -> int:
    version = fields.get("version", int)
    if version < 0:
        raise engine.UnreadableError(f"'version' in the request must be 0 or more, not {version}")
    return version


def _event(position: int, data: object) -> engine.Event:
    try:
        return engine.event_from_json(data)
    except engine.BridgeError as error:
        raise RefusedEventError(position, error) from error
