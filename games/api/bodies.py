"""Reading what a request says. Anything amiss raises an error that names the field."""

from collections.abc import Mapping

from games import engine
from games.engine.errors import quoted
from games.engine.fields import Fields
from games.players import TOKEN
from games.refusals import RefusedEventError

# Room for the longest possible deal.
MAX_PUSH = 400


def read_token(data: object) -> str | None:
    fields = Fields(data, "the request", ("token",))
    if "token" not in fields:
        return None
    return fields.matching("token", TOKEN, "32 to 128 URL-safe characters")


def read_move(data: object) -> tuple[int, str | None]:
    fields = Fields(data, "the request", ("version", "move"))
    return _version(fields), fields.get("move", str) if "move" in fields else None


def read_push(data: object) -> tuple[int, list[engine.Event]]:
    fields = Fields(data, "the request", ("version", "events"))
    version, items = _version(fields), fields.get("events", list)
    if len(items) > MAX_PUSH:
        raise engine.UnreadableError(f"A push holds at most {MAX_PUSH} events, not {len(items)}")
    return version, [_event(position, item) for position, item in enumerate(items, version)]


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
