"""The page that an admin action shows before it does what cannot be undone."""

from collections.abc import Iterable

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse


def ask_first(request: HttpRequest, rows: Iterable[Model], question: str, text: str) -> HttpResponse | None:
    """The page for the action to return, or None once the operator has agreed to it for these rows."""
    if "confirmed" in request.POST:
        return None
    page = {"title": question, "text": text, "rows": rows, "action": request.POST["action"]}
    return TemplateResponse(request, "admin/confirm_action.html", admin.site.each_context(request) | page)
