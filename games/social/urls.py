from django.urls import path

from games.social import api

urlpatterns = [
    path("me/following", api.Following.as_view()),
    path("me/following/<str:player_id>", api.OneFollowed.as_view()),
    path("me/followers", api.Followers.as_view()),
    path("me/blocked", api.Blocked.as_view()),
    path("me/blocked/<str:player_id>", api.OneBlocked.as_view()),
    path("me/relations/<str:player_id>", api.Relation.as_view()),
    path("me/privacy", api.MyPrivacy.as_view()),
    path("matches/<id:match_id>/phrases", api.Phrases.as_view()),
]
