from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.http.limits import address
from games.http.problems import Problem
from games.players import accounts
from games.players.models import Player, Token


def limited_login(request: HttpRequest) -> HttpResponse:
    """The admin's login, under the same limits as the API's."""
    if request.method == "POST":
        try:
            accounts.spend_password_attempt(request.POST.get("username", "")[:200], address(request))
        except Problem as problem:
            return problem.response()
    return admin.site.login(request)


class TokenInline(admin.TabularInline[Token, Player]):
    model = Token
    fields = readonly_fields = ("label", "created_at", "used_at")
    extra = max_num = 0


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    list_display = ("name", "id", "kind", "is_active", "is_staff", "created_at")
    list_filter = ("kind", "is_active", "is_staff")
    search_fields = ("=id", "name")
    ordering = ("-created_at",)
    fields = (
        "id",
        "name",
        "kind",
        "owner",
        "created_at",
        "deleted_at",
        "is_active",
        "is_staff",
        "is_superuser",
        "groups",
    )
    inlines = (TokenInline,)
    actions = ("delete_accounts",)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> Any:
        powers = (
            () if getattr(request.user, "is_superuser", False) else ("is_staff", "is_superuser", "groups")
        )
        return ("id", "name", "kind", "owner", "created_at", "deleted_at", *powers)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    @admin.action(description="Delete the accounts, keeping their matches anonymised", permissions=["change"])
    def delete_accounts(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            accounts.delete(player)
