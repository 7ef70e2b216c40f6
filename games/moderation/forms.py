"""The admin's form for renaming, muting or banning a player."""

import secrets
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse

from games.accounts.models import Player
from games.accounts.names import NAME_LENGTH
from games.core.problems import Problem
from games.moderation import actions
from games.moderation.models import NOTE_LENGTH, Action, Report

PERMISSION = "safety.add_action"
_NEEDS = {Action.Kind.RENAME.value: "new_name", Action.Kind.MUTE.value: "days"}


class ActionForm(forms.Form):
    kind = forms.ChoiceField(label="Action", widget=forms.RadioSelect)
    new_name = forms.CharField(
        max_length=NAME_LENGTH, required=False, initial=lambda: f"player-{secrets.randbelow(10**6):06}"
    )
    days = forms.IntegerField(label="Days of a mute", min_value=1, max_value=3650, initial=7, required=False)
    note = forms.CharField(label="Why (for staff only)", max_length=NOTE_LENGTH, required=False)

    def __init__(self, player: Player, report: Report | None, data: Any = None) -> None:
        super().__init__(data, auto_id="action_%s")
        self.player, self.report = player, report
        self.url = reverse("admin:safety_action_take", args=[player.id])
        self.url += f"?report={report.id}" if report else ""
        possible = {
            Action.Kind.DISMISS: report and not report.closed_at,
            Action.Kind.RENAME: True,
            Action.Kind.MUTE: True,
            Action.Kind.UNMUTE: player.is_muted,
            Action.Kind.BAN: player.is_active or player.banned_with_owner,
            Action.Kind.PARDON: not player.is_active,
        }
        choices = [(kind.value, kind.label) for kind, is_possible in possible.items() if is_possible]
        self.fields["kind"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        needed = _NEEDS.get(self.cleaned_data.get("kind", ""))
        if needed and not self.cleaned_data.get(needed) and needed not in self.errors:
            self.add_error(needed, "This action needs it.")


def form_for(request: HttpRequest, player: Player, report: Report | None = None) -> ActionForm | None:
    return ActionForm(player, report) if request.user.has_perm(PERMISSION) else None


def take_action(request: HttpRequest, player_id: str) -> HttpResponse:
    if not isinstance(request.user, Player) or not request.user.has_perm(PERMISSION):
        raise PermissionDenied
    player, report = get_object_or_404(Player, id=player_id), None
    if "report" in request.GET:
        report = get_object_or_404(Report, id=request.GET["report"], player=player)
    form = ActionForm(player, report, request.POST or None)
    if form.is_valid():
        try:
            actions.take(player_id=player.id, by=request.user, report=report, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error.messages[0])
        except Problem as problem:
            form.add_error(None, problem.detail)
        else:
            messages.success(request, f"Done and logged: {form.cleaned_data['kind']}, {player}.")
            return redirect("admin:safety_report_changelist" if report else "admin:safety_action_changelist")
    page = {"title": "Take action", "action_form": form}
    return TemplateResponse(request, "safety/take_action.html", admin.site.each_context(request) | page)
