from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        import games.players.download  # noqa: F401 - adds its parts
