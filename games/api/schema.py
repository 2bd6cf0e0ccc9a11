"""Describing routes to drf-spectacular by their shapes, where it expects serializers."""

from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

from drf_spectacular.extensions import OpenApiAuthenticationExtension, OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import resolve_type_hint
from drf_spectacular.utils import Direction, OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.serializers import Serializer

from . import shapes
from .credentials import COOKIE, PlayerAuthentication
from .middleware import EPOCH_HEADER

_Method = TypeVar("_Method", bound=Callable[..., Any])

_HEADERS = (
    OpenApiParameter(
        EPOCH_HEADER,
        location=OpenApiParameter.HEADER,
        description="Changes when the server is restored from a backup.",
        response=True,
    ),
    OpenApiParameter(
        "Retry-After",
        int,
        OpenApiParameter.HEADER,
        description="With 429, the seconds to wait.",
        response=["default"],
    ),
)


def operation(
    name: str,
    *,
    answer: type,
    body: type | None = None,
    creates: bool = False,
    query: Sequence[OpenApiParameter] = (),
) -> Callable[[_Method], _Method]:
    successes = (HTTPStatus.OK, HTTPStatus.CREATED) if creates else (HTTPStatus.OK,)
    responses = {
        str(code.value): OpenApiResponse(_Shape(answer), code.phrase) for code in successes
    }
    return extend_schema(
        operation_id=name,
        request=body and _Shape(body),
        responses=responses | refusals(),
        parameters=[*query, *_HEADERS],
    )


def refusals() -> dict[Any, OpenApiResponse]:
    return {"default": OpenApiResponse(_Shape(shapes.Error), "Refused; nothing has changed")}


def _as_read(schema: Any) -> None:
    """Make it say what `Fields` does: a null field counts as absent, and an unknown is refused."""
    properties = schema.get("properties", {})
    if properties:
        schema["additionalProperties"] = False
    for name in properties.keys() - schema.get("required", ()):
        properties[name]["nullable"] = True
        if "enum" in properties[name]:
            properties[name]["enum"] = [*dict.fromkeys([*properties[name]["enum"], None])]
    items = [schema["items"]] if "items" in schema else []
    for part in (*properties.values(), *schema.get("oneOf", ()), *items):
        _as_read(part)


class _Shape(Serializer[None]):
    """Stands in for a TypedDict, and serializes nothing."""

    def __init__(self, hint: type) -> None:
        super().__init__()
        self.hint = hint


# Defining an extension registers it.
class _ShapeExtension(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = _Shape

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return str(self.target.hint.__name__)

    def get_identity(self, auto_schema: AutoSchema, direction: Direction) -> Any:
        return self.target.hint

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Any:
        schema = resolve_type_hint(self.target.hint)  # type: ignore[no-untyped-call]
        if self.target.hint is shapes.Export:
            schema["additionalProperties"] = True
        if direction == "request":
            _as_read(schema)
        return schema


class _CredentialsExtension(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = PlayerAuthentication
    name = ["bearer", "cookie"]
    # Ahead of the extension for the session authentication from which ours inherits.
    priority = 1

    def get_security_requirement(self, auto_schema: AutoSchema) -> list[dict[str, list[Any]]]:
        return [{name: []} for name in self.name]

    def get_security_definition(self, auto_schema: AutoSchema) -> list[dict[str, Any]]:
        csrf = "A write also needs the csrftoken cookie, and its value in X-CSRFToken."
        return [
            {"type": "http", "scheme": "bearer"},
            {"type": "apiKey", "in": "cookie", "name": COOKIE, "description": csrf},
        ]
