from django.urls import include, path

from bots import api

urlpatterns = [
    path("bots", api.Bots.as_view()),
    path("", include("bots.reviews.urls")),
    path("", include("bots.hints.urls")),
]
