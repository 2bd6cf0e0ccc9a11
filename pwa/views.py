"""The client's one page. Its screens are addressed by the URL's fragment."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

_NOT_BUILT = "Fourdeal's client has not been built. Run `make setup`, then restart the server.\n"


@csrf_exempt
@require_safe
@cache_control(no_cache=True)
def index(request: HttpRequest) -> HttpResponse:
    try:
        return HttpResponse((settings.WHITENOISE_ROOT / "index.html").read_bytes())
    except FileNotFoundError:
        return HttpResponse(_NOT_BUILT, "text/plain", HTTPStatus.SERVICE_UNAVAILABLE)
