"""Beat's tasks, in place of the library's own pages, which accept times that neither beat nor we can read."""

from typing import Any

import django_celery_beat.admin  # noqa: F401 - registers what is taken out below
from django.apps import apps
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django_celery_beat.models import PeriodicTask

from tournaments.bot_events import schedules

admin.site.unregister(
    filter(admin.site.is_registered, apps.get_app_config("django_celery_beat").get_models())
)


@admin.register(PeriodicTask)
class PeriodicTaskAdmin(admin.ModelAdmin[Any]):
    """They can be seen and paused. Tournaments' times are changed under Schedules."""

    readonly_fields = ("name", "task", "interval", "last_run_at")
    fields = list_display = (*readonly_fields, "enabled")
    ordering = ("name",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).exclude(task=schedules.TASK)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
