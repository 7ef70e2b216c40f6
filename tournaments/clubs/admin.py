"""Clubs in the admin. The service's staff can hide or delete one, erase names, and give it new staff."""

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.accounts.finding import player_named
from games.core.admin import ReadOnly, ask_first
from games.core.problems import Problem
from tournaments.clubs import members, running, store
from tournaments.clubs.models import Club, Member, Staff
from tournaments.competitions.admin import Moderated, logged


class _OfClubs(Moderated):
    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return self.has_moderate_permission(request)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_moderate_permission(request)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.split("__")[0] in getattr(self, "list_filter", ())  # any other could spell out a code


class StaffInline(ReadOnly, admin.TabularInline[Staff, Club]):
    model = Staff


@admin.register(Club)
class ClubAdmin(_OfClubs, admin.ModelAdmin[Club]):
    list_display = ("name", "id", "public", "created_at")
    list_filter = ("public", "hidden_by_staff")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    exclude = ("key", "staff_code")
    inlines = (StaffInline,)
    actions = ("unlist", "allow_public", "erase_names", "appoint", "remove")

    @admin.action(description="Make private", permissions=["moderate"])
    def unlist(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club_id in logged(request, queryset, "Made it private."):
            with store.locked(club_id) as club:
                running.change(club, {"public": False, "hidden_by_staff": True})

    @admin.action(description="Let its staff make it public again", permissions=["moderate"])
    def allow_public(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club_id in logged(request, queryset, "Let it be made public again."):
            with store.locked(club_id) as club:
                club.hidden_by_staff = False

    @admin.action(description="Erase the name and the description", permissions=["moderate"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[Club]) -> HttpResponse | None:
        if page := ask_first(
            request, queryset, "Erase these names?", "Clubs and seasons then go by their dates."
        ):
            return page
        for club_id in logged(request, queryset, "Erased its name and description."):
            with store.locked(club_id) as club:
                club.name, club.description = club.created_at.date().isoformat(), ""
                for season in club.seasons.all():
                    season.name = season.created_at.date().isoformat()
                    season.save()
        return None

    @admin.action(description="Add somebody to the staff", permissions=["moderate"])
    def appoint(self, request: HttpRequest, queryset: QuerySet[Club]) -> HttpResponse | None:
        consequence = "They can then read and change all of it. This is for a club that has lost its staff."
        if page := ask_first(
            request, queryset, "Add to these clubs' staff?", consequence, field="Their username"
        ):
            return page
        player = player_named(request.POST.get("answer", "").strip())
        if not (player and player.is_active):
            self.message_user(request, "No active player has that username.", messages.ERROR)
            return None
        try:
            for club_id in logged(request, queryset, f"Added {player.id} to its staff."):
                with store.locked(club_id) as club:
                    running.add_staff(club, player)
        except Problem as problem:
            self.message_user(request, problem.detail, messages.ERROR)
        return None

    @admin.action(description="Delete", permissions=["moderate"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Club]) -> HttpResponse | None:
        consequence = "Their rosters, seasons and evenings go, but for the competitions played online."
        if page := ask_first(request, queryset, "Delete these clubs for good?", consequence):
            return page
        for club_id in logged(request, queryset, "Deleted it."):
            with store.locked(club_id) as club:
                running.delete(club, with_results=True)
        return None


@admin.register(Member)
class MemberAdmin(_OfClubs, admin.ModelAdmin[Member]):
    list_display = fields = ("name", "id", "club")
    list_select_related = ("club",)
    search_fields = ("name", "=club__id")
    ordering = ("club", "name")
    actions = ("erase_names",)

    @admin.action(description="Erase the names", permissions=["moderate"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[Member]) -> HttpResponse | None:
        if page := ask_first(request, queryset, "Erase these names?", "Their results stay, under a number."):
            return page
        clubs = dict(queryset.values_list("id", "club"))
        for member_id in logged(request, queryset, "Erased its name."):
            with store.locked(clubs[member_id]) as club:
                members.erase(club, store.member_in(club, member_id, even_erased=True))
        return None
