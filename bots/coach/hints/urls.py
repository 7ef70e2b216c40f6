from django.urls import path

from bots.coach.hints import api

urlpatterns = [path("matches/<id:match_id>/hint", api.Hints.as_view())]
