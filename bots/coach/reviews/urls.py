from django.urls import path

from bots.coach.reviews import api

urlpatterns = [path("matches/<id:match_id>/review", api.Review.as_view())]
