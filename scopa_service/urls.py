from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from games.http.schema_api import Schema
from games.players.admin import limited_login

api: list[URLPattern | URLResolver] = [
    path("", include("games.urls")),
    path("", include("bots.urls")),
    path("", include("tournaments.urls")),
    path("schema", Schema.as_view(), name="schema"),
    path("docs", SpectacularSwaggerSplitView.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("admin/login/", limited_login),
    path("admin/", admin.site.urls),
    path("", include("scopa_service.operations.urls")),
    path("", include("scopa_service.web.urls")),
]

handler400 = "games.http.errors.bad_request"
handler404 = "games.http.errors.not_found"
handler500 = "games.http.errors.server_error"
