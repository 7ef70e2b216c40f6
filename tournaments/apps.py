from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from games import sources
        from tournaments import records, tasks  # noqa: F401 - `tasks` connects its receivers

        sources.SOURCES.append(records.find)
