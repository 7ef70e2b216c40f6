from importlib import import_module

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        import_module("tournaments.tasks")  # connects its receivers
        import_module("games.sources").SOURCES.append(import_module("tournaments.records").find)
