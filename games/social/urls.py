from django.urls import path

from games.social.api import people, phrases

urlpatterns = [
    path("me/following", people.Following.as_view()),
    path("me/following/<str:player_id>", people.OneFollowed.as_view()),
    path("me/followers", people.Followers.as_view()),
    path("me/blocked", people.Blocked.as_view()),
    path("me/blocked/<str:player_id>", people.OneBlocked.as_view()),
    path("me/relations/<str:player_id>", people.Relation.as_view()),
    path("me/privacy", people.MyPrivacy.as_view()),
    path("matches/<id:match_id>/phrases", phrases.Phrases.as_view()),
]
