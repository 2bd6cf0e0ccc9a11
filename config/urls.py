from django.urls import include, path
from django.views.generic import RedirectView

from moderation.admin import site
from moderation.api import ReportsView

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("leaderboard.api.urls")),
    path("api/v1/reports", ReportsView.as_view()),
    path("admin", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/", site.urls),
    path("clubs/", include("leaderboard.clubs.urls")),
    path("", include("pwa.urls")),
]

handler400 = "games.api.errors.bad_request"
handler404 = "games.api.errors.not_found"
handler500 = "games.api.errors.server_error"
