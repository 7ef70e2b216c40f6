from django.urls import include, path

from tournaments.competitions.api import competitions, entries, pasting, records, rounds, sheets

within = [
    path("cancel", competitions.Cancel.as_view()),
    path("finish", competitions.Finish.as_view()),
    path("knockout", competitions.Knockout.as_view()),
    path("organisers/<str:player_id>", competitions.OneOrganiser.as_view()),
    path("entries", entries.Entries.as_view()),
    path("entries/paste", pasting.Paste.as_view()),
    path("entries/<id:entry_id>", entries.OneEntry.as_view()),
    path("entries/<id:entry_id>/erase", entries.EraseName.as_view()),
    path("entries/<id:entry_id>/rejoin", entries.Rejoin.as_view()),
    path("entries/<id:entry_id>/players/<str:player_id>", entries.EntryPlayer.as_view()),
    path("pairs", entries.Pairs.as_view()),
    path("rounds", rounds.Rounds.as_view()),
    path("rounds/<int:round>", rounds.OneRound.as_view()),
    path("rounds/<int:round>/tables/<int:table>/result", rounds.TableScore.as_view()),
    path("rounds/<int:round>/tables/<int:table>/ready", rounds.TableReady.as_view()),
    path("rounds/<int:round>/hands/<int:hand>", rounds.RoundHand.as_view()),
    path("matches/<id:match_id>", rounds.MatchTable.as_view()),
    path("bracket", rounds.Bracket.as_view()),
    path("standings.csv", records.StandingsSheet.as_view()),
    path("results.csv", records.ResultsSheet.as_view()),
]

urlpatterns = [
    path("competitions", competitions.Competitions.as_view()),
    path("competitions/<id:competition_id>", competitions.OneCompetition.as_view()),
    path("competitions/<id:competition_id>/", include(within)),
    path("competition-invites/<str:code>", competitions.Invite.as_view()),
    path("competition-invites/<str:code>/qr.svg", competitions.InviteQrCode.as_view()),
    path("score-sheets/<id:code>", sheets.Sheet.as_view()),
    path("score-sheets/<id:code>/result", sheets.Report.as_view()),
    path("score-sheets/<id:code>/dispute", sheets.Dispute.as_view()),
    path("score-sheets/<id:code>/qr.svg", sheets.SheetQrCode.as_view()),
    path("players/<str:player_id>/placings", records.Placings.as_view()),
    path("honours", records.Honours.as_view()),
]
