from django.urls import path

from games.replays import api, history_api

urlpatterns = [
    path("matches/<id:match_id>/replay", api.Replay.as_view()),
    path("matches/<id:match_id>/replay/<int:hand>", api.HandReplay.as_view()),
    path("matches/<id:match_id>/branch", api.Branch.as_view()),
    path("players/<str:player_id>/matches", history_api.History.as_view()),
    path("players/<str:player_id>/matches/export", history_api.HistoryExport.as_view()),
    path("record-schema", api.RecordSchema.as_view()),
]
