from django.urls import path

from tournaments.ratings.api import leaderboards, matches, profiles

urlpatterns = [
    path("leaderboards/<id:format>", leaderboards.OneLeaderboard.as_view()),
    path("players/<id:player_id>", profiles.Profile.as_view()),
    path("players/<id:player_id>/ratings/<id:format>", profiles.History.as_view()),
    path("players/<id:player_id>/versus/<str:opponent>", profiles.Versus.as_view()),
    path("bot-profiles", profiles.BotProfiles.as_view()),
    path("bot-profiles/<str:name>/ratings/<id:format>", profiles.BotHistory.as_view()),
    path("matches/<id:match_id>/rating", matches.MatchRating.as_view()),
    path("matches/<id:match_id>/annul", matches.Annul.as_view()),
]
