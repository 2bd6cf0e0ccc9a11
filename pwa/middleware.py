"""Serving the client's built files, and confining what they may load."""

from collections.abc import Callable
from wsgiref.headers import Headers

from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware  # type: ignore[import-untyped]

_Handler = Callable[[HttpRequest], HttpResponseBase]

# 'wasm-unsafe-eval' allows WebAssembly, and no JavaScript eval. data: is for the QR code.
# The last three do not fall back on default-src.
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: _Handler) -> _Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware


class ClientFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def add_cache_headers(self, headers: Headers, path: str, url: str) -> None:
        # Each file in /assets/ is named by a hash of its contents, or by Pyodide's version.
        hashed = url.startswith("/assets/")
        headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"
