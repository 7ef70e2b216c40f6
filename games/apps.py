from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing them connects their receivers.
        import games.core.database
        import games.live.publishing
        import games.lobby.tasks
        import games.replays.download  # noqa: F401
