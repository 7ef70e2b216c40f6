from django.urls import include, path

from bots import api

urlpatterns = [
    path("bots", api.Bots.as_view()),
    path("", include("bots.coach.reviews.urls")),
    path("", include("bots.coach.hints.urls")),
]
