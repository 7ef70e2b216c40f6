"""People's results in the admin: read-only, except that staff can annul one."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin import ReadOnly
from games.players.models import Player
from tournaments.ratings import ledger
from tournaments.ratings.models import Change, Result


class ChangeInline(ReadOnly, admin.TabularInline[Change, Result]):
    model = Change
    fields = ("player", "won", "before", "after", "reason")


@admin.register(Result)
class ResultAdmin(ReadOnly, admin.ModelAdmin[Result]):
    list_display = ("match_id", "format", "sequence", "ended_at", "annulled_at")
    list_filter = ("format",)
    search_fields = ("=match__id", "=changes__player__id", "=changes__player__name")
    ordering = ("-id",)
    show_full_result_count = False
    inlines = (ChangeInline,)
    actions = ("annul",)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup.split("__")[0] in self.list_filter

    def has_annul_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("ratings.change_result")

    @admin.action(description="Annul, as if they had not been played", permissions=["annul"])
    def annul(self, request: HttpRequest, results: QuerySet[Result]) -> None:
        assert isinstance(request.user, Player)
        for result in results:
            ledger.annul(result.match_id, by=request.user)
        self.message_user(request, f"Annulled: {len(results)}.")
