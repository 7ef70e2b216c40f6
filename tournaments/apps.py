from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from games.play import sources
        from tournaments.bot_events import download, records, tasks  # noqa: F401 - parts and receivers

        sources.SOURCES.append(records.find)
