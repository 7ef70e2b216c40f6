from importlib import import_module

from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "tournaments.ratings"

    def ready(self) -> None:
        import_module("tournaments.ratings.tasks")  # connects its receivers
