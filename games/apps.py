from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Importing them connects their receivers.
        import games.core.pooler
        import games.live.publishing
        import games.lobby.receivers
        import games.replays.download  # noqa: F401
