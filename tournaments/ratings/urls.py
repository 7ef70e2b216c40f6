from django.urls import path

from tournaments.ratings.api import leaderboards, matches, profiles, staff

urlpatterns = [
    path("leaderboards/<id:format>", leaderboards.OneLeaderboard.as_view()),
    path("players/<str:player_id>", profiles.Profile.as_view()),
    path("players/<str:player_id>/ratings/<id:format>", profiles.History.as_view()),
    path("players/<str:player_id>/versus/<str:opponent>", profiles.Versus.as_view()),
    path("bot-profiles", profiles.BotProfiles.as_view()),
    path("bot-profiles/<str:name>/ratings/<id:format>", profiles.BotHistory.as_view()),
    path("matches/<id:match_id>/rating", matches.MatchRating.as_view()),
    path("matches/<id:match_id>/annul", staff.Annul.as_view()),
    path("players/<str:player_id>/annul", staff.AnnulPlayer.as_view()),
    path("tournaments/<id:tournament_id>/entrants/<str:entrant>/annul", staff.AnnulEntrant.as_view()),
    path("suspicious-gains", staff.SuspiciousGains.as_view()),
]
