from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from games import sources
        from tournaments import download, records, tasks  # noqa: F401 - these add their parts and receivers

        sources.SOURCES.append(records.find)
