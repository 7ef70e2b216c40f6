from django.urls import include, path

from tournaments.clubs.api import clubs, members, seasons

within = [
    path("key", clubs.Key.as_view()),
    path("staff", clubs.StaffCode.as_view()),
    path("staff/<str:player_id>", clubs.OneOfStaff.as_view()),
    path("members", members.Members.as_view()),
    path("members/paste", members.Paste.as_view()),
    path("members/<id:member_id>", members.OneMember.as_view()),
    path("members/<id:member_id>/merge", members.Merge.as_view()),
    path("members/<id:member_id>/erase", members.Erase.as_view()),
    path("members/<id:member_id>/player", members.Claim.as_view()),
    path("competitions", clubs.Evenings.as_view()),
    path("seasons", seasons.Seasons.as_view()),
]

urlpatterns = [
    path("clubs", clubs.Clubs.as_view()),
    path("clubs/<id:club_id>", clubs.OneClub.as_view()),
    path("clubs/<id:club_id>/", include(within)),
    path("club-invites/<str:code>", clubs.Invite.as_view()),
    path("club-invites/<str:code>/accept", clubs.Accept.as_view()),
    path("club-invites/<str:code>/qr.svg", clubs.InviteQrCode.as_view()),
    path("seasons/<id:season_id>", seasons.OneSeason.as_view()),
    path("seasons/<id:season_id>/standings.csv", seasons.StandingsSheet.as_view()),
    path("seasons/<id:season_id>/calendar", seasons.Calendar.as_view()),
    path("seasons/<id:season_id>/orders", seasons.Orders.as_view()),
    path("competitions/<id:competition_id>/repeat", seasons.Repeat.as_view()),
]
