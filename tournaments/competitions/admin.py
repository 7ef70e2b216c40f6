"""Competitions in the admin. Staff can hide or cancel one; results and shared deals are not shown here."""

from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse

from games.core.admin import ReadOnly, ask_first
from tournaments.competitions import rounds
from tournaments.competitions.models import Competition, Entry, Organiser
from tournaments.competitions.store import locked
from tournaments.competitions.tasks import settle_soon


class OrganiserInline(ReadOnly, admin.TabularInline[Organiser, Competition]):
    model = Organiser


class EntryInline(ReadOnly, admin.TabularInline[Entry, Competition]):
    model = Entry
    fields = ("name", "players", "seed", "group", "withdrawn", "rank")
    readonly_fields = ("players",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return super().get_queryset(request).prefetch_related("members__player")

    def players(self, entry: Entry) -> str:
        return ", ".join(map(str, entry.members.all()))


@admin.register(Competition)
class CompetitionAdmin(ReadOnly, admin.ModelAdmin[Competition]):
    list_display = ("name", "id", "system", "play", "status", "round", "public", "rated", "created_at")
    list_filter = ("status", "system", "play", "public", "rated")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    exclude = ("invite", "request_key", "request_digest")
    inlines = (OrganiserInline, EntryInline)
    actions = ("unlist", "cancel")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # A filter on the rounds' shared deals would give them away a card at a time.
        return lookup.split("__")[0] in self.list_filter

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("competitions.change_competition")

    @admin.action(description="Take off the public lists", permissions=["moderate"])
    def unlist(self, request: HttpRequest, queryset: QuerySet[Competition]) -> None:
        queryset.update(public=False, version=F("version") + 1)

    @admin.action(description="Cancel", permissions=["moderate"])
    def cancel(self, request: HttpRequest, queryset: QuerySet[Competition]) -> HttpResponse | None:
        consequence = "Their unrated matches are called off, and they cannot be taken up again."
        if page := ask_first(request, queryset, "Cancel these competitions?", consequence):
            return page
        for competition_id in list(queryset.values_list("id", flat=True)):
            with locked(competition_id) as competition:
                if not competition.is_over:
                    rounds.cancel(competition)
            settle_soon(competition_id)
        return None
