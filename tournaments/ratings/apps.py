from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "tournaments.ratings"

    def ready(self) -> None:
        import tournaments.ratings.download
        import tournaments.ratings.tasks  # noqa: F401 - connects its receivers
