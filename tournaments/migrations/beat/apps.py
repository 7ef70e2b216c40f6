from django.apps import AppConfig


class BeatTablesConfig(AppConfig):
    """Stands in for django-celery-beat, whose tables the first migration of `tournaments` refers to."""

    name = "tournaments.migrations.beat"
    label = "django_celery_beat"
