from django.urls import include, path

from tournaments.bot_events.api import gauntlets, schedules, tournaments
from tournaments.watching.api import Live

urlpatterns = [
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/<id:tournament_id>", tournaments.OneTournament.as_view()),
    path("tournaments/<id:tournament_id>/matches", tournaments.TournamentMatches.as_view()),
    path("tournaments/<id:tournament_id>/start", tournaments.Start.as_view()),
    path("tournaments/<id:tournament_id>/cancel", tournaments.Cancel.as_view()),
    path("tournaments/<id:tournament_id>/entrants", tournaments.Entrants.as_view()),
    path("tournaments/<id:tournament_id>/entrants/<id:player_id>", tournaments.OneEntrant.as_view()),
    path("live", Live.as_view()),
    path("me/gauntlets", gauntlets.MyGauntlets.as_view()),
    path("tournament-schedules", schedules.Schedules.as_view()),
    path("tournament-schedules/<id:schedule_id>", schedules.OneSchedule.as_view()),
    path("tournament-schedules/<id:schedule_id>/start", schedules.StartSchedule.as_view()),
    path("", include("tournaments.competitions.urls")),
    path("", include("tournaments.clubs.urls")),
    path("", include("tournaments.daily.urls")),
    path("", include("tournaments.ratings.urls")),
]
