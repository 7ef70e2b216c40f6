from django.apps import AppConfig


class SocialConfig(AppConfig):
    name = "games.social"

    def ready(self) -> None:
        import games.social.receivers  # noqa: F401
