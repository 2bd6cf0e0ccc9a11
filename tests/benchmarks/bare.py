"""A bare DRF view that inserts a push's rows unchecked: no middleware, player, lock or rule.

python -m tests.benchmarks.bare PORT
"""

import os
import sys

import django
import waitress
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import path
from django.utils import timezone

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
settings.MIDDLEWARE, settings.ROOT_URLCONF = [], __name__
settings.REST_FRAMEWORK = {"DEFAULT_AUTHENTICATION_CLASSES": [], "UNAUTHENTICATED_USER": None}
django.setup()

from rest_framework.response import Response  # noqa: E402
from rest_framework.views import APIView  # noqa: E402

from games.models import Event  # noqa: E402


class Insert(APIView):
    def post(self, request, game_id):
        now, events = timezone.now(), enumerate(request.data["events"], request.data["version"])
        rows = [Event(game_id=game_id, position=n, data=data, arrived_at=now) for n, data in events]
        Event.objects.bulk_create(rows)
        return Response({"version": rows[-1].position + 1})


urlpatterns = [path("api/v1/games/<uuid:game_id>/events", Insert.as_view())]

if __name__ == "__main__":
    waitress.serve(get_wsgi_application(), host="127.0.0.1", port=int(sys.argv[1]), threads=8)
