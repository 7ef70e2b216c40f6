from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.accounts.policy.models import Notice, Policy

admin.site.register(Notice)


@admin.register(Policy)
class PolicyAdmin(admin.ModelAdmin[Policy]):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:policy_policy_change", 1)

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Policy:
        return Policy.current()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Policy | None = None) -> bool:
        return False
