from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from games.accounts import departures, lifecycle, tokens
from games.accounts.models import Player, Token
from games.core.admin import ask_first
from games.core.limits import address
from games.core.problems import Problem

_DELETING = (
    "This cannot be undone. Each account resigns its live matches, and its bot accounts are deleted with it. "
    'Its matches stay, under no name. To stop a player and keep the account, untick "is active" instead.'
)


class TokenForms(forms.BaseInlineFormSet[Token, Player, "forms.ModelForm[Token]"]):
    def delete_existing(self, obj: Token, commit: bool = True) -> None:
        tokens.revoke(Token.objects.filter(id=obj.id))


class TokenInline(admin.TabularInline[Token, Player]):
    model = Token
    formset = TokenForms
    fields = readonly_fields = ("label", "created_at", "used_at")
    extra = max_num = 0


class PlayerForm(forms.ModelForm[Player]):
    def clean(self) -> dict[str, Any]:
        wanted, player = self.cleaned_data, self.instance
        if not all(wanted.get(power, True) for power in ("is_active", "is_staff", "is_superuser")):
            try:
                departures.keep_a_superuser(without=player)
            except Problem as problem:
                raise forms.ValidationError(problem.detail) from None
        if wanted.get("is_active") and player.owner and not player.owner.is_active:
            raise forms.ValidationError("This bot's owner is banned. Pardon the owner first.")
        return wanted


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    form = PlayerForm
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
        "banned_with_owner",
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
        # Unticking it bans a bot in its own right while its owner is banned.
        follows = () if obj and obj.owner and not obj.owner.is_active else ("banned_with_owner",)
        return ("id", "name", "kind", "owner", "created_at", "deleted_at", *follows, *powers)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> Any:
        response = super().changeform_view(request, object_id, form_url, extra_context)
        # Here and not in `save_model`, whose transaction is still open.
        if request.method == "POST" and (player := Player.objects.filter(id=object_id or "").first()):
            departures.settle(player)
        return response

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return not (obj and obj.deleted_at) and super().has_change_permission(request, obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    @admin.action(description="Delete the accounts, keeping their matches anonymised", permissions=["change"])
    def delete_accounts(self, request: HttpRequest, players: QuerySet[Player]) -> HttpResponse | None:
        players = players.filter(deleted_at=None)
        if page := ask_first(request, players, "Delete these accounts for good?", _DELETING, password=True):
            return page
        try:
            assert isinstance(request.user, Player)
            lifecycle.check_password(request.user, request.POST.get("password", ""), address(request))
        except Problem as problem:
            self.message_user(request, f"Nothing was deleted. {problem.detail}", messages.ERROR)
            return None
        deleted = 0
        for player in players:
            try:
                departures.delete(player)
                deleted += 1
            except Problem as problem:
                self.message_user(request, f"{player} was not deleted. {problem.detail}", messages.ERROR)
            else:
                self.log_change(request, player, "Deleted the account.")
        self.message_user(request, f"Accounts deleted: {deleted}.")
        return None
